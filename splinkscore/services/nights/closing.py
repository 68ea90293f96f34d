"""When a night ends: its closing time, one more round, the last round, or now."""

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.models import Round, Tournament
from splinkscore.services.author import Author
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.locks import lock_tournament
from splinkscore.services.tournaments.finishing import finish_now
from splinkscore.services.tournaments.setup import delete_tournament


def has_scores(night: Tournament) -> bool:
    return Round.objects.filter(match__fixture__stage__tournament=night).exists()


@transaction.atomic
def end_night(night: Tournament, *, author: Author, confirm: bool = False) -> bool:
    """Finish now. A night with no scores would have only winners, so it is deleted instead.

    Returns whether it is kept.
    """
    night = lock_tournament(night)
    if has_scores(night):
        finish_now(night, author=author, confirm=confirm)
        return True
    require_confirmation([_("No score has been entered, so this night is deleted.")], confirm)
    delete_tournament(night)
    return False
