"""Entering, correcting, undoing and restoring rounds.

Each takes a client-made `submission` id, and does nothing the second time it sees one. Each
raises `Unusual` with everything that a person should know first, unless `confirm` is set.
"""

import json
from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, Impossible, Unusual
from splinkscore.games.game import by_side
from splinkscore.games.scoring import Facts
from splinkscore.models import Match, Receipt, Revision, Round
from splinkscore.models.keys import digest
from splinkscore.services.changes import Author, lock_match
from splinkscore.services.results import revise, settle

MOST_ROUNDS = 500
Action = Revision.Action


class RoundTaken(Conflict):
    """Another submission got to this round number first."""

    code = "round_taken"


class SameRoundAgain(RoundTaken):
    """Another submission got to this round number first, with the same scores."""

    code = "same_round"


@transaction.atomic
def record_round(
    match: Match,
    number: int,
    scores: Sequence[Facts],
    *,
    submission: str,
    author: Author,
    confirm: bool = False,
) -> None:
    match = lock_match(match)
    if _is_resend(match, submission, [Action.ENTERED, number, scores]):
        return
    standing = match.standing_rounds
    if 1 <= number <= len(standing):
        raise _taken(standing[number - 1], _read(match, scores))
    _check_is_next(match, number)
    facts = _read(match, scores)
    round_, _created = Round.objects.get_or_create(match=match, number=number)
    revise(round_, Action.ENTERED, facts, author)
    _ask(_oddities(match, facts) + settle(match, author), confirm)


@transaction.atomic
def correct_round(
    match: Match,
    number: int,
    scores: Sequence[Facts],
    *,
    submission: str,
    author: Author,
    confirm: bool = False,
) -> None:
    match = lock_match(match)
    if _is_resend(match, submission, [Action.CORRECTED, number, scores]):
        return
    round_ = _standing_round(match, number)
    facts = _read(match, scores)
    if facts != round_.facts:
        revise(round_, Action.CORRECTED, facts, author)
        _ask(_oddities(match, facts) + settle(match, author), confirm)


@transaction.atomic
def undo_round(
    match: Match, number: int, *, submission: str, author: Author, confirm: bool = False
) -> None:
    """Take back the last round. Naming it stops two devices from undoing one each."""
    match = lock_match(match)
    if _is_resend(match, submission, [Action.UNDONE, number]):
        return
    round_ = _standing_round(match, number)
    if number != match.rounds_played:
        raise Conflict(_("Only the last round can be undone. Correct round %d instead.") % number)
    revise(round_, Action.UNDONE, [], author)
    _ask(settle(match, author), confirm)


@transaction.atomic
def restore_revision(
    revision: Revision, *, submission: str, author: Author, confirm: bool = False
) -> None:
    """Make an earlier version of a round count again."""
    match = lock_match(revision.round.match)
    if _is_resend(match, submission, [Action.RESTORED, revision.pk]):
        return
    if not revision.facts:
        raise Impossible(_("That entry in the history has no scores to restore."))
    round_ = next(round_ for round_ in match.rounds.all() if round_.pk == revision.round_id)
    if round_.current is None:
        _check_is_next(match, round_.number)
    revise(round_, Action.RESTORED, revision.facts, author)
    _ask(settle(match, author), confirm)


def _is_resend(match: Match, submission: str, content: object) -> bool:
    if not submission:
        raise Impossible(_("Give a submission id, so that a resend counts once."))
    fingerprint = digest(json.dumps(content, sort_keys=True))
    receipt, created = Receipt.objects.get_or_create(
        match=match, submission=digest(submission), defaults={"content": fingerprint}
    )
    if receipt.content != fingerprint:
        raise Conflict(_("That submission id was already used for something else. Use a new one."))
    if created and match.status == Match.Status.VOID:
        raise Conflict(_("This match is void: an earlier result changed who plays here."))
    return not created


def _taken(round_: Round, facts: Sequence[Facts]) -> RoundTaken:
    match = round_.match
    if round_.tallies == [match.game.scoring.tally(match.options, seat) for seat in facts]:
        return SameRoundAgain(_("Round %d is already recorded, with these scores.") % round_.number)
    message = _("Round %d is already recorded, with other scores. Correct it if those are wrong.")
    return RoundTaken(message % round_.number)


def _check_is_next(match: Match, number: int) -> None:
    if match.status != Match.Status.PLAYING:
        raise Conflict(_("This match is over. Correct or undo a round to reopen it."))
    if number != match.rounds_played + 1:
        raise Conflict(_("Round %d comes next.") % (match.rounds_played + 1))
    if number > MOST_ROUNDS:
        raise Conflict(_("A match has at most %d rounds.") % MOST_ROUNDS)


def _standing_round(match: Match, number: int) -> Round:
    if not 1 <= number <= match.rounds_played:
        raise Conflict(_("This match has no such round. It has %d so far.") % match.rounds_played)
    return match.standing_rounds[number - 1]


def _read(match: Match, scores: Sequence[Facts]) -> list[Facts]:
    return match.game.read_round(match.options, [seat.player.name for seat in match.seats], scores)


def _oddities(match: Match, facts: Sequence[Facts]) -> list[str]:
    return match.game.scoring.oddities(match.options, by_side(match.shape, facts))


def _ask(questions: list[str], confirm: bool) -> None:
    # The change has been made for real, to learn what follows from it. Raising rolls it back.
    if questions and not confirm:
        raise Unusual(questions)
