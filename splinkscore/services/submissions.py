"""What every change to a match's result does first and last."""

import json

from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, Impossible, Unusual
from splinkscore.models import Match, Receipt
from splinkscore.models.keys import digest


def is_resend(match: Match, submission: str, content: object) -> bool:
    """Takes a receipt, unless there is one. The match must be locked."""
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


def ask(questions: list[str], confirm: bool) -> None:
    # The change has been made for real, to learn what follows from it. Raising rolls it back.
    if questions and not confirm:
        raise Unusual(questions)
