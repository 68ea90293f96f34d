from django.http import HttpRequest
from ninja import Router

from splinkscore.games import get_game
from splinkscore.queries.matches.chances import chances
from splinkscore.services.matches import amendments, decisions, rounds
from splinkscore.services.matches import setup as match_setup
from splinkscore.storage.reading import one_moment
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked, own_club
from splinkscore.web.api.matches import schemas
from splinkscore.web.api.matches.schemas import MatchOut
from splinkscore.web.api.openapi import errors
from splinkscore.web.api.schemas import entries

router = Router(tags=["matches"])


@router.post("", response=MatchOut, openapi_extra=errors(also=[404]))
def start_match(request: HttpRequest, data: schemas.MatchIn) -> MatchOut:
    match = match_setup.start_match(
        get_game(data.game),
        data.options,
        entries(data.sides, None if data.club else caller(request).user),
        symbols=data.symbols,
        head_starts=data.head_starts,
        owner=caller(request).user,
        club=own_club(request, data.club) if data.club else None,
        submission=data.submission,
    )
    return get_match(request, match.public_id)


@router.get("/{id}", response=MatchOut)
@one_moment()
def get_match(request: HttpRequest, id: str) -> MatchOut:
    match = access.match_to_watch(caller(request), checked(id))
    outcome = match.outcome()
    to_win = chances(match, outcome)
    return MatchOut(
        id=match.public_id,
        game=match.game_key,
        options=match.options,
        status=match.status,
        tournament=match.tournament.public_id if match.tournament else None,
        club=match.home_club.public_id if match.home_club else None,
        url=match.get_absolute_url(),
        sides=[
            schemas.SideOut(
                name=side.name,
                players=[seat.player.name for seat in side.seats.all()],
                symbols=[seat.symbol for seat in side.seats.all()],
                joined_after=side.joined_after,
                withdrawn=side.withdrawn,
                head_start=side.head_start,
                total=outcome.totals[side.position],
                place=side.place,
                chance=round(to_win[side.position], 4),
            )
            for side in match.sides.all()
        ],
        by_ruling=match.overruled,
        tied=list(outcome.tied),
        draws=[dict(draw) for draw in match.counted_draws],
        sitting_out=match.sitting_out,
        rounds=[
            schemas.RoundOut(
                number=round_.number,
                scores=[
                    {**facts, **vars(tally), "score": tally.score}
                    for facts, tally in zip(round_.facts, round_.tallies, strict=True)
                    if not round_.by_side
                ],
                side_scores=round_.side_scores,
                sat_out=round_.sitting_out,
            )
            for round_ in match.counted_rounds
            if not round_.is_totals
        ],
        totals_only=match.has_final_totals,
    )


@router.post("/{id}/rounds", response=MatchOut)
def record_round(request: HttpRequest, id: str, data: schemas.RoundIn) -> MatchOut:
    match, author = access.match_to_score(caller(request), checked(id))
    rounds.record_round(match, author=author, **data.arguments())
    return get_match(request, id)


@router.put("/{id}/rounds/{number}", response=MatchOut)
def correct_round(
    request: HttpRequest, id: str, number: int, data: schemas.CorrectionIn
) -> MatchOut:
    match, author = access.match_to_score(caller(request), checked(id))
    rounds.correct_round(match, number, author=author, **data.arguments())
    return get_match(request, id)


@router.post("/{id}/draws", response=MatchOut)
def record_draw(request: HttpRequest, id: str, data: schemas.DrawIn) -> MatchOut:
    match, author = access.match_to_score(caller(request), checked(id))
    decisions.record_draw(match, author=author, **data.model_dump())
    return get_match(request, id)


@router.post("/{id}/stop", response=MatchOut)
def end_early(request: HttpRequest, id: str, data: schemas.Submitted) -> MatchOut:
    match, author = access.match_to_score(caller(request), checked(id))
    decisions.stop_match(match, author=author, **data.model_dump())
    return get_match(request, id)


@router.post("/{id}/rounds/{number}/undo", response=MatchOut)
def undo_round(request: HttpRequest, id: str, number: int, data: schemas.Submitted) -> MatchOut:
    match, author = access.match_to_score(caller(request), checked(id))
    rounds.undo_round(match, number, author=author, **data.model_dump())
    return get_match(request, id)


@router.patch("/{id}", response=MatchOut)
def change_match(request: HttpRequest, id: str, data: schemas.TermsIn) -> MatchOut:
    match, author = access.match_to_score(caller(request), checked(id))
    amendments.change_terms(match, author=author, **data.model_dump())
    return get_match(request, id)


@router.post("/{id}/sides", response=MatchOut)
def add_side(request: HttpRequest, id: str, data: schemas.JoinIn) -> MatchOut:
    match, author = access.match_to_score(caller(request), checked(id))
    given = data.model_dump(exclude={"name", "players", "people"})
    [entry] = entries([data], None if match.club_id else author.user)
    amendments.add_side(match, entry, author=author, **given)
    return get_match(request, id)


@router.post("/{id}/sides/{number}/leave", response=MatchOut)
def leave_match(request: HttpRequest, id: str, number: int, data: schemas.Submitted) -> MatchOut:
    match, author = access.match_to_score(caller(request), checked(id))
    amendments.leave(match, number, author=author, **data.model_dump())
    return get_match(request, id)


@router.post("/{id}/sides/{number}/return", response=MatchOut)
def return_to_match(
    request: HttpRequest, id: str, number: int, data: schemas.Submitted
) -> MatchOut:
    match, author = access.match_to_score(caller(request), checked(id))
    amendments.come_back(match, number, author=author, **data.model_dump())
    return get_match(request, id)
