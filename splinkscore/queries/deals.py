"""Tries at set deals: a device's own, its streak, and standings."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.models import Attempt, Club, Deal, Match, Move, Profile, Room

DAY = timedelta(days=1)
DAYS_BACK = 365
MOST_SHOWN = 50


@dataclass(frozen=True)
class Standing:
    name: str
    attempt: Attempt
    place: int | None
    """None until the try is finished."""
    person: Profile | None = None
    match: str | None = None
    """The public id of the match that holds its replay."""


def day_named(text: str | None) -> date | None:
    """Today if there is no text, and None unless it is a day that can be played."""
    today = timezone.localdate()
    try:
        day = date.fromisoformat(text) if text else today
    except ValueError:
        return None
    return day if today - DAYS_BACK * DAY <= day <= today else None


def next_midnight() -> datetime:
    return timezone.make_aware(datetime.combine(timezone.localdate() + DAY, time.min))


def daily_tries() -> QuerySet[Attempt]:
    """Those that count, in the order in which they were begun."""
    return Attempt.objects.filter(counts=True, deal__day__isnull=False).select_related("deal")


def streak(who: str) -> int:
    """Days in a row with a finished first try. Today does not break it until it is over."""
    finished = daily_tries().filter(who=who, score__isnull=False)
    days = set(finished.values_list("deal__day", flat=True))
    today, length = timezone.localdate(), 0
    last = today if today in days else today - DAY
    while last - length * DAY in days:
        length += 1
    return length


def todays_try(who: str) -> Attempt | None:
    return daily_tries().filter(who=who, deal__day=timezone.localdate()).first()


def recent_days(who: str, count: int) -> list[tuple[date, Attempt | None]]:
    """Today first, each with the device's try that counts."""
    days = [timezone.localdate() - back * DAY for back in range(count)]
    own = {one.deal.day: one for one in daily_tries().filter(who=who, deal__day__in=days)}
    return [(day, own.get(day)) for day in days]


def first_tries(club: Club, tries: QuerySet[Attempt]) -> list[tuple[Profile, Attempt]]:
    """Of a person with several devices, only the try that was begun first."""
    people = {device.who: device.person for device in club.devices.select_related("person")}
    first: dict[tuple[Profile, int], Attempt] = {}
    for attempt in tries.filter(who__in=club.devices.values("who")):
        if person := people.get(attempt.who):
            first.setdefault((person, attempt.deal_id), attempt)
    return [(person, attempt) for (person, _deal), attempt in first.items()]


def club_standings(club: Club, day: date) -> list[Standing]:
    found = first_tries(club, daily_tries().filter(deal__day=day))
    people = {attempt: person for person, attempt in found}
    return _ranked(people.keys(), people)


def challenge_standings(deal: Deal) -> list[Standing]:
    tries = deal.attempts.filter(counts=True, score__isnull=False).select_related("player", "deal")
    return _ranked(tries[:MOST_SHOWN], {})


def name_of(attempt: Attempt) -> str:
    return attempt.player.name if attempt.player else _("A friend")


def merit(attempt: Attempt) -> int:
    """Lower is better, in every game."""
    return (attempt.score or 0) * (1 if attempt.deal.game.lowest_wins else -1)


def matches_of(tries: Iterable[Attempt]) -> dict[int | None, str]:
    """By room, the public id of each finished try's match."""
    rooms = [one.room_id for one in tries if one.room_id]
    played = Match.objects.filter(room__in=rooms, rounds_played__gt=0)
    return dict(played.values_list("room", "public_id"))


def _ranked(tries: Iterable[Attempt], people: Mapping[Attempt, Profile]) -> list[Standing]:
    ordered = sorted(tries, key=lambda one: (not one.finished, merit(one), one.pk))
    merits, matches = [merit(one) for one in ordered if one.finished], matches_of(ordered)
    return [
        Standing(
            people[one].name if people else name_of(one),
            one,
            bisect_left(merits, merit(one)) + 1 if one.finished else None,
            people.get(one),
            matches.get(one.room_id),
        )
        for one in ordered
    ]


def seated_as(room: Room, who: str) -> str | None:
    """If the room holds the device's own try, the id that it had on beginning it."""
    opening = Move.objects.filter(room=room, room__attempt__who=who).first()
    return opening.body["host"] if opening else None


def would_spoil(room_id: int, who: str) -> bool:
    """Whether the room is another device's try at a deal that this one has not finished."""
    theirs = Attempt.objects.filter(room=room_id).exclude(who=who).first()
    if theirs is None:
        return False
    return not Attempt.objects.filter(deal=theirs.deal_id, who=who, score__isnull=False).exists()
