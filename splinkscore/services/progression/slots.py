"""Keeps the `Slot` rows, which find a fixture by its entrants or by what feeds it."""

from collections import Counter, defaultdict

from django.db import transaction

from splinkscore.brackets.graph import Finisher, FixtureStates
from splinkscore.models import Fixture, Slot, Stage
from splinkscore.queries.tournaments.stage_data import StageData, load_stage_data
from splinkscore.services.bulk import update_rows
from splinkscore.services.locks import lock_tournament

COLUMNS = ("feeder_id", "entrant_id", "absent")
SlotRow = tuple[int | None, int | None, bool]


def save_slots(stored: StageData, states: FixtureStates) -> None:
    """Rewrite the slots of each fixture in `states` whose stored ones are out of date."""
    fixtures = stored.neighbours | stored.fixtures
    wanted: dict[int, Counter[SlotRow]] = {}
    for key, state in states.items():
        rows = wanted[fixtures[key].pk] = Counter()
        for source, seed in zip(fixtures[key].plan.sources, state.occupants, strict=True):
            feeder = fixtures[source.fixture].pk if isinstance(source, Finisher) else None
            entrant = stored.entrants([seed])[0] if isinstance(seed, int) else None
            if feeder or entrant:
                rows[feeder, entrant, seed in state.absent] += 1
        if state.rules.also_fed_by:
            rows[fixtures[state.rules.also_fed_by].pk, None, False] += 1

    found: dict[int, Counter[SlotRow]] = defaultdict(Counter)
    for row in Slot.objects.filter(fixture__in=wanted).values_list("fixture", *COLUMNS):
        found[row[0]][row[1:]] += 1
    stale = [pk for pk in wanted if wanted[pk] != found[pk]]
    Slot.objects.filter(fixture__in=[pk for pk in stale if found[pk]]).delete()
    Slot.objects.bulk_create(
        Slot(fixture_id=pk, **dict(zip(COLUMNS, row, strict=True)))
        for pk in stale
        for row in wanted[pk].elements()
    )


def store_missing_states() -> None:
    """Fill in the states and slots of stages that an earlier release drew. No result changes."""
    for stage in Stage.objects.filter(
        pk__in=Fixture.objects.filter(state__isnull=True).values("stage")
    ):
        with transaction.atomic():
            lock_tournament(stage.tournament)
            stored = load_stage_data(stage)
            states = stored.draw.states(stored.facts)
            for key, state in states.items():
                stored.fixtures[key].state = state.as_json()
            update_rows(Fixture, list(stored.fixtures.values()), ["state"])
            save_slots(stored, states)
