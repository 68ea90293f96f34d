"""What reaches the players: their own day, their links, announcements and disputes."""

from datetime import datetime
from typing import Any

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from splinkscore.bounds import Text
from splinkscore.errors import Conflict
from splinkscore.models import Dispute, Match, Tournament
from splinkscore.queries.tournaments.notices import silent_pads
from splinkscore.queries.tournaments.overview import overview_of
from splinkscore.queries.tournaments.own_day import own_days
from splinkscore.services.author import Author
from splinkscore.services.tournaments import announcements, disputes, private_links
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked
from splinkscore.web.api.openapi import PRIVATE_READ
from splinkscore.web.api.schemas import In
from splinkscore.web.api.tournaments.response import entrant_of, to_run, tournament_router
from splinkscore.web.organise.lookups import fixture_of
from splinkscore.web.sharing import share

router = tournament_router("the players")


class AnnouncementIn(In):
    text: Text = Field(description="Up to 200 characters. Empty takes the last one down.")


class DisputeIn(In):
    entrant: Text
    reason: Text = ""


class DisputeOut(BaseModel):
    id: int
    fixture: int
    entrant: str
    reason: str
    settled: bool


class SilentPadOut(BaseModel):
    fixture: int
    table: int
    heard_at: datetime


class PrivateLinkOut(BaseModel):
    entrant: str
    url: str


class WayStepOut(BaseModel):
    where: str
    against: list[list[str]] = Field(description="For each opponent, who it may be.")


class OwnDayOut(BaseModel):
    url: str
    fixture: int | None = Field(description="The one that they play now or next.")
    table: int | None
    queue_place: int | None
    expected_call: datetime | None = Field(description="An estimate, while they queue.")
    results: list[int] = Field(description="Fixtures, latest first.")
    way: list[WayStepOut]
    to_title: bool = Field(description="Whether `way` can still lead to the title.")


@router.get("/{id}/entrants/{entrant}/day", response=OwnDayOut)
def get_own_day(request: HttpRequest, id: str, entrant: str) -> dict[str, Any]:
    """What the entrant's own page shows."""
    access.tournament_to_watch(caller(request), checked(id))
    overview = overview_of(id)
    if (pk := overview.entrant_pks.get(entrant)) is None:
        raise Http404
    days, line = own_days(overview), overview.next_matches[pk]
    way = days.way(pk)
    return {
        "url": reverse("own-page", args=[id, entrant]),
        "fixture": line.card and line.card.pk,
        "table": line.table,
        "queue_place": next((n for n, c in enumerate(overview.queued, 1) if c is line.card), None),
        "expected_call": days.expected_call(pk),
        "results": [card.pk for card in days.results(pk)],
        "way": [step._asdict() for step in way.steps],
        "to_title": way.to_title,
    }


@router.get("/{id}/private-links", response=list[PrivateLinkOut], openapi_extra=PRIVATE_READ)
def list_private_links(request: HttpRequest, id: str) -> list[dict[str, str]]:
    """They keep score only while `self_scoring` is on."""
    return [
        {"entrant": entrant.public_id, "url": share(request, entrant.private_path).url}
        for entrant in to_run(request, id)[0].entrants.all()
    ]


@router.change("POST", "/{id}/entrants/{entrant}/private-link")
def replace_private_link(tournament: Tournament, author: Author, entrant: str) -> None:
    private_links.replace_private_link(entrant_of(tournament, entrant), author=author)


@router.change("PUT", "/{id}/announcement")
def announce(tournament: Tournament, author: Author, data: AnnouncementIn) -> None:
    announcements.announce(tournament, data.text, author=author)


@router.get("/{id}/silent-pads", response=list[SilentPadOut], openapi_extra=PRIVATE_READ)
def list_silent_pads(request: HttpRequest, id: str) -> list[dict[str, Any]]:
    return [pad._asdict() for pad in silent_pads(to_run(request, id)[0])]


@router.get("/{id}/disputes", response=list[DisputeOut], openapi_extra=PRIVATE_READ)
def list_disputes(request: HttpRequest, id: str) -> list[dict[str, Any]]:
    overview = overview_of(to_run(request, id)[0].public_id)
    return [
        line._asdict() | {"id": line.pk, "entrant": overview.entrants[line.entrant].public_id}
        for line in overview.disputes
    ]


@router.change("POST", "/{id}/fixtures/{fixture}/disputes")
def dispute(tournament: Tournament, author: Author, fixture: int, data: DisputeIn) -> None:
    """Records an entrant's objection to the result."""
    matches = fixture_of(tournament, fixture).matches.exclude(status=Match.Status.VOID)
    if not (match := matches.first()):
        raise Conflict(_("This match has no result to dispute."))
    disputes.raise_dispute(match, entrant_of(tournament, data.entrant), data.reason, author=author)


@router.change("POST", "/{id}/disputes/{dispute}/settle")
def settle(tournament: Tournament, author: Author, dispute: int) -> None:
    row = get_object_or_404(Dispute, entrant__tournament=tournament, pk=dispute)
    disputes.settle_dispute(row, author=author)
