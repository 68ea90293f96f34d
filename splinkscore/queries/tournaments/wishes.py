"""What a mixer's seating goes by: rests, who is kept together or apart, and how strong each is."""

from collections.abc import Sequence
from itertools import combinations

from splinkscore.brackets.mixing.seating import BALANCED
from splinkscore.brackets.mixing.wishes import Wishes
from splinkscore.games.chances import REGULAR
from splinkscore.models import Rating, Stage, StageSeed, TeamMember, Tournament
from splinkscore.rankings.ratings import SETTLED_AFTER, USUAL, display_rating

LEVEL_STEP = 200
"""The rating points between a new player and a regular, and between a regular and a strong one."""


def load_wishes(stage: Stage, seeds: Sequence[StageSeed]) -> Wishes:
    tournament, seed_of = stage.tournament, {row.entrant_id: row.seed for row in seeds}
    together: list[tuple[int, int]] = []
    apart: list[tuple[int, int]] = []
    for one, other, joined in tournament.seating_wishes.values_list("one", "other", "together"):
        if one in seed_of and other in seed_of:
            (together if joined else apart).append((seed_of[one], seed_of[other]))
    # Two who must stay at different tables could never be called to a match with each other.
    pinned = tournament.entrants.exclude(pinned_table=None).values_list("pk", "pinned_table")
    for (one, here), (other, there) in combinations(pinned, 2):
        if here != there and one in seed_of and other in seed_of:
            apart.append((seed_of[one], seed_of[other]))
    known = strengths(tournament) if stage.settings["pairing"] == BALANCED else {}
    return Wishes(
        rests={row.seed: set(row.rests) for row in seeds if row.rests},
        together=together,
        apart=apart,
        strengths={seed_of[pk]: value for pk, value in known.items() if pk in seed_of},
    )


def strengths(tournament: Tournament) -> dict[int, float]:
    """By entrant, a rating. A given level moves it, by less with each match on their record."""
    members = TeamMember.objects.filter(team__entrants__tournament=tournament)
    profile = "player__appearance__profile"
    rows = list(
        members.values_list("team__entrants", profile, "player__level", f"{profile}__level")
    )
    ratings = Rating.objects.filter(profile__in=[r[1] for r in rows], game_key=tournament.game_key)
    rated = {
        pk: (display_rating(mu), matches)
        for pk, mu, matches in ratings.values_list("profile", "mu", "matches")
    }
    found = {}
    for entrant, person, own_level, club_level in rows:
        rating, matches = rated.get(person, (USUAL, 0))
        step = LEVEL_STEP * SETTLED_AFTER / (SETTLED_AFTER + matches)
        found[entrant] = rating + step * ((own_level or club_level or REGULAR) - REGULAR)
    return found
