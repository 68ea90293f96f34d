"""The roles, and the words that the tables of routes are written in."""

from dataclasses import dataclass

from django.urls import reverse

ROLES = (
    "spectator",
    "organiser",
    "other organiser",
    "administrator",
    "scorekeeper",
    "revoked scorekeeper",
    "other scorekeeper",
    "family",
)
ANYONE = set(ROLES)
ACCOUNTS = {"organiser", "other organiser", "administrator"}
ORGANISER = {"organiser"}
SCORERS = {"organiser", "scorekeeper"}
FAMILY = {"family"}


@dataclass
class Route:
    name: str
    who: set
    args: tuple = ()
    """Attributes of the site."""
    methods: tuple = ("get", "post")

    def address(self, site):
        return reverse(self.name, args=[getattr(site, arg, arg) for arg in self.args])


GET, POST = ("get",), ("post",)
