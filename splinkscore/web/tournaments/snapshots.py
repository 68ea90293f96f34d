"""The live parts of a tournament's pages."""

from collections.abc import Callable, Sequence

from splinkscore import broadcast
from splinkscore.models import Tournament
from splinkscore.queries.bracket import trees
from splinkscore.queries.entrants import EntrantLine, entrant_lines, standings
from splinkscore.queries.fixtures import fixture_cards
from splinkscore.web import access
from splinkscore.web.live.feed import Source
from splinkscore.web.live.snapshot import Part, Snapshot

RECENT_RESULTS = 12


def bracket_snapshot(tournament: Tournament) -> Snapshot:
    entrants = entrant_lines(tournament)
    cards = fixture_cards(tournament.stages.get(), entrants)
    finder = [(entrant.seed, entrant.name, entrant.players) for entrant in entrants]
    context = {"trees": trees(cards), "entrants": entrants, "finder": finder}
    parts = {
        "banner": _banner(tournament, entrants),
        "bracket": Part("tournaments/live/bracket.html", context, (len(cards), finder)),
    }
    details = {card.id: Part("tournaments/live/fixture.html", {"card": card}) for card in cards}
    return Snapshot(_path(tournament, ""), tournament.version, parts, details)


def tables_snapshot(tournament: Tournament) -> Snapshot:
    entrants = entrant_lines(tournament)
    cards = fixture_cards(tournament.stages.get(), entrants)
    open_ = sorted((card for card in cards if card.is_open), key=lambda card: card.table or 0)
    done = [card for card in cards if card.match and card.result][: -RECENT_RESULTS - 1 : -1]
    context = {"status": tournament.status, "open": open_, "done": done}
    layout = (tournament.status, [card.id for card in open_], [card.id for card in done])
    parts = {
        "banner": _banner(tournament, entrants),
        "tables": Part("tournaments/live/tables.html", context, layout),
    }
    details = {c.id: Part("tournaments/live/table.html", {"card": c}) for c in open_ + done}
    return Snapshot(_path(tournament, "tables/"), tournament.version, parts, details)


def standings_snapshot(tournament: Tournament) -> Snapshot:
    entrants = standings(tournament)
    context = {
        "id": tournament.public_id,
        "title": tournament.title,
        "started": tournament.started,
        "entrants": entrants,
        "podium": [entrant for entrant in entrants if entrant.place in (1, 2, 3)],
    }
    parts = {"standings": Part("tournaments/live/standings.html", context)}
    return Snapshot(_path(tournament, "podium/"), tournament.version, parts)


def source(snapshot: Callable[[Tournament], Snapshot]) -> Callable[..., Source]:
    def find(visitor: access.Visitor, public_id: str) -> Source:
        row = Tournament.objects.filter(pk=access.tournament_to_watch(public_id).pk)
        return Source(
            broadcast.tournament_topic(public_id),
            version=lambda: row.values_list("version", flat=True).get(),
            snapshot=lambda: snapshot(row.get()),
        )

    return find


def _path(tournament: Tournament, page: str) -> str:
    return f"/ws/tournaments/{tournament.public_id}/{page}"


def _banner(tournament: Tournament, entrants: Sequence[EntrantLine]) -> Part:
    champion = next((entrant for entrant in entrants if entrant.place == 1), None)
    context = {"id": tournament.public_id, "title": tournament.title, "champion": champion}
    return Part("tournaments/live/banner.html", context)
