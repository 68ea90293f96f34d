"""The pages that change a casual match between rounds."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from splinkscore.models import Match
from splinkscore.models.keys import new_secret
from splinkscore.queries.clubs.matches import absent_from
from splinkscore.queries.matches.playing_on import longer_terms
from splinkscore.rosters import RosterEntry
from splinkscore.services.locks import lock_match
from splinkscore.services.matches import amendments
from splinkscore.web import access
from splinkscore.web.edits import EditForm, saving
from splinkscore.web.errors import confirmed
from splinkscore.web.forms import option_field, refusals_on
from splinkscore.web.matches.forms import head_start_field
from splinkscore.web.middleware.submissions import submission_of
from splinkscore.web.people import NAMES_ONLY, PersonField, with_chosen


class JoinForm(forms.Form):
    def __init__(self, match: Match, data: Any = None) -> None:
        super().__init__(data)
        labels = [_("Name"), _("Partner’s name")][: match.shape[0]]
        for at, label in enumerate(labels):
            self.fields[f"name_{at}"] = PersonField(
                NAMES_ONLY if match.club_id else "", label=label
            )
        totals = [side.total for side in match.sides.all() if not side.withdrawn]
        self.lowest, self.highest = min(totals), max(totals)
        self.fields["head_start"] = head_start_field(_("Starts on"))
        # Level with whoever is last. Where the lowest total wins, 0 would be the lead.
        self.initial["head_start"] = self.highest if match.game.lowest_wins else self.lowest

    def name_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "head_start"]

    def entry(self) -> RosterEntry:
        return RosterEntry(tuple(self.cleaned_data[field.name] for field in self.name_fields()))


class TermsForm(EditForm):
    def __init__(self, match: Match, data: Any = None) -> None:
        super().__init__(data)
        self.match, self.game = match, match.game
        self.keys = match.game.scoring.length_options
        for key in self.keys:
            self.fields[key] = option_field(match.options.declared[key], match.options[key])
        for side in match.sides.all():
            self.fields[f"head_start_{side.position}"] = head_start_field(side.name)
            self.initial[f"head_start_{side.position}"] = side.head_start or None
        self.remember()
        if match.status == Match.Status.FINISHED and not self.is_bound:
            for key, value in longer_terms(match).items():
                self[key].initial = value  # type: ignore[misc]  # cached by `remember()`

    def option_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in self.keys]

    def head_start_fields(self) -> list[forms.BoundField]:
        return [self[f"head_start_{side}"] for side in range(len(self.match.shape))]

    def has_head_starts(self) -> bool:
        return any(field.value() for field in self.head_start_fields())

    def terms(self) -> tuple[dict[str, Any], list[int]]:
        head_starts = [self.cleaned_data[field.name] or 0 for field in self.head_start_fields()]
        return {key: self.cleaned_data[key] for key in self.keys}, head_starts


def sides(request: HttpRequest, public_id: str) -> HttpResponse:
    match, how = _open(request, public_id)
    form = JoinForm(match, request.POST or None)
    if form.is_valid():
        with refusals_on(form):
            entry = form.entry()
            if not match.club_id:
                [entry] = with_chosen(request, [entry], ["name_0", "name_1"])
            amendments.add_side(match, entry, form.cleaned_data["head_start"] or 0, **how)
            return redirect("pad", public_id)
    full = sum(match.shape) + match.shape[0] > match.game.most_players
    context = {"match": match, "form": form, "full": full, "absent": absent_from(match)}
    return render(request, "matches/sides.html", context)


@require_POST
def leave(request: HttpRequest, public_id: str, position: int) -> HttpResponse:
    match, how = _open(request, public_id)
    amendments.leave(match, position, **how)
    return redirect("pad", public_id)


@require_POST
def come_back(request: HttpRequest, public_id: str, position: int) -> HttpResponse:
    match, how = _open(request, public_id)
    amendments.come_back(match, position, **how)
    return redirect("pad", public_id)


def length(request: HttpRequest, public_id: str) -> HttpResponse:
    match, how = _open(request, public_id)
    with saving(request) as posted:
        form = TermsForm(lock_match(match) if posted else match, request.POST or None)
        if form.is_valid():
            with refusals_on(form):
                amendments.change_terms(match, *form.terms(), **how)
                return redirect("pad", public_id)
    return render(request, "matches/length.html", {"match": match, "form": form})


def _open(request: HttpRequest, public_id: str) -> tuple[Match, dict[str, Any]]:
    """The match, and the arguments that every change to it takes."""
    match, author = access.match_to_score(access.Visitor.of(request), public_id)
    if not match.amendable:
        raise Http404
    submission = submission_of(request) or new_secret()
    return match, {
        "submission": submission,
        "author": author.at_a_page(),
        "confirm": confirmed(request),
    }
