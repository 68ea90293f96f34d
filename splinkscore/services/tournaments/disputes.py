"""An entrant objects to a result, and the desk answers. Neither changes a score."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import Dispute, Entrant, Match
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_match
from splinkscore.services.model_fields import clean_values
from splinkscore.services.tournaments.log import note


@transaction.atomic
def raise_dispute(match: Match, entrant: Entrant, reason: str, *, author: Author) -> None:
    """An entrant can dispute each result of a match once."""
    match = lock_match(match)
    reason = clean_values(Dispute, {"reason": reason}, ["reason"])["reason"]
    if not match.fixture or not match.fixture.slots.filter(entrant=entrant).exists():
        raise InvalidInput(_("%s is not in this match.") % entrant)
    if match.status != Match.Status.FINISHED:
        raise Conflict(_("This match has no result to dispute."))
    last = match.disputes.filter(entrant=entrant).last()
    if last and not last.settled_at:
        raise Conflict(_("The desk has your dispute already. Go and see them."))
    if last and last.result == result_of(match):
        raise Conflict(
            _("The desk has let this result stand. To take it further, go and see them.")
        )
    match.disputes.create(entrant=entrant, reason=reason, result=result_of(match))
    text = _("%(name)s disputed match %(number)d. %(reason)s")
    details = {"name": entrant, "number": match.fixture.number, "reason": reason}
    note(entrant.tournament, author, (text % details).strip())


@transaction.atomic
def settle_dispute(dispute: Dispute, *, author: Author) -> None:
    """Close it on the result as it now is. Asking again changes nothing."""
    match = lock_match(dispute.match)
    if match.fixture and match.disputes.filter(pk=dispute.pk, settled_at=None).update(
        settled_at=timezone.now()
    ):
        text = _("Settled the dispute of match %d, whose result was changed.")
        if dispute.result == result_of(match):
            text = _("Settled the dispute of match %d: the result stands.")
        note(match.fixture.stage.tournament, author, text % match.fixture.number)


def result_of(match: Match) -> list[list[int | None]]:
    return [[side.total, side.place] for side in match.sides.all()]
