"""Entering a tournament match from paper: all its rounds at once, or only its final totals.

A sheet takes the place of whatever the match had, in one transaction.
"""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.games.game import by_side
from splinkscore.models import Decision, Match, Revision, Round
from splinkscore.models.rounds import FINAL_TOTAL, SIDE_SCORE, has_side_scores
from splinkscore.services.author import Author
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.locks import lock_match
from splinkscore.services.matches.sheet_checks import (
    Boxes,
    Entries,
    box_name,
    check_totals,
    read_rounds,
    total_name,
)
from splinkscore.services.matches.totals import revise
from splinkscore.services.progression.results import follow_result
from splinkscore.services.submissions import is_resend


@transaction.atomic
def enter_sheet(
    match: Match,
    rounds: Sequence[Boxes],
    *,
    ended_early: bool = False,
    submission: str,
    author: Author,
    confirm: bool = False,
) -> None:
    match = lock_match(match)
    if is_resend(match, submission, ["sheet", rounds, ended_early]):
        return
    if not rounds:
        raise InvalidInput(Problem(_("Type at least one round."), box_name(1, 0)))
    sheet, outcome = read_rounds(match, rounds)
    unfinished = outcome.status == Match.Status.PLAYING and not match.takes_no_more_rounds
    stored = {round_.number: round_.facts for round_ in match.counted_rounds}
    questions = [
        _("Round %(round)d: %(fault)s") % {"round": number, "fault": warning}
        for number, facts in enumerate(sheet, 1)
        if facts != stored.get(number)
        for warning in match.game.scoring.warnings(match.options, by_side(match.shape, facts))
    ]
    if unfinished and not ended_early:
        questions.append(_("Nobody has won on these rounds, so the match stays open."))
    questions += _replace(match, sheet, author, stop=unfinished and ended_early)
    require_confirmation(questions, confirm)


@transaction.atomic
def enter_totals(
    match: Match, totals: Sequence[int], *, submission: str, author: Author, confirm: bool = False
) -> None:
    """They are stored as one revision, marked `final_totals`, which ends the match."""
    match = lock_match(match)
    if is_resend(match, submission, ["totals", totals]):
        return
    check_totals(match, [side.name for side in match.sides.all()], totals)
    outcome = match.outcome_of([totals], stopped_after=1)
    if outcome.status == Match.Status.PLAYING and not (
        outcome.playoff or match.takes_no_more_rounds
    ):
        message = _("The leaders are level. They play on until one of them is ahead.")
        raise InvalidInput(Problem(message, total_name(totals.index(max(totals)))))
    goal, questions = match.game.scoring.goal(match.options), []
    if goal and max(totals) < goal and not match.game.scoring.last_round(match.options):
        questions.append(_("Nobody has reached %d. The match ends on these totals.") % goal)
    entries = [{SIDE_SCORE: total, FINAL_TOTAL: True} for total in totals]
    require_confirmation(questions + _replace(match, [entries], author, stop=False), confirm)


def _replace(match: Match, sheet: Sequence[Entries], author: Author, *, stop: bool) -> list[str]:
    """Returns the losses."""
    if not match.fixture_id:
        raise Conflict(_("Only a tournament’s match is entered from paper."))
    stored, changed = {round_.number: round_ for round_ in match.rounds.all()}, []
    had_totals, stopped = match.has_final_totals, match.stopped_after
    for number in range(1, max(len(sheet), match.rounds_played) + 1):
        entries = list(sheet[number - 1]) if number <= len(sheet) else []
        round_ = stored.get(number) or Round.objects.create(match=match, number=number)
        if not round_.current:
            revise(round_, Revision.Action.ENTERED, entries, author)
        elif entries != round_.entries:
            changed.append(str(number))
            action = Revision.Action.CORRECTED if entries else Revision.Action.UNDONE
            revise(round_, action, entries, author)

    losses = []
    if changed and had_totals:
        losses.append(_("This replaces the totals that were entered. They stay in the history."))
    elif changed:
        message = _("This replaces rounds that were entered: %s. They stay in the history.")
        losses.append(message % ", ".join(changed))
    if stopped != (len(sheet) if stop else None):
        stops = match.decisions.filter(kind=Decision.Kind.STOP, undone_at=None)
        if stops.update(undone_at=timezone.now()) and not (stop or has_side_scores(sheet[0])):
            losses.append(_("The early ending is taken back."))
        if stop:
            match.decisions.create(
                kind=Decision.Kind.STOP, content={"after": len(sheet)}, author=author.label
            )
    return losses + follow_result(match, author)
