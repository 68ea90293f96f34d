"""Where each entrant plays next, by name."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from splinkscore.brackets.states import ResultKind
from splinkscore.models import Fixture
from splinkscore.models.profiles import search_key
from splinkscore.queries.tournaments.entrants import EntrantLine
from splinkscore.queries.tournaments.fixtures import Card


class NextMatch(NamedTuple):
    entrant: EntrantLine
    card: Card | None
    table: int | None
    status: str
    """What to tell them when there is no table to go to."""
    against: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return f"at-{self.entrant.public_id}"


def next_matches(entrants: Sequence[EntrantLine], cards: Sequence[Card]) -> list[NextMatch]:
    """In alphabetical order."""
    next_: dict[int, Card] = {}
    last: dict[int, Card] = {}
    for card in cards:
        for entrant in card.present:
            if card.result:
                last[entrant.pk] = card
            elif entrant.pk not in next_ or card.fixture_status == Fixture.Status.CALLED:
                next_[entrant.pk] = card
    queued = (card for card in cards if card.fixture_status == Fixture.Status.QUEUED)
    queue = {card.id: at for at, card in enumerate(queued, 1)}
    found = [
        _due(entrant, next_[entrant.pk], queue)
        if entrant.pk in next_
        else NextMatch(entrant, None, None, _idle(entrant, last.get(entrant.pk), bool(cards)))
        for entrant in entrants
    ]
    return sorted(found, key=lambda line: search_key(line.entrant.name))


def _due(entrant: EntrantLine, card: Card, queue: dict[str, int]) -> NextMatch:
    against = tuple(
        slot.entrant.name if slot.entrant else slot.hint
        for slot in card.slots
        if slot.entrant != entrant and not slot.absent
    )
    if card.id in queue:
        status = _("No. %d in the queue") % queue[card.id]
    else:
        status = card.note or _("Waiting")
    table = card.table if card.fixture_status == Fixture.Status.CALLED else None
    return NextMatch(entrant, card, table, status, against)


def _idle(entrant: EntrantLine, last: Card | None, drawn: bool) -> str:
    if entrant.withdrawn:
        return _("Withdrawn")
    if entrant.place:
        return _("Place %d") % entrant.place
    if not drawn:
        return _("Draw to come")
    if not entrant.drawn:
        return _("Not checked in")
    return _("Bye") if last and last.result == ResultKind.BYE else _("Waiting")
