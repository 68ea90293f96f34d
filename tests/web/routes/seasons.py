"""Seasons, players and their accounts."""

from splinkscore.services.players import claims
from tests.seasons import hold, player_account, profile, season_of
from tests.web.routes.terms import ACCOUNTS, ANYONE, GET, ORGANISER, POST, Route


def furnish(site):
    season = season_of(site.users["organiser"], [("North", 1), ("South", 0)])
    held = hold(season, "Ann Ben")
    hold(season, "Ann Cat", play=False)
    site.season = season.public_id
    site.region, site.spare_region = (region.public_id for region in season.regions.all())
    site.held, site.contender = held.public_id, held.entrants.first().public_id
    site.player, site.other = profile("Ann").public_id, profile("Ben").public_id
    site.appearance = profile("Ann").appearances.first().public_id
    for user in (player_account(), site.users["other organiser"]):
        claims.claim(user, profile("Ben"), "It is me")
    site.claim = user.claims.get().public_id


def each(names, who, *args, methods=("get", "post")):
    return [Route(name, who, args, methods) for name in names.split()]


ROUTES = [
    *each("seasons hall-of-fame ratings account people-offered", ANYONE, methods=GET),
    *each("sign-up", ANYONE),
    *each("new-season", ACCOUNTS),
    *each("known-players", ACCOUNTS, methods=GET),
    *each("season season-events season-rules", ANYONE, "season", methods=GET),
    *each("enter-season", ACCOUNTS, "season"),
    *each("run-season", ORGANISER, "season", methods=GET),
    *each("season-terms new-region", ORGANISER, "season"),
    *each("build-final close-season delete-season", ORGANISER, "season", methods=POST),
    *each("region", ORGANISER, "season", "region"),
    *each("remove-region", ORGANISER, "season", "region", methods=POST),
    *each("accept-event take-out-event", ORGANISER, "season", "held", methods=POST),
    *each("decline", ORGANISER, "season", "contender", methods=POST),
    *each("profile", ANYONE, "player", methods=GET),
    *each("team head-to-head", ANYONE, "player", "other", methods=GET),
    *each("entrant-record", ANYONE, "entrant", methods=GET),
    *each("claim", ACCOUNTS, "player"),
    *each("manage-profile", ORGANISER, "player"),
    *each("anonymise merge release tell-apart", ORGANISER, "player", methods=POST),
    *each("split", ORGANISER, "player", "appearance", methods=POST),
    *each("withdraw-claim", {"other organiser"}, "claim", methods=POST),
    *each("decide-claim", ORGANISER, "claim", methods=POST),
    *each("match-players", ORGANISER, "tournament"),
    *each("seed-by-rating", ORGANISER, "tournament", methods=POST),
]

OWN_API = [
    ("patch", "/seasons/{season}", {"name": "New", "title": "T", "best_of": 2, "final_size": 4}),
    ("delete", "/seasons/{season}?confirm=true", {}),
    ("post", "/seasons/{season}/regions", {"name": "East", "places": 0}),
    ("put", "/seasons/{season}/regions/{region}", {"name": "East", "places": 2}),
    ("delete", "/seasons/{season}/regions/{spare_region}", {}),
    ("post", "/seasons/{season}/events", {"tournament": "{held}", "region": "{region}"}),
    ("post", "/seasons/{season}/events/{held}/accept", {"region": "{spare_region}"}),
    ("delete", "/seasons/{season}/events/{held}?confirm=true", {}),
    ("post", "/seasons/{season}/reopen", {}),
    ("post", "/seasons/{season}/final", {}),
    ("put", "/seasons/{season}/declines/{contender}", {}),
    ("delete", "/seasons/{season}/declines/{contender}", {}),
    ("patch", "/players/{player}", {"name": "Annie", "hidden": True}),
    ("post", "/players/{player}/anonymise?confirm=true", {}),
    ("post", "/players/{player}/merge", {"other": "{player}"}),
    ("post", "/players/{player}/appearances/{appearance}/split", {}),
    ("post", "/claims/{claim}/approve", {}),
    ("delete", "/claims/{claim}", {}),
    ("get", "/tournaments/{held}/players", {}),
]
"""What the organiser's token may do, and nobody else's."""
