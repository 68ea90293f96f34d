"""The live parts of a tournament's pages. Each is made from its overview, with no query."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from heapq import nlargest
from typing import Any
from urllib.parse import urlencode

from splinkscore import broadcast
from splinkscore.models import Tournament
from splinkscore.queries.tournaments.desk import clock_of
from splinkscore.queries.tournaments.entrants import by_place
from splinkscore.queries.tournaments.fixtures import Card
from splinkscore.queries.tournaments.notices import Announced
from splinkscore.queries.tournaments.overview import Overview, overview_of
from splinkscore.queries.tournaments.stages import Group, plate_winners
from splinkscore.queries.tournaments.tv import slide_at
from splinkscore.web import access
from splinkscore.web.feeds.snapshot import Detail, Part, Snapshot
from splinkscore.web.feeds.viewer import Source
from splinkscore.web.feeds.windows import PAGE, View
from splinkscore.web.tournaments.bracket_parts import bracket_parts
from splinkscore.web.tournaments.event_card import event_part
from splinkscore.web.tournaments.standings import standings_in

RECENT_RESULTS = 12
NEXT_UP = 32
LONG_AGO = datetime.min.replace(tzinfo=UTC)


def bracket_snapshot(overview: Overview, view: View) -> Snapshot:
    parts = {"banner": banner_part(overview), "event": event_part(overview)}
    parts |= bracket_parts(overview, view)
    shown = (detail.value for detail in parts["bracket"].details.values())
    return snapshot(overview, view, "", parts, [card for card in shown if isinstance(card, Card)])


def tables_snapshot(overview: Overview, view: View) -> Snapshot:
    status = overview.tournament.status
    played = [card for card in overview.cards if card.result and card.match]
    latest = nlargest(
        RECENT_RESULTS,
        overview.search(played, view.search),
        key=lambda card: (card.finished_at or LONG_AGO, card.pk),
    )
    called = view.window("tables", overview.search(overview.called, view.search))
    queued = view.window("queue", overview.search(overview.queued, view.search), NEXT_UP)
    cards = [*called, *queued, *latest]
    context = {"status": status, "open": called, "queued": queued, "done": latest}
    tables = Part(
        "tournaments/feeds/tables.html",
        context | {"search": view.search},
        (status, view.search, called.shape, len(called), queued.shape, len(queued)),
        {card.id: Detail("tournaments/feeds/table.html", "card", card) for card in cards},
    )
    parts = {"banner": banner_part(overview), "clock": _clock(overview), "tables": tables}
    parts["announcement"] = announcement_part(overview)
    return snapshot(overview, view, "tables/", parts, cards)


def table_snapshot(overview: Overview, view: View, table: int) -> Snapshot:
    tournament = overview.tournament
    card = next((card for card in overview.called if card.table == table), None)
    at_table = _part(
        "at_table",
        card=card,
        table=table,
        held=tournament.calls_held,
        closed=table in tournament.closed_tables,
        over=tournament.status == Tournament.Status.FINISHED,
        last=tournament.table_count,
    )
    parts = {"clock": _clock(overview), "at_table": at_table}
    parts["announcement"] = announcement_part(overview)
    return snapshot(overview, view, f"tables/{table}/", parts, [card] if card else [])


def find_snapshot(overview: Overview, view: View) -> Snapshot:
    window = view.window("everyone", overview.names.find(view.search))
    lines = [overview.next_matches[pk] for pk in window]
    searched = bool(view.search) or len(overview.entrants) > PAGE
    everyone = Part(
        "tournaments/feeds/everyone.html",
        {"lines": lines, "window": window, "search": view.search, "searched": searched},
        (window.shape, searched),
        {line.id: Detail("tournaments/feeds/someone.html", "line", line) for line in lines},
    )
    names, checked = overview.names, overview.version

    def still_true(later: Overview) -> bool:
        """Most results are other people's, and there may be a phone for every entrant."""
        nonlocal checked
        if not later.unchanged_since(checked, ()):
            if later.names is not names or [later.next_matches[pk] for pk in window] != lines:
                return False
            checked = later.version
        return True

    made = snapshot(overview, view, "find/", {"everyone": everyone})
    return replace(made, still_true=still_true)


