"""The buttons that say when a night ends."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from splinkscore.errors import InvalidInput
from splinkscore.models import Tournament
from splinkscore.services.nights import closing
from splinkscore.services.tournaments import finishing
from splinkscore.web.errors import confirmed
from splinkscore.web.nights.decorators import button, for_keepers
from splinkscore.web.nights.forms import ClosingForm
from splinkscore.web.organise.lookups import author, number_in


@button("night")
def closing_time(request: HttpRequest, night: Tournament) -> None:
    if not (form := ClosingForm(request.POST)).is_valid():
        raise InvalidInput(_("Give the closing time like 21:30."))
    closing.set_closing_time(night, form.site_time(), author=author(request))


@button("night")
def rounds(request: HttpRequest, night: Tournament) -> None:
    """The button carries the number in all, so two phones that tap "One more" add one."""
    number = None if request.POST.get("rounds") == "open" else number_in(request, "rounds")
    closing.set_rounds(night, number, author=author(request), confirm=confirmed(request))


@for_keepers
@require_POST
def finish(request: HttpRequest, night: Tournament) -> HttpResponse:
    kept = closing.end_night(night, author=author(request), confirm=confirmed(request))
    return redirect("night", night.public_id) if kept else redirect(night.club or "clubs")


@button("night")
def play_on(request: HttpRequest, night: Tournament) -> None:
    finishing.play_on(night, author=author(request), confirm=confirmed(request))
