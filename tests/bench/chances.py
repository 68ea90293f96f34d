"""How well win chances are calibrated, on bot matches that the model was not fitted to.

docs/fair-matches.md has the method. The norms were fitted to the tables of the seed "fit".
"""

from collections import defaultdict
from random import Random
from statistics import fmean

from splinkscore.games import GAMES
from splinkscore.games.chances import NEW, REGULAR, STRONG, Record, SideSoFar, win_chances
from splinkscore.games.fairness import fair_head_starts
from splinkscore.games.game import by_side
from tests.bench.bot_tables import play_table

# Tables, the rounds that each plays, and the matches that are made of those.
SIZES = {"splink": (96, 36, 30), "deck_splash": (60, 100, 40)}
RECORD = 12
"""How many rounds are set aside as each player's past."""
KNOWN = ("totals only", "nothing", "levels", "records")
TOLERANCE, FEWEST = 5, 200
"""In percentage points, for each tenth with enough moments to judge."""


def said_levels(game, levels):
    """What the table would say of its players."""
    if game.key == "deck_splash":
        return [min(level, STRONG) for level in levels]
    if len(set(levels)) == 1:
        return [REGULAR] * len(levels)
    return [STRONG if level == max(levels) else NEW for level in levels]


def race(game, options, starts, rounds):
    """The totals before each round, and each side's share of the win."""
    moments, totals = [], starts
    goal, limit = game.scoring.goal(options), game.scoring.last_round(options)
    for number, scores in enumerate(rounds, 1):
        moments.append(totals)
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
        best = min(totals) if game.lowest_wins else max(totals)
        if number == limit or (goal and best >= goal and totals.count(best) == 1):
            # A tiebreak with cards is an even draw.
            return moments, [(total == best) / totals.count(best) for total in totals]
    raise AssertionError("A table played too few rounds to finish a match.")


def measure(game, tables, matches):
    """For each kind of knowledge, (chance, won) at every moment. And who won with head starts."""
    random, forecasts, weakest = Random(1), defaultdict(list), defaultdict(list)
    for table in tables:
        singles = game.get_length_option().default_for_singles if max(table.shape) == 1 else None
        options = game.clean_options({game.length_option: singles} if singles else {})
        for _match in range(matches):
            deals = random.sample(table.rounds, len(table.rounds))
            rounds = [list(map(sum, by_side(table.shape, deal))) for deal in deals[RECORD:]]
            seats = {
                "levels": [Record(level) for level in said_levels(game, table.levels)],
                "records": [Record(scores=own) for own in zip(*deals[:RECORD], strict=True)],
            }
            level = [0] * len(table.shape)
            moments, won = race(game, options, level, rounds)
            for known in KNOWN:
                sides = by_side(table.shape, seats.get(known, [Record()] * len(table.levels)))
                for played, totals in enumerate(moments):
                    seen = 0 if known == "totals only" else played
                    now = [SideSoFar(side, totals[at], 0, seen) for at, side in enumerate(sides)]
                    chances = win_chances(game, options, now, played)
                    forecasts[known] += zip(chances, won, strict=True)
                if known in seats and len(sides) == 2:
                    starts = fair_head_starts(game, options, sides, "AB").points
                    if any(starts):
                        side = starts.index(0 if game.lowest_wins else max(starts))
                        helped = race(game, options, starts, rounds)[1]
                        weakest[known].append((won[side], helped[side]))
    return forecasts, weakest


def report(game, forecasts, weakest):
    """Prints the tables, and returns the kinds of knowledge that miss the tolerance."""
    missed = []
    print(f"\n{game.name}: {len(forecasts['nothing']):,} chances each. Given/won, in percent")
    for known in KNOWN:
        tenths = defaultdict(list)
        for chance, won in forecasts[known]:
            tenths[min(int(chance * 10), 9)].append((chance, won))
        judged = [pairs for _tenth, pairs in sorted(tenths.items()) if len(pairs) >= FEWEST]
        means = [[100 * fmean(column) for column in zip(*pairs, strict=True)] for pairs in judged]
        worst = max(abs(given - won) for given, won in means)
        brier = fmean((chance - won) ** 2 for chance, won in forecasts[known])
        cells = " ".join(f"{given:2.0f}/{won:<3.0f}" for given, won in means)
        print(f"{known:12} {cells} worst {worst:.1f}, Brier {brier:.4f}")
        if worst > TOLERANCE and known != "totals only":
            missed.append(f"{game.name} knowing {known}")
    for known, pairs in weakest.items():
        without, helped = (fmean(column) for column in zip(*pairs, strict=True))
        print(f"By {known}, the weaker of two wins {without:.0%}, or {helped:.0%} with head starts")
    return missed


def main():
    missed = []
    for key, (count, rounds, matches) in SIZES.items():
        tables = [play_table(GAMES[key], "test", number, rounds) for number in range(count)]
        missed += report(GAMES[key], *measure(GAMES[key], tables, matches))
    return f"Out by over {TOLERANCE} points: {', '.join(missed)}" if missed else None
