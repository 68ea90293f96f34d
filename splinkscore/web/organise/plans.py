"""Running late: when the day will end, what would shorten it, a break, and finishing now."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from splinkscore.errors import Conflict
from splinkscore.models import Tournament
from splinkscore.queries.tournaments.forecast import Forecast, roughly
from splinkscore.queries.tournaments.overview import overview_of
from splinkscore.queries.tournaments.planning import duration
from splinkscore.queries.tournaments.savings import savings
from splinkscore.services.tournaments import finishing, venue
from splinkscore.services.tournaments.stages import StageSpec, set_stages
from splinkscore.storage.reading import one_moment
from splinkscore.web.errors import ask_first, confirmed
from splinkscore.web.organise.decorators import action, for_organisers, locked, render_tab
from splinkscore.web.organise.lookups import author


def day_end_context(tournament: Tournament) -> dict[str, Any]:
    """For `organise/day_end.html`."""
    if tournament.status != Tournament.Status.PLAYING:
        return {}
    forecast = Forecast(tournament, overview=overview_of(tournament.public_id))
    return {"forecast": forecast, "time_left": duration(roughly(forecast.minutes))}


@for_organisers
@require_safe
def day_end(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """The desk asks for its line again and again, since time alone changes it."""
    context = day_end_context(tournament) | {"tournament": tournament}
    return render(request, "organise/day_end.html", context)


@for_organisers
@require_safe
def running_late(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if not tournament.started:
        return redirect("format", tournament.public_id)
    with one_moment():
        context = day_end_context(tournament)
        if forecast := context.get("forecast"):
            stages = [stage for stage in forecast.stages if not stage.over]
            context |= {
                "stages": stages,
                "match_length": duration(round(forecast.match_minutes(stages[0])) or 1),
                "savings": [(each, duration(each.minutes)) for each in savings(forecast)],
            }
    return render_tab(request, tournament, "desk", "organise/running_late.html", context)


@action("desk")
@locked
def save_time(request: HttpRequest, tournament: Tournament) -> str:
    offered = savings(Forecast(tournament)) if tournament.started else []
    chosen = next((each for each in offered if each.key == request.POST.get("saving")), None)
    if chosen is None:
        raise Conflict(_("Play has moved on, so that would no longer save time. Look again."))
    specs = list(map(StageSpec.of, chosen.stages))
    set_stages(tournament, specs, author=author(request), confirm=confirmed(request))
    return _("The plan is changed.")


@action("desk")
def hold_calls(request: HttpRequest, tournament: Tournament, held: int) -> None:
    if held and not tournament.calls_held:
        played_out = _("Matches that have been called are played out.")
        ask_first(request, played_out, _("No other is called until you let the calls go on."))
    venue.hold_calls(tournament, held=bool(held), author=author(request))


@action("desk")
def finish_now(request: HttpRequest, tournament: Tournament) -> None:
    finishing.finish_now(tournament, author=author(request), confirm=confirmed(request))


@action("desk")
def play_on(request: HttpRequest, tournament: Tournament) -> None:
    finishing.play_on(tournament, author=author(request), confirm=confirmed(request))
