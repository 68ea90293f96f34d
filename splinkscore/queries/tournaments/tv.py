"""What a TV shows in turn, cut so that each slide is legible across a hall."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from splinkscore.brackets.formats.base import MAIN
from splinkscore.brackets.plate import PLATE
from splinkscore.models import Tournament
from splinkscore.queries.tournaments.bracket import Tree, even_pages, sheets
from splinkscore.queries.tournaments.entrants import by_place
from splinkscore.queries.tournaments.fixtures import Card
from splinkscore.queries.tournaments.overview import Overview
from splinkscore.queries.tournaments.stages import StageView

NAMES = 48
LINES = 16
"""Of one column of standings."""
LEADERS = 64
"""How far down one long table of standings goes. The rest look on their phones."""
TREE_ROWS = 8
LINES_OF_CARDS = 48
"""On one slide. A match card takes a line more than it has sides."""
MOST_OF_A_KIND = 2
"""With more slides of calls than this, the list of names finds a table sooner."""
MOST_BRANCHES = 3


class Slide(NamedTuple):
    kind: str
    title: str
    items: Sequence[Any]

    @property
    def cards(self) -> Sequence[Card]:
        """Those whose scores it shows."""
        if self.kind == "tree":
            return [card for column in self.items[0].columns for card in column.cards]
        return self.items if self.kind in ("calls", "results") else ()


def slide_at(overview: Overview, number: int) -> tuple[Slide | None, int, int]:
    """The slide with this number, counted round from 1; its own number; and how many there are."""
    if not (shown := _slides(overview)):
        return None, 1, 1
    slide = shown[at := (number - 1) % len(shown)]
    if slide.kind == "names":
        slide = slide._replace(items=[overview.next_matches[pk] for pk in slide.items])
    return slide, at + 1, len(shown)


@lru_cache(1)  # a hall's TVs ask one after another
def _slides(overview: Overview) -> list[Slide]:
    """Of the latest stage only, and few enough that a player's own comes round soon."""
    everyone, champions = overview.names.find(""), overview.champions
    if not overview.views:
        return _paged("names", _("Entrants"), everyone, NAMES)
    view, over = overview.views[-1], overview.tournament.status == Tournament.Status.FINISHED
    sides = max(len(card.slots) for card in view.cards)
    a_slide = LINES_OF_CARDS // (sides + 1)
    playing = {line.pk for card in (*overview.called, *overview.queued) for line in card.present}
    due = [pk for pk in everyone if pk in playing]
    resting = [pk for pk in everyone if overview.next_matches.sits_out(overview.entrants[pk])]
    placed = (
        [line for line in by_place(list(overview.entrants.values())) if line.place] if over else []
    )
    calls = _paged("calls", _("On the tables now"), overview.called, a_slide)
    at_a_glance = len(overview.called) + len(overview.queued) <= a_slide // 2
    return [
        *([Slide("champions", overview.tournament.title, champions)] if champions else []),
        *(calls if len(calls) <= MOST_OF_A_KIND else []),
        *_paged("calls", _("Next up"), overview.queued[: a_slide // 2], a_slide),
        *_paged("names", _("Where do I play?"), [] if at_a_glance else due, NAMES),
        *_paged("names", _("Sitting out"), resting, NAMES),
        *_stage(view, a_slide, over),
        *_paged("places", _("Final standings"), placed, NAMES),
    ]


def _stage(view: StageView, a_slide: int, over: bool) -> Iterator[Slide]:
    if view.is_tree:
        yield from _paged("tree", str(view.stage), _branches(view.cards, over), 1)
    elif view.groups:
        shown = LEADERS if len(view.groups) == 1 else None
        parts = [
            group._replace(id=f"{group.id}-part{number}", lines=tuple(lines))
            for group in view.groups
            for number, lines in enumerate(even_pages(group.lines[:shown], LINES))
        ]
        # Two columns of tables, or three if they are small. Each has a heading and a gap.
        rows = max(1, (LINES + 4) // (max((len(part.lines) for part in parts), default=0) + 2))
        cut = shown and len(view.groups[0].lines) > shown
        title = _("Standings: the first %d") % LEADERS if cut else _("Standings")
        yield from _paged("groups", title, parts, rows * (3 if rows > 2 else 2))
    else:
        decided = [column for column in view.rounds if any(c.result for c in column.cards)]
        for column in decided[-1:]:
            yield from _paged("results", column.name, column.cards, a_slide)


def _branches(cards: Sequence[Card], over: bool) -> list[Tree]:
    """Without the early columns that are finished, and none while too many are in play."""
    columns = defaultdict(list)
    for card in cards:
        columns[card.key[:2]].append(card)
    left = [
        card
        for column in columns.values()
        if len(column) <= TREE_ROWS // 2 or any(c.status != "finished" for c in column)
        for card in column
    ]
    branches = sheets(left, TREE_ROWS)
    branches = [b for b in branches if any(card.present for card in b.columns[0].cards)]
    if len(branches) <= 2 and not over:
        return branches
    live = [b for b in branches if any(c.is_open for col in b.columns for c in col.cards)]
    closing = [b for at, b in {b.section: b for b in branches}.items() if at in (MAIN, PLATE)]
    return (live or closing) if len(live) <= MOST_BRANCHES else []


def _paged(kind: str, title: str, items: Sequence[Any], most: int) -> list[Slide]:
    return [Slide(kind, title, page) for page in even_pages(items, most)]
