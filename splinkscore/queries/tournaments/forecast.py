"""When the day will end at today's pace, under its plan or under another."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cached_property
from math import ceil

from django.utils import timezone

from splinkscore.brackets.chain import field_sizes
from splinkscore.brackets.progress import Draw
from splinkscore.brackets.replanning import planned_rounds, replanned
from splinkscore.brackets.seeding import tables_for
from splinkscore.brackets.time_left import OpenFixture, minutes_to_play
from splinkscore.models import Fixture, Match, Stage, Tournament
from splinkscore.models.matches import MatchQuerySet
from splinkscore.options import RawOptions
from splinkscore.queries.tournaments.overview import Overview, read_overview
from splinkscore.queries.tournaments.pace import pace_of

LEAST_LEFT = 0.15
"""The share of a match that is still to come once it is overdue."""
ROUNDED_TO = 5
TO_PLAY = (Fixture.Status.WAITING, Fixture.Status.QUEUED, Fixture.Status.CALLED)


def roughly(minutes: float) -> int:
    step = ROUNDED_TO if abs(minutes) > 2 * ROUNDED_TO else 1
    return step * round(minutes / step)


class Forecast:
    """For a started tournament. `earlier` matches give the pace until today has its own.

    Give it the pages' `overview` to spare reading every fixture, but not in the middle of a write.
    """

    def __init__(
        self,
        tournament: Tournament,
        earlier: MatchQuerySet | None = None,
        overview: Overview | None = None,
    ) -> None:
        self.tournament, self.now = tournament, timezone.now()
        self.stages = list(tournament.stages.all())
        self.pace = pace_of(tournament, self.stages[0].shape, earlier)
        rows = (overview or read_overview(tournament)).rows.values()
        self._open = [row for row in rows if row.status in TO_PLAY]
        begun = Match.objects.filter(fixture__stage__in=self.stages, status=Match.Status.PLAYING)
        self._begun = dict(begun.filter(rounds_played__gt=0).values_list("fixture", "options"))
        counts: Counter[tuple[int, int]] = Counter()
        for row in rows:
            counts[row.stage, row.plan.key.round] += bool(row.card and row.card.number)
        self._latest_round = {stage: (n, counts[stage, n]) for stage, n in sorted(counts)}
        room = tournament.table_count
        closed = sum(table <= (room or 0) for table in tournament.closed_tables)
        self._tables = max(room - closed, 1) if room and not tournament.online else None

    @cached_property
    def minutes(self) -> int:
        """Without breaks. If it is `open_ended`, only until the round in play is over."""
        return round(self.minutes_with(self.stages))

    @property
    def ends_at(self) -> datetime:
        """Rounded up, since it is no more exact than that."""
        step, end = 60 * ROUNDED_TO, self.now + timedelta(minutes=self.minutes)
        return datetime.fromtimestamp(ceil(end.timestamp() / step) * step, end.tzinfo)

    @property
    def open_ended(self) -> bool:
        """It goes on round after round until someone finishes it."""
        return any(
            stage.format.by_round and not planned_rounds(stage.format, stage.size, stage.settings)
            for stage in self.stages
            if not stage.over
        )

    def match_minutes(self, stage: Stage) -> float:
        return self.pace.minutes(stage.match_options, stage.shape)

    def round_minutes(self, stage: Stage) -> float:
        """One more round of a drawn stage that is played round by round."""
        _number, matches = self._latest_round.get(stage.pk, (0, 0))
        return tables_for(matches, self._tables or matches or 1) * self.match_minutes(stage)

    def sizes(self, stages: Sequence[Stage]) -> list[int]:
        return field_sizes([stage.plan for stage in stages], self.stages[0].size)

    def minutes_with(self, stages: Sequence[Stage]) -> float:
        """If these, which are changed copies of its own stages, were the plan."""
        return sum(
            self._rest_of(stage) if stage.drawn else self._whole(stage, size)
            for stage, size in zip(stages, self.sizes(stages), strict=True)
            if not stage.over
        )

    def _rest_of(self, stage: Stage) -> float:
        rows = [row for row in self._open if row.stage == stage.pk]
        if (stored := self.stages[stage.position].settings) != stage.settings:
            draw = Draw(stage.format, stage.size, stored, [row.plan for row in rows])
            kept = dict(replanned(draw, stage.settings, stage.latecomers))
            rows = [row for row in rows if row.plan.key in kept]
        usual, final, shape = stage.match_options, stage.final_match_options, stage.shape
        fixtures = []
        for _stage, state, card, plan, status, own in rows:
            options: RawOptions = final if stage.format.is_final(stage.size, plan.key) else usual
            begun = card and self._begun.get(card.pk)
            minutes = self.pace.minutes(begun or {**options, **own}, shape)
            if (called := status == Fixture.Status.CALLED) and card and card.called_at:
                spent = (self.now - card.called_at).total_seconds() / 60
                minutes = max(minutes - spent, minutes * LEAST_LEFT)
            fixtures.append(OpenFixture(plan, state, minutes, called))
        drawn, _matches = self._latest_round.get(stage.pk, (0, 0))
        to_draw = max((planned_rounds(stage.format, stage.size, stage.settings) or 0) - drawn, 0)
        return minutes_to_play(fixtures, self._tables) + to_draw * self.round_minutes(stage)

    def _whole(self, stage: Stage, size: int) -> float:
        turns = stage.format.length(size, stage.settings, self._tables or size)
        last = stage.match_options if stage.format.has_standings else stage.final_match_options
        return (turns - 1) * self.match_minutes(stage) + self.pace.minutes(last, stage.shape)
