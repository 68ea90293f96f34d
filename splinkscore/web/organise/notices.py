"""The desk's dealings with the room: announcements, disputes, silent pads and private links."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from splinkscore.models import Dispute, Entrant, Tournament
from splinkscore.queries.tournaments.notices import silent_pads
from splinkscore.services.tournaments import announcements, disputes, private_links
from splinkscore.web.errors import ask_first
from splinkscore.web.organise.decorators import action, for_organisers
from splinkscore.web.organise.lookups import author
from splinkscore.web.sharing import share

SLIPS_A_PAGE = 120


@action("desk")
def announce(request: HttpRequest, tournament: Tournament) -> None:
    text = "" if "take_down" in request.POST else request.POST.get("text", "")
    announcements.announce(tournament, text, author=author(request))


@action("desk")
def settle(request: HttpRequest, tournament: Tournament, dispute_id: int) -> str:
    dispute = get_object_or_404(Dispute, entrant__tournament=tournament, pk=dispute_id)
    disputes.settle_dispute(dispute, author=author(request))
    return _("The dispute is settled.")


@for_organisers
@require_safe
def silent(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The desk asks again and again, since a silence changes nothing that could wake its feed."""
    context = {"tournament": tournament, "silent": silent_pads(tournament)}
    return render(request, "organise/silent_pads.html", context)


@for_organisers
@require_safe
def slips(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    entrants = tournament.entrants.filter(withdrawn=False).order_by("team__name")
    named = entrants.select_related("team").prefetch_related("team__members__player")
    page = Paginator(named, SLIPS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "tournament": tournament,
        "page": page,
        "slips": [(entrant, share(request, _path(tournament, entrant))) for entrant in page],
    }
    return render(request, "organise/print/slips.html", context)


def _path(tournament: Tournament, entrant: Entrant) -> str:
    if tournament.self_scoring:
        return entrant.private_path
    return reverse("own-page", args=[tournament.public_id, entrant.public_id])


@for_organisers
@require_POST
def replace_link(request: HttpRequest, tournament: Tournament, entrant_id: str) -> HttpResponse:
    entrant = get_object_or_404(tournament.entrants, public_id=entrant_id)
    ask_first(request, _("Phones that opened the old link of %s will no longer score.") % entrant)
    private_links.replace_private_link(entrant, author=author(request))
    messages.success(request, _("%s has a new link.") % entrant)
    return redirect("entrant", tournament.public_id, entrant_id)
