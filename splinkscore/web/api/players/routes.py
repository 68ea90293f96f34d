"""Players, pairs and ratings, and editing the players of your own events."""

from typing import Any

from django.db.models import F
from django.http import HttpRequest
from ninja import Query, Router

from splinkscore.bounds import Text
from splinkscore.games import DEFAULT_GAME, get_game
from splinkscore.models import Claim, Profile
from splinkscore.names import tidy
from splinkscore.queries.players import known, matches, matching, partners_and_rivals
from splinkscore.queries.players.ratings import rating_list
from splinkscore.queries.players.record import games_played, lineup_of, record, results_of
from splinkscore.services.players import anonymising, claims, merging, privacy, seeding
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.storage.reading import one_moment
from splinkscore.web import access
from splinkscore.web.access import signed_in
from splinkscore.web.api.auth import checked
from splinkscore.web.api.openapi import PRIVATE_READ, errors
from splinkscore.web.api.players import schemas
from splinkscore.web.api.players.schemas import PlayerOut
from splinkscore.web.api.tournaments.response import answer, to_run
from splinkscore.web.api.tournaments.schemas import TournamentOut

router = Router(tags=["players"])
PAGE = 100
OFFSET: Any = Query(0, ge=0, le=10**9, description=f"{PAGE} come at a time.")  # type: ignore[type-arg]


@router.get("/ratings", response=list[schemas.RatingOut])
def ratings(
    request: HttpRequest,
    game: Text = DEFAULT_GAME.key,
    name: Text = "",
    demo: bool = False,
    offset: int = OFFSET,
) -> Any:
    wait_for_records()
    return rating_list(get_game(game), demo=demo, name=name)[offset : offset + PAGE]


@router.get("/players", response=list[schemas.KnownOut])
def own_players(request: HttpRequest, name: Text = "", offset: int = OFFSET) -> Any:
    """Those of your own events and seasons."""
    wait_for_records()
    return matching.players_of(signed_in(request), name)[offset : offset + PAGE]


@router.get("/people", response=list[schemas.OfferOut])
def people(request: HttpRequest, tournament: Text = "") -> Any:
    """Those whom you can choose for a name: in that tournament of yours, or else anywhere."""
    user = signed_in(request)
    wait_for_records()
    event = user.tournaments.filter(public_id=tidy(tournament)).first()
    return known.with_names(known.people_offered(user, event), user.clubs.all())


@router.get("/players/{player}", response=PlayerOut)
def get_player(request: HttpRequest, player: str) -> Any:
    return _answer(request, player)


@router.get("/players/{player}/with/{other}", response=PlayerOut)
def get_pair(request: HttpRequest, player: str, other: str) -> Any:
    return _answer(request, player, other)


@router.get("/players/{player}/against/{other}", response=schemas.SharedRecordOut)
def head_to_head(
    request: HttpRequest, player: str, other: str, game: Text = DEFAULT_GAME.key
) -> Any:
    one, rival = _watch(request, player, other)
    own = results_of([one]).filter(game_key=get_game(game).key)
    return partners_and_rivals.head_to_head(own, rival)


@router.get("/players/{player}/matches", response=list[schemas.PlayedMatchOut])
def player_matches(
    request: HttpRequest, player: str, game: Text = DEFAULT_GAME.key, offset: int = OFFSET
) -> Any:
    own = results_of(_watch(request, player)).filter(game_key=get_game(game).key)
    return matches.played_matches(matches.newest_first(own)[offset : offset + PAGE])


@router.patch("/players/{player}", response=PlayerOut)
def change_player(request: HttpRequest, player: str, data: schemas.ProfileIn) -> Any:
    profile = access.profile_to_manage(signed_in(request), checked(player))
    name = profile.name if data.name is None else data.name
    hidden = profile.hidden if data.hidden is None else data.hidden
    # To the API an unlisted profile is hidden too, so `"hidden": false` undoes both.
    unlisted = False if data.hidden is False else None
    privacy.edit(profile, name=name, hidden=hidden, unlisted=unlisted, by=signed_in(request))
    return _answer(request, player)


