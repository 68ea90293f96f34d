"""Ending a match early and drawing for a tie. These take a submission id as rounds do."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Decision, Match
from splinkscore.services.author import Author
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.locks import lock_match
from splinkscore.services.matches.preconditions import Precondition, check_precondition
from splinkscore.services.progression.results import follow_result
from splinkscore.services.submissions import is_resend


@transaction.atomic
def record_draw(
    match: Match,
    cards: Sequence[object] | None,
    *,
    submission: str,
    author: Author,
    confirm: bool = False,
    precondition: Precondition | None = None,
) -> None:
    """One card for each side still tied. With none, the app draws them."""
    match = lock_match(match)
    if is_resend(match, submission, [Decision.Kind.DRAW, cards]):
        return
    check_precondition(match, precondition)
    outcome, rounds = match.outcome(), match.counted_rounds
    if cards is None:
        last = rounds[-1].facts if rounds else []
        draw = match.game.make_draw(outcome, last, match.draws, f"{match.score_key}/draws")
    else:
        draw = match.game.read_draw(outcome, cards)
    _decide(match, Decision.Kind.DRAW, dict(draw), author, confirm)


@transaction.atomic
def stop_match(
    match: Match,
    *,
    submission: str,
    author: Author,
    confirm: bool = False,
    precondition: Precondition | None = None,
) -> None:
    """End on the rounds so far."""
    match = lock_match(match)
    if is_resend(match, submission, [Decision.Kind.STOP]):
        return
    if (
        precondition
        and match.stopped_after == match.rounds_played
        and precondition.holds_for(match)
    ):
        return  # another device ended it on the same totals
    if match.status != Match.Status.PLAYING or match.stopped_after:
        raise Conflict(_("This match has already been ended."))
    if not match.rounds_played:
        raise Conflict(_("A match needs one finished round before it can end."))
    check_precondition(match, precondition)
    _decide(match, Decision.Kind.STOP, {"after": match.rounds_played}, author, confirm)


@transaction.atomic
def undo_decision(
    match: Match,
    number: int,
    *,
    submission: str,
    author: Author,
    confirm: bool = False,
    precondition: Precondition | None = None,
) -> None:
    """Take back the last one. Giving its `number` stops two devices from undoing one each."""
    match = lock_match(match)
    if is_resend(match, submission, ["undo decision", number]):
        return
    counted = match.counted_decisions
    if not counted or number != len(counted):
        raise Conflict(_("That is no longer the last draw or early ending, so it stays."))
    check_precondition(match, precondition)
    Decision.objects.filter(pk=counted[-1].pk).update(undone_at=timezone.now())
    require_confirmation(follow_result(match, author), confirm)


def _decide(match: Match, kind: str, content: object, author: Author, confirm: bool) -> None:
    Decision.objects.create(match=match, kind=kind, content=content, author=author.label)
    require_confirmation(follow_result(match, author), confirm)
