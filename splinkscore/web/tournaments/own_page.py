"""Each entrant's own page, the private link that lets it keep score, and disputing a result."""

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from splinkscore.models import Match
from splinkscore.models.venue import NOTE_LENGTH
from splinkscore.queries.tournaments.overview import overview_of
from splinkscore.services.author import Author
from splinkscore.services.tournaments.disputes import raise_dispute
from splinkscore.web import access
from splinkscore.web.device import Device
from splinkscore.web.feeds.windows import View
from splinkscore.web.forms import refusals_on
from splinkscore.web.sharing import share
from splinkscore.web.tournaments.live_pages import frame_context
from splinkscore.web.tournaments.own_snapshot import own_snapshot


class DisputeForm(forms.Form):
    reason = forms.CharField(
        label=_("What is wrong?"),
        help_text=_("Only the organisers read this."),
        max_length=NOTE_LENGTH,
        required=False,
    )


@require_safe
def own_page(request: HttpRequest, public_id: str, entrant_id: str) -> HttpResponse:
    visitor = access.Visitor.of(request)
    tournament = access.tournament_to_watch(visitor, public_id)
    entrant = get_object_or_404(tournament.entrants.select_related("team"), public_id=entrant_id)
    holds_link = visitor.own_entrants(tournament).filter(pk=entrant.pk).exists()
    context = frame_context(request, tournament) | {
        "tournament": tournament,
        "tab": "find",
        "entrant": entrant,
        "live": own_snapshot(overview_of(public_id), View(), entrant_id, scorer=holds_link),
        "private_link": holds_link and share(request, entrant.private_path),
    }
    return render(request, "tournaments/own_page.html", context)


@require_safe
def open_private_link(request: HttpRequest, entrant_id: str, key: str) -> HttpResponse:
    entrant = access.entrant_by_link(entrant_id, key)
    Device(request.session).admit_as_entrant(entrant)
    return redirect("own-page", entrant.tournament.public_id, entrant_id)


def dispute(request: HttpRequest, public_id: str, entrant_id: str, match_id: str) -> HttpResponse:
    entrant = access.own_entrant(access.Visitor.of(request), public_id, entrant_id)
    match = get_object_or_404(Match.objects.with_sides(), public_id=match_id)
    if not (match.fixture and match.fixture.slots.filter(entrant=entrant).exists()):
        raise Http404
    form = DisputeForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            reason = form.cleaned_data["reason"]
            raise_dispute(match, entrant, reason, author=Author.of_entrant(entrant))
            messages.success(request, _("The desk has your dispute. Go and see them."))
            return redirect("own-page", public_id, entrant_id)
    context = {"tournament": entrant.tournament, "entrant": entrant, "match": match, "form": form}
    return render(request, "tournaments/dispute.html", context)
