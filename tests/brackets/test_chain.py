from itertools import combinations
from random import Random

import pytest

from splinkscore.brackets.chain import StagePlaces, check_chain, choose_qualifiers, overall_places
from splinkscore.brackets.seeding import bracket_size, seed_order
from splinkscore.errors import InvalidInput
from tests.brackets.event import Event, link, shuffled

SINGLE = "single_elimination"


def through(event, key, takes, **settings):
    return choose_qualifiers(event.progress, event.facts, link(key, takes, **settings))


def groups_played(groups, size, seed=0):
    rng, count = Random(seed), groups * size
    event = Event("round_robin", count, groups=groups)
    event.note(lots=dict(enumerate(rng.sample(range(count), count), 1)))
    return event.play_out(shuffled(rng))


@pytest.mark.parametrize("groups", [2, 3, 4, 5, 6, 7, 8, 12, 16])
@pytest.mark.parametrize(("each", "parts"), [(2, 2), (3, 4), (4, 4)])
def test_a_group_is_spread_over_the_halves_or_quarters(groups, each, parts):
    for seed in range(3):
        event = groups_played(groups, 4, seed)
        seeds = through(event, SINGLE, groups * each).seeds
        order = seed_order(bracket_size(len(seeds)))
        spots = {
            (event.rows[old].section, order.index(new) * parts // len(order))
            for new, old in enumerate(seeds, 1)
        }
        assert len(spots) == len(seeds)
        assert [event.rows[s].rank for s in seeds] == sorted(event.rows[s].rank for s in seeds)
        assert [event.rows[s].place for s in seeds[:groups]] == list(range(1, groups + 1))


def test_groups_are_parted_in_heats_too():
    event = groups_played(4, 4)
    seeds = through(event, "heats", 8).seeds
    for table in Event("heats", 8).pairings:
        sections = [event.rows[seeds[seed - 1]].section for seed in table]
        assert all(one != other for one, other in combinations(sections, 2))


def test_spare_places_go_to_the_best_of_the_next_rank():
    event = groups_played(3, 4)
    assert sorted(event.rows[s].place for s in through(event, SINGLE, 8).seeds) == [*range(1, 9)]


def test_the_next_in_the_group_replaces_someone_who_has_left():
    event = Event("round_robin", 8, groups=2).play_out()
    event.withdraw(1)
    assert sorted(through(event, SINGLE, 4).seeds) == [2, 3, 4, 5]


def test_a_shared_place_across_the_cut_needs_lots():
    event = Event(SINGLE, 4).play_out()
    assert through(event, "round_robin", 3) == ((), (3, 4))
    event.note(lots={1: 4, 2: 3, 3: 2, 4: 1})
    assert through(event, "round_robin", 3) == ((1, 2, 4), ())


def test_nobody_goes_through_early():
    with pytest.raises(InvalidInput, match="not over"):
        through(Event("swiss", 4), SINGLE, 2)


def test_those_who_went_further_rank_higher():
    first = StagePlaces("abcdef", {1: 1, 2: 2, 3: 3, 4: 4, 5: 4, 6: 6})
    assert overall_places([first, None]) == {}
    places = overall_places([first, StagePlaces("bc", {1: 2, 2: 1})])
    assert places == {"c": 1, "b": 2, "a": 3, "d": 4, "e": 4, "f": 6}


def test_a_stage_that_only_one_reaches_is_over_at_once():
    event = Event(SINGLE, 1)
    assert (event.progress.over, event.places) == (True, [1])


def test_a_chain_is_checked_with_the_field_that_reaches_each_stage():
    assert check_chain([link("swiss"), link(SINGLE, 8)], 16) == []
    assert "only 6" in check_chain([link("swiss"), link(SINGLE, 8)], 6)[0]
    assert "rematches" in check_chain([link(SINGLE), link("swiss", 4, rounds=5)], 32)[0]


@pytest.mark.parametrize("chain", [[], [link(SINGLE, 4)], [link("swiss"), link(SINGLE, 1)]])
def test_chains_that_are_refused(chain):
    with pytest.raises(InvalidInput):
        check_chain(chain, 8)
