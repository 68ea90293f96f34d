"""What a TV shows in turn, cut so that each slide is legible across a hall."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from splinkscore.brackets.formats.base import MAIN
from splinkscore.brackets.plate import PLATE
from splinkscore.models import Tournament
from splinkscore.queries.tournaments.bracket import even_pages, sheets
from splinkscore.queries.tournaments.entrants import by_place
from splinkscore.queries.tournaments.fixtures import Card
from splinkscore.queries.tournaments.overview import Overview
from splinkscore.queries.tournaments.stages import StageView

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
    """Of the latest stage only, and of its bracket only the branches that are still in play."""
    everyone, champions = overview.names.find(""), overview.champions
    if not overview.views:
        return _paged("names", _("Entrants"), everyone, NAMES)
    view, over = overview.views[-1], overview.tournament.status == Tournament.Status.FINISHED
    sides = max(len(card.slots) for card in view.cards)
    a_slide = 3 * max(1, LINES_A_COLUMN // (sides + 1))
    playing = {line.pk for card in (*overview.called, *overview.queued) for line in card.present}
    due = [pk for pk in everyone if pk in playing]
    resting = [pk for pk in everyone if overview.next_matches.sits_out(overview.entrants[pk])]
    placed = (
        [line for line in by_place(list(overview.entrants.values())) if line.place] if over else []
    )
    return [
        *([Slide("champions", overview.tournament.title, champions)] if champions else []),
        *_paged("calls", _("On the tables now"), overview.called, a_slide),
        *_paged("calls", _("Next up"), overview.queued[:a_slide], a_slide),
        *_paged("names", _("Where do I play?"), due if len(due) > sides else [], NAMES),
        *_paged("names", _("Sitting out"), resting, NAMES),
        *_stage(view, a_slide, over),
        *_paged("places", _("Final standings"), placed, NAMES),
    ]


def _stage(view: StageView, a_slide: int, over: bool) -> Iterator[Slide]:
    if view.is_tree:
        branches = sheets(view.cards, TREE_ROWS)
        live = [b for b in branches if any(c.is_open for col in b.columns for c in col.cards)]
        closing = [b for at, b in {b.section: b for b in branches}.items() if at in (MAIN, PLATE)]
        few = len(branches) <= 4 and not over
        yield from _paged("tree", str(view.stage), branches if few else live or closing, 1)
    elif view.groups:
        parts = [
            group._replace(id=f"{group.id}-part{number}", lines=tuple(lines))
            for group in view.groups
            for number, lines in enumerate(even_pages(group.lines, LINES))
        ]
        small = max(len(part.lines) for part in parts) <= LINES // 2 - 1
        yield from _paged("groups", _("Standings"), parts, 4 if small else 2)
    else:
        decided = [column for column in view.rounds if any(c.result for c in column.cards)]
        for column in decided[-1:]:
            yield from _paged("results", column.name, column.cards, a_slide)


def _paged(kind: str, title: str, items: Sequence[Any], most: int) -> list[Slide]:
    return [Slide(kind, title, page) for page in even_pages(items, most)]
