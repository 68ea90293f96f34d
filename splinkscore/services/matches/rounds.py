"""Entering, correcting, undoing and restoring rounds.

Each takes a client-made `submission` id, and does nothing the second time it sees one. Each
raises `ConfirmationNeeded` with all that a person should know first, unless `confirm` is set.
"""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.games.game import by_side
from splinkscore.games.scoring import ScoreFacts
from splinkscore.models import Match, Revision, Round
from splinkscore.models.rounds import has_side_scores
from splinkscore.services import quick_sql
from splinkscore.services.author import Author
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.locks import lock_match
from splinkscore.services.matches.entries import read_entries
from splinkscore.services.matches.preconditions import Precondition, check_precondition
from splinkscore.services.matches.totals import revise
from splinkscore.services.progression.results import follow_result
from splinkscore.services.submissions import is_resend

MOST_ROUNDS = 500
Action = Revision.Action


class RoundTaken(Conflict):
    """Another submission got to this round number first."""

    code = "round_taken"


class SameRoundAgain(RoundTaken):
    """Another submission got to this round number first, with the same scores."""

    code = "same_round"


class RoundChanged(Conflict):
    """The round is no longer what the sender saw when they changed it."""

    code = "round_changed"


@transaction.atomic
def record_round(
    match: Match,
    number: int,
    scores: Sequence[ScoreFacts],
    *,
    submission: str,
    author: Author,
    confirm: bool = False,
    from_pad: bool = False,
) -> str:
    """Returns the match's status afterwards."""
    match = lock_match(match)
    add_round(
        match,
        number,
        scores,
        submission=submission,
        author=author,
        confirm=confirm,
        from_pad=from_pad,
    )
    return match.status


def add_round(
    match: Match,
    number: int,
    scores: Sequence[ScoreFacts],
    *,
    submission: str,
    author: Author,
    confirm: bool,
    from_pad: bool = False,
) -> None:
    """`record_round` for a match that is locked already. The match object is kept up to date."""
    if is_resend(match, submission, [Action.ENTERED, number, scores]):
        return
    counted = match.counted_rounds
    if 1 <= number <= len(counted):
        taken = counted[number - 1]
        raise _taken(taken, read_entries(match, scores, taken.sitting_out, from_pad=from_pad))
    _check_is_next(match, number)
    facts = read_entries(match, scores, match.sitting_out, from_pad=from_pad)
    undone = next((round_ for round_ in match.rounds.all() if round_.number == number), None)
    revise(undone or _new_round(match, number), Action.ENTERED, facts, author)
    oddities = [] if confirm else _oddities(match, facts)
    require_confirmation(oddities + follow_result(match, author, reload=False), confirm)


@transaction.atomic
def correct_round(
    match: Match,
    number: int,
    scores: Sequence[ScoreFacts],
    *,
    submission: str,
    author: Author,
    confirm: bool = False,
    seen: Sequence[ScoreFacts] | None = None,
    from_pad: bool = False,
) -> None:
    match = lock_match(match)
    if is_resend(match, submission, [Action.CORRECTED, number, scores]):
        return
    round_ = _counted_round(match, number)
    if round_.is_totals:
        raise Conflict(_("This match has only its totals. Correct them at the desk, or undo them."))
    facts = read_entries(match, scores, round_.sitting_out, from_pad=from_pad)
    if facts != round_.entries:
        _check_unchanged(round_, seen)
        revise(round_, Action.CORRECTED, facts, author)
        require_confirmation(_oddities(match, facts) + follow_result(match, author), confirm)


@transaction.atomic
def undo_round(
    match: Match,
    number: int,
    *,
    submission: str,
    author: Author,
    confirm: bool = False,
    seen: Sequence[ScoreFacts] | None = None,
    precondition: Precondition | None = None,
) -> None:
    """Take back the last round. Naming it stops two devices from undoing one each."""
    match = lock_match(match)
    if is_resend(match, submission, [Action.UNDONE, number]):
        return
    round_ = _counted_round(match, number)
    if number != match.rounds_played:
        raise Conflict(_("Only the last round can be undone. Correct round %d instead.") % number)
    _check_unchanged(round_, seen)
    check_precondition(match, precondition)
    revise(round_, Action.UNDONE, [], author)
    # A draw or an early ending was about the totals with this round in them.
    losses = []
    if (match.stopped_after or number) == number:
        taken = match.decisions.filter(undone_at=None).update(undone_at=timezone.now())
        if taken and author.in_person:
            losses.append(_("The tiebreak draw or early ending after it is taken back too."))
    require_confirmation(losses + follow_result(match, author), confirm)


@transaction.atomic
def restore_revision(
    revision: Revision, *, submission: str, author: Author, confirm: bool = False
) -> None:
    """Make an earlier version of a round count again."""
    match = lock_match(revision.round.match)
    if is_resend(match, submission, [Action.RESTORED, revision.pk]):
        return
    if not revision.entries:
        raise InvalidInput(_("That entry in the history has no scores to restore."))
    round_ = next(round_ for round_ in match.rounds.all() if round_.pk == revision.round_id)
    if round_.current is None:
        _check_is_next(match, round_.number)
    revise(round_, Action.RESTORED, revision.entries, author)
    require_confirmation(follow_result(match, author), confirm)


def _new_round(match: Match, number: int) -> Round:
    quick_sql.insert(round_ := Round(match=match, number=number))
    match.add_to_loaded_rounds(round_)
    return round_


def _agrees(round_: Round, facts: Sequence[ScoreFacts]) -> bool:
    match = round_.match
    if round_.by_side or has_side_scores(facts):
        return round_.entries == facts
    return round_.tallies == [match.game.scoring.tally(match.options, seat) for seat in facts]


def _check_unchanged(round_: Round, seen: Sequence[ScoreFacts] | None) -> None:
    if seen is None or (round_.is_totals and list(seen) == round_.entries):
        return
    if not _agrees(round_, read_entries(round_.match, seen, round_.sitting_out, from_pad=True)):
        raise RoundChanged(_("Round %d was changed on another device meanwhile.") % round_.number)


def _taken(round_: Round, facts: Sequence[ScoreFacts]) -> RoundTaken:
    if _agrees(round_, facts):
        return SameRoundAgain(_("Round %d is already recorded, with these scores.") % round_.number)
    message = _("Round %d is already recorded, with other scores. Correct it if those are wrong.")
    return RoundTaken(message % round_.number)


def _check_is_next(match: Match, number: int) -> None:
    if match.status == Match.Status.TIEBREAK:
        raise Conflict(_("This match has had all its rounds, and is waiting for a tiebreak draw."))
    if match.status != Match.Status.PLAYING:
        raise Conflict(_("This match is over. Correct or undo a round to reopen it."))
    if number != match.rounds_played + 1:
        raise Conflict(_("Round %d comes next.") % (match.rounds_played + 1))
    if number > MOST_ROUNDS:
        raise Conflict(_("A match has at most %d rounds.") % MOST_ROUNDS)


def _counted_round(match: Match, number: int) -> Round:
    if not 1 <= number <= match.rounds_played:
        raise Conflict(_("This match has no such round. It has %d so far.") % match.rounds_played)
    return match.counted_rounds[number - 1]


def _oddities(match: Match, facts: Sequence[ScoreFacts]) -> list[str]:
    if has_side_scores(facts):
        return []
    return match.game.scoring.warnings(match.options, by_side(match.shape, facts))
