"""What someone sees after signing up: their place, or how far off it is, and a way to drop out."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from splinkscore.models import SignUp
from splinkscore.queries.tournaments.places import sign_up_lines
from splinkscore.services.author import Author
from splinkscore.services.tournaments import sign_ups
from splinkscore.web import access
from splinkscore.web.device import Device
from splinkscore.web.errors import ask_first, reporting
from splinkscore.web.sharing import share


@require_safe
def open_link(request: HttpRequest, key: str) -> HttpResponse:
    """For a partner's phone, or one's own in another browser."""
    row = get_object_or_404(SignUp, key=key)
    Device(request.session).keep_sign_up(row)
    return redirect("signed-up", row.tournament.public_id)


@require_safe
@never_cache
def index(request: HttpRequest, public_id: str) -> HttpResponse:
    tournament = access.tournament_to_watch(access.Visitor.of(request), public_id)
    lines = sign_up_lines(tournament, only=Device(request.session).sign_ups(tournament))
    own = [(line, share(request, line.sign_up.get_absolute_url())) for line in lines]
    return render(request, "tournaments/signed_up.html", {"tournament": tournament, "own": own})


@require_POST
def drop_out(request: HttpRequest, key: str) -> HttpResponse:
    row = get_object_or_404(SignUp, key=key)
    tournament = row.tournament
    ask_first(request, _("You give up your place. If you sign up again, you go to the back."))
    with reporting(request, _("You have dropped out. Thank you for saying so.")):
        sign_ups.drop_out(row, author=Author(_("Sign-up link")))
        Device(request.session).forget_sign_up(row)
    return redirect("signed-up", tournament.public_id)
