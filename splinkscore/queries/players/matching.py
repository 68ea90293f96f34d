"""Finding the profiles that may be one person, among the players at an organiser's events."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from django.db.models import Count, OuterRef, QuerySet, Subquery

from splinkscore.models import Rating, SeasonEvent, Tournament, User
from splinkscore.models.profiles import (
    Appearance,
    AppearanceQuerySet,
    Profile,
    ProfileQuerySet,
    namesake_key,
)

MOST_SUGGESTIONS = 4
MOST_GROUPS = 20
ALIKE = 0.7


@dataclass(frozen=True, kw_only=True)
class EnteredPlayer:
    """One player at a tournament."""

    name: str
    team: str
    profile: Profile
    known: bool
    """Their profile has other events, or an account."""
    rating: Rating | None
    suggestions: Sequence[Profile]
    likely: Profile | None
    """The only known player with this very name."""


def players_of(user: User, name: str = "") -> QuerySet[Profile]:
    """The players at the user's events, as `seen_at` describes them."""
    return seen_at(Appearance.objects.organised_by(user)).named_like(name)


def seen_at(appearances: QuerySet[Appearance]) -> ProfileQuerySet:
    """Their people, each with `events` (a count), `last_event` and `last_team` among them."""
    seen = appearances.filter(profile=OuterRef("pk"))
    latest = seen.order_by("-tournament_id")
    return (
        Profile.objects.filter(pk__in=appearances.values("profile"))
        .annotate(
            events=Subquery(seen.values("profile").annotate(n=Count("pk")).values("n")),
            last_event=Subquery(latest.values("tournament__name")[:1]),
            last_team=Subquery(latest.values("player__memberships__team__name")[:1]),
        )
        .order_by("search_key", "pk")
    )


def seen_by(user: User, tournament: Tournament | None) -> AppearanceQuerySet:
    """At the user's events and, for one in a season, whoever is public at its other events."""
    own = Appearance.objects.organised_by(user)
    if tournament is None:
        return own
    season = SeasonEvent.objects.filter(tournament=tournament, accepted=True).values("season")
    held = SeasonEvent.objects.public().filter(season__in=season, tournament__club=None)
    events = list(held.exclude(tournament__status="setup").values_list("tournament", flat=True))
    public = Appearance.objects.filter(profile__hidden=False, profile__unlisted=False)
    return own | public.filter(tournament__in=events) if events else own


def entered_players(tournament: Tournament, user: User) -> list[EnteredPlayer]:
    here = tournament.appearances.values("profile")
    seen = seen_by(user, tournament)
    others = seen_at(seen).filter(is_demo=tournament.is_demo, anonymised=False)
    # Comparing only names that start alike keeps a large field quick.
    by_start = defaultdict(list)
    for other in others.exclude(pk__in=here):
        by_start[other.search_key[:2]].append(other)
    rated = Rating.objects.filter(profile__in=here, game_key=tournament.game_key)
    ratings = {rating.profile_id: rating for rating in rated}
    teams = dict(tournament.entrants.values_list("team__members__player", "team__name"))
    elsewhere = Appearance.objects.lasting().filter(profile__in=here).exclude(tournament=tournament)
    returning = set(elsewhere.values_list("profile", flat=True))
    hosts = defaultdict(set)
    for pk, host in seen.lasting().values_list("profile", "tournament__organisers").distinct():
        hosts[pk].add(host)
    rows = tournament.appearances.select_related("profile", "player").order_by("player")
    apart = _told_apart(here)

    found = []
    for row in rows:
        key, name = row.profile.search_key, namesake_key(row.profile.name)
        known = row.profile_id in returning or bool(row.profile.holder_id)
        alike = [] if row.profile.anonymised else alike_profiles(key, by_start[key[:2]])
        alike = [other for other in alike if (row.profile_id, other.pk) not in apart]
        if known:  # Their own organisers have said who they are, but not who others know them as.
            alike = [other for other in alike if not hosts[other.pk] & hosts[row.profile_id]]
        same = [other for other in alike if namesake_key(other.name) == name]
        found.append(
            EnteredPlayer(
                name=row.player.entered_name,
                team=teams.get(row.player_id, ""),
                profile=row.profile,
                known=known,
                rating=ratings.get(row.profile_id),
                suggestions=alike[:MOST_SUGGESTIONS],
                likely=same[0] if len(same) == 1 and not known else None,
            )
        )
    return found


def duplicates(user: User) -> list[list[Profile]]:
    """Groups of profiles that have one name and no event in common. The oldest is first."""
    seen = Appearance.objects.organised_by(user).lasting().filter(profile__anonymised=False)
    events: dict[tuple[str, bool], dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    columns = ("profile__name", "profile__is_demo", "profile", "tournament")
    for name, demo, profile, event in seen.order_by("profile").values_list(*columns):
        events[namesake_key(name), demo][profile].add(event)
    apart = _told_apart(seen.values("profile"))
    groups = [
        doubtful
        for group in events.values()
        if len(group) > 1 and sum(map(len, group.values())) == len(set().union(*group.values()))
        if (doubtful := _not_told_apart(list(group), apart))
    ][:MOST_GROUPS]
    profiles = players_of(user).in_bulk([pk for group in groups for pk in group])
    return [[profiles[pk] for pk in group] for group in groups]


def _told_apart(profiles: QuerySet[Appearance, Any]) -> set[tuple[int, int]]:
    pairs = Profile.namesakes.through.objects.filter(from_profile__in=profiles)
    return set(pairs.values_list("from_profile", "to_profile"))


def _not_told_apart(group: Sequence[int], apart: set[tuple[int, int]]) -> list[int]:
    """The first few of them who could all be one person, if there are any."""
    for at, first in enumerate(group):
        found = [first]
        for other in group[at + 1 :]:
            if not any((each, other) in apart for each in found):
                found.append(other)
        if len(found) > 1:
            return found
    return []


def alike_profiles(key: str, others: Iterable[Profile]) -> list[Profile]:
    """Closest first. “Maya” is like “Maya Patel”, and “Sofia” like “Sophia”."""
    scored = []
    for other in others:
        score = SequenceMatcher(None, key, other.search_key).ratio()
        if score >= ALIKE or key.startswith(other.search_key) or other.search_key.startswith(key):
            scored.append((score, other))
    return [other for _score, other in sorted(scored, key=lambda pair: -pair[0])]
