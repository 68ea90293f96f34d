"""A club's matches, and those that it could take in."""

from django.db.models import Q

from splinkscore.models import Club, Fixture, Match, Seat
from splinkscore.models.matches import MatchQuerySet


def club_matches(club: Club) -> MatchQuerySet:
    """Newest first, with those of its tournaments that have begun."""
    fixtures = Fixture.objects.filter(stage__tournament__club=club)
    matches = Match.objects.filter(Q(club=club) | Q(fixture__in=fixtures, rounds_played__gt=0))
    return matches.exclude(status=Match.Status.VOID).order_by("-pk")


def free_matches() -> MatchQuerySet:
    """Casual ones that no club has, that are on nobody's public record and that hide no name."""
    casual = Match.objects.filter(fixture=None, club=None, checkpoint=None, is_demo=False)
    return casual.exclude(status=Match.Status.VOID).exclude(
        sides__seats__player__private_name__gt=""
    )


def symbols_by_person(match: Match | None) -> dict[int, str]:
    """Which of the club's people played in it, in seat order, and with which symbol."""
    seats = Seat.objects.filter(side__match=match, player__appearance__isnull=False)
    return dict(seats.values_list("player__appearance__profile", "symbol")) if match else {}


def absent_from(match: Match) -> list[str]:
    """The names of its club's people who could still join it."""
    if match.club is None:
        return []
    people = match.club.people.filter(retired=False).exclude(pk__in=symbols_by_person(match))
    return list(people.order_by("search_key").values_list("name", flat=True))
