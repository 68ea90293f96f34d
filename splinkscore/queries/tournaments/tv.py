"""What a TV shows in turn, cut so that each slide is legible across a hall."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from splinkscore.models import Fixture
from splinkscore.queries.tournaments.bracket import even_pages, rounds, sheets
from splinkscore.queries.tournaments.entrants import EntrantLine, by_place
from splinkscore.queries.tournaments.find_me import next_matches
from splinkscore.queries.tournaments.stages import StageView, all_cards

NAMES = 20
LINES = 10
"""Of one column of standings."""
TREE_ROWS = 4
LINES_A_COLUMN = 12
"""Of match cards, which stand in three columns and take a line more than they have sides."""


class Slide(NamedTuple):
    kind: str
    title: str
    items: Sequence[Any]


def slides(
    entrants: Sequence[EntrantLine], views: Sequence[StageView], *, over: bool
) -> list[Slide]:
    """Of the latest stage only, and of its bracket only the branches that are still in play."""
    cards = all_cards(views)
    if not views:
        return _paged("names", _("Entrants"), next_matches(entrants, cards), NAMES)
    sides = max(len(card.slots) for card in views[-1].cards)
    a_slide = 3 * max(1, LINES_A_COLUMN // (sides + 1))
    called = [card for card in cards if card.fixture_status == Fixture.Status.CALLED]
    called.sort(key=lambda card: card.table or 0)
    queued = [card for card in cards if card.fixture_status == Fixture.Status.QUEUED]
    due = [line for line in next_matches(entrants, cards) if line.card and line.card.is_open]
    placed = [line for line in by_place(entrants) if line.place]
    return [
        *_paged("calls", _("On the tables now"), called, a_slide),
        *_paged("calls", _("Next up"), queued[:a_slide], a_slide),
        *_paged("names", _("Where do I play?"), due if len(due) > sides else [], NAMES),
        *_stage(views[-1], a_slide, over),
        *_paged("places", _("Final standings"), placed if over else [], NAMES),
    ]


def _stage(view: StageView, a_slide: int, over: bool) -> Iterator[Slide]:
    if view.is_tree:
        branches = sheets(view.cards, TREE_ROWS)
        live = [b for b in branches if any(c.is_open for col in b.columns for c in col.cards)]
        closing = [b for b in branches if b.section == branches[0].section][-1:]
        few = len(branches) <= 4 and not over
        for tree in branches if few else live or closing:
            yield Slide("tree", str(view.stage), [tree])
    elif view.groups:
        parts = [
            g._replace(lines=tuple(p)) for g in view.groups for p in even_pages(g.lines, LINES)
        ]
        small = max(len(part.lines) for part in parts) <= LINES // 2 - 1
        yield from _paged("groups", _("Standings"), parts, 4 if small else 2)
    else:
        decided = [column for column in rounds(view.cards) if any(c.result for c in column.cards)]
        for column in decided[-1:]:
            yield from _paged("results", column.name, column.cards, a_slide)


def _paged(kind: str, title: str, items: Sequence[Any], most: int) -> list[Slide]:
    return [Slide(kind, title, page) for page in even_pages(items, most)]
