"""How long matches are really taking, compared with the game's own estimate."""

from statistics import median
from typing import NamedTuple

from splinkscore.games.game import Game
from splinkscore.games.scoring import Shape
from splinkscore.models import Match, Tournament
from splinkscore.models.matches import MatchQuerySet
from splinkscore.options import RawOptions

MATCHES_TIMED = 25
PRIOR_WEIGHT = 2
"""What was expected beforehand counts as much as this many of today's matches."""
LEAST_RATIO = 0.1
"""A match that took less of its estimate than this was tried out or typed in, not played."""


class Pace(NamedTuple):
    game: Game
    ratio: float
    """Real time over estimated time, so it still holds when the target changes."""
    timed: int
    """How many of today's matches it comes from."""

    def minutes(self, options: RawOptions, shape: Shape) -> float:
        """From the call to the result."""
        return self.ratio * self.game.scoring.minutes(self.game.options.read(options), shape)


def pace_of(tournament: Tournament, shape: Shape, earlier: MatchQuerySet | None = None) -> Pace:
    """It starts from the organiser's figure, or else the `earlier` matches, or else the game's."""
    game, prior = tournament.game, 1.0
    if tournament.match_minutes:
        prior = tournament.match_minutes / game.scoring.minutes(tournament.options, shape)
    elif earlier is not None:
        others = earlier.filter(game_key=game.key).exclude(fixture__stage__tournament=tournament)
        prior = median(_ratios(others) or [prior])
    today = _ratios(Match.objects.filter(fixture__stage__tournament=tournament))
    # The median, so that a sheet which was typed in after lunch does not count.
    measured = len(today) * median(today or [0])
    return Pace(game, (PRIOR_WEIGHT * prior + measured) / (PRIOR_WEIGHT + len(today)), len(today))


def _ratios(matches: MatchQuerySet) -> list[float]:
    played = matches.filter(status=Match.Status.FINISHED, rounds_played__gt=0)
    ratios = []
    for match in played.with_sides().order_by("-finished_at")[:MATCHES_TIMED]:
        began = match.fixture.called_at if match.fixture else match.created_at
        if began and match.finished_at and began < match.finished_at:
            minutes = (match.finished_at - began).total_seconds() / 60
            ratios.append(minutes / match.game.scoring.minutes(match.options, match.shape))
    return [ratio for ratio in ratios if ratio >= LEAST_RATIO]
