"""The locks that a write takes before it reads what it will change."""

from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Match, Tournament
from splinkscore.services.quick_sql import stored_version


class DeletedMeanwhile(Conflict):
    """Another request deleted it while this one waited for the lock."""

    code = "gone"


def lock_tournament(tournament: Tournament) -> Tournament:
    """Wait for other writers, then read the tournament as they left it."""
    if found := Tournament.objects.select_for_update().filter(pk=tournament.pk).first():
        return found
    raise DeletedMeanwhile(_("That tournament has been deleted meanwhile."))


def lock_match(match: Match) -> Match:
    """Wait for other writers, then read the match as they left it."""
    row = Match.objects.filter(pk=match.pk)
    # A result can void other matches, so a tournament has one lock for all of them.
    if tournament := match.tournament:
        lock_tournament(tournament)
    else:
        row.select_for_update().exists()
    if found := row.with_scores().first():
        return found
    raise DeletedMeanwhile(_("This match has been removed meanwhile."))


def lock_loaded_match(match: Match) -> Match:
    """`lock_match` for one loaded `with_scores()`, which is not read again if it is unchanged.

    That shortens the time for which a room's round holds up all other rooms' moves on SQLite.
    """
    unchanged = not match.fixture_id and stored_version(match, lock=True) == match.version
    return match if unchanged else lock_match(match)
