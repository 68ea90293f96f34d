"""The tournament as every route gives it, and finding the things that routes name."""

from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse

from splinkscore.models import Entrant, Fixture, Stage, Tournament
from splinkscore.queries.tournaments.desk import clock_of
from splinkscore.queries.tournaments.entrants import standings
from splinkscore.queries.tournaments.fixtures import Card
from splinkscore.queries.tournaments.notices import announcement_of
from splinkscore.queries.tournaments.places import places_in
from splinkscore.queries.tournaments.stages import stage_views
from splinkscore.services.author import Author
from splinkscore.services.model_fields import values_of
from splinkscore.storage.reading import one_moment
from splinkscore.web import access
from splinkscore.web.api.auth import caller, checked
from splinkscore.web.api.changes import ChangeRouter
from splinkscore.web.api.tournaments import schemas
from splinkscore.web.api.tournaments.schemas import FixtureOut, TournamentOut

SHOWN_AS_ON_CARD = ("match", "status", "draft", "rematch", "number", "table")


def tournament_router(tag: str) -> ChangeRouter:
    return ChangeRouter(tag, "id", to_run, answer, TournamentOut)


def to_run(request: HttpRequest, id: str) -> tuple[Tournament, Author]:
    tournament = access.tournament_to_run(caller(request), checked(id))
    return tournament, Author.of(access.signed_in(request))


def entrant_of(tournament: Tournament, id: str) -> Entrant:
    return get_object_or_404(tournament.entrants, public_id=checked(id))


@one_moment()
def answer(request: HttpRequest, id: str) -> TournamentOut:
    """The whole tournament. Draft draws and hidden names are included only for its organisers."""
    tournament = access.tournament_to_watch(caller(request), checked(id))
    organises = caller(request).organises(tournament)
    entrants, clock = standings(tournament, reveal=organises), clock_of(tournament)
    views = stage_views(tournament, entrants, drafts=organises)
    editable = {row["pk"]: row for row in tournament.entrants.values("pk", *Entrant.EDITABLE)}
    places = places_in(tournament)
    fixtures = Fixture.objects.filter(stage__tournament=tournament)
    options = dict(fixtures.exclude(options={}).values_list("pk", "options"))
    return TournamentOut(
        **values_of(tournament, [*schemas.ChangesIn.model_fields, "status", "closed_tables"]),
        id=tournament.public_id,
        game=tournament.game_key,
        options=tournament.options,
        url=tournament.get_absolute_url(),
        starts_at=tournament.starts_at,
        logo_url=tournament.logo_path,
        calendar_url=reverse("calendar", args=[id]) if tournament.date else None,
        sign_up_url=tournament.public_sign_up_path,
        places_left=places.left,
        waiting=places.waiting,
        announcement=said.text if (said := announcement_of(tournament)) else None,
        clock=clock._asdict() if clock else None,
        calls_held=tournament.calls_held,
        finished_early=tournament.finished_early,
        stages=list(map(stage_out, tournament.stages.all())),
        fixtures=[
            _fixture(view.stage, card, options.get(card.pk, {}))
            for view in views
            for card in view.cards
        ],
        standings=[
            schemas.StandingOut(id=line.public_id, **line._asdict() | editable[line.pk])
            for line in entrants
        ],
        records=[
            schemas.RecordOut(
                stage=view.stage.number,
                section=group.section,
                seed=line.entrant.seed,
                decided_by=line.rule,
                decided_without=[entrant.seed for entrant in line.without],
                **line._asdict(),
            )
            for view in views
            for group in view.groups
            for line in group.lines
        ],
    )


def stage_out(stage: Stage) -> dict[str, Any]:
    own = values_of(stage, ("takes", "options", "final_options"))
    return {"format": stage.format_key, **stage.settings, **own}


def _fixture(stage: Stage, card: Card, options: dict[str, Any]) -> FixtureOut:
    seated = [(slot, line.seed) for slot in card.slots for line in slot.entrants]
    return FixtureOut(
        id=card.pk,
        stage=stage.number,
        round_name=stage.format.exported_round_name(card.round_name, card.key),
        options=options,
        seeds=list(card.sides) or [seed for _slot, seed in seated],
        stand=card.fixture_status,
        result=card.result or None,
        order=[seed for _place, seed in sorted((s.place, seed) for s, seed in seated if s.place)],
        absent=[seed for slot, seed in seated if slot.absent],
        **{name: getattr(card, name) for name in SHOWN_AS_ON_CARD},
        **card.key._asdict(),
    )
