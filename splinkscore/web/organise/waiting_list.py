"""Overruling the waiting list, which otherwise moves by itself."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Tournament
from splinkscore.services.tournaments import sign_ups
from splinkscore.web.errors import ask_first
from splinkscore.web.organise.decorators import action, locked
from splinkscore.web.organise.lookups import author


@action("entrants")
def let_in(request: HttpRequest, tournament: Tournament, sign_up_id: str) -> str:
    row = get_object_or_404(tournament.sign_ups, public_id=sign_up_id)
    sign_ups.let_in(row, author=author(request))
    return _("%s is in.") % row


@action("entrants")
@locked
def remove(request: HttpRequest, tournament: Tournament, sign_up_id: str) -> None:
    row = get_object_or_404(tournament.sign_ups, public_id=sign_up_id)
    if not row.waits:
        raise Conflict(_("%s has moved up meanwhile, and is no longer waiting.") % row)
    ask_first(request, _("%s will be taken off the waiting list.") % row)
    sign_ups.drop_out(row, author=author(request))
