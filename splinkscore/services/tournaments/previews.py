"""Logging a change of plan, following it through, and saying first what it would do."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from splinkscore.models import Tournament
from splinkscore.queries.nights.lists import night_stage
from splinkscore.queries.tournaments.forecast import Forecast, roughly
from splinkscore.queries.tournaments.planning import duration
from splinkscore.services.author import Author
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.progression.notices import Notice, some
from splinkscore.services.progression.results import advance
from splinkscore.services.tournaments.log import note


class Preview:
    """Make it with the tournament locked, change the plan, and then call `follow`.

    Someone at a page is always asked. A script is asked only if the change costs something.
    """

    def __init__(self, tournament: Tournament, author: Author, confirm: bool) -> None:
        self.tournament, self.author, self.confirm = tournament, author, confirm
        self._winners = _winners(tournament)
        self._before = Forecast(tournament) if tournament.started and not confirm else None

    def follow(self, logged: str, changes: Sequence[str], losses: Sequence[str] = ()) -> None:
        """`changes` say what was asked for, and `losses` what that has discarded already."""
        note(self.tournament, self.author, logged)
        followed = advance(self.tournament.stages.get(position=0), self.author)
        if self.confirm:
            return
        outcome = self._outcome(Tournament.objects.get(pk=self.tournament.pk))
        lines = [*map(Notice, changes), *outcome, *losses, *followed]
        costly = any(not isinstance(line, Notice) for line in lines)
        require_confirmation(lines if costly or self.author.in_person else [], confirm=False)

    def _outcome(self, after: Tournament) -> list[str]:
        winners, lines = _winners(after), []
        ended = after.status == Tournament.Status.FINISHED
        if ended and self.tournament.status != after.status:
            is_night = after.club_id and night_stage(after)
            lines.append(
                _("The night is then over.") if is_night else _("The tournament is then over.")
            )
        if winners and (lines or winners != self._winners):
            message = _("First place is shared by %s.") if winners[1:] else _("%s wins.")
            lines.append(message % some(winners))
        elif self._winners and not winners:
            lines.append(_("%s no longer has first place, and play goes on.") % some(self._winners))
        if self._before and not ended:
            lines += _time_saved(self._before, Forecast(after))
        return lines


def _winners(tournament: Tournament) -> list[str]:
    return list(tournament.entrants.filter(place=1).values_list("team__name", flat=True))


def _time_saved(before: Forecast, after: Forecast) -> list[str]:
    after.now = before.now
    saved = roughly(before.minutes_with(before.stages) - after.minutes_with(after.stages))
    if not saved or before.open_ended or after.open_ended:
        return []
    message = _("That saves about %s.") if saved > 0 else _("That adds about %s.")
    return [Notice(message % duration(abs(saved)))]
