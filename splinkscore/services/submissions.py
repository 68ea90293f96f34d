"""What every change to a match's result does first and last."""

import json

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, Impossible, Unusual
from splinkscore.models import Match, Receipt
from splinkscore.models.keys import digest
from splinkscore.queries.voids import why_void


def is_resend(match: Match, submission: str, content: object) -> bool:
    """Takes a receipt, unless there is one. The match must be locked."""
    if not submission:
        raise Impossible(_("Give a submission id, so that a resend counts once."))
    fingerprint = digest(json.dumps(content, sort_keys=True))
    try:
        # Resends are rare, so looking first would only hold the lock for longer.
        with transaction.atomic():
            Receipt.objects.create(match=match, submission=digest(submission), content=fingerprint)
    except IntegrityError:
        if match.receipts.get(submission=digest(submission)).content == fingerprint:
            return True
        message = _("That submission id was already used for something else. Use a new one.")
        raise Conflict(message) from None
    if match.status == Match.Status.VOID:
        raise Conflict(_("This match is void. %s") % why_void(match))
    return False


def ask(questions: list[str], confirm: bool) -> None:
    # The change has been made for real, to learn what follows from it. Raising rolls it back.
    if questions and not confirm:
        raise Unusual(questions)
