from collections import Counter
from random import Random

import pytest

from splinkscore.brackets.edits import take_back_round
from splinkscore.brackets.formats.swiss_pairing import pair
from splinkscore.brackets.graph import VACANT
from splinkscore.brackets.progress import compute_progress
from splinkscore.brackets.records import rematches
from splinkscore.brackets.states import ResultKind
from splinkscore.errors import InvalidInput
from tests.brackets.event import Event, link, shuffled


def pairings_of(seeds):
    if not seeds:
        yield []
    for other in seeds[1:]:
        for rest in pairings_of([seed for seed in seeds[1:] if seed != other]):
            yield [(seeds[0], other), *rest]


def test_top_half_meets_bottom_half_among_equal_records():
    event = Event("swiss", 8)
    assert event.pairings == [(1, 5), (2, 6), (3, 7), (4, 8)]
    event.play_ready()
    assert event.pairings == [(1, 3), (2, 4), (5, 7), (6, 8)]


def test_a_round_is_drawn_once_when_the_one_before_is_over():
    event = Event("swiss", 4)
    event.finish(1, 3)
    assert not event.progress.added
    event.finish(2, 4)
    assert [plan.key.round for plan in event.progress.added] == [2, 2]
    assert not compute_progress(event.draw, event.facts).added


@pytest.mark.parametrize(("count", "rounds"), [(7, 3), (8, 4), (16, 5), (16, 8)])
def test_no_rematches(count, rounds):
    for seed in range(10):
        played = Event("swiss", count, rounds=rounds).play_out(shuffled(Random(seed))).played
        assert len(set(map(frozenset, played))) == len(played) == rounds * (count // 2)


@pytest.mark.parametrize("seed", range(25))
def test_the_fewest_rematches_of_any_pairing(seed):
    rng, seeds = Random(seed), list(range(1, 9))
    met = {(a, b): rng.randint(1, 3) for a in seeds for b in seeds[a:] if rng.random() < 0.75}
    pairs = pair(seeds, {s: rng.randrange(6) for s in seeds}, Counter(), met)
    fewest = min(sum(p in met for p in pairing) for pairing in pairings_of(seeds))
    assert sum(tuple(sorted(p)) in met for p in pairs) == fewest


@pytest.mark.parametrize("count", [3, 5, 7])
def test_no_second_bye_before_all_have_had_one(count):
    event = Event("swiss", count, rounds=count + 1).play_out(shuffled(Random(count)))
    byes = [state.order[0] for state in event.states.values() if state.kind is ResultKind.BYE]
    assert sorted(byes[:count]) == list(range(1, count + 1))


def test_the_bye_goes_to_the_lowest_and_counts_as_a_win():
    event = Event("swiss", 5)
    assert event.rows[5].record.points == 1
    event.play_ready()
    assert event.draw.plans[-1].sources == (4, VACANT)


def test_rematches_are_labelled():
    event = Event("swiss", 4, rounds=4).play_out()
    assert [key.round for key in rematches(event.states)] == [4, 4]


@pytest.mark.parametrize(("count", "rounds", "words"), [(4, 4, "sure to"), (8, 5, "may bring")])
def test_too_many_rounds_are_flagged(count, rounds, words):
    format_, settings, _ = link("swiss", rounds=rounds)
    assert words in format_.warnings(count, settings)[0]
    assert format_.warnings(count, format_.clean({"rounds": rounds - 1})) == []


def test_a_correction_leaves_a_drawn_round_until_it_is_taken_back():
    event = Event("swiss", 4)
    event.play_ready()
    event.finish(3, 1)
    assert event.pairings == [(1, 2), (3, 4)]
    event.draw = take_back_round(event.draw, event.facts)
    event.step()
    assert event.pairings == [(2, 3), (1, 4)]
    event.begin(2, 3)
    with pytest.raises(InvalidInput, match="has begun"):
        take_back_round(event.draw, event.facts)


def test_the_withdrawn_are_not_paired_again():
    event = Event("swiss", 6)
    event.withdraw(6)
    event.play_ready()
    assert sorted(s for plan in event.progress.added for s in plan.sources) == [0, 1, 2, 3, 4, 5]
