"""Win chances, fair teams and head starts."""

from itertools import permutations
from random import Random
from statistics import NormalDist

import pytest

from splinkscore.errors import InvalidInput
from splinkscore.games import DECK_SPLASH, SPLINK
from splinkscore.games.chances import (
    NEW,
    REGULAR,
    STRONG,
    Record,
    SideSoFar,
    side_pace,
    win_chances,
)
from splinkscore.games.fairness import advantages, fair_head_starts, fair_teams

both_games = pytest.mark.parametrize("game", [SPLINK, DECK_SPLASH], ids=lambda game: game.key)


def chances(game, totals, played=0, levels=None, gone=(), **options):
    sides = [
        SideSoFar([Record(level)], total, 0 if played else total, played)
        for total, level in zip(totals, levels or [None] * len(totals), strict=True)
    ]
    return win_chances(game, game.clean_options(options), sides, played, gone)


@both_games
def test_level_strangers_have_equal_chances_and_a_side_that_left_has_none(game):
    assert chances(game, [0] * 5) == pytest.approx([0.2] * 5)
    assert chances(game, [9, 40, 9], 2, gone=[1]) == pytest.approx([0.5, 0, 0.5])


@both_games
def test_a_lead_counts_and_counts_for_more_near_the_end(game):
    ahead = 0 if game.lowest_wins else 1
    limit = game.scoring.length_options[-1]
    early, late = (chances(game, [20, 26], 2, **{limit: n}) for n in (5, 3))
    assert 0.5 < early[ahead] < late[ahead] < 1


@both_games
def test_the_stronger_player_is_the_favourite(game):
    new, regular, strong = chances(game, [0, 0, 0], levels=[NEW, REGULAR, STRONG])
    assert new < regular < strong


def test_two_sides_chances_match_the_exact_formula():
    norms = DECK_SPLASH.norms([1, 1])
    pace = side_pace(norms, SideSoFar([Record()]))
    gap = NormalDist(0, (2 * (5 * norms.luck**2 + 25 * pace.variance)) ** 0.5)
    for lead in (1, 5, 12, 30):
        assert chances(DECK_SPLASH, [0, lead])[0] == pytest.approx(gap.cdf(lead), abs=0.005)


@both_games
def test_chances_add_up_whatever_the_totals(game):
    random = Random(1)
    for _case in range(100):
        reach = random.choice([5, 100, 4000])
        totals = [
            random.randint(-reach, reach) for _ in range(random.randint(2, game.most_players))
        ]
        found = chances(game, totals, random.choice([0, 1, 99]))
        assert sum(found) == pytest.approx(1)
        assert min(found) >= 0


def test_a_long_record_outweighs_the_level_that_was_given():
    options = SPLINK.clean_options({})
    for rounds, favourite in ((1, False), (60, True)):
        sides = [SideSoFar([Record(NEW, [20] * rounds)]), SideSoFar([Record(REGULAR)])]
        assert (win_chances(SPLINK, options, sides)[0] > 0.5) == favourite


def test_no_teams_are_more_even_than_the_fair_ones():
    means = [3, 17, 9, 4, 12, 11]

    def gap(sides):
        sums = [means[one] + means[other] for one, other in sides]
        return max(sums) - min(sums)

    found = fair_teams(SPLINK, [Record(scores=[mean] * 50) for mean in means], 2)
    assert sorted(player for side in found for player in side) == list(range(6))
    assert gap(found) == min(gap(zip(p[::2], p[1::2], strict=True)) for p in permutations(range(6)))


def test_teams_that_are_fair_already_stay_and_odd_numbers_are_refused():
    assert fair_teams(SPLINK, [Record(NEW), Record(STRONG)] * 2, 2) == [[0, 1], [2, 3]]
    with pytest.raises(InvalidInput, match="every team has two"):
        fair_teams(SPLINK, [Record()] * 5, 2)


@pytest.mark.parametrize(
    ("game", "given", "levels"),
    [
        (SPLINK, {}, [[NEW, NEW], [STRONG, REGULAR]]),
        (SPLINK, {"target": 500, "round_limit": 3}, [[NEW], [STRONG]]),
        (SPLINK, {"target": 50}, [[NEW], [REGULAR], [STRONG]]),
        (DECK_SPLASH, {"rounds": 10}, [[NEW], [STRONG], [REGULAR]]),
    ],
)
def test_suggested_head_starts_even_the_chances(game, given, levels):
    options, sides = game.clean_options(given), [list(map(Record, side)) for side in levels]
    points = fair_head_starts(game, options, sides, "ABC").points
    started = [SideSoFar(side, start, start) for side, start in zip(sides, points, strict=True)]
    assert min(points) == 0 < max(points)
    even = [1 / len(sides)] * len(sides)
    assert win_chances(game, options, started) == pytest.approx(even, abs=0.04)


def test_a_head_start_stays_under_the_target():
    sides = [[Record(scores=[-9] * 50)], [Record(STRONG)]]
    assert fair_head_starts(SPLINK, SPLINK.clean_options({"target": 5}), sides, "AB")[0] == [4, 0]


def test_a_latecomer_s_start_is_no_advantage_if_it_only_makes_up_the_missed_rounds():
    options = SPLINK.clean_options({})
    assert advantages(SPLINK, options, [2, 2], [0, 52], [0, 2]) == pytest.approx([0, 0])
    behind, ahead = advantages(SPLINK, options, [2, 2], [0, 52], [0, 0])
    assert behind < 0 < ahead
