"""Seasons, their events and their finals. Every write answers with the season."""

from dataclasses import replace
from types import SimpleNamespace
from typing import Any

from django.db.models import Q
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from splinkscore.bounds import Text
from splinkscore.games import get_game
from splinkscore.models import Region, Season
from splinkscore.queries.group_chat import Summary, season_summary
from splinkscore.queries.seasons import titles
from splinkscore.queries.seasons.leaderboard import final_is_behind, leaderboard
from splinkscore.services.author import Author
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.services.seasons import ending, events, final, setup
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked
from splinkscore.web.api.changes import ChangeRouter
from splinkscore.web.api.openapi import FILE_BODY
from splinkscore.web.api.schemas import DeletedOut
from splinkscore.web.api.seasons import schemas
from splinkscore.web.api.seasons.schemas import SeasonOut
from splinkscore.web.api.tournaments.response import to_run
from splinkscore.web.api.tournaments.schemas import Confirmable

TERMS = set(setup.SeasonTerms.__dataclass_fields__)


def _to_run(request: HttpRequest, season: str) -> tuple[Season, Author]:
    return access.season_to_run(caller(request), checked(season)), caller(request).author


def _to_watch(request: HttpRequest, season: str) -> Season:
    return access.season_to_watch(caller(request), checked(season))


def _answer(request: HttpRequest, season: str) -> Any:
    user, found = access.signed_in(request), _to_watch(request, season)
    wait_for_records()
    owns = access.runs_season(caller(request), found)
    shown = Q(pk__in=found.events.shown()) | Q(tournament__in=user.tournaments.all())
    held = found.events.select_related("tournament", "region")
    lines, [honours] = leaderboard(found, reveal=owns), titles.hall_of_fame([found])
    return SimpleNamespace(
        **vars(found),
        finished=found.finished,
        public_final=found.final if owns else found.public_final,
        region_list=list(found.regions.all()),
        event_list=list(held if owns else held.filter(shown)),
        leaderboard=lines,
        titles=honours.national + honours.local,
        final_is_behind=final_is_behind(found, lines),
    )


router = ChangeRouter("seasons", "season", _to_run, _answer, SeasonOut)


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
    return _answer(request, season.public_id)


@router.get("/hall-of-fame", response=list[schemas.HonoursOut])
def hall_of_fame(request: HttpRequest, demo: bool = False) -> Any:
    wait_for_records()
    return titles.hall_of_fame(titles.seasons_on_record().filter(is_demo=demo))


@router.get("/{season}", response=SeasonOut)
def get_season(request: HttpRequest, season: str, deleted: bool = False) -> Any:
    """Offers, and hidden players' names, are shown only to those whom they concern.

    One that was deleted once it had finished is found only with `deleted`.
    """
    if (found := _answer(request, season)).deleted and not deleted:
        raise Http404
    return found


@router.get("/{season}/summary", response=schemas.SummaryOut)
def summary(request: HttpRequest, season: str) -> Summary:
    """The table, for a group chat."""
    found = _to_watch(request, season)
    wait_for_records()
    return season_summary(found)


@router.change("PATCH", "/{season}")
def change_season(season: Season, author: Author, data: schemas.TermsIn) -> None:
    changes = data.model_dump(exclude_unset=True)
    setup.update_season(season, replace(setup.SeasonTerms.of(season), **changes))


@router.delete("/{season}", response=DeletedOut)
def delete_season(
    request: HttpRequest, season: str, confirm: bool = False, erase: bool = False
) -> dict[str, str]:
    """A finished season stays in the hall of fame, unless you `erase` it."""
    ending.delete_season(_to_run(request, season)[0], erase=erase, confirm=confirm)
    return {"deleted": season}


@router.change("POST", "/{season}/close")
def close(season: Season, author: Author, data: Confirmable) -> None:
    """Ends it without a final. The top of the leaderboard gets the title."""
    ending.close(season, confirm=data.confirm)


@router.change("POST", "/{season}/reopen")
def reopen(season: Season, author: Author) -> None:
    """Undoes deleting a finished season or, failing that, closing it."""
    ending.reopen(season)


@router.change("POST", "/{season}/regions")
def add_region(season: Season, author: Author, data: schemas.RegionIn) -> None:
    setup.save_region(season, data.name, data.places)


@router.change("PUT", "/{season}/regions/{region}")
def change_region(season: Season, author: Author, region: str, data: schemas.RegionIn) -> None:
    setup.save_region(season, data.name, data.places, _region(season, region))


@router.change("DELETE", "/{season}/regions/{region}")
def remove_region(season: Season, author: Author, region: str) -> None:
    setup.remove_region(_region(season, region))


@router.post("/{season}/events", response=SeasonOut)
def offer(request: HttpRequest, season: str, data: schemas.OfferIn) -> Any:
    """One of your own tournaments. It counts once the season's owner accepts it."""
    tournament, author = to_run(request, data.tournament)
    region = _region(access.season_to_enter(checked(season)), data.region)
    events.offer(tournament, region, author=author)
    return _answer(request, season)


@router.post(
    "/{season}/regions/{region}/import",
    response=SeasonOut,
    openapi_extra=FILE_BODY,
)
def import_event(
    request: HttpRequest, season: str, region: str, replace: Text | None = None
) -> Any:
    """The body is an exported `tournament.json`. It becomes yours, and is offered.

    `replace` is the id of a tournament of yours that it corrects.
    """
    old = None if replace is None else to_run(request, replace)[0]
    found = _region(access.season_to_enter(checked(season)), region)
    events.import_event(access.organiser(request), request.body, found, old)
    return _answer(request, season)


@router.change("POST", "/{season}/events/{tournament}/accept")
def accept(season: Season, author: Author, tournament: str, data: schemas.AcceptIn) -> None:
    event = get_object_or_404(season.events, tournament__public_id=checked(tournament))
    region = None if data.region is None else _region(season, data.region)
    events.accept(event, region, author=author)


@router.delete("/{season}/events/{tournament}", response=SeasonOut)
def take_out(request: HttpRequest, season: str, tournament: str, confirm: bool = False) -> Any:
    found = _to_watch(request, season)
    event = access.event_to_take_out(caller(request), found, checked(tournament))
    events.take_out(event, author=Author.of(access.signed_in(request)), confirm=confirm)
    return _answer(request, season)


@router.change("POST", "/{season}/final")
def build_final(season: Season, author: Author) -> None:
    """Makes the final's tournament or, until that is drawn, brings its entrants up to date."""
    final.build_final(season, author=author)


@router.change("PUT", "/{season}/declines/{entrant}")
def decline(season: Season, author: Author, entrant: str, member: int | None = None) -> None:
    """A line of the leaderboard will not come to the final, so the next moves up."""
    found = access.entrant_in(season, checked(entrant))
    final.set_declined(season, found, True, member=member, author=author)


@router.change("DELETE", "/{season}/declines/{entrant}")
def undo_decline(season: Season, author: Author, entrant: str, member: int | None = None) -> None:
    found = access.entrant_in(season, checked(entrant))
    final.set_declined(season, found, False, member=member, author=author)


def _region(season: Season, region: str) -> Region:
    return get_object_or_404(season.regions, public_id=checked(region))
