"""When a night ends: its closing time, one more round, the last round, or now."""

import datetime

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Round, Tournament
from splinkscore.queries.nights.lists import night_stage
from splinkscore.queries.nights.timetable import Timetable
from splinkscore.queries.tournaments.planning import duration
from splinkscore.services.author import Author
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.locks import lock_tournament
from splinkscore.services.tournaments.finishing import finish_now
from splinkscore.services.tournaments.log import note
from splinkscore.services.tournaments.setup import delete_tournament
from splinkscore.services.tournaments.stages import change_rounds


def has_scores(night: Tournament) -> bool:
    return Round.objects.filter(match__fixture__stage__tournament=night).exists()


@transaction.atomic
def end_night(night: Tournament, *, author: Author, confirm: bool = False) -> bool:
    """Finish now. A night with no scores would have only winners, so it is deleted instead.

    Returns whether it is kept.
    """
    night = lock_tournament(night)
    if not has_scores(night):
        require_confirmation([_("No score has been entered, so this night is deleted.")], confirm)
        delete_tournament(night)
        return False
    finish_now(night, author=author, confirm=confirm)
    return True


@transaction.atomic
def set_closing_time(night: Tournament, time: datetime.time | None, *, author: Author) -> None:
    night = lock_tournament(night)
    if time != night.closing_time:
        Tournament.objects.filter(pk=night.pk).update(closing_time=time)
        text = _("Set the closing time to %s.") % f"{time:%H:%M}" if time else None
        note(night, author, text or _("Took the closing time away."))


@transaction.atomic
def set_rounds(
    night: Tournament, rounds: int | None, *, author: Author, confirm: bool = False
) -> None:
    """How many there are in all: "One more", "Make this the last" or, with None, no fixed number.

    It asks only before a round that will not fit, or that has been seated and would be dropped.
    """
    night = lock_tournament(night)
    if (stage := night_stage(night)) is None:
        raise Conflict(_("This event has another format, so change it from its desk."))
    times = Timetable(night, stage)
    if rounds == times.planned:
        return
    if rounds and rounds > (times.planned or times.round) and (late := times.overrun(rounds)):
        message = _("Match %(number)d would end about %(time)s after closing time.")
        require_confirmation([message % {"number": rounds, "time": duration(late)}], confirm)
    drops = rounds is not None and rounds < times.round
    change_rounds(stage, rounds, author=author, confirm=confirm or not drops)
