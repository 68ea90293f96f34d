from itertools import combinations

import pytest

from splinkscore.errors import InvalidInput
from tests.brackets.event import Event, link


@pytest.mark.parametrize("count", [2, 3, 6, 9])
def test_everyone_meets_everyone_once(count):
    event = Event("round_robin", count).play_out()
    assert sorted(event.played) == list(combinations(range(1, count + 1), 2))
    assert event.places == list(range(1, count + 1))


def test_groups_are_seeded_in_a_snake():
    rows = Event("round_robin", 8, groups=3).progress.standings
    groups = [[row.seed for row in rows if row.section == f"group-{n}"] for n in (1, 2, 3)]
    assert groups == [[1, 6, 7], [2, 5, 8], [3, 4]]


def test_a_fixture_waits_only_for_its_own_entrants():
    event = Event("round_robin", 6)
    assert event.pairings == [(1, 6), (2, 5), (3, 4)]
    event.finish(1, 6)
    assert event.state(1, 5).waits
    event.finish(2, 5)
    assert event.pairings == [(3, 4), (1, 5)]


def test_nobody_has_a_place_until_the_end():
    event = Event("round_robin", 4)
    event.play_ready()
    assert event.places == [None] * 4
    assert [row.rank for row in event.progress.standings] == [1, 1, 3, 3]


def test_a_bye_earns_nothing():
    record = Event("round_robin", 3).rows[1].record
    assert (record.byes, record.points) == (1, 0)


def test_groups_of_different_sizes_are_compared_by_the_match():
    event = Event("round_robin", 5, groups=2)
    event.score({2: 100, 3: 0})
    assert event.play_out().places == [2, 1, 4, 3, 5]


def test_too_many_groups_become_fewer():
    format_, settings, _ = link("round_robin", groups=4)
    assert "will be 2" in format_.warnings(5, settings)[0]
    assert len({key.section for key, _ in format_.draw(5, settings)}) == 2


def test_a_huge_group_is_refused():
    with pytest.raises(InvalidInput, match="Use 16 groups"):
        Event("round_robin", 1024)
