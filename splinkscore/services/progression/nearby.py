"""Updates one fixture and only those that its result reaches, whatever the size of its stage.

A result reaches the fixtures that it feeds, and the next fixture of each entrant whom it frees or
holds up. `fixtures.update_stage` does the same for a whole stage, and a test holds the two equal.
"""

from collections.abc import Collection

from django.db.models import Max, Min, QuerySet

from splinkscore.brackets.graph import FixtureStates, fixture_states
from splinkscore.brackets.plate import PLATE
from splinkscore.brackets.states import FixtureState, Gap
from splinkscore.models import Entrant, Fixture, Slot, Stage, StageSeed
from splinkscore.queries.tournaments.stage_data import StageData, load_stage_part
from splinkscore.services.progression.fixtures import StageUpdate
from splinkscore.services.progression.void_matches import sort_out_void


def update_nearby(fixture: Fixture, *, last_stage: bool) -> StageUpdate:
    """The stage must be in play, and every other fixture's stored state up to date."""
    stage, part = fixture.stage, {fixture.pk}
    entrants = set(fixture.slots.exclude(entrant=None).values_list("entrant", flat=True))
    reached = _fed_by(part) | _next_fixtures(stage, entrants, part)
    while True:
        part |= reached
        update = _work_out(stage, part)
        stored = update.stored
        changes = {
            row.pk: (row.stored_state, update.states[key])
            for key, row in stored.fixtures.items()
            if _without_waiting(row.stored_state) != _without_waiting(update.states[key])
        }
        moved = stored.entrants({s for pair in changes.values() for st in pair for s in st.seeds})
        feeding = [pk for pk, (old, new) in changes.items() if _passed_on(old) != _passed_on(new)]
        reached = _fed_by(feeding) | _next_fixtures(stage, moved, changes)
        if reached <= part:
            break
    update.save()
    if any(state.rules.exit_places for state in update.states.values()):
        _place(stored, moved, last_stage)
    return update


def _work_out(stage: Stage, part: set[int]) -> StageUpdate:
    # Whether a fixture waits depends on its entrants' other fixtures. Those who may arrive in it
    # are now in a feeder that is in the part too.
    entrants = Slot.objects.filter(fixture__in=part).values("entrant")
    stored = load_stage_part(stage, part, _next_fixtures(stage, entrants, part))
    rows = sorted((stored.neighbours | stored.fixtures).values(), key=lambda row: row.pk)
    plans, rules = [row.plan for row in rows], {row.key: row.stored_state.rules for row in rows}
    known = {key: row.stored_state for key, row in stored.neighbours.items()}

    def states() -> FixtureStates:
        found = fixture_states(plans, stage.size, stored.facts, rules, known)
        return {key: found[key] for key in stored.fixtures}

    earlier = dict(stored.matches)
    while sort_out_void(stored, found := states()):
        pass
    return StageUpdate(stored, found, earlier)


def _fed_by(fixtures: Collection[int]) -> set[int]:
    return set(Slot.objects.filter(feeder__in=fixtures).values_list("fixture", flat=True))


def _next_fixtures(
    stage: Stage, entrants: Collection[int] | QuerySet[Slot, object], besides: Collection[int]
) -> set[int]:
    """The first undecided fixture of each entrant. All their later ones wait in any case."""
    slots = Slot.objects.filter(entrant__in=entrants, absent=False)
    slots = slots.filter(fixture__stage=stage, fixture__result="").exclude(fixture__in=besides)
    return set(slots.values("entrant").annotate(pk_=Min("fixture")).values_list("pk_", flat=True))


def _without_waiting(state: FixtureState) -> dict[str, object]:
    return vars(state) | {"waits": False}


def _passed_on(state: FixtureState) -> object:
    """All that the fixtures that it feeds can tell of it."""
    return state if state.kind else state.occupants.count(Gap.NOBODY)


def _place(stored: StageData, entrants: Collection[int], last_stage: bool) -> None:
    slots = Slot.objects.filter(entrant__in=entrants, fixture__stage=stored.stage)
    last = dict(
        slots.exclude(fixture__section=PLATE).values_list("entrant").annotate(Max("fixture"))
    )
    fixtures = Fixture.objects.in_bulk(last.values())
    for row in stored.seeds:
        if row.entrant_id in last:
            place = fixtures[last[row.entrant_id]].stored_state.exit_place(
                row.seed, stored.stage.size
            )
            if place != row.place:
                StageSeed.objects.filter(pk=row.pk).update(place=place)
                if last_stage:
                    Entrant.objects.filter(pk=row.entrant_id).update(place=place)