@router.post("/players/{player}/anonymise", response=PlayerOut)
def anonymise(request: HttpRequest, player: str, confirm: bool = False) -> Any:
    anonymising.anonymise(_own(request, player), confirm=confirm)
    return _answer(request, player)


@router.post("/players/{player}/merge", response=PlayerOut)
def merge(request: HttpRequest, player: str, data: schemas.MergeIn) -> Any:
    merging.merge([(_own(request, player), _own(request, data.other))])
    return _answer(request, player)


@router.post("/players/{player}/namesakes", response=PlayerOut)
def tell_apart(request: HttpRequest, player: str, data: schemas.MergeIn) -> Any:
    """`other` is someone else, and is no longer suggested as the same person."""
    merging.tell_apart([[_own(request, player), _own(request, data.other)]])
    return _answer(request, player)


@router.post("/players/{player}/appearances/{appearance}/split", response=PlayerOut)
def split(request: HttpRequest, player: str, appearance: str) -> Any:
    """Answers with the new profile."""
    profile = _own(request, player)
    found = access.appearance_to_organise(signed_in(request), profile, checked(appearance))
    return _answer(request, merging.split(found).public_id)


@router.get("/claims", response=list[schemas.ClaimOut])
def waiting_claims(request: HttpRequest) -> Any:
    waiting = Claim.objects.filter(profile__in=Profile.objects.organised_by(signed_in(request)))
    return waiting.select_related("profile").annotate(account=F("user__username"))


@router.post(
    "/claims/{claim}/approve",
    response=list[schemas.ClaimOut],
    openapi_extra=errors(never=[403, 422]),
)
def approve_claim(request: HttpRequest, claim: str) -> Any:
    claims.approve(access.claim_to_decide(signed_in(request), checked(claim)))
    return waiting_claims(request)


@router.delete(
    "/claims/{claim}", response=list[schemas.ClaimOut], openapi_extra=errors(never=[403, 409, 422])
)
def refuse_claim(request: HttpRequest, claim: str) -> Any:
    claims.drop(access.claim_to_decide(signed_in(request), checked(claim)))
    return waiting_claims(request)


@router.get(
    "/tournaments/{id}/players", response=list[schemas.ArrivalOut], openapi_extra=PRIVATE_READ
)
def tournament_players(request: HttpRequest, id: str) -> Any:
    """Each with the known players whom they may be. Merge them to say so."""
    user = signed_in(request)
    tournament = access.tournament_to_match(user, checked(id))
    wait_for_records()
    return matching.entered_players(tournament, user)


@router.post("/tournaments/{id}/seed-by-rating", response=TournamentOut)
def seed_by_rating(request: HttpRequest, id: str) -> TournamentOut:
    tournament, author = to_run(request, id)
    seeding.seed_by_rating(tournament, author=author)
    return answer(request, id)


def _watch(request: HttpRequest, *ids: str) -> list[Profile]:
    wait_for_records()
    return access.profiles_to_watch(signed_in(request), *map(checked, ids))


def _own(request: HttpRequest, player: str) -> Profile:
    return access.profile_to_organise(signed_in(request), checked(player))


def _answer(request: HttpRequest, *ids: str) -> dict[str, Any]:
    profiles = _watch(request, *ids)
    own_events = profiles[0].appearances.organised_by(signed_in(request))
    with one_moment():
        name = lineup_of(profiles).name
        records = [record(profiles, game) for game in games_played(profiles)]
    return {
        "name": name,
        "players": profiles,
        "hidden": any(profile.off_lists for profile in profiles),
        "records": records,
        "appearances": list(own_events.select_related("tournament")) if len(ids) == 1 else [],
    }
