"""Letting scorekeepers and other organisers in, and out again."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from splinkscore.errors import Conflict
from splinkscore.models import Tournament
from splinkscore.models.keys import digest
from splinkscore.services import accounts
from splinkscore.web import access
from splinkscore.web.clubs.links import link_to_follow
from splinkscore.web.errors import ask_first
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.decorators import action, for_organisers, render_tab
from splinkscore.web.organise.forms import LinkForm
from splinkscore.web.organise.lookups import author
from splinkscore.web.sharing import share

INVITATION = "invitation"
"""In the session: the key of the last invitation that this browser made."""


@for_organisers
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    form = LinkForm(request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            accounts.add_scorekeeper_link(
                tournament, form.cleaned_data["label"], author=author(request)
            )
            return redirect("people", tournament.public_id)
    links = tournament.scorekeeper_links.filter(revoked_at=None).select_related("made_by")
    invitations = accounts.open_invitations().filter(tournament=tournament)
    key = request.session.get(INVITATION, "")
    context = {
        "form": form,
        "links": [(link, share(request, link.get_absolute_url())) for link in links],
        "organisers": list(tournament.organisers.order_by("username")),
        "invitations": invitations.select_related("made_by").order_by("pk"),
        "invitation_link": invitations.filter(digest=digest(key)).exists()
        and share(request, reverse("go-invite", args=[key])),
        "embed_link": share(request, reverse("embed", args=[tournament.public_id])),
        "watch_link": link_to_follow(request, tournament),
    }
    return render_tab(request, tournament, "people", "organise/people.html", context)


@action("people")
def revoke_link(request: HttpRequest, tournament: Tournament, link_id: str) -> str:
    link = get_object_or_404(tournament.scorekeeper_links, public_id=link_id)
    question = _("Tablets that got in by “%s”, or by its table cards, will no longer keep score.")
    ask_first(request, question % link.label)
    accounts.revoke_scorekeeper_link(link, author=author(request))
    return _("The link for “%s” no longer scores.") % link.label


@for_organisers
@require_POST
def invite(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if tournament.club:
        raise Conflict(_("A night is run by whoever has the club’s keeper link. Give them that."))
    request.session[INVITATION] = accounts.invite(tournament, by=access.signed_in(request))
    return redirect(reverse("people", args=[tournament.public_id], fragment="invitation"))


@action("people")
def withdraw(request: HttpRequest, tournament: Tournament, invitation_id: str) -> None:
    invitation = get_object_or_404(tournament.invitations, public_id=invitation_id)
    ask_first(request, _("Whoever was sent this invitation will not be able to use it."))
    accounts.withdraw_invitation(invitation)


@for_organisers
@require_POST
def remove_organiser(request: HttpRequest, tournament: Tournament, user_id: int) -> HttpResponse:
    user = get_object_or_404(tournament.organisers, pk=user_id)
    questions = [_("%s will no longer be an organiser of this tournament.") % user]
    if count := accounts.invitations_by(user, tournament).count():
        ending = ngettext(
            "%d unused invitation will end.", "%d unused invitations will end.", count
        )
        questions.append(ending % count)
    kept = ""
    if labels := ", ".join(f"“{link}”" for link in accounts.links_by(user, tournament)):
        kept = _("Scorekeeper links that %(user)s made work until you revoke them: %(labels)s.")
        questions.append(kept := kept % {"user": user, "labels": labels})
    if tournament.organisers.count() > 1:
        ask_first(request, *questions)
    accounts.remove_organiser(tournament, user, author=author(request))
    if user == request.user:
        return redirect("dashboard")
    messages.warning(request, kept)
    return redirect("people", tournament.public_id)
