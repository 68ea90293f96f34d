"""The daily deal and challenges. Tries belong to browsers, so a token only reads."""

from datetime import date, datetime

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone
from ninja import Router
from pydantic import BaseModel

from splinkscore.games import DEFAULT_GAME
from splinkscore.models import Attempt
from splinkscore.queries import deals
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked

router = Router(tags=["deals"])


class DailyOut(BaseModel):
    day: date
    game: str
    ends_at: datetime


class TryOut(BaseModel):
    name: str
    person: str | None
    score: int | None
    place: int | None


class DailyStandingsOut(BaseModel):
    day: date
    standings: list[TryOut]


class ChallengeOut(BaseModel):
    game: str
    day: date | None
    name: str
    score: int | None
    counts: bool
    standings: list[TryOut]


@router.get("/daily", response=DailyOut)
def get_daily(request: HttpRequest) -> DailyOut:
    """Which day it is on this site, and when the next begins."""
    return DailyOut(day=timezone.localdate(), game=DEFAULT_GAME.key, ends_at=deals.next_midnight())


@router.get("/clubs/{id}/daily", response=DailyStandingsOut)
def get_daily_standings(
    request: HttpRequest, id: str, day: date | None = None
) -> DailyStandingsOut:
    """Each person's first try, today or on the day given."""
    club = access.club_to_watch(caller(request), checked(id))
    if not (named := deals.day_named(day.isoformat() if day else None)):
        raise Http404
    return DailyStandingsOut(day=named, standings=_tries(deals.club_standings(club, named)))


@router.get("/challenges/{id}", response=ChallengeOut)
def get_challenge(request: HttpRequest, id: str) -> ChallengeOut:
    """The score to beat. A daily deal has standings only within a club."""
    attempt = get_object_or_404(Attempt, public_id=checked(id))
    deal = attempt.deal
    return ChallengeOut(
        game=deal.game_key,
        day=deal.day,
        name=deals.name_of(attempt),
        score=attempt.score,
        counts=attempt.counts,
        standings=[] if deal.day else _tries(deals.challenge_standings(deal)),
    )


def _tries(standings: list[deals.Standing]) -> list[TryOut]:
    return [
        TryOut(
            name=line.name,
            person=line.person.public_id if line.person else None,
            score=line.attempt.score,
            place=line.place,
        )
        for line in standings
    ]
