"""How a night stands against the clock, by tonight's pace and the club's past."""

from copy import copy
from datetime import datetime, time, timedelta
from functools import cached_property
from math import ceil

from django.db.models import Max
from django.utils import timezone

from splinkscore.models import Stage, Tournament
from splinkscore.queries.clubs.matches import club_matches
from splinkscore.queries.nights.lists import waits_for_people
from splinkscore.queries.tournaments.forecast import Forecast

CLOSED_LATELY = timedelta(hours=6)
"""A time of day that passed longer ago than this, when the night began, means tomorrow's."""


def next_time(closing: time, began: datetime) -> datetime:
    since = timezone.localtime(began - CLOSED_LATELY)
    today = datetime.combine(since.date(), closing, since.tzinfo)
    return today if today > since else today + timedelta(days=1)


class Timetable:
    def __init__(self, night: Tournament, stage: Stage) -> None:
        self.night, self.stage = night, stage
        self.round: int = stage.fixtures.aggregate(last=Max("round"))["last"] or 0
        self.planned: int | None = stage.settings["rounds"]
        closing = night.closing_time
        self.closes_at = None if closing is None else next_time(closing, night.created_at)

    @property
    def is_last(self) -> bool:
        return self.round >= (self.planned or self.stage.format.most_rounds)

    @property
    def one_more(self) -> int:
        return (self.planned or self.round) + 1

    @cached_property
    def short_of_people(self) -> bool:
        return self.stage.over and waits_for_people(self.night)

    @cached_property
    def _forecast(self) -> Forecast:
        club = self.night.club
        return Forecast(self.night, club_matches(club) if club else None)

    @cached_property
    def round_minutes(self) -> int:
        return max(round(self._forecast.round_minutes(self.stage)), 1)

    @cached_property
    def round_ends_at(self) -> datetime:
        if self.stage.over:
            return self._forecast.now
        cut = copy(self.stage)
        cut.settings = cut.format.clean({**cut.settings, "rounds": self.round})
        return self._forecast.now + timedelta(minutes=self._forecast.minutes_with([cut]))

    def end_of(self, number: int) -> datetime:
        return self.round_ends_at + timedelta(minutes=(number - self.round) * self.round_minutes)

    def overrun(self, number: int) -> int:
        """By how many minutes that round would end after closing time."""
        late = self.end_of(number) - self.closes_at if self.closes_at else timedelta()
        return max(ceil(late.total_seconds() / 60), 0)

    @cached_property
    def more_that_fit(self) -> int | None:
        """After the round in play. None without a closing time."""
        if self.closes_at is None:
            return None
        fit = (self.closes_at - self.round_ends_at) // timedelta(minutes=self.round_minutes)
        return min(max(fit, 0), self.stage.format.most_rounds - self.round)

    @property
    def ends_at(self) -> datetime:
        """As planned or, with no fixed number, after the last round that fits."""
        return self.end_of(self.planned or self.round + (self.more_that_fit or 0))

    @property
    def next_ends_at(self) -> datetime:
        return self.end_of(self.round + 1)

    @property
    def first_too_late(self) -> int | None:
        """The round to warn of: the one in play, the next, or the first planned that overruns."""
        if self.stage.over or self.more_that_fit is None:
            return None
        if self.overrun(self.round):
            return self.round
        first = self.round + self.more_that_fit + 1
        return first if first <= (self.planned or self.round + 1) else None
