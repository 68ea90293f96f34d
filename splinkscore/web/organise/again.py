"""Run it again: a new event with this one's set-up."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from splinkscore.models import Tournament
from splinkscore.models.tournaments import TOURNAMENT_NAME_LENGTH
from splinkscore.services.nights.again import setup_like
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.services.tournaments.again import regulars_of, run_again
from splinkscore.web.forms import refusals_on
from splinkscore.web.middleware.submissions import submission_of
from splinkscore.web.organise.decorators import for_organisers
from splinkscore.web.organise.lookups import author
from splinkscore.web.rate_limits import NEW_NIGHTS


class AgainForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=TOURNAMENT_NAME_LENGTH)
    date = forms.DateField(
        label=_("Date"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )


@for_organisers
def again(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if tournament.club and request.method != "POST" and setup_like(tournament):
        like = {"like": tournament.public_id}
        return redirect(reverse("new-night", args=[tournament.club.public_id], query=like))
    wait_for_records()
    regulars, ticked = regulars_of(tournament), set(request.POST.getlist("who"))
    form = AgainForm(request.POST or None, initial={"name": tournament.name})
    if form.is_valid():
        everyone = "everyone" in request.POST
        with refusals_on(form):
            if tournament.club:  # whose keepers need no account
                NEW_NIGHTS.spend(request)
            new = run_again(
                tournament,
                coming={each for each in regulars if everyone or each.public_id in ticked},
                author=author(request),
                submission=submission_of(request),
                **form.cleaned_data,
            )
            messages.success(request, _("It is set up as before. Add anyone new, then draw."))
            return redirect("entrants", new.public_id)
    context: dict[str, Any] = {"tournament": tournament, "form": form, "ticked": ticked}
    context["regulars"] = sorted(regulars.items(), key=lambda each: each[1].name.casefold())
    return render(request, "organise/again.html", context)
