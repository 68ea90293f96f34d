"""A club's League tab. Each league's own pages are a season's."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from splinkscore.queries.seasons.leagues import current_league, leagues_of
from splinkscore.services.seasons import leagues
from splinkscore.web import access
from splinkscore.web.clubs.pages import club_page
from splinkscore.web.forms import refusals_on
from splinkscore.web.middleware.submissions import submission_of
from splinkscore.web.seasons import pages
from splinkscore.web.seasons.forms import LeagueForm


@require_safe
def latest(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_watch(access.Visitor.of(request), public_id)
    if league := current_league(club) or leagues_of(club).first():
        return pages.season(request, league.public_id)
    return club_page(request, club, "no_league")


def new(request: HttpRequest, public_id: str) -> HttpResponse:
    club = access.club_to_keep(access.Visitor.of(request), public_id)
    form = LeagueForm(request.POST or None, initial=asdict(leagues.next_terms(club)))
    if form.is_valid():
        with refusals_on(form):
            leagues.start_league(club, form.terms(), submission=submission_of(request))
            return redirect("club-league", public_id)
    return club_page(request, club, "new_league", form=form)
