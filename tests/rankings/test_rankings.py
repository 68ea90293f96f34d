from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from splinkscore.rankings.points import points
from splinkscore.rankings.qualifying import Finish, Route, allocate, rank_contenders, tiebreak
from splinkscore.rankings.ratings import Skill, rate

NORTH, SOUTH = 1, 2


def pair(*players):
    return frozenset(players)


def test_the_scale_in_the_docs_is_the_one_in_use():
    text = (Path(__file__).parents[2] / "docs" / "seasons.md").read_text(encoding="utf-8")
    for place in (1, 2, 3, 5, 9, 17):
        cells = [str(points(place, n)) if place <= n else "–" for n in (4, 8, 16, 32, 64)]
        assert f"| {place} | {' | '.join(cells)} |" in text
    assert [points(place, 8) for place in (1, 2, 3, 4, 8)] == [40, 30, 24, 20, 10]


@given(st.integers(1, 1024), st.integers(0, 1000))
def test_a_better_place_or_a_bigger_field_never_earns_less(place, more):
    field = place + more
    assert points(place, field + 1) >= points(place, field) >= points(place + 1, field + 1) >= 10


def test_only_the_best_events_count_and_the_rest_break_ties():
    finishes = {
        pair(1): [Finish(1, NORTH, 2, 8)],
        pair(2): [Finish(2, SOUTH, 4, 8), Finish(3, NORTH, 2, 8), Finish(4, SOUTH, 4, 8)],
        pair(3): [Finish(5, NORTH, 1, 4)],
        pair(4): [Finish(6, NORTH, 2, 8)],
    }
    order = rank_contenders(finishes, 1, "seed")
    assert [c.points for c in order] == [30] * 4
    assert [(c.players, c.region) for c in order[:2]] == [(pair(3), NORTH), (pair(2), SOUTH)]
    rules = [tiebreak(*neighbours) for neighbours in pairwise(order)]
    assert rules == ["more events won", "more points from all events", "lot"]
    assert rank_contenders(dict(reversed(finishes.items())), 1, "seed") == order


def ways(contenders, quotas, size, declined=()):
    finishes = {who: [Finish(1, region, at, 16)] for at, (who, region) in enumerate(contenders, 1)}
    qualifications = allocate(rank_contenders(finishes, None, ""), quotas, size, declined)
    return [
        f"{qualifications[who].route} {qualifications[who].number}" for who, _region in contenders
    ]


def test_a_regions_place_passes_down_the_region_and_then_opens():
    field = [(pair(n), NORTH) for n in range(3)] + [(pair(n), SOUTH) for n in (3, 4)]
    quotas = {NORTH: 1, SOUTH: 1}
    assert ways(field, quotas, 3) == ["region 1", "open 1", "reserve 1", "region 1", "reserve 2"]
    assert ways(field, quotas, 3, [pair(3)])[2:] == ["reserve 1", "declined 0", "region 1"]
    assert ways(field, quotas, 3, [pair(3), pair(4)])[:3] == ["region 1", "open 1", "open 2"]


@given(
    st.dictionaries(st.frozensets(st.integers(0, 7), min_size=2, max_size=2), st.integers(1, 2)),
    st.integers(2, 5),
)
def test_nobody_gets_two_places_and_no_place_is_left_while_a_reserve_waits(field, size):
    finishes = {who: [Finish(1, at, n, 40)] for n, (who, at) in enumerate(field.items(), 1)}
    qualifications = allocate(rank_contenders(finishes, None, ""), {NORTH: 1, SOUTH: 1}, size, ())
    finalists = [who for who, qualification in qualifications.items() if qualification.qualified]
    assert len(frozenset().union(*finalists)) == 2 * len(finalists) <= 2 * size
    assert len(finalists) == size or all(v.route != Route.RESERVE for v in qualifications.values())


@pytest.mark.parametrize(
    "places", [[1, 2], [3, 1, 4, 2], [1, 2, 3, 3, 5, 6, 7, 8], [1, 2, 2, 2, 5], range(1, 27)]
)
def test_among_equals_a_better_place_gains_more_and_a_shared_one_the_same(places):
    after = [side[0] for side in rate([[Skill()] for _place in places], list(places))]
    for (place, skill), (worse, other) in pairwise(sorted(zip(places, after, strict=True))):
        assert skill.mu == pytest.approx(other.mu) if place == worse else skill.mu > other.mu
        assert 5 < skill.sigma < Skill().sigma + 0.01


def test_an_upset_moves_a_team_more_than_an_expected_win():
    strong, weak = [Skill(32, 4)] * 2, [Skill(20, 4)] * 2
    expected, upset = rate([strong, weak], [1, 2]), rate([strong, weak], [2, 1])
    assert upset[1][0].mu - 20 > expected[0][0].mu - 32 > 0
