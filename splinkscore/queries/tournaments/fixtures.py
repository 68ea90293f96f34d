"""A stage's fixtures as the boxes (cards) of a bracket, in a fixed number of queries."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import count
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from splinkscore.brackets.graph import Finisher, FixtureStates, Source
from splinkscore.brackets.records import rematches
from splinkscore.brackets.states import FixtureKey, FixtureState, Gap, ResultKind
from splinkscore.models import Entrant, Fixture, Slot, Stage, StageSeed
from splinkscore.models.fixtures import card_id, stored_sources
from splinkscore.queries.tournaments.entrants import EntrantLine, lines_of
from splinkscore.queries.tournaments.stage_data import (
    StageData,
    StoredMatch,
    load_stage_part,
)
from splinkscore.queries.tournaments.wishes import load_wishes
from splinkscore.storage.reading import one_moment

Status = Fixture.Status


class SlotLine(NamedTuple):
    entrant: EntrantLine | None
    hint: str = ""
    """What to show until there is an entrant."""
    total: int | None = None
    place: int | None = None
    won: bool = False
    """It came first, or is among those who advance."""
    absent: bool = False
    level: bool = False
    partner: EntrantLine | None = None
    """In a mixer, the side's other entrant."""

    @property
    def entrants(self) -> list[EntrantLine]:
        return [line for line in (self.entrant, self.partner) if line]

    @property
    def name(self) -> str:
        return " & ".join(line.name for line in self.entrants) or self.hint


class Card(NamedTuple):
    id: str
    pk: int
    key: FixtureKey
    section_name: str
    round_name: str
    number: int | None
    slots: tuple[SlotLine, ...]
    result: str
    fixture_status: str
    draft: bool
    rematch: bool
    table: int | None
    called_at: datetime | None
    finished_at: datetime | None
    match: str | None
    sides: tuple[int, ...]
    """The tournament seeds of its match's sides, in their order."""
    rounds: int
    next: str | None
    """The card that its winner goes to."""
    overruled: bool = False
    """A ruling gave its finished match another order than the scores did."""
    known_rounds: int = 0
    """As `MatchResult.rounds`, once it is finished."""

    @property
    def status(self) -> str:
        if self.result:
            return "finished"
        if self.fixture_status not in (Status.QUEUED, Status.CALLED):
            return "waiting"
        return "playing" if self.rounds else "ready"

    @property
    def is_open(self) -> bool:
        return self.status in ("ready", "playing")

    @property
    def entrants(self) -> list[EntrantLine]:
        return [line for slot in self.slots for line in slot.entrants]

    @property
    def ranked(self) -> Sequence[SlotLine]:
        """By place, for three or more sides. Two keep their order, to match the bracket lines."""
        if len(self.slots) <= 2:
            return self.slots
        return sorted(self.slots, key=lambda slot: slot.place or len(self.slots) + 1)

    @property
    def present(self) -> list[EntrantLine]:
        return [line for slot in self.slots if not slot.absent for line in slot.entrants]

    def slot_of(self, entrant: int) -> SlotLine:
        return next(slot for slot in self.slots if entrant in (line.pk for line in slot.entrants))

    def partner_of(self, entrant: int) -> EntrantLine | None:
        return next((line for line in self.slot_of(entrant).entrants if line.pk != entrant), None)

    @property
    def is_level(self) -> bool:
        """First place is shared."""
        return sum(slot.place == 1 for slot in self.slots) > 1

    @property
    def where(self) -> str:
        """The section, where the round's name does not say it, and the round."""
        return " · ".join(filter(None, (self.section_name, self.round_name)))

    @property
    def note(self) -> str:
        """Where it is being played, what holds it up, or why it was not played."""
        if self.draft:
            return _("Draft")
        if self.fixture_status == Status.CALLED:
            return _("Table %d") % self.table if self.table else _("Online")
        notes: dict[str, str] = {
            Status.QUEUED: _("Queued"),
            Status.UNSIGNED: _("To be signed off"),
            Status.LEVEL: _("Needs a ruling"),
            ResultKind.WALKOVER: _("Walkover"),
            ResultKind.NO_SHOW: _("Nobody came"),
            ResultKind.RULING: _("By ruling"),
            ResultKind.UNPLAYED: _("Not played"),
        }
        return notes.get(
            ResultKind.RULING if self.overruled else self.result or self.fixture_status, ""
        )


@one_moment()
def load_cards(fixtures: QuerySet[Fixture]) -> list[Card]:
    """In the order given, at a cost in proportion to how many they are. Drafts are not left out."""
    wanted = dict(fixtures.values_list("pk", "stage"))
    cards: dict[int, Card] = {}
    for stage in Stage.objects.filter(pk__in=set(wanted.values())).select_related("tournament"):
        pks = {pk for pk in wanted if wanted[pk] == stage.pk}
        fed = Slot.objects.filter(feeder__in=pks).values_list("fixture", flat=True)
        stored = load_stage_part(stage, pks, list(fed))
        states = {key: fixture.stored_state for key, fixture in stored.fixtures.items()}
        entrants = Entrant.objects.filter(pk__in=[row.entrant_id for row in stored.seeds])
        again = _stored_rematches(stage, states) if stage.format.by_round else frozenset()
        cards |= {card.pk: card for card in _cards(stored, states, lines_of(entrants), again)}
    return [cards[pk] for pk in wanted if pk in cards]


