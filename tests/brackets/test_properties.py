"""Every format, at every size, on a day when everything happens."""

from contextlib import suppress
from random import Random

import pytest

from splinkscore.brackets.formats import FORMATS
from splinkscore.brackets.plate import without_plate
from splinkscore.brackets.states import ResultKind
from splinkscore.errors import Conflict, InvalidInput
from tests.brackets.event import Event, other_settings, shuffled
from tests.soak import scaled

# A mixer is seated again by the services, so its days are played in their tests.
FIXED_SIDES = [key for key, format_ in FORMATS.items() if not format_.mixes]


def settings_for(key, count, rng):
    sides = rng.randint(3, 6)
    return {
        "single_elimination": {"third_place": rng.random() < 0.5, "plate": rng.random() < 0.5},
        "double_elimination": {"second_final": rng.random() < 0.8},
        "round_robin": {"groups": max(1, count // rng.randint(3, 7)), "legs": rng.randint(1, 2)},
        "swiss": {"rounds": rng.choice([None, 2, 5])},
        "heats": {"sides": sides, "advance": rng.randint(1, min(3, sides - 1))},
        "qualifying": {"sides": sides, "rounds": rng.randint(1, 3)},
    }[key]


def withdraw(event, rng):
    seed = rng.randint(1, event.draw.count)
    played = dict(event.facts.results)
    level = [key for key, state in event.states.items() if state.level]
    (event.reinstate if seed in event.facts.withdrawn else event.withdraw)(seed)
    assert played.keys() - level <= event.facts.results.keys()


def reinstate(event, rng):
    if event.facts.withdrawn:
        started = event.facts.results.keys() | event.facts.begun.keys()
        assert not started & event.reinstate(rng.choice(list(event.facts.withdrawn)))


def correct(event, rng):
    if event.facts.results:
        key, result = rng.choice(list(event.facts.results.items()))
        event.score({seed: rng.randrange(3) for seed in result.seeds}, key)


def reopen(event, rng):
    if event.facts.results:
        key = rng.choice(list(event.facts.results))
        event.facts.begun[key] = event.facts.results.pop(key).seeds
        event.step()


def no_show(event, rng):
    if event.ready:
        key = rng.choice(event.ready)
        event.no_show(key, *rng.sample(event.states[key].playing, rng.randint(1, 2)))


def begin(event, rng):
    for key in event.ready:
        if rng.random() < 0.5:
            event.facts.begun.setdefault(key, event.states[key].playing)


def admit(event, rng):
    with suppress(InvalidInput):
        assert event.admit() == set()


def swap(event, rng):
    with suppress(InvalidInput):
        assert event.swap(*rng.sample(range(1, event.draw.count + 1), 2)) == set()


def replan(event, rng):
    played = dict(event.facts.results)
    with suppress(Conflict):
        assert event.replan(other_settings(event.draw.settings, rng)) == set()
    assert event.facts.results == played


MISHAPS = [withdraw, withdraw, reinstate, correct, correct, reopen, no_show, begin, admit, swap]


def check(event):
    called = [seed for seeds in event.pairings for seed in seeds]
    assert len(called) == len(set(called))
    assert event.facts.withdrawn.keys().isdisjoint(called)
    if not event.progress.standings:
        for_a_place = without_plate(event.states).values()
        assert not any(s.ready and event.progress.places.keys() & s.playing for s in for_a_place)


def play_a_day(key, count, rng):
    event, mishaps = Event(key, count, **settings_for(key, count, rng)), 12 if count < 33 else 6
    for _ in range(200):
        while mishaps and rng.random() < 0.7:
            mishaps -= 1
            rng.choice(MISHAPS)(event, rng)
            check(event)
        if event.progress.over:
            break
        if level := [at for at, state in event.states.items() if state.level]:
            event.rule(level[0], *shuffled(rng)(event.states[level[0]].level))
        else:
            event.play_ready(shuffled(rng))
        check(event)

    assert event.progress.over
    seeds = list(range(1, event.draw.count + 1))
    assert sorted(event.progress.places) == seeds
    assert all(place in seeds for place in event.places)
    assert sorted(row.seed for row in event.progress.standings) in ([], seeds)
    if not event.progress.standings:
        deserted = any(state.kind is ResultKind.NO_SHOW for state in event.states.values())
        assert event.places.count(1) == 1 or (deserted and 1 not in event.places)


@pytest.mark.soak
@pytest.mark.parametrize("count", scaled([*range(2, 18), 23, 32, 33, 64], range(2, 65)))
@pytest.mark.parametrize("key", FIXED_SIDES)
def test_it_ends_with_nobody_called_twice_and_everyone_placed(key, count):
    for day in range(3 if count < 9 else 1):
        play_a_day(key, count, Random(f"{key} {count} {day}"))


def assert_everyone_has_one_place(event):
    seeds = list(range(1, event.draw.count + 1))
    assert (event.progress.over, event.ready) == (True, [])
    assert sorted(event.progress.places) == seeds
    assert all(place in seeds for place in event.places)


@pytest.mark.soak
@pytest.mark.parametrize("key", FIXED_SIDES)
def test_changes_of_plan_and_an_early_finish_lose_no_result_and_place_everyone(key):
    for day in range(scaled(15, 1000)):
        rng = Random(f"{key} {day}")
        count = rng.randint(4, 17)
        event = Event(key, count, **settings_for(key, count, rng))
        for _ in range(rng.randrange(2 * count)):
            rng.choice([*MISHAPS, replan, replan, replan])(event, rng)
            for at in event.ready[: rng.randrange(3)]:
                event.finish(
                    *shuffled(rng)(event.facts.begun.get(at, event.states[at].playing)), key=at
                )
            check(event)
        played = event.facts.results.keys() | event.facts.begun.keys()
        event.finish_now(lambda seeds, rng=rng: {seed: rng.randrange(3) for seed in seeds})
        assert played <= event.facts.results.keys()
        assert all(event.states[at].contested for at in played)
        assert_everyone_has_one_place(event)
        correct(event, rng)
        assert_everyone_has_one_place(event)


@pytest.mark.parametrize(
    "day", ["double_elimination 5 41", "double_elimination 8 2", "heats 11 48"]
)
def test_days_on_which_absences_overlap(day):
    key, count, _ = day.split()
    play_a_day(key, int(count), Random(day))
