"""Entering a table's score, or correcting it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from splinkscore.models import Match, Tournament
from splinkscore.web.edits import check_unchanged, fingerprint
from splinkscore.web.errors import confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.nights.decorators import for_keepers
from splinkscore.web.nights.forms import TableForm
from splinkscore.web.organise.decorators import locked
from splinkscore.web.organise.lookups import author


@for_keepers
@locked
def score(request: HttpRequest, night: Tournament, match_id: str) -> HttpResponse:
    matches = Match.objects.with_scores().filter(fixture__stage__tournament=night)
    match = matches.exclude(status=Match.Status.VOID).filter(public_id=match_id).first()
    if match is None:
        messages.warning(request, _("That table has been seated again, so nothing was saved."))
        return redirect("night", night.public_id)
    form = TableForm(match, request.POST or None)
    scores = [round_.current_id for round_ in match.counted_rounds]
    seen = fingerprint(scores, [side.entrant_ids for side in match.sides.all()])
    if form.is_valid():
        with refusals_on(form):
            changed = _("This table has changed meanwhile. Save again to use these scores.")
            check_unchanged(request, seen, changed)
            submission = request.POST.get("submission", "")
            form.save(submission=submission, author=author(request), confirm=confirmed(request))
            return redirect("night", night.public_id)
    context = {"night": night, "match": match, "form": form, "seen": seen}
    return render(request, "nights/score.html", context)
