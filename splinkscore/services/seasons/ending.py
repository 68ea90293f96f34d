"""Closing a season without a final, reopening it, and deleting it."""

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Season, Tournament
from splinkscore.queries.seasons.leaderboard import leader_of, leaderboard
from splinkscore.queries.seasons.titles import hall_of_fame
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.players import records
from splinkscore.services.seasons.setup import lock_season
from splinkscore.services.tournaments.setup import delete_tournament


@records.editing()
def close(season: Season, *, confirm: bool = False) -> None:
    """Ends it on the leaderboard, whose top line gets the title."""
    season = lock_season(season)
    if season.closed_by_owner:
        return
    if season.final:
        raise Conflict(_("This season has a final. Play that, or delete it first."))
    leader, member = leader_of(season)
    if not leader:
        raise Conflict(_("Nobody has any points yet. Finish an event first."))
    held = season.events.filter(accepted=True).exclude(tournament__status="finished")
    if event := held.first():
        raise Conflict(_("“%s” is not over. Finish it, or take it out first.") % event)
    question = _("The season ends with no final, and %(name)s becomes %(title)s.")
    if season.club_id:
        question = _("The league ends, and %(name)s becomes %(title)s.")
    top = leaderboard(season, reveal=True)[0]
    questions = [question % {"name": top.lineup.name, "title": season.title}]
    if top.tiebreak:
        questions.append(
            _("They are level on points with the next, and ahead by %s.") % top.tiebreak
        )
    require_confirmation(questions, confirm)
    Season.objects.filter(pk=season.pk).update(
        closed_by_owner=True, leader=leader, leader_member=member
    )


@transaction.atomic
def reopen(season: Season) -> None:
    """Undoes deleting a finished season or, failing that, closing it."""
    row = Season.objects.filter(pk=season.pk)
    if lock_season(season).deleted:
        row.update(deleted=False)
    else:
        row.update(closed_by_owner=False, leader=None, leader_member=None)


@records.editing()
def delete_season(season: Season, *, erase: bool = False, confirm: bool = False) -> None:
    """A finished one stays in the hall of fame, unless `erase` is given or it is a league."""
    season = lock_season(season)
    [honours] = hall_of_fame([season])
    names = {"season": season, "name": ", ".join(t.holder.name for t in honours.national)}
    if season.finished and not (erase or season.club_id):
        question = _("“%(season)s” leaves the list of seasons. Its leaderboard stays on record.")
        kept = [_("Its champion, %(name)s, stays in the hall of fame.")] if names["name"] else []
        require_confirmation([text % names for text in (question, *kept)], confirm)
        Season.objects.filter(pk=season.pk).update(deleted=True)
        return
    questions = [_("“%s” will be deleted, with its leaderboard. Its tournaments stay.") % season]
    if season.club_id:
        questions = [_("“%s” will be deleted, with its table. Its nights stay.") % season]
    if honours.national:
        questions.append(_("Its champion, %(name)s, loses the title for good.") % names)
    if honours.local and not season.club_id:
        questions.append(_("Its local champions leave the hall of fame."))
    require_confirmation(questions, confirm)
    held = [season.final_id, *season.events.values_list("tournament", flat=True)]
    Season.objects.filter(pk=season.pk).delete()
    for stand_in in Tournament.objects.filter(pk__in=filter(None, held), places_only=True):
        delete_tournament(stand_in)
