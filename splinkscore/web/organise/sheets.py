"""Typing in paper score sheets at the desk, one after another."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from splinkscore.models import Fixture, Match, Tournament
from splinkscore.web.edits import check_unchanged, fingerprint
from splinkscore.web.errors import confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.decorators import for_organisers, locked, render_tab
from splinkscore.web.organise.lookups import author
from splinkscore.web.organise.sheet_forms import SheetForm, TotalsForm


@for_organisers
@require_safe
def index(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """Leads to the match whose number was typed, or else to the first that is open."""
    typed = request.GET.get("number", "").strip()[:9]
    matches = Match.objects.filter(fixture__stage__tournament=tournament)
    named = matches.exclude(status=Match.Status.VOID).filter(
        fixture__number=int(typed) if typed.isdecimal() else 0
    )
    if match := named.first() if typed else _next_open(tournament):
        return redirect(_address(request, tournament, match))
    context = {"typed": typed, "totals": "totals" in request.GET}
    return render_tab(request, tournament, "desk", "organise/sheets.html", context)


@for_organisers
@locked
def sheet(request: HttpRequest, tournament: Tournament, match_id: str) -> HttpResponse:
    matches = Match.objects.with_scores().filter(fixture__stage__tournament=tournament)
    match, totals = get_object_or_404(matches, public_id=match_id), "totals" in request.GET
    form = (TotalsForm if totals else SheetForm)(match, request.POST or None)
    seen = fingerprint([round_.current_id for round_ in match.counted_rounds], match.stopped_after)
    if form.is_valid():
        with refusals_on(form):
            changed = _("Scores for this match came in meanwhile. Save again to use yours instead.")
            check_unchanged(request, seen, changed)
            submission = request.POST.get("submission", "")
            form.save(submission=submission, author=author(request), confirm=confirmed(request))
            return _move_on(request, tournament, matches.get(pk=match.pk))
    outcome = match.outcome()
    context = {
        "match": match,
        "form": form,
        "totals": totals,
        "seen": seen,
        "level": outcome.tied or outcome.playoff,
        "rules": match.game.scoring.describe(match.options),
        "config": {"limits": match.game.scoring.limits(match.options), "shape": match.shape},
    }
    return render_tab(request, tournament, "desk", f"games/{match.game_key}/sheet.html", context)


def _move_on(request: HttpRequest, tournament: Tournament, match: Match) -> HttpResponse:
    number, outcome = (match.fixture and match.fixture.number) or 0, match.outcome()
    scores = ", ".join(f"{side.name} {side.total}" for side in match.ranked_sides)
    saved = _("Match %(number)d is saved: %(scores)s.") % {"number": number, "scores": scores}
    messages.success(request, saved)
    if outcome.tied or outcome.playoff:
        return redirect(_address(request, tournament, match))
    if following := _next_open(tournament, after=number):
        return redirect(_address(request, tournament, following))
    return redirect("desk", tournament.public_id)


def _next_open(tournament: Tournament, after: int = 0) -> Match | None:
    """By number, going round. Matches at a table come before those that wait for one."""
    matches = Match.objects.filter(
        fixture__stage__tournament=tournament, status=Match.Status.PLAYING, room=None
    )
    matches = matches.exclude(fixture__number=after).order_by("fixture__number")
    called = matches.filter(fixture__status=Fixture.Status.CALLED, fixture__table__isnull=False)
    return (
        called.filter(fixture__number__gt=after).first()
        or called.first()
        or matches.filter(fixture__status=Fixture.Status.QUEUED).first()
    )


def _address(request: HttpRequest, tournament: Tournament, match: Match) -> str:
    query = {"totals": 1} if "totals" in request.GET else None
    return reverse("sheet", args=[tournament.public_id, match.public_id], query=query)
