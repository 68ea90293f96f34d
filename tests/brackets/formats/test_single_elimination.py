import pytest

from splinkscore.brackets.facts import MatchResult, StageFacts
from splinkscore.brackets.formats import get_format
from splinkscore.brackets.graph import fixture_states
from splinkscore.brackets.progress import exit_places
from splinkscore.brackets.seeding import seed_order
from splinkscore.brackets.states import FixtureKey, ResultKind
from tests.brackets.event import Event

SINGLE = "single_elimination"


def test_the_best_seeds_meet_last():
    assert seed_order(8) == [1, 8, 4, 5, 2, 7, 3, 6]
    assert Event(SINGLE, 8).play_out().played[-3:] == [(1, 4), (2, 3), (1, 2)]


@pytest.mark.parametrize(("count", "byes"), [(3, 1), (5, 3), (8, 0), (12, 4), (33, 31)])
def test_byes_go_to_the_top_seeds(count, byes):
    states = Event(SINGLE, count).states.values()
    assert sorted(s.order[0] for s in states if s.kind is ResultKind.BYE) == list(
        range(1, byes + 1)
    )


@pytest.mark.parametrize(
    ("count", "matches", "places"),
    [(2, 1, [1, 2]), (3, 2, [1, 2, 3]), (4, 4, [1, 2, 3, 4]), (7, 7, [1, 2, 3, 4, 5, 5, 5])],
)
def test_third_place(count, matches, places):
    event = Event(SINGLE, count, third_place=True).play_out()
    assert (len(event.played), event.places) == (matches, places)


def test_a_place_is_given_as_soon_as_it_is_decided():
    event = Event(SINGLE, 4)
    event.finish(1, 4)
    assert event.places == [None, None, None, 3]


def test_a_field_of_1024():
    event = Event(SINGLE, 1024).play_out()
    assert len(event.played) == 1023
    assert event.places[:5] == [1, 2, 3, 3, 5]
    assert event.places.count(513) == 512


def test_a_corrected_winner_voids_only_what_depended_on_it():
    event = Event(SINGLE, 8).play_out()
    assert event.score({1: 120, 8: 3}) == set()
    assert event.finish(8, 1) == {FixtureKey("main", 2, 1), FixtureKey("main", 3, 1)}
    assert event.pairings == [(8, 4)]


def test_results_alone_resolve_a_plain_knockout():
    format_ = get_format(SINGLE)
    plans = format_.draw(3, format_.clean({}))
    states = fixture_states(
        plans,
        3,
        StageFacts({FixtureKey("main", 1, 2): MatchResult((2, 3), (2, 1))}),
        format_.rules(plans),
    )
    assert [state.needs_match for state in states.values()] == [False, True, True]
    assert states[FixtureKey("main", 2, 1)].seeds == (1, 3)
    assert exit_places(3, states) == {2: 3}
