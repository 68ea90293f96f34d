"""The one screen that runs a night. Those who only watch get it without its buttons."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from splinkscore.models import Club, Tournament
from splinkscore.queries.nights.evening import evening_of
from splinkscore.queries.nights.lists import night_stage
from splinkscore.queries.nights.timetable import Timetable
from splinkscore.storage.reading import one_moment
from splinkscore.web import access
from splinkscore.web.clubs.links import link_to_follow
from splinkscore.web.nights.forms import ClosingForm


@require_safe
@never_cache
@one_moment()
def night(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = access.Visitor.of(request)
    night = access.night_to_watch(visitor, public_id)
    if not (night.club and (stage := night_stage(night))):
        return redirect(night)
    times = Timetable(night, stage)
    context = {
        "night": night,
        "club": night.club,
        "stage": stage,
        "evening": evening_of(night, stage),
        "times": times,
        "closing": ClosingForm(at=times.closes_at),
        "keeps": visitor.keeps(night.club),
        "in_club": visitor.watches(night.club),
        "watch_link": link_to_follow(request, night, "night"),
        "cutthroat": _match_for_the_rest(night, night.club) if times.short_of_people else None,
    }
    return render(request, "nights/night.html", context)


def _match_for_the_rest(night: Tournament, club: Club) -> str | None:
    left = night.entrants.filter(withdrawn=False)
    who = list(left.values_list("team__members__player__appearance__profile__public_id", flat=True))
    query = {"game": night.game_key, "who": who}
    return reverse("club-match", args=[club.public_id], query=query) if who[1:] else None
