"""What an organiser prints: table signs and score sheets."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import F, Max

from splinkscore.brackets.seeding import tables_for
from splinkscore.models import Fixture, Match, Seat, Tournament
from splinkscore.queries.matches.lists import each_with_scores
from splinkscore.queries.matches.scoreboard import Scoreboard, SideLine, scoreboard
from splinkscore.queries.tournaments.fixtures import Card

COLUMNS = 10
"""The most rounds on one score sheet."""


class SheetSide(NamedTuple):
    side: SideLine
    seats: list[tuple[Seat, list[str]]]
    totals: list[int | None]


class ScoreSheet(NamedTuple):
    match: Match
    rules: Sequence[str]
    rounds: range
    sides: list[SheetSide]


def by_table(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.table is None, card.table))


def tables(tournament: Tournament) -> range:
    """The room's tables or, if their number is not set, as many as the first round needs."""
    if tournament.table_count:
        return range(1, tournament.table_count + 1)
    stage = tournament.stages.get(position=0)
    count, sides = tournament.entrants.count(), stage.format.sides(stage.settings)
    needed = count // 2 if sides == 2 else tables_for(count, sides)
    used = Fixture.objects.filter(stage__tournament=tournament).aggregate(most=Max("table"))["most"]
    return range(1, max(needed, used or 1) + 1)


def score_sheets(tournament: Tournament, public_id: str | None = None) -> list[ScoreSheet]:
    """For each open match, or for one, with names and the rounds so far filled in."""
    matches = Match.objects.filter(
        fixture__stage__tournament=tournament,
        fixture__status__in=[Fixture.Status.QUEUED, Fixture.Status.CALLED],
    ).exclude(status=Match.Status.VOID)
    in_order = matches.order_by(F("fixture__table").asc(nulls_last=True), "fixture")
    wanted = (match for match in each_with_scores(in_order) if public_id in (None, match.public_id))
    return [_sheet(match, scoreboard(match)) for match in wanted]


def _sheet(match: Match, board: Scoreboard) -> ScoreSheet:
    # A long match goes on on a new sheet, which starts with the last round played.
    first = 1 if len(board.rows) < COLUMNS - 2 else len(board.rows)
    last = first + COLUMNS - 1
    if board.goal is None:
        last = min(last, max(match.options[match.game.length_option], first))
    rounds = range(first, last + 1)
    played = board.rows[first - 1 :]
    blank = len(rounds) - len(played)
    sides = []
    for side in board.sides:
        cells = [row.cells[side.position] for row in played]
        seats = [
            (seat, [*(cell.working[at] for cell in cells), *[""] * blank])
            for at, seat in enumerate(side.seats)
        ]
        sides.append(SheetSide(side, seats, [*(cell.total for cell in cells), *[None] * blank]))
    return ScoreSheet(match, board.rules, rounds, sides)
