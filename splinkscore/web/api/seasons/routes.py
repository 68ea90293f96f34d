"""Seasons, their events and their finals. Every write answers with the season."""

from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from django.db.models import Q
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Router

from splinkscore.games import get_game
from splinkscore.models.seasons import Region, Season
from splinkscore.queries.seasons import titles
from splinkscore.queries.seasons.leaderboard import final_is_behind, leaderboard
from splinkscore.services.author import Author
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.services.seasons import events, final, setup
from splinkscore.web import access
from splinkscore.web.api.auth import checked
from splinkscore.web.api.openapi import FILE_BODY, errors
from splinkscore.web.api.schemas import DeletedOut
from splinkscore.web.api.seasons import schemas
from splinkscore.web.api.seasons.schemas import SeasonOut
from splinkscore.web.api.tournaments.response import to_run

router = Router(tags=["seasons"])
TERMS = set(setup.SeasonTerms.__dataclass_fields__)


@router.get("", response=list[schemas.SeasonRef])
def list_seasons(request: HttpRequest, demo: bool = False) -> Any:
    return titles.seasons().filter(is_demo=demo)


@router.post("", response=SeasonOut)
def create_season(request: HttpRequest, data: schemas.SeasonIn) -> Any:
    season = setup.create_season(
        access.organiser(request),
        get_game(data.game),
        setup.SeasonTerms(**data.model_dump(include=TERMS)),
        [(region.name, region.places) for region in data.regions],
        team_size=data.team_size,
        submission=data.submission,
    )
    return get_season(request, season.public_id)


@router.get("/hall-of-fame", response=list[schemas.HonoursOut])
def hall_of_fame(request: HttpRequest, demo: bool = False) -> Any:
    wait_for_records()
    return titles.hall_of_fame(titles.seasons().filter(is_demo=demo))


@router.get("/{season}", response=SeasonOut)
def get_season(request: HttpRequest, season: str) -> Any:
    """Offers, and hidden players' names, are shown only to those whom they concern."""
    user, found = access.signed_in(request), access.season_to_watch(checked(season))
    wait_for_records()
    owns = found.owner_id == user.pk
    shown = Q(pk__in=found.events.public()) | Q(tournament__in=user.tournaments.all())
    held = found.events.select_related("tournament", "region")
    lines, [honours] = leaderboard(found, reveal=owns), titles.hall_of_fame([found])
    return SimpleNamespace(
        **vars(found),
        public_final=found.final if owns else found.public_final,
        region_list=list(found.regions.all()),
        event_list=list(held if owns else held.filter(shown)),
        leaderboard=lines,
        titles=honours.national + honours.local,
        final_is_behind=final_is_behind(found, lines),
    )


@router.patch("/{season}", response=SeasonOut)
def change_season(request: HttpRequest, season: str, data: schemas.TermsIn) -> Any:
    own = _own(request, season)
    setup.update_season(
        own, replace(setup.SeasonTerms.of(own), **data.model_dump(exclude_unset=True))
    )
    return get_season(request, season)


@router.delete("/{season}", response=DeletedOut)
def delete_season(request: HttpRequest, season: str, confirm: bool = False) -> dict[str, str]:
    setup.delete_season(_own(request, season), confirm=confirm)
    return {"deleted": season}


@router.post("/{season}/regions", response=SeasonOut)
def add_region(request: HttpRequest, season: str, data: schemas.RegionIn) -> Any:
    setup.save_region(_own(request, season), data.name, data.places)
    return get_season(request, season)


@router.put("/{season}/regions/{region}", response=SeasonOut)
def change_region(request: HttpRequest, season: str, region: str, data: schemas.RegionIn) -> Any:
    own = _own(request, season)
    setup.save_region(own, data.name, data.places, _region(own, region))
    return get_season(request, season)


@router.delete("/{season}/regions/{region}", response=SeasonOut)
def remove_region(request: HttpRequest, season: str, region: str) -> Any:
    setup.remove_region(_region(_own(request, season), region))
    return get_season(request, season)


@router.post("/{season}/events", response=SeasonOut)
def offer(request: HttpRequest, season: str, data: schemas.OfferIn) -> Any:
    """One of your own tournaments. It counts once the season's owner accepts it."""
    tournament, author = to_run(request, data.tournament)
    region = _region(access.season_to_watch(checked(season)), data.region)
    events.offer(tournament, region, author=author)
    return get_season(request, season)


@router.post(
    "/{season}/regions/{region}/import",
    response=SeasonOut,
    openapi_extra=FILE_BODY | errors(never=[403]),
)
def import_event(request: HttpRequest, season: str, region: str) -> Any:
    """The body is an exported `tournament.json`. It becomes yours, and is offered."""
    found = _region(access.season_to_watch(checked(season)), region)
    events.import_event(access.organiser(request), request.body, found)
    return get_season(request, season)


@router.post("/{season}/events/{tournament}/accept", response=SeasonOut)
def accept(request: HttpRequest, season: str, tournament: str, data: schemas.AcceptIn) -> Any:
    own = _own(request, season)
    event = get_object_or_404(own.events, tournament__public_id=checked(tournament))
    region = None if data.region is None else _region(own, data.region)
    events.accept(event, region, author=_author(request))
    return get_season(request, season)


@router.delete("/{season}/events/{tournament}", response=SeasonOut)
def take_out(request: HttpRequest, season: str, tournament: str, confirm: bool = False) -> Any:
    found = access.season_to_watch(checked(season))
    event = access.event_to_take_out(access.signed_in(request), found, checked(tournament))
    events.take_out(event, author=_author(request), confirm=confirm)
    return get_season(request, season)


@router.post("/{season}/final", response=SeasonOut)
def build_final(request: HttpRequest, season: str) -> Any:
    """Makes the final's tournament or, until that is drawn, brings its entrants up to date."""
    final.build_final(_own(request, season), author=_author(request))
    return get_season(request, season)


@router.put("/{season}/declines/{entrant}", response=SeasonOut)
def decline(request: HttpRequest, season: str, entrant: str) -> Any:
    """A line of the leaderboard will not come to the final, so the next moves up."""
    return _set_declined(request, season, entrant, True)


@router.delete("/{season}/declines/{entrant}", response=SeasonOut)
def undo_decline(request: HttpRequest, season: str, entrant: str) -> Any:
    return _set_declined(request, season, entrant, False)


def _set_declined(request: HttpRequest, season: str, entrant: str, declined: bool) -> Any:
    own = _own(request, season)
    found = access.entrant_in(own, checked(entrant))
    final.set_declined(own, found, declined, author=_author(request))
    return get_season(request, season)


def _own(request: HttpRequest, season: str) -> Season:
    return access.season_to_run(access.signed_in(request), checked(season))


def _region(season: Season, region: str) -> Region:
    return get_object_or_404(season.regions, public_id=checked(region))


def _author(request: HttpRequest) -> Author:
    return Author.of(access.signed_in(request))
