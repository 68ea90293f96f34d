"""Nights with random arrivals, rests, departures and corrections."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from splinkscore.errors import Conflict
from splinkscore.models import Fixture, Match, Seat
from splinkscore.services.matches import rounds
from splinkscore.services.tournaments import absences, mixers
from tests import factories as f
from tests.mixers import BY, arrive, mixer, score, status
from tests.soak import scaled

pytestmark = [pytest.mark.django_db, pytest.mark.soak]


def seats_of(night, **which):
    """Each match's players in seat order."""
    rows = Seat.objects.filter(side__match__fixture__stage__tournament=night)
    rows = rows.filter(**{f"side__match__{name}": value for name, value in which.items()})
    found = {}
    for match, player in rows.exclude(side__match__status="void").values_list(
        "side__match", "player"
    ):
        found.setdefault(match, []).append(player)
    return found


def check(night, begun_before):
    called = Counter(p for own in seats_of(night, fixture__status="called").values() for p in own)
    assert max(called.values(), default=1) == 1, "someone is at two tables"
    fixtures = list(Fixture.objects.filter(stage__tournament=night))
    drawn = Counter((row.round, seed) for row in fixtures for seed in row.sources)
    assert max(drawn.values(), default=1) == 1, "someone has two seats in a round"
    assert begun_before.items() <= seats_of(night).items(), "a match that had begun was changed"
    gone = set(night.entrants.filter(withdrawn=True).values_list("seed", flat=True))
    unbegun = set(Match.objects.not_begun().values_list("fixture", flat=True))
    assert all(gone.isdisjoint(row.sources) for row in fixtures if row.pk in unbegun)


def disturb(night, random):
    people = list(night.entrants.all())
    one, other = random.sample(people, 2)
    played = Match.objects.filter(fixture__stage__tournament=night, rounds_played__gt=0)
    action = random.choice(["arrive", "rest", "leave", "leave", "return", "wish", "fix", "fix"])
    if action == "fix" and played:
        match = f.fresh(random.choice(list(played.order_by("pk"))))
        new = f.scores(*((random.randint(0, 30), 0) for _seat in match.seats))
        draw = list(Fixture.objects.filter(stage__tournament=night).values_list("pk", "sources"))
        rounds.correct_round(match, 1, new, **f.how(confirm=True))
        now = Fixture.objects.filter(stage__tournament=night).values_list("pk", "sources")
        assert list(now)[: len(draw)] == draw, "a correction moved someone"
        return
    with suppress(Conflict):
        if action == "arrive":
            arrive(night, f"Late {len(people)}")
        elif action == "rest":
            mixers.rest(one, **BY)
        elif action == "leave":
            absences.withdraw(one, **BY)
        elif action == "wish":
            mixers.keep(one, other, together=random.random() < 0.5, **BY)
        elif gone := [each for each in people if each.withdrawn]:
            absences.reinstate(random.choice(gone), **BY)


@pytest.mark.parametrize("size", scaled([4, 7, 14, 26], range(4, 61)))
def test_a_night_survives_comings_and_goings(size):
    random = Random(size)
    length = scaled(4 if size < 10 else 2 if size < 20 else 1, 4)
    night = mixer(
        size,
        # Some matches take a second round, so that people leave and arrive in mid-match.
        options={"target": 40, "round_limit": 2},
        rounds=length,
        pairing=random.choice(["variety", "balanced", "ladder"]),
        large_tables=random.random() < 0.5,
        table_count=random.choice([None, 2]),
    )
    for _step in range(20 * length * size):
        if status(night) == "finished":
            break
        begun = seats_of(night, rounds_played__gt=0)
        if random.random() < 0.4:
            disturb(night, random)
        else:
            called = Match.objects.filter(
                fixture__stage__tournament=night, fixture__status="called"
            )
            match = f.fresh(random.choice(list(called.filter(status="playing").order_by("pk"))))
            score(match, *(random.choice([10, 20, 40]) for _side in match.shape))
        check(night, begun)
    assert status(night) == "finished"
    assert all(f.places(night))
