"""Letting scorekeepers and other organisers in, and out again."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from splinkscore.models import Tournament
from splinkscore.services import accounts
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.forms import LinkForm
from splinkscore.web.organise.guard import author, for_organisers
from splinkscore.web.sharing import share


@for_organisers
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = LinkForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            accounts.add_scorekeeper_link(
                tournament, form.cleaned_data["label"], author=author(request)
            )
            return redirect("people", tournament.public_id)
    links = tournament.scorekeeper_links.filter(revoked_at=None)
    context = {
        "tournament": tournament,
        "tab": "people",
        "form": form,
        "links": [(link, share(request, link.get_absolute_url())) for link in links],
        "organisers": list(tournament.organisers.order_by("username")),
        "invitations": accounts.open_invitations().filter(tournament=tournament),
        "embed_link": share(request, reverse("embed", args=[tournament.public_id])),
        "watch_link": share(request, tournament.get_absolute_url()),
    }
    return render(request, "organise/people.html", context)


@for_organisers
@require_POST
def revoke_link(request: HttpRequest, tournament: Tournament, link_id: str) -> HttpResponse:
    link = get_object_or_404(tournament.scorekeeper_links, public_id=link_id)
    accounts.revoke_scorekeeper_link(link, author=author(request))
    messages.success(request, _("The link for “%s” no longer scores.") % link.label)
    return redirect("people", tournament.public_id)


@for_organisers
@require_POST
def invite(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    link = share(request, reverse("go-invite", args=[accounts.invite(tournament)]))
    context = {"tournament": tournament, "tab": "people", "link": link}
    return render(request, "organise/invited.html", context)


@for_organisers
@require_POST
def withdraw(request: HttpRequest, tournament: Tournament, invitation_id: str) -> HttpResponse:
    accounts.withdraw_invitation(get_object_or_404(tournament.invitations, public_id=invitation_id))
    return redirect("people", tournament.public_id)


@for_organisers
@require_POST
def remove_organiser(request: HttpRequest, tournament: Tournament, user_id: int) -> HttpResponse:
    user = get_object_or_404(tournament.organisers, pk=user_id)
    accounts.remove_organiser(tournament, user, author=author(request))
    if user == request.user:
        return redirect("dashboard")
    return redirect("people", tournament.public_id)
