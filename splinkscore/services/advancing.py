"""Keeping a stage in step with its results.

There is one path for a draw, a win and a correction alike: work out who should stand where, then
write the difference.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from django.utils.translation import ngettext

from splinkscore.brackets.graph import Finisher, Gap, Key, Plan, Played, State, resolve
from splinkscore.models import Entrant, Fixture, Match, Side, Slot, Stage, Tournament
from splinkscore.services.changes import announce_matches, update_rows
from splinkscore.services.seating import Lineup, seat


@dataclass(frozen=True)
class _Held:
    """The match that a fixture has now."""

    match_id: int
    seeds: tuple[int, ...]
    places: tuple[int | None, ...]

    @property
    def result(self) -> Played | None:
        places = tuple(place for place in self.places if place)
        return Played(self.seeds, places) if places else None


def advance(stage: Stage) -> list[str]:
    """The tournament must be locked. Returns a line for each played match that became void."""
    entrants = {entrant.seed: entrant for entrant in stage.tournament.entrants.all()}
    fixtures = list(stage.fixtures.all())
    slots = defaultdict(list)
    for slot in Slot.objects.filter(fixture__stage=stage):
        slots[slot.fixture_id].append(slot)
    held = _held_matches(stage)

    results = {f.key: r for f in fixtures if f.pk in held and (r := held[f.pk].result)}
    states = resolve(_plans(fixtures, slots), stage.size, results)

    stale = [
        held.pop(f.pk).match_id
        for f in fixtures
        if f.pk in held and held[f.pk].seeds != states[f.key].seeds
    ]
    losses = _void(stale) if stale else []
    _fill_slots(fixtures, slots, states, entrants)
    _mark_fixtures(fixtures, states, held)
    seat(
        [
            _lineup(stage, fixture, [entrants[seed] for seed in states[fixture.key].seeds])
            for fixture in fixtures
            if states[fixture.key].needs_match and fixture.pk not in held
        ]
    )
    _place_entrants(stage, states, entrants)
    return losses


def _held_matches(stage: Stage) -> dict[int, _Held]:
    sides = Side.objects.filter(match__fixture__stage=stage).exclude(match__status="void")
    rows = defaultdict(list)
    for fixture, *row in sides.values_list("match__fixture", "match", "entrant__seed", "place"):
        rows[fixture].append(row)
    held = {}
    for fixture, found in rows.items():
        matches, seeds, places = zip(*found, strict=True)
        held[fixture] = _Held(matches[0], seeds, places)
    return held


def _plans(fixtures: Sequence[Fixture], slots: Mapping[int, list[Slot]]) -> list[Plan]:
    keys = {fixture.pk: fixture.key for fixture in fixtures}
    return [
        Plan(
            fixture.key,
            tuple(
                Finisher(keys[slot.feeder_id], slot.feeder_place)
                if slot.feeder_id and slot.feeder_place
                else slot.seed or 0
                for slot in slots[fixture.pk]
            ),
        )
        for fixture in fixtures
    ]


def _void(match_ids: Sequence[int]) -> list[str]:
    matches = Match.objects.filter(pk__in=match_ids)
    losses = [
        ngettext(
            "%(match)s (%(round)s) becomes void. Its round stays in the history.",
            "%(match)s (%(round)s) becomes void. Its %(count)d rounds stay in the history.",
            match.rounds_played,
        )
        % {"match": match, "round": match.fixture, "count": match.rounds_played}
        for match in matches.filter(rounds_played__gt=0).with_sides().order_by("fixture")
    ]
    matches.update(status=Match.Status.VOID)
    announce_matches(matches)
    return losses


def _fill_slots(
    fixtures: Sequence[Fixture],
    slots: Mapping[int, list[Slot]],
    states: Mapping[Key, State],
    entrants: Mapping[int, Entrant],
) -> None:
    changed = []
    for fixture in fixtures:
        state = states[fixture.key]
        for slot, occupant in zip(slots[fixture.pk], state.occupants, strict=True):
            wanted = (
                None if isinstance(occupant, Gap) else entrants[occupant].pk,
                occupant is Gap.NOBODY,
                state.order.index(occupant) + 1 if occupant in state.order else None,
            )
            if wanted != (slot.entrant_id, slot.vacant, slot.place):
                slot.entrant_id, slot.vacant, slot.place = wanted
                changed.append(slot)
    update_rows(Slot, changed, ["entrant", "vacant", "place"])


def _mark_fixtures(
    fixtures: Sequence[Fixture], states: Mapping[Key, State], held: Mapping[int, _Held]
) -> None:
    """Record how each fixture was decided, and give each open one the lowest free table."""
    busy = {f.table for f in fixtures if f.pk in held and not f.result and not states[f.key].kind}
    free = (table for table in count(1) if table not in busy)
    changed = []
    for fixture in fixtures:
        state = states[fixture.key]
        table = fixture.table if state.needs_match else None
        if state.needs_match and not state.kind and (fixture.result or fixture.pk not in held):
            table = next(free)
        if (state.kind or "", table) != (fixture.result, fixture.table):
            fixture.result, fixture.table = state.kind or "", table
            changed.append(fixture)
    update_rows(Fixture, changed, ["result", "table"])


def _lineup(stage: Stage, fixture: Fixture, entrants: Sequence[Entrant]) -> Lineup:
    tournament = stage.tournament
    is_final = stage.format.is_final(stage.size, fixture.key)
    match = Match(
        fixture=fixture,
        game_key=tournament.game_key,
        options=tournament.options | (stage.final_options if is_final else {}),
        is_demo=tournament.is_demo,
    )
    return Lineup(match, [Side(team_id=entrant.team_id, entrant=entrant) for entrant in entrants])


def _place_entrants(
    stage: Stage, states: Mapping[Key, State], entrants: Mapping[int, Entrant]
) -> None:
    places = stage.format.places(stage.size, states)
    changed = [entrant for seed, entrant in entrants.items() if entrant.place != places.get(seed)]
    for entrant in changed:
        entrant.place = places.get(entrant.seed)
    update_rows(Entrant, changed, ["place"])
    over = all(state.kind for state in states.values())
    status = Tournament.Status.FINISHED if over else Tournament.Status.PLAYING
    Tournament.objects.filter(pk=stage.tournament_id).update(status=status)
