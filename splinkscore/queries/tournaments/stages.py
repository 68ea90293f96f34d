"""A stage as its pages show it: cards and, where it is played for points, standings."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.formats.base import DrawLayout
from splinkscore.brackets.graph import FixtureStates
from splinkscore.brackets.plate import PLATE
from splinkscore.brackets.records import Exact
from splinkscore.brackets.standings import Standing
from splinkscore.brackets.tiebreaks import DECIDERS, TIEBREAKS
from splinkscore.models import Stage, Tournament
from splinkscore.queries.tournaments import bracket
from splinkscore.queries.tournaments.entrants import EntrantLine
from splinkscore.queries.tournaments.fixtures import Card, cards_of
from splinkscore.queries.tournaments.stage_data import StageData, load_stage_data


class StandingLine(NamedTuple):
    entrant: EntrantLine
    rank: int
    points: int | float
    played: int
    wins: int
    walkovers: int
    byes: int
    absences: int
    scored: int
    difference: int | float
    strength: int | float
    lot: int | None
    rule: str | None
    """The key of the tiebreak that placed it."""
    through: bool
    left_out: bool = False
    """It withdrew early, and its matches count for nobody."""
    without: tuple[EntrantLine, ...] = ()
    """The opponents whom its tiebreak left out."""

    by_mean: bool = False
    """In a mixer, `points`, `difference` and `strength` are means for each round played."""
    played_too_few: bool = False

    @property
    def played_wins(self) -> int:
        return self.wins - self.walkovers

    @property
    def decided_by(self) -> str:
        return _(DECIDERS[self.rule].name) if self.rule else ""


class StandingRow(NamedTuple):
    """A line at its position in a table, with the table's optional columns."""

    id: str
    line: StandingLine
    shows_strength: bool
    shows_walkovers: bool


class Group(NamedTuple):
    id: str
    section: str
    name: str
    lines: tuple[StandingLine, ...]
    shows_strength: bool
    left_out: tuple[str, ...] = ()
    """The names of its early leavers, even where `lines` has been cut to one page."""
    without: tuple[str, ...] = ()
    """Likewise, the names of the opponents whom its tiebreaks left out."""

    @property
    def shows_walkovers(self) -> bool:
        return any(line.walkovers for line in self.lines)

    @property
    def rows(self) -> list[StandingRow]:
        columns = self.shows_strength, self.shows_walkovers
        return [
            StandingRow(f"{self.id}-row{at}", line, *columns)
            for at, line in enumerate(self.lines, 1)
        ]


@dataclass(frozen=True)
class StageView:
    stage: Stage
    cards: list[Card]
    standings: Callable[[], list[Group]]
    """Works them out when it is first called."""

    @property
    def groups(self) -> list[Group]:
        return [] if self.is_tree else self.standings()

    @property
    def is_tree(self) -> bool:
        return self.stage.format.layout is DrawLayout.TREE

    @cached_property
    def trees(self) -> list[bracket.Tree]:
        return bracket.trees(self.cards) if self.is_tree else []

    @property
    def plate_winner(self) -> EntrantLine | None:
        plate = [tree for tree in self.trees if tree.section == PLATE]
        slots = plate[0].columns[-1].cards[0].slots if plate else ()
        return next((slot.entrant for slot in slots if slot.won), None)

    @cached_property
    def rounds(self) -> list[bracket.Column]:
        return [] if self.is_tree else bracket.rounds(self.cards)

    @cached_property
    def unfolded(self) -> set[int]:
        """The rounds worth showing at first: those in play, or else the latest to be decided."""
        current = {card.key.round for card in self.cards if card.is_open}
        undecided = [card.key.round for card in self.cards if not card.result]
        return current or {min(undecided, default=self.cards[-1].key.round)}

    @property
    def tiebreaks(self) -> list[str]:
        return [_(TIEBREAKS[key].name) for key in self.stage.tiebreaks]


def stage_views(
    tournament: Tournament, entrants: Sequence[EntrantLine], *, drafts: bool = False
) -> list[StageView]:
    """The stages that are drawn, in order."""
    views: list[StageView] = []
    through: set[int] = set()
    for stage in tournament.stages.exclude(status=Stage.Status.PLANNED).reverse():
        stored = load_stage_data(stage, drafts=drafts)
        if stored.fixtures:
            views.insert(0, view_of(stored, entrants, through))
            through = {row.entrant_id for row in stored.seeds}
    return views


def view_of(
    stored: StageData, entrants: Sequence[EntrantLine], through: Collection[int] = ()
) -> StageView:
    facts, by_pk = stored.facts, {entrant.pk: entrant for entrant in entrants}
    states, seeded = stored.draw.states(facts), [by_pk[row.entrant_id] for row in stored.seeds]
    standings = cache(partial(groups_of, stored.stage, states, facts, seeded, through))
    return StageView(stored.stage, cards_of(stored, states, entrants), standings)


def groups_of(
    stage: Stage,
    states: FixtureStates,
    facts: StageFacts,
    seeded: Sequence[EntrantLine],
    through: Collection[int],
) -> list[Group]:
    """`seeded` is in the order of the stage's seeds. `through` went on to the next stage."""

    def line(row: Standing) -> StandingLine:
        entrant, record = seeded[row.seed - 1], row.record
        return StandingLine(
            entrant=entrant,
            rank=row.rank,
            points=_plain(record.points),
            played=record.played,
            wins=record.wins,
            walkovers=record.walkovers,
            byes=record.byes,
            absences=record.absences,
            scored=record.scored,
            difference=_plain(record.difference),
            strength=_plain(record.strength),
            lot=facts.lots.get(row.seed),
            rule=row.decided_by,
            through=entrant.pk in through,
            by_mean=stage.format.mixes,
            played_too_few=record.played_too_few,
            left_out=record.left_out,
            without=tuple(seeded[s - 1] for s in row.decided_without if s != row.seed),
        )

    rows = stage.format.standings(len(seeded), stage.settings, states, facts)
    sections = {key: tuple(map(line, some)) for key, some in groupby(rows, lambda row: row.section)}
    return [
        Group(
            f"s{stage.position}-{section}",
            section,
            stage.format.section_name(section),
            lines,
            "opponents_strength" in stage.tiebreaks,
            tuple(each.entrant.name for each in lines if each.left_out),
            tuple(dict.fromkeys(other.name for each in lines for other in each.without)),
        )
        for section, lines in sections.items()
    ]


def all_cards(views: Sequence[StageView]) -> list[Card]:
    return [card for view in views for card in view.cards]


def plate_winners(views: Sequence[StageView]) -> list[EntrantLine]:
    return [winner for view in views if (winner := view.plate_winner)]


def _plain(value: Exact) -> int | float:
    return int(value) if value.denominator == 1 else round(float(value), 2)
