"""How well a mixer avoids repeats, and how its seating scales."""

import sys
from functools import partial
from math import ceil
from random import Random

from splinkscore.brackets.facts import MatchResult, StageFacts
from splinkscore.brackets.formats import FORMATS
from splinkscore.brackets.mixing.history import History, opponents_at, pairs_at
from splinkscore.brackets.mixing.seating import Seater
from splinkscore.brackets.mixing.wishes import Wishes
from splinkscore.brackets.progress import Draw, compute_progress
from tests.bench.draws import seconds

SIZES, SHOWN = range(4, 61), (4, 6, 8, 9, 10, 12, 14, 16, 20, 21, 23, 30, 40, 60)
SHUFFLES = 1000
SMALL, LARGE, ROUNDS_BEFORE, MOST_GROWTH, FAST_ENOUGH = 20, 200, 9, 15, 1


def ours(history, players, rounds):
    return Seater(history, rounds=rounds).seat(range(1, players + 1))


def shuffled(history, players, rounds):
    """The best of many shuffles, with the same turns to sit out and the same order of aims."""
    random, best = Random(len(history.seatings)), None
    queue = sorted(random.sample(range(1, players + 1), players), key=history.turn_to_sit_out)
    seats = queue[: players - players % 4]
    for _try in range(SHUFFLES):
        random.shuffle(seats)
        tables = [tuple(seats[at : at + 4]) for at in range(0, len(seats), 4)]
        again = (
            sum(history.partners[a][b] for table in tables for a, b in pairs_at(table)),
            sum(history.opponents[a][b] for table in tables for a, b in opponents_at(table)),
        )
        best = min(best or (again, tables), (again, tables))
        if again == (0, 0):
            break
    return best[1]


def repeats(seat, players, rounds):
    """Of partners and of opponents: every meeting of two players after their first."""
    history = History()
    for _round in range(rounds):
        history.add(seat(history, players, rounds))
    return tuple(
        sum(max(times - 1, 0) for own in met.values() for times in own.values()) // 2
        for met in (history.partners, history.opponents)
    )


def lower_bound(players, rounds):
    """Each match brings a player one partner and two opponents, of only so many other players."""
    matches, more = divmod(rounds * (players - players % 4), players)
    played = [matches + (at < more) for at in range(players)]
    return tuple(
        ceil(sum(max(each * own - (players - 1), 0) for own in played) / 2) for each in (1, 2)
    )


def compare(title, sizes, rounds_for):
    print(f"\n{title}. Repeats of partners / opponents\nplayers      bound       ours   shuffles")
    rows = {}
    for players in sizes:
        rounds = rounds_for(players)
        found = (repeats(seat, players, rounds) for seat in (ours, shuffled))
        rows[players] = [lower_bound(players, rounds), *found]
    totals = [
        tuple(map(sum, zip(*column, strict=True))) for column in zip(*rows.values(), strict=True)
    ]
    for name, row in [*((n, rows[n]) for n in SHOWN if n in rows), ("all", totals)]:
        print(f"{name:>7}" + "".join(f"{f'{partners} / {others}':>11}" for partners, others in row))
    print("Above the bound for partners:", [n for n, row in rows.items() if row[1][0] > row[0][0]])
    print("Worse than the shuffles:", [n for n, row in rows.items() if row[1] > row[2]])
    return totals[1] <= totals[2]


def seconds_to_seat(players, pairing):
    """The tenth round, from the results of nine, with the standings that a ladder needs."""
    mixer, random, results = FORMATS["mixer"], Random(1), {}
    wishes = Wishes(strengths={seed: random.gauss(1000, 150) for seed in range(1, players + 1)})
    facts = StageFacts(results, wishes=wishes)
    draw = Draw(mixer, players, mixer.clean({"rounds": ROUNDS_BEFORE, "pairing": pairing}))
    while not (progress := compute_progress(draw, facts)).over:
        draw = progress.draw
        for key, seeds in progress.added:
            high, low = random.randint(100, 120), random.randint(40, 99)
            results[key] = MatchResult(seeds, (1, 1, 2, 2), (high, high, low, low), 5)
    longer = mixer.clean({"rounds": ROUNDS_BEFORE + 1, "pairing": pairing})
    seat = partial(mixer.next_round, players, longer, progress.states, facts)
    assert len(seat()) == players // 4
    return min(seconds(seat) for _repeat in range(3))


def main():
    held = [
        compare("Eight rounds", SIZES, lambda players: 8),
        compare("A full night", range(4, 22), lambda players: players - 1 + players % 2),
    ]
    print()
    for pairing in ("variety", "balanced", "ladder"):
        large, small = (seconds_to_seat(players, pairing) for players in (LARGE, SMALL))
        print(
            f"Seating {LARGE} against {SMALL}, {pairing}: {large * 1000:.1f} ms / "
            f"{small * 1000:.1f} ms = {large / small:.1f}, limit {MOST_GROWTH} or {FAST_ENOUGH} s"
        )
        held.append(large / small <= MOST_GROWTH or large < FAST_ENOUGH)
    if not all(held):
        sys.exit("Past a limit.")
