from functools import partial

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from splinkscore.bounds import Text
from splinkscore.errors import InvalidInput, Problem
from splinkscore.games import DEFAULT_GAME, get_game
from splinkscore.games.fairness import fair_head_starts, fair_teams
from splinkscore.games.game import by_side, shape_of
from splinkscore.models import Club, Match, Profile
from splinkscore.names import clean_name
from splinkscore.queries.clubs.form import MATCHES
from splinkscore.queries.clubs.highlights import highlights
from splinkscore.queries.clubs.matches import club_matches
from splinkscore.queries.clubs.strengths import records_by_name
from splinkscore.rankings.ratings import display_rating
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.clubs import people, setup
from splinkscore.services.clubs.names import people_named
from splinkscore.services.clubs.taking_in import take_in
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked, own_club
from splinkscore.web.api.changes import ChangeRouter
from splinkscore.web.api.clubs import schemas
from splinkscore.web.api.clubs.schemas import ClubOut
from splinkscore.web.api.openapi import errors, file_answer
from splinkscore.web.api.schemas import DeletedOut, Ref
from splinkscore.web.clubs.pages import download

UNSEEN = errors(never=[403])
"""To everyone but its owners, a club does not exist."""


def _owned(request: HttpRequest, public_id: str) -> tuple[Club, Author]:
    return own_club(request, public_id), Author.of(access.signed_in(request))


def _answer(request: HttpRequest, public_id: str) -> ClubOut:
    return get_club(request, public_id)


router = ChangeRouter("clubs", "id", _owned, _answer, ClubOut)
change = partial(router.change, openapi_extra=UNSEEN)


@router.get("", response=list[Ref])
def list_clubs(request: HttpRequest) -> list[Club]:
    return list(caller(request).clubs().order_by("name"))


@router.post("", response=ClubOut)
def create_club(request: HttpRequest, data: schemas.ClubIn) -> ClubOut:
    club = setup.create_club(**data.model_dump(), owner=caller(request).user)
    return get_club(request, club.public_id)


@router.get("/{id}", response=ClubOut)
def get_club(request: HttpRequest, id: str, game: Text = DEFAULT_GAME.key) -> ClubOut:
    club = access.club_to_watch(caller(request), checked(id))
    wait_for_records()
    found = highlights(club, get_game(game))
    this_year = {line.person: line for line in found.this_year}
    links = {"keeper": club.keep_path, "watch": club.watch_path}
    lines = [
        schemas.ClubPersonOut(
            id=line.person.public_id,
            name=line.person.name,
            level=line.person.level,
            retired=line.person.retired,
            matches=line.matches,
            wins=line.wins,
            matches_this_year=this_year[line.person].matches,
            wins_this_year=this_year[line.person].wins,
            streak=line.streak,
            longest_streak=line.longest_streak,
            rating=line.rating,
            form=[display_rating(part.mu) for part in line.played[-MATCHES:]],
        )
        for line in found.all_time
    ]
    return ClubOut.model_validate(
        {
            "id": club.public_id,
            "name": club.name,
            "url": club.get_absolute_url(),
            "game": game,
            "links": links if caller(request).keeps(club) else None,
            "matches": found.matches,
            "people": lines,
            "best_round": found.best_round,
            "best_partnership": found.partnership,
            "rivalries": found.rivalries,
        }
    )


@router.delete("/{id}", response=DeletedOut, openapi_extra=UNSEEN)
def delete_club(request: HttpRequest, id: str, confirm: bool = False) -> DeletedOut:
    setup.delete_club(_owned(request, id)[0], confirm=confirm)
    return DeletedOut(deleted=id)


@change("PATCH", "/{id}")
def rename_club(club: Club, author: Author, data: schemas.ClubNameIn) -> None:
    setup.rename_club(club, data.name)


@change("POST", "/{id}/links/{link}/replace")
def replace_link(club: Club, author: Author, link: setup.Link, data: schemas.ConfirmIn) -> None:
    setup.replace_link(club, link, author.user, confirm=data.confirm)


@change("POST", "/{id}/people")
def add_people(club: Club, author: Author, data: schemas.ClubPeopleIn) -> None:
    people_named(club, data.people)


@change("PATCH", "/{id}/people/{person}")
def change_person(club: Club, author: Author, person: str, data: schemas.ClubPersonIn) -> None:
    people.change_person(club, _person(club, person), data.model_dump(exclude_unset=True))


@change("DELETE", "/{id}/people/{person}")
def remove_person(club: Club, author: Author, person: str) -> None:
    people.remove_person(club, _person(club, person))


@change("POST", "/{id}/people/{person}/merge")
def merge_people(club: Club, author: Author, person: str, data: schemas.ClubMergeIn) -> None:
    keep, other = _person(club, person), _person(club, data.other)
    people.merge_people(club, keep, other, confirm=data.confirm)


@change("POST", "/{id}/matches")
def take_in_matches(club: Club, author: Author, data: schemas.TakeInIn) -> None:
    own = Match.objects.filter(owner=author.user)
    take_in(club, [get_object_or_404(own, public_id=checked(each)) for each in data.matches])


@change("DELETE", "/{id}/matches/{match}")
def delete_match(club: Club, author: Author, match: str, confirm: bool = False) -> None:
    setup.delete_match(get_object_or_404(club.matches, public_id=checked(match)), confirm=confirm)


@router.get("/{id}/matches", response=list[schemas.ClubMatchOut])
def list_matches(request: HttpRequest, id: str, page: int = 1) -> list[Match]:
    """Newest first, 100 to a page."""
    matches = Paginator(club_matches(access.club_to_watch(caller(request), checked(id))), 100)
    return list(matches.page(page)) if page in matches.page_range else []


@router.get("/{id}/export/{file}", openapi_extra=file_answer("text/csv"))
def export_club(request: HttpRequest, id: str, file: str) -> HttpResponse:
    """`file` is matches.csv or rounds.csv."""
    return download(access.club_to_watch(caller(request), checked(id)), file)


@router.post("/{id}/fair-match", response=schemas.FairMatchOut, openapi_extra=UNSEEN)
def suggest_fair_match(
    request: HttpRequest, id: str, data: schemas.FairMatchIn
) -> schemas.FairMatchOut:
    """Stores nothing. A name that the club does not have counts as a regular player."""
    club, game = access.club_to_watch(caller(request), checked(id)), get_game(data.game)
    if (data.players is None) == (data.sides is None):
        raise InvalidInput(Problem(_("Give either players or sides."), "players"))
    size = data.team_size or game.team_sizes[0]
    given = data.sides or by_side(shape_of(len(data.players or ()), size), data.players or ())
    game.check_shape(shape := [len(side) for side in given])
    names = [clean_name(name, field="players") for side in given for name in side]
    wait_for_records()
    records = records_by_name(club, game, shape, names)
    seats = by_side(shape, range(len(names))) if data.sides else fair_teams(game, records, size)
    sides = [[names[seat] for seat in side] for side in seats]
    head_starts = fair_head_starts(
        game,
        game.clean_options(data.options),
        [[records[seat] for seat in side] for side in seats],
        [RosterEntry(tuple(side)).name for side in sides],
    )
    return schemas.FairMatchOut(sides=sides, head_starts=head_starts.points, why=head_starts.why)


def _person(club: Club, public_id: str) -> Profile:
    return get_object_or_404(club.people, public_id=checked(public_id))
