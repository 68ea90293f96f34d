"""Makes a request that is sent twice count once, by its submission id."""

import json

from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import Match, Receipt, User
from splinkscore.models.keys import digest
from splinkscore.queries.matches.void_reasons import why_void
from splinkscore.services import quick_sql


def is_resend(match: Match, submission: str, content: object) -> bool:
    """Whether this submission was carried out before. If not, store its receipt. Lock first."""
    if not submission:
        raise InvalidInput(_("Give a submission id, so that a resend counts once."))
    fingerprint = digest(json.dumps(content, sort_keys=True))
    receipt = Receipt(match=match, submission=digest(submission), content=fingerprint)
    # Resends are rare, so looking first would only hold the lock for longer.
    quick_sql.insert(receipt, unless_there=True)
    if receipt.pk is None:
        if match.receipts.get(submission=receipt.submission).content == fingerprint:
            return True
        message = _("That submission id was already used for something else. Use a new one.")
        raise Conflict(message)
    if match.status == Match.Status.VOID:
        raise Conflict(_("This match is void. %s") % why_void(match))
    return False


def creation_key(owner: User | None, submission: str | None) -> str | None:
    """Makes a resent "create" find what it made before, and never someone else's."""
    return digest(f"{owner.pk if owner else ''}:{submission}") if submission else None
