"""A tournament's logo, and its sign-ups."""

from typing import Literal

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from pydantic import BaseModel, Field, StrictInt

from splinkscore.errors import Conflict
from splinkscore.models import SignUp, Tournament
from splinkscore.queries.tournaments.places import SignUpLine, sign_up_lines
from splinkscore.services.author import Author
from splinkscore.services.tournaments import logos, sign_ups
from splinkscore.web.api.auth import checked
from splinkscore.web.api.openapi import FILE_BODY, PRIVATE_READ
from splinkscore.web.api.schemas import SideIn, entries
from splinkscore.web.api.tournaments.response import answer, to_run, tournament_router
from splinkscore.web.api.tournaments.schemas import Confirmable, TournamentOut

router = tournament_router("event")


class SignUpIn(Confirmable):
    entrant: SideIn = Field(description="In a team event, one player alone wants a partner.")
    level: StrictInt = Field(2, description="Of a player alone: 1 is new, 2 regular and 3 strong.")


class SignUpOut(BaseModel):
    id: str
    name: str
    status: Literal["entered", "single", "waiting"]
    position: int | None = Field(description="On the waiting list, from 1.")
    url: str = Field(description="Their private link, to see their place and to drop out.")


@router.put("/{id}/logo", response=TournamentOut, openapi_extra=FILE_BODY)
def set_logo(request: HttpRequest, id: str) -> TournamentOut:
    """The body is a PNG, JPEG, WebP or GIF of up to 1.5 MB and 4,096 pixels a side."""
    tournament, author = to_run(request, id)
    logos.set_logo(tournament, logos.encode_logo(request.body), author=author)
    return answer(request, id)


@router.change("DELETE", "/{id}/logo")
def remove_logo(tournament: Tournament, author: Author) -> None:
    logos.set_logo(tournament, "", author=author)


@router.get("/{id}/sign-ups", response=list[SignUpOut], openapi_extra=PRIVATE_READ)
def list_sign_ups(request: HttpRequest, id: str) -> list[SignUpOut]:
    """In the order in which they came."""
    return [_out(line) for line in sign_up_lines(to_run(request, id)[0])]


@router.post("/{id}/sign-ups", response=SignUpOut)
def sign_up(request: HttpRequest, id: str, data: SignUpIn) -> SignUpOut:
    """As the sign-up page does: past the cap, they join the waiting list."""
    tournament, author = to_run(request, id)
    [entry] = entries([data.entrant], author.user, tournament)
    row = sign_ups.sign_up(tournament, entry, data.level, author=author, confirm=data.confirm)
    if row is None:
        raise Conflict(_("%s is on the list already.") % entry.name)
    return _out(sign_up_lines(tournament, only=[row.public_id])[0])


@router.change("POST", "/{id}/sign-ups/{sign_up}/let-in")
def let_in(tournament: Tournament, author: Author, sign_up: str) -> None:
    """Whatever the cap and the order. After the draw, they join as latecomers."""
    sign_ups.let_in(_row(tournament, sign_up), author=author)


@router.change("DELETE", "/{id}/sign-ups/{sign_up}")
def drop_out(tournament: Tournament, author: Author, sign_up: str) -> None:
    """Gives up their place, or their position on the waiting list."""
    sign_ups.drop_out(_row(tournament, sign_up), author=author)


def _row(tournament: Tournament, id: str) -> SignUp:
    return get_object_or_404(tournament.sign_ups, public_id=checked(id))


def _out(line: SignUpLine) -> SignUpOut:
    row = line.sign_up
    return SignUpOut(
        id=row.public_id,
        name=line.name,
        status=line.status,
        position=line.position,
        url=row.get_absolute_url(),
    )
