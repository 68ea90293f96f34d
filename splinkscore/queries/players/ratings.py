"""Ratings: the public list, and those of a tournament's players."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Case, Count, Exists, OuterRef, Q, QuerySet, Subquery, When

from splinkscore.games.game import Game
from splinkscore.models import Rating, Result, Single, TeamMember, Tournament
from splinkscore.models.profiles import Appearance, Profile, namesake_key
from splinkscore.models.records import WON
from splinkscore.rankings import ratings


def rating_list(game: Game, *, demo: bool = False, name: str = "") -> QuerySet[Rating]:
    """Best first, with provisional ratings last. Each has its public matches `played` and `won`."""
    results = Result.objects.public().filter(profile=OuterRef("profile"), game_key=game.key)
    counts = results.values("profile").annotate(played=Count("pk"), won=Count("pk", filter=WON))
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


def settled_ratings(tournament: Tournament, singles: Sequence[Single]) -> list[int | None]:
    """Of the person who was chosen, or else of the organisers' only player with that name.

    None for someone whose rating is provisional, or who has none.
    """
    known = Appearance.objects.filter(tournament__organisers__in=tournament.organisers.all())
    chosen = [single.profile_id for single in singles if single.profile_id]
    rated = Rating.objects.filter(
        Q(profile__in=known.values("profile")) | Q(profile__in=chosen),
        game_key=tournament.game_key,
        profile__is_demo=tournament.is_demo,
    )
    candidates: dict[int | str, list[int | None]] = defaultdict(list)
    for rating in rated.select_related("profile"):
        for key in (rating.profile_id, namesake_key(rating.profile.name)):
            candidates[key].append(None if rating.provisional else rating.value)
    found = (candidates[single.profile_id or namesake_key(single.name)] for single in singles)
    return [values[0] if len(values) == 1 else None for values in found]
