"""Updating only the fixtures that a result reaches gives what working out the whole stage gives."""

from contextlib import suppress
from random import Random

import pytest
from django.db import connection, transaction
from django.db.models.signals import post_init
from django.test.utils import CaptureQueriesContext

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import Fixture, Match, Side, Slot, StageSeed, Tournament
from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.queries.tournaments.fixtures import load_cards
from splinkscore.queries.tournaments.stages import all_cards, stage_views
from splinkscore.queries.tournaments.table_queue import table_queue
from splinkscore.services.progression import results, table_calls
from splinkscore.services.progression.slots import store_missing_states
from splinkscore.services.tournaments import rulings, venue
from tests.factories import TournamentFactory, stage
from tests.services.progression.chaos import ANYWAY, Chaos
from tests.soak import scaled

pytestmark = [pytest.mark.django_db, pytest.mark.soak]
CHAINS = {
    "single": [stage("single_elimination", third_place=True)],
    "plate": [stage("single_elimination", third_place=True, plate=True)],
    "two legs": [stage("round_robin", groups=2, legs=2)],
    "double": [stage("double_elimination")],
    "round robin": [stage("round_robin", groups=2)],
    "swiss": [stage("swiss", rounds=4)],
    "heats": [stage("heats")],
    "two stages": [stage("qualifying", rounds=1), stage("double_elimination", takes=5)],
}
STEPS = "play play play play play begin correct correct undo withdraw reinstate no_show rule pin"


class Day(Chaos):
    def pin(self):
        entrant = self.pick(self.tournament.entrants.all())
        venue.pin(entrant, self.random.choice([None, 1, 2]), author=ANYWAY["author"])

    def step(self, seed):
        self.random = Random(seed)
        unsigned = self.pick(Fixture.objects.filter(status="unsigned"))
        with suppress(Conflict, InvalidInput):
            if unsigned and self.random.random() < 0.7:
                rulings.sign_off(unsigned, **ANYWAY)
            else:
                getattr(self, self.random.choice(STEPS.split()))()


def everything(tournament):
    """Without the keys of new rows, which differ from one try to the next."""
    key = ["stage", "section", "round", "position"]
    tables = {
        Fixture: [*key, "number", "status", "result", "state", "table", "signed", "draft"],
        Slot: [*(f"{to}__{name}" for to in ("fixture", "feeder") for name in key), "entrant"],
        Match: ["fixture__number", "status", "options", "cut"],
        Side: ["match__fixture__number", "match__status", "entrant", "withdrawn", "place"],
        StageSeed: ["stage", "seed", "entrant", "place"],
        Tournament: ["status", "stages__status", "entrants", "entrants__place"],
    }
    found = {m: sorted(map(str, m.objects.values_list(*names))) for m, names in tables.items()}
    return found | {"log": sorted(tournament.log.values_list("text", flat=True))}


def the_long_way(day, seed):
    def advance(fixture, author):
        return results.advance(fixture.stage, author)

    with pytest.MonkeyPatch.context() as patch, transaction.atomic():
        patch.setattr(results, "advance_from", advance)
        patch.setattr(rulings, "advance_from", advance)
        patch.setattr(table_calls, "table_queue", lambda event, whole: table_queue(event))
        day.step(seed)
        found = everything(day.tournament)
        transaction.set_rollback(True)
    return found


def cards_now(tournament):
    return {c.pk: c for c in all_cards(stage_views(tournament, entrant_lines(tournament)))}


@pytest.mark.parametrize("seed", scaled([0], range(8)))
@pytest.mark.parametrize("chain", CHAINS)
def test_both_ways_agree_after_results_corrections_and_withdrawals(chain, seed):
    random = Random(f"{chain} {seed}")
    tournament = TournamentFactory(size=random.randint(6, 11), team_size=1, stages=CHAINS[chain])
    Tournament.objects.update(table_count=random.choice([None, 2, 3]), sign_off=seed % 3 == 2)
    day, cards = Day(tournament, random), cards_now(tournament)
    for _step in range(scaled(12, 50)):
        step, seen = random.random(), Tournament.objects.get().version
        expected = the_long_way(day, step)
        day.step(step)
        assert everything(tournament) == expected

        tournament.refresh_from_db()
        before, cards = cards, cards_now(tournament)
        some = random.sample(sorted(cards), min(len(cards), 3))
        assert load_cards(Fixture.objects.filter(pk__in=some)) == [cards[pk] for pk in sorted(some)]
        if tournament.layout_version <= seen:
            marked = set(Fixture.objects.filter(version__gt=seen).values_list("pk", flat=True))
            changed = {pk for pk in cards | before if drawn(cards.get(pk)) != drawn(before.get(pk))}
            assert changed <= marked


def drawn(card):
    """An entrant's final place is part of its line, but no card shows it."""
    return card and card._replace(
        slots=[s._replace(entrant=s.entrant and s.entrant.name) for s in card.slots]
    )


@pytest.mark.parametrize("format_", ["single_elimination", "double_elimination", "swiss", "heats"])
def test_a_result_reads_no_more_in_a_larger_event(format_):
    def cost(size):
        tournament = TournamentFactory(size=size, team_size=1, stages=[stage(format_)])
        loaded = []
        day = Chaos(tournament, Random(0))
        day.pick = lambda rows: rows.order_by("pk").first()

        def count(instance, **kwargs):
            loaded.append(instance)

        post_init.connect(count)
        with CaptureQueriesContext(connection) as queries:
            day.play()
        post_init.disconnect(count)
        assert day.matches.filter(status="finished").count() == 1
        return len(queries), len(loaded)

    (queries, rows), (more_queries, more_rows) = cost(16), cost(64)
    assert more_queries == queries
    assert more_rows < 1.2 * rows  # a later heat is filled from more tables, up to its own size


def test_states_that_an_earlier_release_did_not_store_are_filled_in():
    tournament = TournamentFactory(size=6, team_size=1, stages=CHAINS["double"])
    Chaos(tournament, Random(0)).play()
    expected = everything(tournament)
    Slot.objects.all().delete()
    Fixture.objects.update(state=None)
    store_missing_states()
    assert everything(tournament) == expected
