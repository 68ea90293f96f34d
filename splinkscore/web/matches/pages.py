"""The scoreboard, the history, and who sits where."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from splinkscore.models import Revision
from splinkscore.queries.matches.history import timeline
from splinkscore.services.locks import lock_match
from splinkscore.services.matches import rounds
from splinkscore.services.matches import setup as match_setup
from splinkscore.services.matches.names import same_name_questions
from splinkscore.web import access
from splinkscore.web.clubs.links import link_to_watch
from splinkscore.web.edits import saving
from splinkscore.web.errors import ask_first, confirmed
from splinkscore.web.forms import refusals_on
from splinkscore.web.matches.forms import PlayersForm
from splinkscore.web.matches.snapshots import scoreboard_snapshot


@require_safe
def scoreboard(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = access.Visitor.of(request)
    match = access.match_to_watch(visitor, public_id)
    context = {
        "match": match,
        "live": scoreboard_snapshot(match),
        "watched_club": match.club if match.club and visitor.watches(match.club) else None,
        "can_score": visitor.as_scorer(match) is not None,
        "watch_link": link_to_watch(request, match),
    }
    return render(request, "matches/scoreboard.html", context)


@require_safe
def open_best(request: HttpRequest, public_id: str) -> HttpResponse:
    """Leads scorers to the pad, and others to the scoreboard. Shared live pages link here."""
    visitor = access.Visitor.of(request)
    match = access.match_to_watch(visitor, public_id, with_scores=False)
    return redirect("pad" if visitor.as_scorer(match) else "match", public_id)


@require_safe
def history(request: HttpRequest, public_id: str) -> HttpResponse:
    match, _author = access.match_to_score(access.Visitor.of(request), public_id)
    return render(request, "matches/history.html", {"match": match, "events": timeline(match)})


@require_POST
def restore(request: HttpRequest, public_id: str, revision_id: int) -> HttpResponse:
    match, author = access.match_to_score(access.Visitor.of(request), public_id)
    revision = get_object_or_404(Revision, pk=revision_id, round__match=match)
    submission = request.POST.get("submission", "")
    rounds.restore_revision(
        revision, submission=submission, author=author.at_a_page(), confirm=confirmed(request)
    )
    messages.success(request, _("Round %d is restored.") % revision.round.number)
    return redirect("history", public_id)


def players(request: HttpRequest, public_id: str) -> HttpResponse:
    match, _author = access.match_to_score(access.Visitor.of(request), public_id)
    with saving(request) as posted:
        match = lock_match(match) if posted else match
        form = PlayersForm(match, request.POST or None)
        if form.is_valid():
            with refusals_on(form):
                names = None if match.fixture_id else form.names(form.seat_count)
                before = [seat.player.name for seat in match.seats]
                if questions := same_name_questions(names or [], before):
                    ask_first(request, *questions)
                match_setup.edit_players(match, form.symbols(form.seat_count), names)
                return redirect("pad", public_id)
    return render(request, "matches/players.html", {"match": match, "form": form})
