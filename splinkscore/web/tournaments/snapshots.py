"""The live parts of a tournament's pages."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

from splinkscore import broadcast
from splinkscore.models import Fixture, Tournament
from splinkscore.queries.tournaments.desk import clock_of
from splinkscore.queries.tournaments.entrants import (
    EntrantLine,
    champions,
    entrant_lines,
    standings,
)
from splinkscore.queries.tournaments.find_me import next_matches
from splinkscore.queries.tournaments.papers import by_table
from splinkscore.queries.tournaments.stages import all_cards, stage_views
from splinkscore.queries.tournaments.table_queue import at_table
from splinkscore.queries.tournaments.tv import slides
from splinkscore.web import access
from splinkscore.web.feeds.feed import Source
from splinkscore.web.feeds.snapshot import Part, Snapshot

RECENT_RESULTS = 12
LONG_AGO = datetime.min.replace(tzinfo=UTC)
Status = Fixture.Status


def bracket_snapshot(tournament: Tournament) -> Snapshot:
    entrants = entrant_lines(tournament)
    views = stage_views(tournament, entrants)
    cards = all_cards(views)
    finder = [(line.seed, line.name, line.players, line.search_key) for line in entrants]
    chained = tournament.stages.count() > 1
    context = {"views": views[::-1], "chained": chained, "entrants": entrants, "finder": finder}
    layout = ([card.id for card in cards], [v.unfolded for v in views if not v.is_tree], finder)
    parts = {
        "banner": banner_part(tournament, entrants),
        "bracket": _part("bracket", (layout, chained), **context),
    }
    details = {card.id: _part("fixture", card=card) for card in cards}
    details |= {group.id: _part("group", group=group) for view in views for group in view.groups}
    return Snapshot(socket_path(tournament, ""), tournament.version, parts, details)


def tables_snapshot(tournament: Tournament) -> Snapshot:
    entrants = entrant_lines(tournament)
    cards = all_cards(stage_views(tournament, entrants))
    done = sorted(
        (c for c in cards if c.match and c.result), key=lambda c: c.finished_at or LONG_AGO
    )
    lists = {
        "open": by_table([card for card in cards if card.fixture_status == Status.CALLED]),
        "queued": [card for card in cards if card.fixture_status == Status.QUEUED],
        "done": done[: -RECENT_RESULTS - 1 : -1],
    }
    layout = (tournament.status, [[card.id for card in shown] for shown in lists.values()])
    parts = {
        "banner": banner_part(tournament, entrants),
        "clock": _clock(tournament),
        "tables": _part("tables", layout, status=tournament.status, **lists),
    }
    details = {card.id: _part("table", card=card) for shown in lists.values() for card in shown}
    return Snapshot(socket_path(tournament, "tables/"), tournament.version, parts, details)


def table_snapshot(tournament: Tournament, table: int) -> Snapshot:
    now = at_table(tournament, table)
    closed, over = (
        table in tournament.closed_tables,
        tournament.status == Tournament.Status.FINISHED,
    )
    last = tournament.table_count
    parts = {
        "clock": _clock(tournament),
        "at_table": _part("at_table", now=now, table=table, closed=closed, over=over, last=last),
    }
    return Snapshot(socket_path(tournament, f"tables/{table}/"), tournament.version, parts)


def find_snapshot(tournament: Tournament) -> Snapshot:
    entrants = entrant_lines(tournament)
    lines = next_matches(entrants, all_cards(stage_views(tournament, entrants)))
    parts = {"everyone": _part("everyone", [line.id for line in lines], lines=lines)}
    details = {line.id: _part("someone", line=line) for line in lines}
    return Snapshot(socket_path(tournament, "find/"), tournament.version, parts, details)


def standings_snapshot(tournament: Tournament) -> Snapshot:
    entrants = standings(tournament)
    views = [view for view in stage_views(tournament, entrants) if view.groups]
    part = _part(
        "standings",
        (tournament.title, tournament.status, entrants, [view.groups for view in views]),
        id=tournament.public_id,
        title=tournament.title,
        started=tournament.started,
        entrants=entrants,
        champions=champions(entrants),
        podium=[entrant for entrant in entrants if entrant.place in (1, 2, 3)],
        views=views[::-1],
        placed=any(entrant.place for entrant in entrants),
    )
    return Snapshot(socket_path(tournament, "podium/"), tournament.version, {"standings": part})


def tv_snapshot(tournament: Tournament) -> Snapshot:
    entrants = entrant_lines(tournament)
    over = tournament.status == Tournament.Status.FINISHED
    shown = slides(entrants, stage_views(tournament, entrants), over=over)
    part = _part("slides", slides=shown, champions=champions(entrants), title=tournament.title)
    parts = {"clock": _clock(tournament), "slides": part}
    return Snapshot(socket_path(tournament, "tv/"), tournament.version, parts)


def source(snapshot: Callable[..., Snapshot], *, private: bool = False) -> Callable[..., Source]:
    def find(visitor: access.Visitor, public_id: str, **more: int) -> Source:
        if private:
            access.tournament_to_run(visitor, public_id)
        row = Tournament.objects.filter(pk=access.tournament_to_watch(public_id).pk)
        return Source(
            broadcast.tournament_topic(public_id),
            version=lambda: row.values_list("version", flat=True).get(),
            snapshot=lambda: snapshot(row.get(), **more),
        )

    return find


def socket_path(tournament: Tournament, page: str) -> str:
    return f"/ws/tournaments/{tournament.public_id}/{page}"


def banner_part(tournament: Tournament, entrants: Sequence[EntrantLine]) -> Part:
    names = [entrant.name for entrant in champions(entrants)]
    return _part("banner", id=tournament.public_id, title=tournament.title, champions=names)


def _clock(tournament: Tournament) -> Part:
    return _part("clock", clock=clock_of(tournament))


def _part(name: str, basis: object = None, /, **context: Any) -> Part:
    return Part(f"tournaments/feeds/{name}.html", context, basis)
