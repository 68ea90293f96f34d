"""Updates one stage: its fixtures' statuses, their matches, and its entrants' places."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count

from django.db.models import Max

from splinkscore.brackets.graph import FixturePlan, FixtureStates
from splinkscore.brackets.progress import Progress, compute_progress
from splinkscore.brackets.states import FixtureKey, FixtureState, ResultKind
from splinkscore.models import Fixture, Match, Side, Stage, StageSeed
from splinkscore.models.fixtures import stored_sources
from splinkscore.queries.tournaments.stage_data import StageData, StoredMatch, load_stage_data
from splinkscore.services.bulk import update_rows
from splinkscore.services.live_updates import announce_matches
from splinkscore.services.matches.seating import NewMatch, save_matches
from splinkscore.services.progression.notices import lapsed
from splinkscore.services.progression.sides import new_sides
from splinkscore.services.progression.slots import save_slots
from splinkscore.services.progression.void_matches import mark_leavers, restore, sort_out_void, void

Status = Fixture.Status
DERIVED_FIELDS = ("number", "status", "result", "state", "table", "signed")


@dataclass
class StageUpdate:
    """What some or all of a stage's fixtures become. Nothing is written until `save`."""

    stored: StageData
    states: FixtureStates
    earlier: Mapping[FixtureKey, StoredMatch]
    """The matches that counted before."""
    losses: list[str] = field(default_factory=list)
    to_recount: list[int] = field(default_factory=list)
    """Matches whose own result has to be worked out again."""

    def save(self, added: Sequence[FixturePlan] = (), *, paused: bool = False) -> None:
        """While `paused`, because an earlier stage has reopened, no further match is called."""
        stored, states = self.stored, self.states
        before = {match.pk for match in self.earlier.values()}
        self.losses = void(before - {match.pk for match in stored.matches.values()})
        self.losses += lapsed(stored, states, self.earlier, paused=paused)
        self.to_recount = restore([m for m in stored.matches.values() if m.pk not in before])
        self.to_recount += mark_leavers(stored, states)
        _apply_rulings(stored, states)
        draft = stored.stage.tournament.draft_draws
        stored.fixtures |= {p.key: new_fixture(stored.stage, p, draft=draft) for p in added}
        _update_fixtures(stored, states, paused)
        save_slots(stored, states)
        _create_matches(stored, states)


def update_stage(stage: Stage, *, paused: bool) -> tuple[StageUpdate, Progress]:
    """Work out the whole stage afresh, draw whatever is due, and write the difference."""
    stored = load_stage_data(stage)
    earlier = dict(stored.matches)
    progress = compute_progress(stored.draw, stored.facts)
    while sort_out_void(stored, progress.states):
        progress = compute_progress(stored.draw, stored.facts)
    update = StageUpdate(stored, progress.states, earlier)
    update.save(progress.added, paused=paused)
    # If absences decide every fixture of a draft, there is nothing left to edit or publish.
    if progress.over and any(fixture.draft for fixture in stored.fixtures.values()):
        stage.fixtures.update(draft=False)

    moved = [row for row in stored.seeds if row.place != progress.places.get(row.seed)]
    for row in moved:
        row.place = progress.places.get(row.seed)
    update_rows(StageSeed, moved, ["place"])
    stage.status = Stage.Status.OVER if progress.over else Stage.Status.PLAYING
    stage.save(update_fields=["status"])
    return update, progress


def new_fixture(stage: Stage, plan: FixturePlan, *, draft: bool) -> Fixture:
    sources = stored_sources(plan.sources)
    return Fixture(stage=stage, sources=sources, draft=draft, **plan.key._asdict())


def _apply_rulings(stored: StageData, states: FixtureStates) -> None:
    """Give a finished match's sides the places of its fixture, so that every page agrees."""
    for key, match in stored.matches.items():
        state, ruling = states[key], stored.fixtures[key].ruling
        ruled: tuple[int | None, ...] = ()
        if ruling and state.kind is ResultKind.PLAYED and set(ruling) <= set(state.seeds):
            ruled = tuple(map(state.place_of, match.seeds))
        if ruled == match.places:
            ruled = ()
        if ruled != match.ruled:
            for position, scored in enumerate(match.places[:: match.side_size]):
                Side.objects.filter(match=match.pk, position=position).update(
                    place=ruled[position * match.side_size] if ruled else scored,
                    scored_place=scored if ruled else None,
                )
            announce_matches(Match.objects.filter(pk=match.pk))


def _update_fixtures(stored: StageData, states: FixtureStates, paused: bool) -> None:
    numbers, changed = _free_numbers(stored.stage), []
    for key, state in states.items():
        fixture, match = stored.fixtures[key], stored.matches.get(key)
        was = [getattr(fixture, name) for name in DERIVED_FIELDS]
        if fixture.number is None and state.is_contest:
            fixture.number = next(numbers)
        fixture.status = _status(fixture, state, match, paused)
        fixture.result, fixture.state = state.kind or "", state.as_json()
        if fixture.status != Status.UNSIGNED:
            fixture.signed = match.leaders if match else []
        if fixture.status != Status.CALLED and not (match and match.places):
            fixture.table = None
        if fixture.pk and was != [getattr(fixture, name) for name in DERIVED_FIELDS]:
            changed.append(fixture)
    update_rows(Fixture, changed, DERIVED_FIELDS)
    Fixture.objects.bulk_create(f for f in stored.fixtures.values() if not f.pk)


def _free_numbers(stage: Stage) -> Iterator[int]:
    fixtures = Fixture.objects.filter(stage__tournament=stage.tournament_id)
    yield from count((fixtures.aggregate(last=Max("number"))["last"] or 0) + 1)


def _status(fixture: Fixture, state: FixtureState, match: StoredMatch | None, paused: bool) -> str:
    if state.kind:
        return Status.DONE
    if state.level:
        return Status.LEVEL
    if match and match.places:
        return Status.UNSIGNED
    playable = state.ready and not fixture.draft and not paused
    # A match under way keeps its table, even if an earlier one of its sides has been reopened.
    if fixture.status == Status.CALLED and (playable or (match and match.begun)):
        return Status.CALLED
    return Status.QUEUED if playable else Status.WAITING


def _create_matches(stored: StageData, states: FixtureStates) -> None:
    due = [
        key
        for key, fixture in stored.fixtures.items()
        if fixture.status in (Status.QUEUED, Status.CALLED) and key not in stored.matches
    ]
    if not due:
        return
    playing = {key: states[key].by_side(stored.entrants(states[key].playing)) for key in due}
    made = iter(new_sides(list(chain(*playing.values()))))
    sides = {key: [next(made) for _side in playing[key]] for key in due}

    # A tablet that still shows an earlier match of these fixtures can then lead to the new one.
    announce_matches(Match.objects.filter(fixture__in=[stored.fixtures[key] for key in due]))
    save_matches([NewMatch(_match(stored, key, states[key]), sides[key]) for key in due])


def _match(stored: StageData, key: FixtureKey, state: FixtureState) -> Match:
    stage = stored.stage
    return Match(
        fixture=stored.fixtures[key],
        game_key=stage.tournament.game_key,
        options=stored.fixtures[key].match_options,
        cut=state.rules.cut if state.rules.cut > 1 or stage.format.mixes else None,
        is_demo=stage.tournament.is_demo,
    )
