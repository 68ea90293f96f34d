from fractions import Fraction

import pytest

from splinkscore.brackets.records import meetings, rematches
from splinkscore.brackets.states import FixtureKey, ResultKind
from splinkscore.errors import InvalidInput
from tests.brackets.event import Event, link

FIRST = FixtureKey("main", 1, 1)


def test_heats_lead_to_one_final_table():
    event = Event("heats", 16)
    assert event.pairings == [(1, 8, 9, 16), (2, 7, 10, 15), (3, 6, 11, 14), (4, 5, 12, 13)]
    assert event.states[FIRST].rules.cut == 2
    event.play_out()
    assert event.places == [1, 2, 3, 4, 5, 5, 7, 7, 9, 9, 9, 9, 13, 13, 13, 13]


@pytest.mark.parametrize("count", [12, 16, 23, 32, 64])
def test_those_who_advance_together_are_parted(count):
    event = Event("heats", count)
    for key, sources in event.draw.plans:
        if key.round > 1 and key.section != "final":
            assert len({source.fixture for source in sources}) == len(sources)


@pytest.mark.parametrize(("sides", "advance"), [(3, 1), (3, 2), (4, 3), (6, 2), (8, 7)])
def test_every_heat_puts_somebody_out(sides, advance):
    for count in range(2, 20):
        states = Event("heats", count, sides=sides, advance=advance).states.values()
        assert all(1 <= state.rules.cut < len(state.occupants) <= sides for state in states)


@pytest.mark.parametrize("ruling", [(5, 4), (1, 5, 4, 8)])
def test_a_tie_across_the_cut_waits_for_a_ruling(ruling):
    event = Event("heats", 8)
    event.score({1: 104, 4: 88, 5: 88, 8: 61})
    state = event.states[FIRST]
    assert (state.kind, state.level, state.ready, state.needs_match) == (None, (4, 5), False, True)
    assert event.states[FixtureKey("final", 2, 1)].seeds == ()
    event.rule(FIRST, *ruling)
    assert event.states[FIRST].kind is ResultKind.PLAYED
    assert event.states[FixtureKey("final", 2, 1)].seeds == (1, 5)


def test_a_corrected_score_outweighs_a_ruling_on_a_tie():
    event = Event("heats", 8)
    event.score({1: 104, 4: 88, 5: 88, 8: 61})
    event.rule(FIRST, 5, 4)
    event.score({1: 104, 4: 89, 5: 88, 8: 61}, FIRST)
    assert event.states[FIRST].order == (1, 4, 5, 8)


def test_a_tie_that_decides_nothing_is_a_shared_place():
    event = Event("heats", 4)
    event.score({1: 104, 2: 88, 3: 88, 4: 61})
    assert event.places == [1, 2, 2, 4]


def test_not_everyone_can_advance():
    with pytest.raises(InvalidInput, match="Fewer sides must advance"):
        link("heats", sides=3, advance=3)


@pytest.mark.parametrize(
    ("count", "sides", "rounds"), [(9, 3, 3), (16, 4, 3), (23, 4, 4), (60, 4, 6)]
)
def test_qualifying_avoids_repeat_opponents(count, sides, rounds):
    event = Event("qualifying", count, sides=sides, rounds=rounds).play_out()
    assert max(meetings(event.states).values()) == 1
    assert {row.record.played for row in event.progress.standings} == {rounds}


def test_repeats_that_cannot_be_avoided_are_flagged_and_labelled():
    format_, settings, _ = link("qualifying", rounds=2)
    assert "more than once" in format_.warnings(8, settings)[0]
    assert format_.warnings(16, settings) == []
    assert len(rematches(Event("qualifying", 8, rounds=2).play_out().states)) == 2


def test_a_short_table_is_worth_the_same_on_average():
    event = Event("qualifying", 7, rounds=1).play_out()
    points = [[event.rows[seed].record.points for seed in table] for table in event.played]
    assert points == [[3, Fraction(3, 2), 0], [3, 2, 1, 0]]


def test_level_sides_split_their_points():
    event = Event("qualifying", 4, rounds=1)
    event.score({1: 104, 2: 88, 3: 88, 4: 61})
    assert [row.record.points for row in event.progress.standings] == [3, 1.5, 1.5, 0]
