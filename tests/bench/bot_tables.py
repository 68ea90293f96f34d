"""Tables of bots of mixed levels, and the rounds that each table played."""

from random import Random
from typing import NamedTuple

from splinkscore.games.game import Game
from splinkscore.games.simulation import SimulatedPlayer, play_round

SHAPES = {
    "splink": [(2, 2), (1, 1), (2, 2), (1, 1, 1), (2, 2), (1, 1, 1, 1), (1, 1), (2, 2, 2)],
    "deck_splash": [(1,) * sides for sides in (2, 3, 4, 5, 6, 8)],
}
# SPLINK's levels are so far apart that a table with a gap of two has no doubt to measure.
MIXES = {"splink": [(1, 2), (2, 3), (3, 4)], "deck_splash": [(1, 2, 3, 4)]}


class Table(NamedTuple):
    shape: tuple[int, ...]
    levels: list[int]
    rounds: list[list[int]]
    """For each round, each seat's score."""


def play_table(game: Game, seed: str, number: int, rounds: int) -> Table:
    random, options = Random(f"{seed}/{number}"), game.clean_options({})
    shape = SHAPES[game.key][number % len(SHAPES[game.key])]
    levels = random.choices(random.choice(MIXES[game.key]), k=sum(shape))
    bots = [SimulatedPlayer(level) for level in levels]
    played = (
        play_round(game, options, shape, f"{seed}/{number}/{at}", bots, at)
        for at in range(1, rounds + 1)
    )
    scores = [[game.scoring.tally(options, seat).score for seat in each.facts] for each in played]
    return Table(shape, levels, scores)
