"""Bringing one stage's fixtures and matches in step with its facts."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from django.db.models import Max

from splinkscore.brackets.graph import Key, Kind, Plan, State, States
from splinkscore.brackets.progress import Progress, follow
from splinkscore.models import Entrant, Fixture, Match, Side, Stage, StageSeed
from splinkscore.models.fixtures import stored_sources
from splinkscore.queries.ledger import Held, Ledger, load_ledger
from splinkscore.services.changes import announce_matches, update_rows
from splinkscore.services.notices import lapsed
from splinkscore.services.seating import Lineup, seat
from splinkscore.services.voiding import mark_leavers, reconcile, restore, void

Stand = Fixture.Stand
MARKS = ("number", "stand", "result", "table", "signed")


@dataclass(frozen=True)
class Step:
    ledger: Ledger
    progress: Progress
    losses: list[str]
    unsettled: list[int]
    """Matches whose own result has to be worked out again."""


def step(stage: Stage, *, paused: bool) -> Step:
    """While `paused`, because an earlier stage has reopened, no further match is called."""
    ledger = load_ledger(stage)
    held = dict(ledger.held)
    before = {match.pk for match in held.values()}
    progress = follow(ledger.draw, ledger.facts)
    while reconcile(ledger, progress.states):
        progress = follow(ledger.draw, ledger.facts)
    losses = void(before - {match.pk for match in ledger.held.values()})
    losses += lapsed(ledger, progress.states, held, paused=paused)
    unsettled = restore([match for match in ledger.held.values() if match.pk not in before])
    unsettled += mark_leavers(ledger, progress.states)

    _apply_rulings(ledger, progress.states)
    for plan in progress.added:
        ledger.fixtures[plan.key] = new_fixture(stage, plan, draft=stage.tournament.draft_draws)
    _mark_fixtures(ledger, progress, paused)
    _seat_matches(ledger, progress)

    moved = [row for row in ledger.seeds if row.place != progress.places.get(row.seed)]
    for row in moved:
        row.place = progress.places.get(row.seed)
    update_rows(StageSeed, moved, ["place"])
    stage.status = Stage.Status.OVER if progress.over else Stage.Status.PLAYING
    stage.save(update_fields=["status"])
    return Step(ledger, progress, losses, unsettled)


def new_fixture(stage: Stage, plan: Plan, *, draft: bool) -> Fixture:
    sources = stored_sources(plan.sources)
    return Fixture(stage=stage, sources=sources, draft=draft, **plan.key._asdict())


def _apply_rulings(ledger: Ledger, states: States) -> None:
    """Give a finished match's sides the places of its fixture, so that every page agrees."""
    for key, match in ledger.held.items():
        state, ruling = states[key], ledger.fixtures[key].ruling
        ruled: tuple[int | None, ...] = ()
        if ruling and state.kind is Kind.PLAYED and set(ruling) <= set(state.seeds):
            ruled = tuple(map(state.place_of, match.seeds))
        if ruled == match.places:
            ruled = ()
        if ruled != match.ruled:
            for position, scored in enumerate(match.places):
                Side.objects.filter(match=match.pk, position=position).update(
                    place=ruled[position] if ruled else scored,
                    scored_place=scored if ruled else None,
                )
            announce_matches(Match.objects.filter(pk=match.pk))


def _mark_fixtures(ledger: Ledger, progress: Progress, paused: bool) -> None:
    fixtures = Fixture.objects.filter(stage__tournament=ledger.stage.tournament_id)
    numbers = count((fixtures.aggregate(last=Max("number"))["last"] or 0) + 1)
    changed = []
    for key, state in progress.states.items():
        fixture, match = ledger.fixtures[key], ledger.held.get(key)
        was = [getattr(fixture, name) for name in MARKS]
        if fixture.number is None and state.is_contest:
            fixture.number = next(numbers)
        fixture.stand = _stand(fixture, state, match, paused)
        fixture.result = state.kind or ""
        if fixture.stand != Stand.UNSIGNED:
            fixture.signed = match.leaders if match else []
        if fixture.stand != Stand.CALLED and not (match and match.places):
            fixture.table = None
        if fixture.pk and was != [getattr(fixture, name) for name in MARKS]:
            changed.append(fixture)
    update_rows(Fixture, changed, MARKS)
    Fixture.objects.bulk_create(ledger.fixtures[plan.key] for plan in progress.added)
    # A draft that absences have decided to its end is past editing.
    if progress.over and any(fixture.draft for fixture in ledger.fixtures.values()):
        ledger.stage.fixtures.update(draft=False)


def _stand(fixture: Fixture, state: State, match: Held | None, paused: bool) -> str:
    if state.kind:
        return Stand.DONE
    if state.level:
        return Stand.LEVEL
    if match and match.places:
        return Stand.UNSIGNED
    playable = state.ready and not fixture.draft and not paused
    # A match under way keeps its table, even if an earlier one of its sides has been reopened.
    if fixture.stand == Stand.CALLED and (playable or (match and match.begun)):
        return Stand.CALLED
    return Stand.QUEUED if playable else Stand.WAITING


def _seat_matches(ledger: Ledger, progress: Progress) -> None:
    due = [
        key
        for key, fixture in ledger.fixtures.items()
        if fixture.stand in (Stand.QUEUED, Stand.CALLED) and key not in ledger.held
    ]
    if not due:
        return
    entrants = Entrant.objects.filter(tournament=ledger.stage.tournament_id)
    teams = dict(entrants.values_list("pk", "team"))

    def sides(key: Key) -> Sequence[Side]:
        playing = ledger.entrants(progress.states[key].playing)
        return [Side(team_id=teams[entrant], entrant_id=entrant) for entrant in playing]

    # A tablet that still shows an earlier match of these fixtures can then lead to the new one.
    announce_matches(Match.objects.filter(fixture__in=[ledger.fixtures[key] for key in due]))
    seat([Lineup(_match(ledger, key, progress.states[key]), sides(key)) for key in due])


def _match(ledger: Ledger, key: Key, state: State) -> Match:
    stage = ledger.stage
    is_final = stage.format.is_final(stage.size, key)
    return Match(
        fixture=ledger.fixtures[key],
        game_key=stage.tournament.game_key,
        options=stage.match_options | (stage.final_options if is_final else {}),
        cut=state.terms.cut if state.terms.cut > 1 else None,
        is_demo=stage.tournament.is_demo,
    )
