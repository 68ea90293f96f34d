"""A stage's fixtures as cards, in the same few queries at any size."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from splinkscore.brackets.graph import Finisher, Gap, Key, Kind, resolve
from splinkscore.models import Match, Side, Slot, Stage
from splinkscore.queries.entrants import EntrantLine


class SlotLine(NamedTuple):
    entrant: EntrantLine | None
    hint: str = ""
    """What to show until there is an entrant."""
    total: int | None = None
    place: int | None = None


class Card(NamedTuple):
    id: str
    key: Key
    round_name: str
    number: int | None
    slots: tuple[SlotLine, ...]
    result: str = ""
    table: int | None = None
    match: str | None = None
    rounds: int = 0
    next: str | None = None
    """The card that its winner goes to."""

    @property
    def status(self) -> str:
        if self.result:
            return "finished"
        if self.match is None:
            return "waiting"
        return "playing" if self.rounds else "ready"

    @property
    def is_open(self) -> bool:
        return self.status in ("ready", "playing")

    @property
    def entrants(self) -> list[EntrantLine]:
        return [slot.entrant for slot in self.slots if slot.entrant]


def fixture_cards(stage: Stage, entrants: Sequence[EntrantLine]) -> list[Card]:
    """In playing order."""
    by_pk = {entrant.pk: entrant for entrant in entrants}
    fixtures = list(
        stage.fixtures.values_list(
            "pk", "section", "round", "position", "number", "result", "table"
        )
    )
    if not fixtures:
        return []
    keys = {pk: Key(section, round_, at) for pk, section, round_, at, *_rest in fixtures}
    numbers = {row[0]: row[4] for row in fixtures}

    matches, played, totals = {}, {}, {}
    sides = Side.objects.filter(match__fixture__stage=stage).exclude(
        match__status=Match.Status.VOID
    )
    for fixture, public_id, rounds, entrant, total in sides.values_list(
        "match__fixture", "match__public_id", "match__rounds_played", "entrant", "total"
    ):
        matches[fixture], played[fixture] = public_id, rounds
        totals[fixture, entrant] = total if rounds else None

    slots, onward = defaultdict(list), {}
    for fixture, entrant, vacant, place, feeder, feeder_place in Slot.objects.filter(
        fixture__stage=stage
    ).values_list("fixture", "entrant", "vacant", "place", "feeder", "feeder_place"):
        hint = "" if entrant else _hint(vacant, numbers.get(feeder), feeder_place)
        score = totals.get((fixture, entrant))
        slots[fixture].append(SlotLine(by_pk.get(entrant), hint, score, place))
        if feeder_place == 1:
            onward[feeder] = _card_id(stage, keys[fixture])

    names = _round_names(stage, stage.size, keys)
    return [
        Card(
            _card_id(stage, keys[pk]),
            keys[pk],
            names[section, round_],
            number,
            tuple(slots[pk]),
            result,
            table,
            matches.get(pk),
            played.get(pk, 0),
            onward.get(pk),
        )
        for pk, section, round_, _at, number, result, table in fixtures
    ]


def preview_cards(stage: Stage, entrants: Sequence[EntrantLine]) -> list[Card]:
    """The cards that a draw made now would give."""
    plans = stage.format.draw(len(entrants), stage.settings)
    states, counter = resolve(plans, len(entrants), {}), count(1)
    numbers = {k: None if Gap.NOBODY in s.occupants else next(counter) for k, s in states.items()}
    names = _round_names(stage, len(entrants), {key: key for key in states})
    cards = []
    for key, sources in plans:
        slots = []
        for source, occupant in zip(sources, states[key].occupants, strict=True):
            if isinstance(occupant, int):
                slots.append(SlotLine(entrants[occupant - 1]))
            elif isinstance(source, Finisher) and occupant is Gap.PENDING:
                slots.append(SlotLine(None, _hint(False, numbers[source.fixture], source.place)))
            else:
                slots.append(SlotLine(None, _hint(True, None, None)))
        result = Kind.BYE if states[key].kind else ""
        name = names[key.section, key.round]
        cards.append(Card(_card_id(stage, key), key, name, numbers[key], tuple(slots), result))
    return cards


def _card_id(stage: Stage, key: Key) -> str:
    return f"f{stage.position}-{key.section}-{key.round}-{key.position}"


def _round_names(stage: Stage, size: int, keys: Mapping[Any, Key]) -> dict[tuple[str, int], str]:
    firsts = (key for key in keys.values() if key.position == 1)
    return {(key.section, key.round): stage.format.round_name(size, key) for key in firsts}


def _hint(vacant: bool, number: int | None, place: int | None) -> str:
    if vacant:
        return _("Bye")
    if number is None:
        return _("To be decided")
    return (_("Winner of match %d") if place == 1 else _("Loser of match %d")) % number
