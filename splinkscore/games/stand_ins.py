"""Trying out Match me: bots stand in for people, whose level is found as a person's would be."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean, pstdev
from typing import Any

from splinkscore.games.game import Game
from splinkscore.games.matching import FIRST_LEVEL, RoundSummary
from splinkscore.games.scoring import Shape
from splinkscore.games.simulation import SimulatedPlayer, play_round
from splinkscore.options import Options

SETTLING_ROUNDS = 5


@dataclass
class StandIns:
    """Newcomers who all play alike. Each has the first seat, with matched bots in the others."""

    game: Game
    options: Options
    shape: Shape
    player: SimulatedPlayer
    rounds: int
    """How many of each newcomer's rounds count, after the settling ones."""
    seed: str
    _wins: list[float] = field(default_factory=list, init=False)
    _levels: list[float] = field(default_factory=list, init=False)

    def play_newcomer(self) -> None:
        game, level, performances = self.game, FIRST_LEVEL, []
        seed = f"{self.seed}/{self.player.level}/{len(self._wins)}"
        for number in range(1, SETTLING_ROUNDS + self.rounds + 1):
            bots = dict.fromkeys(range(1, sum(self.shape)), level)
            players = [self.player, *map(SimulatedPlayer, bots.values())]
            played = play_round(game, self.options, self.shape, f"{seed}/{number}", players, number)
            if number > SETTLING_ROUNDS:
                self._levels.append(level)
                self._wins.append(
                    self._share(game.side_scores(self.options, self.shape, played.facts))
                )
            scores = game.seat_scores(self.options, played.facts)
            last_moves = {move.seat: move.time for move in played.log if move.seat is not None}
            summary = RoundSummary(played.view, scores, bots, last_moves)
            if (shown := game.matching.performance(summary, 0)) is not None:
                performances.append(shown)
                level = game.matching.levels(performances)[-1]

    def _share(self, scores: Sequence[int]) -> float:
        """The first side's share of the win. Level winners split it."""
        best = min(scores) if self.game.lowest_wins else max(scores)
        return (scores[0] == best) / scores.count(best)

    def report(self) -> dict[str, Any]:
        return {
            "stand_in": self.player.level,
            "rounds": len(self._wins),
            "win_rate": round(fmean(self._wins), 3),
            "mean_level": round(fmean(self._levels), 2),
            "level_spread": round(pstdev(self._levels), 2),
        }
