"""Ratings: the public list, and those of a tournament's players."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, Subquery, When

from splinkscore.games.game import Game
from splinkscore.models import Rating, Result, TeamMember, Tournament
from splinkscore.models.profiles import Appearance, Profile, namesake_key
from splinkscore.rankings import ratings


def rating_list(game: Game, *, demo: bool = False, name: str = "") -> QuerySet[Rating]:
    """Best first, with provisional ratings last. Each has its public matches `played` and `won`."""
    results = Result.objects.public().filter(profile=OuterRef("profile"), game_key=game.key)
    counts = results.values("profile").annotate(
        played=Count("pk"), won=Count("pk", filter=Q(place=1))
    )
    people = Profile.objects.filter(hidden=False, unlisted=False, is_demo=demo).named_like(name)
    return (
        Rating.objects.filter(Exists(results), game_key=game.key, profile__in=people)
        .annotate(played=Subquery(counts.values("played")), won=Subquery(counts.values("won")))
        .select_related("profile")
        .order_by(Case(When(matches__lt=ratings.SETTLED_AFTER, then=1), default=0), "-mu", "pk")
    )


def ratings_by_entrant(tournament: Tournament) -> dict[int, list[int | None]]:
    """By entrant's id, each player's rating, or None for someone who has none."""
    rating = Rating.objects.filter(
        profile__appearances__player=OuterRef("player"), game_key=tournament.game_key
    )
    members = TeamMember.objects.filter(team__entrants__tournament=tournament)
    found = defaultdict(list)
    for entrant, mu in members.values_list("team__entrants", Subquery(rating.values("mu"))):
        found[entrant].append(None if mu is None else ratings.display_rating(mu))
    return found


def ratings_by_name(tournament: Tournament, names: Sequence[str]) -> list[int | None]:
    """For each name, the rating of the organisers' only player with that name, or else None."""
    known = Appearance.objects.filter(tournament__organisers__in=tournament.organisers.all())
    rated = Rating.objects.filter(
        game_key=tournament.game_key,
        profile__in=known.values("profile"),
        profile__is_demo=tournament.is_demo,
    )
    namesakes = defaultdict(list)
    for name, mu in rated.values_list("profile__name", "mu"):
        namesakes[namesake_key(name)].append(ratings.display_rating(mu))
    found = (namesakes[namesake_key(name)] for name in names)
    return [values[0] if len(values) == 1 else None for values in found]
