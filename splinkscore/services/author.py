"""Who makes a change."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from splinkscore.models import Entrant, User


@dataclass(frozen=True)
class Author:
    """Who made a change, as the history will show it."""

    label: str
    user: User | None = None
    in_person: bool = False
    """At a page or a pad. A script is asked only about the loss of rounds and berths."""
    entrant: Entrant | None = None
    """Set for a player who keeps their own score."""

    @classmethod
    def of(cls, user: User) -> "Author":
        return cls(user.get_username(), user)

    @classmethod
    def of_entrant(cls, entrant: Entrant) -> "Author":
        """By seed, since a name may be hidden or erased later."""
        return cls(_("Private link of seed %d") % entrant.seed, entrant=entrant)

    def at_a_page(self) -> "Author":
        return replace(self, in_person=True)
