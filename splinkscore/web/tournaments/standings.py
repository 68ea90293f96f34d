"""The part of a stage's standings that a live page shows."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from splinkscore.queries.tournaments.entrants import EntrantLine
from splinkscore.queries.tournaments.stages import Group, StageView
from splinkscore.web.feeds.snapshot import Detail
from splinkscore.web.feeds.windows import PAGE, View, Window


class Standings(NamedTuple):
    groups: Sequence[Group]
    window: Window[Any]
    """Over the groups or, if there is only one, over its lines."""
    tiebreaks: Sequence[str]

    @property
    def shape(self) -> object:
        headings = [
            (g.name, g.shows_strength, g.shows_walkovers, g.left_out, g.without)
            for g in self.groups
        ]
        return self.window.shape, headings, self.tiebreaks

    @property
    def details(self) -> dict[str, Detail]:
        rows = (row for group in self.groups for row in group.rows)
        return {row.id: Detail("tournaments/feeds/standing.html", "row", row) for row in rows}


def standings_in(
    view: View, stage: StageView, groups: Sequence[Group], opened_at: EntrantLine | None = None
) -> Standings:
    name, group, line = f"standings{stage.stage.number}", 0, 0
    for number, each in enumerate(groups if opened_at else ()):
        for at, standing in enumerate(each.lines):
            if opened_at and standing.entrant.pk == opened_at.pk:
                group, line = number, at
    if len(groups) == 1:
        lines = view.window(name, groups[0].lines, start=line // PAGE + 1)
        return Standings([groups[0]._replace(lines=tuple(lines))], lines, stage.tiebreaks)
    size = max(1, PAGE // max((len(each.lines) for each in groups), default=1))
    window = view.window(name, groups, size, start=group // size + 1)
    return Standings(window.items, window, stage.tiebreaks)
