"""Taking events into a season, and building its final."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from splinkscore.queries.players.matching import duplicates
from splinkscore.queries.seasons.leaderboard import final_is_behind, leaderboard
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.services.seasons import events, final
from splinkscore.web import access
from splinkscore.web.errors import confirmed, reporting
from splinkscore.web.forms import refusals_on
from splinkscore.web.organise.lookups import author
from splinkscore.web.organise.replacing import event_to_replace
from splinkscore.web.seasons.decorators import signed_in_or_in_club
from splinkscore.web.seasons.forms import EnterForm
from splinkscore.web.seasons.pages import frame
from splinkscore.web.sharing import share

RESERVES_SHOWN = 4


@signed_in_or_in_club
@require_safe
def run(request: HttpRequest, public_id: str) -> HttpResponse:
    season = access.season_to_run(access.Visitor.of(request), public_id)
    wait_for_records()
    lines = leaderboard(season, reveal=True)
    held = season.events.select_related("tournament", "region")
    context: dict[str, object] = {
        "qualified": [line for line in lines if line.qualified],
        "reserves": [line for line in lines if line.status == "reserve"][:RESERVES_SHOWN],
        "declined": [line for line in lines if line.declined],
        "behind": final_is_behind(season, lines),
    }
    if season.club:
        context |= {"nights": held.reverse(), "begun": bool(lines)}
        return render(request, "seasons/run_league.html", frame(request, season, "run") | context)
    context |= {
        "offers": held.filter(accepted=False).prefetch_related("tournament__organisers"),
        "events": held.filter(accepted=True),
        "regions": list(season.regions.all()),
        "duplicates": len(duplicates(access.signed_in(request))),
        "link": share(request, reverse("enter-season", args=[public_id])),
    }
    return render(request, "seasons/run.html", frame(request, season, "run") | context)


@login_required
def enter(request: HttpRequest, public_id: str) -> HttpResponse:
    user, season = access.organiser(request), access.season_to_enter(public_id)
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    form = EnterForm(season, user, *sent)
    if form.is_valid():
        file, region = form.cleaned_data["file"], form.regions[form.cleaned_data["region"]]
        with refusals_on(form, "file" if file else "tournament"):
            if file:
                data = file.read()
                event = events.import_event(user, data, region, event_to_replace(form, user, data))
            else:
                tournament = form.tournaments[form.cleaned_data["tournament"]]
                event = events.offer(tournament, region, author=author(request))
            waits = _("Offered. It counts once the season’s owner accepts it.")
            messages.success(request, _("It is in the season.") if event.accepted else waits)
            return redirect("match-players", event.tournament.public_id)
    return render(request, "seasons/enter.html", {"season": season, "form": form})


@signed_in_or_in_club
@require_POST
def accept(request: HttpRequest, public_id: str, tournament_id: str) -> HttpResponse:
    season = access.season_to_run(access.Visitor.of(request), public_id)
    event = get_object_or_404(season.events, tournament__public_id=tournament_id)
    region = {r.public_id: r for r in season.regions.all()}.get(request.POST.get("region", ""))
    names = {"event": event, "region": region or event.region or season}
    with reporting(request, _("“%(event)s” counts for %(region)s.") % names):
        events.accept(event, region, author=author(request))
        if not (event.accepted or season.club):
            return redirect("match-players", tournament_id)
    return redirect("run-season", public_id)


@signed_in_or_in_club
@require_POST
def take_out(request: HttpRequest, public_id: str, tournament_id: str) -> HttpResponse:
    visitor = access.Visitor.of(request)
    season = access.season_to_watch(visitor, public_id)
    event = access.event_to_take_out(visitor, season, tournament_id)
    with reporting(request, _("“%s” no longer counts.") % event):
        events.take_out(event, author=author(request), confirm=confirmed(request))
    if access.runs_season(visitor, season):
        return redirect("run-season", public_id)
    return redirect("match-players", tournament_id)


@signed_in_or_in_club
@require_POST
def build_final(request: HttpRequest, public_id: str) -> HttpResponse:
    season = access.season_to_run(access.Visitor.of(request), public_id)
    with reporting(request, _("The final has the qualifiers, seeded by their points.")):
        final.build_final(season, author=author(request), confirm=confirmed(request))
    return redirect("run-season", public_id)


@signed_in_or_in_club
@require_POST
def decline(request: HttpRequest, public_id: str, entrant_id: str) -> HttpResponse:
    season = access.season_to_run(access.Visitor.of(request), public_id)
    entrant = access.entrant_in(season, entrant_id)
    declined = "undo" not in request.POST
    done = _("%s declined. The next in line moves up.") if declined else _("%s can come after all.")
    member = {"0": 0, "1": 1}.get(request.POST.get("member", ""))
    players = entrant.team.players
    who = entrant if member is None or member >= len(players) else players[member]
    with reporting(request, done % who):
        final.set_declined(
            season,
            entrant,
            declined,
            member=member,
            author=author(request),
            confirm=confirmed(request),
        )
    return redirect("run-season", public_id)
