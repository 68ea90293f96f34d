"""A club's league: a season of individuals that takes in the club's nights by itself."""

from django.db import transaction
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Club, Season, Tournament
from splinkscore.queries.seasons.leagues import current_league, leagues_of
from splinkscore.services.clubs.names import lock_club
from splinkscore.services.nights.setup import last_setup
from splinkscore.services.players.records.steps import lock_records
from splinkscore.services.seasons.setup import SeasonTerms, lock_season, save_terms
from splinkscore.services.submissions import creation_key

USUAL_BEST_OF = 6


def next_terms(club: Club) -> SeasonTerms:
    """Like the last league, and named after the month in which it begins."""
    last, month = leagues_of(club).first(), date_format(timezone.localdate(), "F Y")
    return SeasonTerms(
        name=_("League from %s") % month,
        title=last.title if last else "",
        best_of=last.best_of if last else USUAL_BEST_OF,
        final_size=last.final_size if last else 0,
        pairs_count=True,
    )


@transaction.atomic
def start_league(club: Club, terms: SeasonTerms, *, submission: str | None = None) -> Season:
    lock_records()
    club = lock_club(club)
    key = creation_key(None, submission and f"{club.public_id}:{submission}")
    if key and (made := club.seasons.filter(submission=key).first()):
        return made
    if current := current_league(club):
        raise Conflict(_("“%s” is still running. Close it before you start the next.") % current)
    league = Season(club=club, game_key=last_setup(club).game_key, team_size=1, submission=key)
    league.is_demo = club.is_demo
    save_terms(league, terms)
    return league


def count_night(club: Club, night: Tournament) -> None:
    """Enters it in the current league, or begins one. The records must be locked."""
    league = lock_season(current_league(club) or start_league(club, next_terms(club)))
    league.events.get_or_create(tournament=night, defaults={"accepted": True})
    if not league.final_id:
        # Nights of every game count. A final is of the one that was played last.
        Season.objects.filter(pk=league.pk).update(game_key=night.game_key)
