"""Where each entrant plays next, by name."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from splinkscore.brackets.plate import PLATE
from splinkscore.brackets.states import ResultKind
from splinkscore.models import Fixture
from splinkscore.queries.tournaments.entrants import EntrantLine
from splinkscore.queries.tournaments.fixtures import Card
from splinkscore.queries.tournaments.names import NameIndex

EXACT_IN_THE_QUEUE = 32
"""Further back a `rough` line counts in tens, or each result would change every waiting phone."""


class NextMatch(NamedTuple):
    entrant: EntrantLine
    card: Card | None
    table: int | None
    status: str
    """What to tell them when there is no table to go to."""
    against: tuple[str, ...] = ()
    partner: str = ""
    """In a mixer."""

    @property
    def id(self) -> str:
        return f"at-{self.entrant.public_id}"


class NextMatches:
    """Each entrant's line by primary key, worked out when it is first asked for."""

    def __init__(
        self, entrants: Mapping[int, EntrantLine], cards: Sequence[Card], *, rough: bool = False
    ) -> None:
        self._entrants, self._rough, self._drawn = entrants, rough, bool(cards)
        self._lines: dict[int, NextMatch] = {}
        self.due: dict[int, Card] = {}
        self.last: dict[int, Card] = {}
        for card in cards:
            for entrant in card.present:
                if card.result:
                    self.last[entrant.pk] = card
                elif entrant.pk not in self.due or card.fixture_status == Fixture.Status.CALLED:
                    self.due[entrant.pk] = card
        mixing = bool(cards) and cards[-1].slots[0].partner is not None
        self._seating = cards[-1].key.round if mixing else None
        queued = (card for card in cards if card.fixture_status == Fixture.Status.QUEUED)
        self._queue = {card.id: at for at, card in enumerate(queued, 1)}

    def __getitem__(self, pk: int) -> NextMatch:
        if pk not in self._lines:
            self._lines[pk] = self._line(self._entrants[pk], self.due.get(pk))
        return self._lines[pk]

    def _line(self, entrant: EntrantLine, card: Card | None) -> NextMatch:
        if card is None:
            status = _idle(entrant, self.last.get(entrant.pk), self._drawn)
            status = _("Sitting out") if self.sits_out(entrant) else status
            return NextMatch(entrant, None, None, status)
        own, partner = card.slot_of(entrant.pk), card.partner_of(entrant.pk)
        against = tuple(slot.name for slot in card.slots if not (slot.absent or slot is own))
        table = card.table if card.fixture_status == Fixture.Status.CALLED else None
        status = "" if table else self._status(card)
        return NextMatch(entrant, card, table, status, against, partner.name if partner else "")

    def sits_out(self, entrant: EntrantLine) -> bool:
        """They are at a mixer, with no seat in the round in play."""
        last = self.last.get(entrant.pk)
        here = entrant.drawn and not (entrant.withdrawn or entrant.place)
        seated = entrant.pk in self.due or (last and last.key.round == self._seating)
        return bool(self._seating and here and not seated)

    def _status(self, card: Card) -> str:
        if (at := self._queue.get(card.id)) is None:
            return card.note or _("Waiting")
        if self._rough and at > EXACT_IN_THE_QUEUE:
            return _("About no. %d in the queue") % (-(-at // 10) * 10)
        return _("No. %d in the queue") % at


def next_matches(entrants: Sequence[EntrantLine], cards: Sequence[Card]) -> list[NextMatch]:
    """Everyone, in alphabetical order."""
    lines = NextMatches({entrant.pk: entrant for entrant in entrants}, cards)
    return [lines[pk] for pk in NameIndex(entrants).find("")]


def _idle(entrant: EntrantLine, last: Card | None, drawn: bool) -> str:
    if entrant.withdrawn:
        return _("Withdrawn")
    if entrant.place and last and last.key.section == PLATE and not last.next:
        won = any(
            slot.won and slot.entrant and slot.entrant.pk == entrant.pk for slot in last.slots
        )
        if won:
            return _("Place %d, and won the plate") % entrant.place
    if entrant.place:
        return _("Place %d") % entrant.place
    if not drawn:
        return _("Draw to come")
    if not entrant.drawn:
        return _("Not checked in")
    return _("Bye") if last and last.result == ResultKind.BYE else _("Waiting")