def standings_snapshot(overview: Overview, view: View) -> Snapshot:
    tournament, entrants = overview.tournament, by_place(list(overview.entrants.values()))
    found = set(overview.names.find(view.search)) if view.search else set()
    stages = [
        (
            str(stage.stage),
            standings_in(view, stage, _only(stage.groups, found if view.search else None)),
        )
        for stage in overview.views[::-1]
        if stage.groups
    ]
    listed = any(entrant.place for entrant in entrants) or not stages
    sought = [line for line in entrants if line.pk in found] if view.search else entrants
    context = {
        "id": tournament.public_id,
        "title": tournament.title,
        "started": tournament.started,
        "champions": overview.champions,
        "podium": [e for e in entrants if e.place in (1, 2, 3)] if overview.champions else [],
        "plate_winners": {line.pk: line.name for line in plate_winners(overview.views)},
        "places": view.window("places", sought if listed else []),
        "search": view.search,
        "nobody": bool(view.search) and not found,
    }
    part = Part(
        "tournaments/feeds/standings.html",
        context | {"stages": stages},
        (context, [(name, shown.shape) for name, shown in stages]),
        {name: detail for _stage, shown in stages for name, detail in shown.details.items()},
    )
    return snapshot(overview, view, "podium/", {"standings": part})


def _only(groups: Sequence[Group], entrants: set[int] | None) -> Sequence[Group]:
    if entrants is None:
        return groups
    cut = (g._replace(lines=tuple(n for n in g.lines if n.entrant.pk in entrants)) for g in groups)
    return [group for group in cut if group.lines]


def tv_snapshot(overview: Overview, view: View) -> Snapshot:
    asked = view.asked.get("slide", "")[:5]
    slide, number, count = slide_at(overview, int(asked) if asked.isdecimal() else 1)
    slides = _part("slides", slide=slide, number=number, count=count)
    cards = slide.cards if slide else []
    parts = {"clock": _clock(overview), "slides": slides}
    parts["announcement"] = announcement_part(overview)
    return snapshot(overview, view, "tv/", parts, cards)


def source(make: Callable[..., Snapshot], *, private: bool = False) -> Callable[..., Source]:
    def find(visitor: access.Visitor, public_id: str, **more: object) -> Source:
        reach = access.tournament_to_run if private else access.tournament_to_watch
        club = reach(visitor, public_id).club
        return Source(
            broadcast.tournament_topic(public_id),
            subject=lambda: overview_of(public_id),
            snapshot=lambda overview, view: make(overview, View(view), **more),
            guard=club.public_id if club else "",
        )

    return find


def snapshot(
    overview: Overview, view: View, page: str, parts: Mapping[str, Part], cards: Iterable[Card] = ()
) -> Snapshot:
    """`cards` are those whose scores it shows. A round in any other match costs it nothing."""
    path, version = f"/ws/tournaments/{overview.tournament.public_id}/{page}", overview.version
    if view.query:
        path += "?" + urlencode({"view": view.query})
    shown = list(cards)
    return Snapshot(path, version, parts, lambda later: later.unchanged_since(version, shown))


def banner_part(overview: Overview) -> Part:
    tournament, names = overview.tournament, [entrant.name for entrant in overview.champions]
    return _part("banner", id=tournament.public_id, title=tournament.title, champions=names)


def announcement_part(overview: Overview) -> Part:
    return _announcement(overview.announcement)


@lru_cache(64)
def _announcement(said: Announced | None) -> Part:
    """Every entrant's page shares one rendering."""
    return _part("announcement", said=said)


def _clock(overview: Overview) -> Part:
    tournament = overview.tournament
    held = tournament.calls_held and tournament.status == Tournament.Status.PLAYING
    return _part("clock", clock=clock_of(tournament), held=held)


def _part(name: str, **context: Any) -> Part:
    return Part(f"tournaments/feeds/{name}.html", context)
