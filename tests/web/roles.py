"""A site with one of everything, a browser for each role, and who should get in where.

Each module in `routes` lists a feature's ROUTES and SOCKETS.
It may also `furnish(site)` with what its addresses need.
"""

from importlib import import_module
from pathlib import Path

from django.test import Client
from django.urls import URLResolver, get_resolver, reverse

from splinkscore.models import Invitation, Revision
from splinkscore.services import accounts
from splinkscore.services.players import records
from tests.factories import MatchFactory, TournamentFactory, UserFactory, matches_of, record, win
from tests.web.routes.terms import ROLES

FEATURES = [
    import_module(f"tests.web.routes.{path.stem}")
    for path in sorted((Path(__file__).parent / "routes").glob("*.py"))
]
ROUTES, SOCKETS = (
    [item for feature in FEATURES for item in getattr(feature, name, [])]
    for name in ("ROUTES", "SOCKETS")
)


class Site:
    def __init__(self):
        self.users = {role: UserFactory() for role in ("organiser", "other organiser")}
        self.users["administrator"] = UserFactory(is_staff=True, is_superuser=True)
        own = TournamentFactory(organiser=self.users["organiser"])
        other = TournamentFactory(organiser=self.users["other organiser"])
        match = win(matches_of(own)[0])
        casual = record(MatchFactory(), (9, 0), (9, 0), (9, 1), (9, 1))
        link, revoked, foreign = (accounts.add_scorekeeper_link(t, "K") for t in (own, own, other))

        self.tournament, self.entrant = own.public_id, own.entrants.first().public_id
        self.match, self.casual = match.public_id, casual.public_id
        self.match_revision = Revision.objects.get(round__match=match).pk
        self.casual_revision = Revision.objects.get(round__match=casual).pk
        self.score_key, self.link_key, self.link = casual.score_key, link.key, link.public_id
        self.invitation_key = accounts.invite(own)
        self.invitation = Invitation.objects.get().public_id
        self.organiser_id = self.users["organiser"].pk

        self.browsers = {role: Client() for role in ROLES}
        for role, user in self.users.items():
            self.browsers[role].force_login(user)
        self.browsers["scorekeeper"].get(link.get_absolute_url())
        self.browsers["revoked scorekeeper"].get(revoked.get_absolute_url())
        self.browsers["other scorekeeper"].get(foreign.get_absolute_url())
        self.browsers["family"].get(reverse("go-score", args=[casual.score_key]))
        accounts.revoke_scorekeeper_link(revoked)
        for feature in FEATURES:
            if hasattr(feature, "furnish"):
                feature.furnish(self)
        records.catch_up()  # or each request that is rolled back would do it again


def route_names(patterns=None):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        if not isinstance(pattern, URLResolver):
            yield pattern.name
        elif not pattern.namespace:
            yield from route_names(pattern.url_patterns)