def _stored_rematches(stage: Stage, states: FixtureStates) -> frozenset[FixtureKey]:
    rounds = max((key.round for key in states), default=0)
    seeds = {seed for state in states.values() for seed in state.playing}
    theirs = Slot.objects.filter(entrant__in=stage.seeds.filter(seed__in=seeds).values("entrant"))
    earlier = stage.fixtures.filter(round__lt=rounds, pk__in=theirs.values("fixture"))
    known = {fixture.key: fixture.stored_state for fixture in earlier} | dict(states)
    return rematches(dict(sorted(known.items())))


def preview_stage_data(stage: Stage, entrants: Sequence[EntrantLine]) -> StageData:
    """The stage as it would be if it were drawn now. Nothing is saved."""
    seeds = [StageSeed(seed=seed, entrant_id=line.pk) for seed, line in enumerate(entrants, 1)]
    stored = StageData(stage, seeds)
    if stage.format.mixes:
        stored.wishes = load_wishes(stage, seeds)
        plans = stage.format.next_round(len(entrants), stage.settings, {}, stored.facts)
    else:
        plans = stage.format.draw(len(entrants), stage.settings)
    for key, sources in plans:
        stored.fixtures[key] = Fixture(sources=stored_sources(sources), **key._asdict())
    numbers = count(1)
    for key, state in stored.draw.states(stored.facts).items():
        stored.fixtures[key].number = next(numbers) if state.is_contest else None
    return stored


def cards_of(
    stored: StageData, states: FixtureStates, entrants: Sequence[EntrantLine]
) -> list[Card]:
    """`stored` is a whole stage."""
    again = rematches(states) if stored.stage.format.by_round else frozenset()
    return _cards(stored, states, entrants, again)


def _cards(
    stored: StageData,
    states: FixtureStates,
    entrants: Sequence[EntrantLine],
    again: frozenset[FixtureKey],
) -> list[Card]:
    stage, format_ = stored.stage, stored.stage.format
    by_pk = {entrant.pk: entrant for entrant in entrants}
    lines = {row.seed: by_pk[row.entrant_id] for row in stored.seeds}
    fixtures = stored.neighbours | stored.fixtures
    sources = {key: fixture.plan.sources for key, fixture in fixtures.items()}
    shown = [key for key, state in states.items() if state.kind is not ResultKind.UNNEEDED]
    beside = [key for key, f in stored.neighbours.items() if f.result != ResultKind.UNNEEDED]
    ids = {key: card_id(stage.position, key) for key in (*shown, *beside)}
    onward = {
        source.fixture: ids[key]
        for key in ids
        for source in sources[key]
        if isinstance(source, Finisher) and source.place == 1
    }
    rounds = {key[:2]: key for key in shown}
    names = {at: format_.round_name(stage.size or len(lines), key) for at, key in rounds.items()}
    is_table = format_.layout == "table"
    sections = {at[0]: format_.section_name(at[0]) if is_table else "" for at in rounds}

    cards = []
    for key in shown:
        fixture, state, match = stored.fixtures[key], states[key], stored.matches.get(key)
        slots = (
            _slot(lines[occupant], occupant, state, match)
            if isinstance(occupant, int)
            else SlotLine(None, _hint(occupant, source, state, fixtures))
            for occupant, source in zip(state.occupants, sources[key], strict=True)
        )
        if format_.mixes:
            slots = (
                _slot(lines[one], one, state, match)._replace(partner=lines[other])
                for one, other in state.sides
            )
        cards.append(
            Card(
                id=ids[key],
                pk=fixture.pk,
                key=key,
                section_name=sections[key.section],
                round_name=names[key[:2]],
                number=fixture.number,
                slots=tuple(slots),
                result=state.kind or "",
                fixture_status=fixture.status,
                draft=fixture.draft,
                rematch=key in again,
                table=fixture.table,
                called_at=fixture.called_at,
                finished_at=match.finished_at if match else None,
                match=match.public_id if match else None,
                sides=tuple(lines[s].seed for s in match.seeds if s in lines) if match else (),
                rounds=match.rounds if match else 0,
                next=onward.get(key),
                overruled=bool(match and match.ruled),
                known_rounds=match.known_rounds if match and match.places else 0,
            )
        )
    return cards


def _slot(
    entrant: EntrantLine, seed: int, state: FixtureState, match: StoredMatch | None
) -> SlotLine:
    total = None
    if match and match.rounds and seed in match.seeds:
        total = match.totals[match.seeds.index(seed)]
    place, absent = state.place_of(seed), seed in state.absent
    won = place is not None and place <= max(state.rules.cut, 1) and not absent
    return SlotLine(entrant, "", total, place, won, absent, seed in state.level)


def _hint(
    gap: Gap, source: Source, state: FixtureState, fixtures: Mapping[FixtureKey, Fixture]
) -> str:
    if gap is Gap.NOBODY or not isinstance(source, Finisher):
        return _("Nobody") if state.vacated else _("Bye")
    if state.rules.if_earned:
        return _("If needed")
    feeder = fixtures[source.fixture]
    if state.rules.also_fed_by and (feeder.result or feeder.number is None):
        # After two byes, whoever loses the next match loses their first.
        sure = Gap.NOBODY in state.occupants
        message = _("Loser of match %d") if sure else _("Loser of %d, or a bye")
        return message % (fixtures[state.rules.also_fed_by].number or 0)
    if feeder.number is None:
        return _("To be decided")
    if source.place == 1:
        return _("Winner of match %d") % feeder.number
    if len(feeder.sources) == 2:
        return _("Loser of match %d") % feeder.number
    return _("Place %(place)d in match %(number)d") % {
        "place": source.place,
        "number": feeder.number,
    }
