"""Using ratings at a tournament."""

from statistics import fmean

from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Entrant, Tournament
from splinkscore.queries.players.ratings import ratings_by_entrant
from splinkscore.rankings.ratings import USUAL
from splinkscore.services.author import Author
from splinkscore.services.players import records
from splinkscore.services.tournaments.entrants import lock_before_draw, reseed
from splinkscore.services.tournaments.log import note


@records.editing()
def seed_by_rating(tournament: Tournament, *, author: Author) -> None:
    """By each team's mean rating. Newcomers count as average, and equal teams keep their order."""
    tournament = lock_before_draw(tournament)
    ratings = ratings_by_entrant(tournament)
    if not any(rating is not None for team in ratings.values() for rating in team):
        raise Conflict(_("Nobody here has a rating yet. Match the players to known ones first."))

    def strength(entrant: Entrant) -> float:
        return fmean([USUAL if rating is None else rating for rating in ratings[entrant.pk]])

    reseed(tournament, sorted(tournament.entrants.all(), key=strength, reverse=True))
    note(tournament, author, _("Seeded the entrants by rating."))
