from django.http import HttpRequest
from ninja import Router

from splinkscore.games import get_game
from splinkscore.queries.entrants import standings
from splinkscore.queries.fixtures import fixture_cards
from splinkscore.services import draws
from splinkscore.services.tournaments import Details, Rules, StageSpec, create_tournament
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked
from splinkscore.web.api.schemas import entries
from splinkscore.web.api.tournament_schemas import (
    FixtureOut,
    StandingOut,
    TournamentIn,
    TournamentOut,
)

router = Router(tags=["tournaments"])


@router.post("", response=TournamentOut)
def create(request: HttpRequest, data: TournamentIn) -> TournamentOut:
    entrants = entries(data.entrants)
    stages = [
        StageSpec(format=s.format, settings=s.model_extra or {}, final_options=s.final_options)
        for s in data.stages
    ]
    team_size = data.team_size or (len(entrants[0].players) if entrants else 2)
    tournament = create_tournament(
        caller(request).user,
        get_game(data.game),
        Details(**data.model_dump(include=set(Details.__dataclass_fields__))),
        Rules(team_size=team_size, options=data.options, stages=stages),
        entrants=entrants,
        submission=data.submission,
    )
    return get_tournament(request, tournament.public_id)


@router.post("/{id}/start", response=TournamentOut)
def start(request: HttpRequest, id: str) -> TournamentOut:
    draws.start_tournament(access.tournament_to_run(caller(request), checked(id)))
    return get_tournament(request, id)


@router.get("/{id}", response=TournamentOut)
def get_tournament(request: HttpRequest, id: str) -> TournamentOut:
    tournament = access.tournament_to_watch(checked(id))
    entrants, stages = standings(tournament), tournament.stages.all()
    return TournamentOut(
        id=tournament.public_id,
        name=tournament.name,
        game=tournament.game_key,
        options=tournament.options,
        status=tournament.status,
        date=tournament.date,
        place=tournament.place,
        title=tournament.title,
        listed=tournament.listed,
        url=tournament.get_absolute_url(),
        stages=[
            {"format": stage.format_key, **stage.settings, "final_options": stage.final_options}
            for stage in stages
        ],
        fixtures=[
            FixtureOut(
                match=card.match,
                seeds=[entrant.seed for entrant in card.entrants],
                status=card.status,
                result=card.result or None,
                round_name=card.round_name,
                number=card.number,
                table=card.table,
                **card.key._asdict(),
            )
            for stage in stages
            for card in fixture_cards(stage, entrants)
        ],
        standings=[
            StandingOut(seed=e.seed, place=e.place, name=e.name, players=list(e.players))
            for e in entrants
        ],
    )
