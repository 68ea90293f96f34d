from collections import Counter
from random import Random

import pytest

from splinkscore.brackets.plate import PLATE
from splinkscore.brackets.suggestions import estimate
from splinkscore.errors import InvalidInput
from tests.brackets.event import Event, link, shuffled


def with_plate(count, **settings):
    return Event("single_elimination", count, plate=True, **settings)


def in_plate(event):
    return {s for key, state in event.states.items() if key.section == PLATE for s in state.seeds}


@pytest.mark.parametrize("third_place", [False, True])
@pytest.mark.parametrize("count", [5, 6, 7, 8, 9, 11, 16, 17, 23])
def test_it_takes_exactly_those_who_lose_their_first_match(count, third_place):
    for day in range(4):
        event = with_plate(count, third_place=third_place).play_out(shuffled(Random(day)))
        first = {}
        for order in event.played:
            for seed in order:
                first.setdefault(seed, order)
        assert in_plate(event) == {seed for seed, order in first.items() if order[1] == seed}
        matches = Counter(seed for order in event.played for seed in order)
        assert (len(matches), min(matches.values())) == (count, 2)


@pytest.mark.parametrize("count", [4, 6, 8, 11])
def test_it_changes_no_place(count):
    def upset(seeds):
        return sorted(seeds, reverse=sum(seeds) % 2 == 0)

    plain = Event("single_elimination", count).play_out(upset)
    assert with_plate(count).play_out(upset).places == plain.places


def test_a_walkover_is_no_first_match_and_the_absent_stay_out():
    event = with_plate(8)
    event.no_show(event.find(4, 5), 5)
    assert in_plate(event.play_out()) == {4, 6, 7, 8}


def test_a_correction_changes_who_is_in_it():
    event = with_plate(6)
    event.finish(4, 5)
    event.finish(4, 1)
    semi, opener = event.find(1, 4), event.find(1, 5)
    event.finish(1, 5)
    assert event.finish(1, 4, key=semi) == {opener}
    assert in_plate(event) == {5}


def test_a_latecomer_who_takes_a_bye_can_reach_it():
    event = with_plate(7)
    event.admit()
    assert in_plate(event.play_out()) == {5, 6, 7, 8}


def test_a_latecomer_cannot_undo_a_plate_match_that_has_begun():
    event = with_plate(7)
    event.finish(4, 5)
    event.finish(4, 1)
    event.begin(1, 5)
    with pytest.raises(InvalidInput):
        event.admit()


def test_small_fields():
    format_, settings, _ = link("single_elimination", plate=True)
    assert "needs four" in format_.warnings(3, settings)[0]
    assert in_plate(with_plate(3).play_out()) == set()
    assert in_plate(with_plate(4).play_out()) == {3, 4}
    assert len(with_plate(4, third_place=True).play_out().played) == 4


def test_round_names_and_the_final_comes_last():
    event = with_plate(16)
    names = dict.fromkeys(event.draw.format.round_name(16, key) for key in event.states)
    assert ", ".join(names) == (
        "Round of 16, Quarter-finals, Plate round 1, Semi-finals, Plate semi-finals, "
        "Plate final, Final"
    )


def test_finishing_early_gives_the_places_of_the_main_draw():
    event = with_plate(8)
    event.play_ready()
    event.note(finished_early=True)
    assert event.places == [1, 1, 1, 1, 5, 5, 5, 5]


@pytest.mark.parametrize(
    ("stage", "count", "tables", "turns"),
    [
        (link("single_elimination", plate=True), 8, 4, 3),
        (link("single_elimination", plate=True), 8, 1, 10),
        (link("single_elimination", plate=True), 6, 4, 4),
        (link("round_robin", legs=2), 5, 2, 10),
    ],
)
def test_the_estimate_counts_the_plate_and_legs(stage, count, tables, turns):
    assert estimate([stage], count, tables=tables, match_minutes=1) == turns
