"""The order of the matches on a single table."""

from itertools import combinations, pairwise, permutations
from random import Random

from splinkscore.brackets.formats.round_robin_rounds import group_rounds
from splinkscore.brackets.rests import order_with_rests


def repeats(matches):
    return sum(not set(one).isdisjoint(other) for one, other in pairwise(matches))


def test_no_other_order_gives_more_rests():
    random = Random(1)
    for _ in range(40):
        last, *left = random.sample(list(combinations(range(random.randint(5, 7)), 2)), 7)
        order = order_with_rests(left, last)
        assert sorted(order) == list(range(len(left)))
        fewest = min(repeats([last, *each]) for each in permutations(left))
        assert repeats([last, *(left[at] for at in order)]) == fewest


def test_an_order_that_cannot_be_bettered_is_kept():
    assert order_with_rests([(3, 4), (1, 5), (2, 3)], (1, 2)) == [0, 1, 2]
    assert order_with_rests([(1, 3), (2, 4), (1, 4), (2, 3)], (3, 4)) == [0, 1, 2, 3]


def test_a_latecomers_matches_are_spread_among_the_others():
    drawn = [pair for pairs in group_rounds(range(1, 13), 1) for pair in pairs]
    last, *left = [*drawn, *((seed, 13) for seed in range(1, 13))]
    assert repeats([last, *(left[at] for at in order_with_rests(left, last))]) == 0
