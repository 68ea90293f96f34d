"""Who comes, rests and leaves, and who is kept together or apart."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from splinkscore.models import Tournament
from splinkscore.queries.nights.evening import not_here
from splinkscore.queries.nights.lists import night_stage
from splinkscore.queries.nights.timetable import Timetable
from splinkscore.queries.tournaments.seatings import players_of
from splinkscore.services.nights import arrivals
from splinkscore.services.tournaments import absences, mixers
from splinkscore.web.errors import confirmed
from splinkscore.web.nights.decorators import button, for_keepers
from splinkscore.web.organise import seating
from splinkscore.web.organise.lookups import author


@for_keepers
@require_safe
def everyone(request: HttpRequest, night: Tournament) -> HttpResponse:
    if (stage := night_stage(night)) is None:
        return redirect("entrants", night.public_id)
    context = {
        "night": night,
        "stage": stage,
        "times": Timetable(night, stage),
        "players": [player for player in players_of(night) if player.entrant.drawn],
        "absent": not_here(night),
        "wishes": night.seating_wishes.select_related("one__team", "other__team"),
    }
    return render(request, "nights/people.html", context)


@button("night")
def arrive(request: HttpRequest, night: Tournament) -> None:
    arrivals.arrive(night, request.POST.get("name", ""), author=author(request))


@button("night-people")
def rest(request: HttpRequest, night: Tournament, entrant_id: str, resting: int) -> None:
    entrant = get_object_or_404(night.entrants, public_id=entrant_id)
    if resting:
        mixers.rest(entrant, author=author(request), confirm=True)
    else:
        mixers.cancel_rest(entrant, author=author(request), confirm=True)


@button("night-people")
def leave(request: HttpRequest, night: Tournament, entrant_id: str, gone: int) -> None:
    entrant = get_object_or_404(night.entrants, public_id=entrant_id)
    if gone:
        arrivals.leave(entrant, author=author(request), confirm=confirmed(request))
    else:
        absences.reinstate(entrant, author=author(request), confirm=True)


wish = button("night-people")(seating.save_wish)
