"""Whatever happens, an event ends, nobody is at two tables, and everyone has one place."""

from random import Random

import pytest

from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from splinkscore.services.tournaments.finishing import play_on
from tests.factories import TournamentFactory, places, stage
from tests.services.progression.chaos import ANYWAY, MISHAPS, Chaos
from tests.soak import scaled

pytestmark = [pytest.mark.django_db, pytest.mark.soak]
CHAINS = {
    "single": [stage("single_elimination", third_place=True)],
    "plate": [stage("single_elimination", third_place=True, plate=True)],
    "two legs": [stage("round_robin", groups=2, legs=2)],
    "double": [stage("double_elimination")],
    "round robin": [stage("round_robin", groups=2)],
    "swiss": [stage("swiss", rounds=3)],
    "heats": [stage("heats")],
    "qualifying": [stage("qualifying", rounds=2)],
    "groups, double": [stage("round_robin", groups=3), stage("double_elimination", takes=4)],
    "three stages": [
        stage("qualifying", rounds=1),
        stage("swiss", takes=6),
        stage("heats", takes=3),
    ],
}


def survive(chain, size, seed):
    random = Random(f"{chain} {size} {seed}")
    table_count = random.choice([None, 1, 3])
    tournament = TournamentFactory(
        size=size, team_size=1, stages=CHAINS[chain], table_count=table_count
    )
    Chaos(tournament, random).run(mishaps=8)
    assert_ended(tournament)


def assert_ended(tournament):
    tournament.refresh_from_db()
    assert tournament.status == "finished"
    final = places(tournament)
    assert all(place and place <= len(final) for place in final)
    assert places(import_tournament(None, export_tournament(tournament))) == final


@pytest.mark.parametrize("size", scaled([2, 5], [2, 3, 5, 9]))
@pytest.mark.parametrize("chain", CHAINS)
def test_a_small_event_survives_any_day(chain, size):
    survive(chain, size, 0)


@pytest.mark.parametrize("day", range(scaled(1, 8)))
@pytest.mark.parametrize("chain", CHAINS)
def test_it_survives_changes_of_plan_and_an_early_finish(chain, day):
    random = Random(f"{chain} {day}")
    tournament = TournamentFactory(size=random.randint(4, 7), team_size=1, stages=CHAINS[chain])
    chaos = Chaos(tournament, random, MISHAPS + " replan" * 8 + " shorten_one" * 2)
    chaos.run(mishaps=8, most_steps=random.randrange(4, 22))
    chaos.begin()
    chaos.finish()
    assert_ended(tournament)
    if tournament.finished_early:
        chaos.correct()
        chaos.undo()
        assert_ended(tournament)
        with chaos.losing_nothing():
            play_on(tournament, **ANYWAY)
        chaos.run(mishaps=0, most_steps=scaled(2, 2000))
        chaos.finish()
        assert all(places(tournament))


@pytest.mark.parametrize("chain", ["single", "heats"])
def test_a_larger_event_survives_too(chain):
    survive(chain, scaled(17, 64), 0)
