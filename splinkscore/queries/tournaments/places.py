"""How full an event is, and who is waiting for a place."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from django.db.models import Q

from splinkscore.models import SignUp, Tournament


class Places(NamedTuple):
    """The cap counts entrants, and someone who wants a partner takes half of a team's place."""

    free_seats: int | None = None
    """For players. None if there is no cap."""
    left: int | None = None
    """For whole entrants."""
    waiting: int = 0

    def fit(self, players: int) -> bool:
        return self.free_seats is None or players <= self.free_seats


def places_in(tournament: Tournament) -> Places:
    waiting = tournament.sign_ups.waiting().count()
    if tournament.cap is None:
        return Places(waiting=waiting)
    size = tournament.team_size
    seats = max(
        0, (tournament.cap - tournament.entrants.count()) * size - tournament.singles.count()
    )
    return Places(seats, seats // size, waiting)


class SignUpLine(NamedTuple):
    sign_up: SignUp
    name: str
    position: int | None
    """On the waiting list, from 1."""

    @property
    def status(self) -> Literal["entered", "single", "waiting"]:
        if self.sign_up.waits:
            return "waiting"
        return "entered" if self.sign_up.entrant_id else "single"


def sign_up_lines(tournament: Tournament, only: Collection[str] | None = None) -> list[SignUpLine]:
    """In the order in which they came. `only` holds ids."""
    waiting = tournament.sign_ups.waiting().values_list("pk", flat=True)
    positions = {pk: at for at, pk in enumerate(waiting, 1)}
    rows = tournament.sign_ups.filter(Q() if only is None else Q(public_id__in=only))
    return [
        SignUpLine(row, str(row), positions.get(row.pk))
        for row in rows.select_related("entrant__team", "single")
    ]
