"""What passes between the desk and the room: the announcement, disputes, and silent pads."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from splinkscore.models import Announcement, Dispute, Fixture, Match, PadPulse, Tournament

SECONDS_BETWEEN_PULSES = 15
PULSES_A_SECOND = 10
"""In a very large room each pad reports less often, so that all together stay under this."""
PULSES_MISSED = 8


class Announced(NamedTuple):
    text: str
    at: datetime


class DisputeLine(NamedTuple):
    pk: int
    fixture: int
    match: str
    entrant: int
    reason: str
    settled: bool


class SilentPad(NamedTuple):
    fixture: int
    table: int
    heard_at: datetime


def announcement_of(tournament: Tournament) -> Announced | None:
    row = Announcement.objects.filter(tournament=tournament).first()
    return Announced(row.text, row.created_at) if row else None


def disputes_of(tournament: Tournament) -> list[DisputeLine]:
    """Oldest first. One about a match that has become void no longer matters."""
    found = Dispute.objects.filter(entrant__tournament=tournament)
    rows = found.exclude(match__status=Match.Status.VOID).values_list(
        "pk", "match__fixture", "match__public_id", "entrant", "reason", "settled_at"
    )
    return [DisputeLine._make((*row[:-1], row[-1] is not None)) for row in rows]


def pulse_interval(tournament: Tournament) -> timedelta:
    tables = _called(tournament).count()
    return timedelta(seconds=max(SECONDS_BETWEEN_PULSES, tables // PULSES_A_SECOND))


def silent_pads(tournament: Tournament) -> list[SilentPad]:
    """By table. A match that no pad has reported for, such as one on paper, is not among them."""
    pulses = PadPulse.objects.filter(
        match__fixture__in=list(_called(tournament).values_list("pk", flat=True)),
        match__status=Match.Status.PLAYING,
        heard_at__lt=timezone.now() - PULSES_MISSED * pulse_interval(tournament),
    )
    rows = pulses.order_by("match__fixture__table")
    return [
        SilentPad._make(row)
        for row in rows.values_list("match__fixture", "match__fixture__table", "heard_at")
    ]


def _called(tournament: Tournament) -> QuerySet[Fixture]:
    return Fixture.objects.filter(
        stage__tournament=tournament, status=Fixture.Status.CALLED, table__isnull=False
    )
