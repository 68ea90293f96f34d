"""Entering oneself, by the link that the organiser hands out."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _

from splinkscore.models import Single, Tournament
from splinkscore.queries.tournaments.overview import overview_of
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.tournaments import sign_ups
from splinkscore.web.device import Device
from splinkscore.web.errors import confirmed
from splinkscore.web.forms import NameField, refusals_on
from splinkscore.web.organise.entrant_forms import level_field
from splinkscore.web.people import PersonField, with_chosen
from splinkscore.web.rate_limits import Rate
from splinkscore.web.sharing import share
from splinkscore.web.tournaments.event_card import room_left, summary

SIGN_UPS = Rate("sign-ups", most=200, minutes=10)


class SignUpForm(forms.Form):
    def __init__(self, tournament: Tournament, data: Any = None) -> None:
        super().__init__(data)
        seen = _("Everyone who follows the event sees it.")
        self.fields["player"] = PersonField(tournament, label=_("Your name"), help_text=seen)
        if tournament.team_size > 1:
            alone = _("Coming alone? Leave it empty, and the organiser finds you one.")
            self.fields["partner"] = PersonField(
                tournament, label=_("Your partner"), help_text=alone, required=False
            )
            self.fields["team"] = NameField(label=_("Team name, if you have one"), required=False)
            self.fields["level"] = level_field(_("If you come alone, how well do you play?"))

    def entry(self) -> RosterEntry:
        names = (self.cleaned_data["player"], self.cleaned_data.get("partner"))
        return RosterEntry(tuple(filter(None, names)), self.cleaned_data.get("team", ""))


def sign_up(request: HttpRequest, key: str) -> HttpResponse:
    tournament = get_object_or_404(Tournament, sign_up_key=key)
    form = SignUpForm(tournament, request.POST or None)
    questions: list[str] = []
    if form.is_valid():
        with refusals_on(form, None, questions):
            SIGN_UPS.spend(request)
            entry, level = form.entry(), form.cleaned_data.get("level", Single.Level.REGULAR)
            [entry] = with_chosen(request, [entry], ["player", "partner"], tournament)
            by = Author(str(_("Sign-up link"))).at_a_page()
            row = sign_ups.sign_up(tournament, entry, level, author=by, confirm=confirmed(request))
            if row is None:
                said = _("%s is on the list already. If that is someone else, add an initial.")
                messages.warning(request, said % entry.name)
                return redirect(tournament.sign_up_path)
            Device(request.session).keep_sign_up(row)
            if row.entrant:
                messages.success(request, _("You are in, %s. See you there!") % entry.name)
            return redirect("signed-up", tournament.public_id)
    overview = overview_of(tournament.public_id)
    context = {
        "tournament": tournament,
        "form": form,
        "questions": questions,
        "summary": summary(overview),
        "watch_link": share(request, tournament.get_absolute_url()),
        "room": room_left(overview),
        "full": not overview.places.fit(tournament.team_size),
        "signed_up": bool(Device(request.session).sign_ups(tournament)),
    }
    return render(request, "tournaments/sign_up.html", context)
