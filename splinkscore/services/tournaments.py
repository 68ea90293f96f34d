"""Making, changing and deleting tournaments."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from splinkscore.brackets import get_format
from splinkscore.errors import Conflict, Impossible, Problem
from splinkscore.games.game import Game
from splinkscore.games.options import Options
from splinkscore.models import Match, Stage, Tournament, User
from splinkscore.models.tournaments import TITLE_LENGTH, TOURNAMENT_NAME_LENGTH
from splinkscore.names import clean_name
from splinkscore.rosters.entrants import Entry
from splinkscore.services.changes import (
    announce_matches,
    announce_tournament,
    creation_key,
    lock_tournament,
)
from splinkscore.services.entrants import add_entrants
from splinkscore.services.teams import delete_unused_teams


@dataclass(frozen=True, kw_only=True)
class Details:
    """What can be changed at any time."""

    name: str
    date: datetime.date | None = None
    place: str = ""
    title: str = ""
    listed: bool = True


@dataclass(frozen=True, kw_only=True)
class StageSpec:
    format: str = "single_elimination"
    settings: Mapping[str, Any] = field(default_factory=dict)
    final_options: Options = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What is fixed once the draw is made."""

    team_size: int = 2
    options: Options = field(default_factory=dict)
    stages: Sequence[StageSpec] = (StageSpec(),)


def create_tournament(
    organiser: User | None,
    game: Game,
    details: Details,
    rules: Rules,
    *,
    entrants: Sequence[Entry] = (),
    submission: str | None = None,
    is_demo: bool = False,
) -> Tournament:
    tournament = Tournament(
        game_key=game.key, is_demo=is_demo, submission=creation_key(organiser, submission)
    )
    try:
        with transaction.atomic():
            _save(tournament, details, rules)
            if organiser:
                tournament.organisers.add(organiser)
            add_entrants(tournament, entrants, confirm=True)
    except IntegrityError:
        if tournament.submission is None:
            raise
        return Tournament.objects.get(submission=tournament.submission)
    return tournament


@transaction.atomic
def update_tournament(tournament: Tournament, details: Details, rules: Rules | None = None) -> None:
    tournament = lock_tournament(tournament)
    if rules and tournament.started:
        raise Conflict(_("The draw is made, so the format and match options are fixed."))
    if rules and rules.team_size != tournament.team_size and tournament.entrants.exists():
        message = _("Remove the entrants before switching between teams and singles.")
        raise Impossible(Problem(message, "team_size"))
    _save(tournament, details, rules)
    announce_tournament(tournament)


@transaction.atomic
def delete_tournament(tournament: Tournament) -> None:
    tournament = lock_tournament(tournament)
    teams = list(tournament.entrants.values_list("team", flat=True))
    announce_matches(Match.objects.filter(fixture__stage__tournament=tournament))
    announce_tournament(tournament)
    tournament.delete()
    delete_unused_teams(teams)


def _save(tournament: Tournament, details: Details, rules: Rules | None) -> None:
    def optional(text: str, name: str, most: int) -> str:
        return clean_name(text, field=name, most=most) if text.strip() else ""

    game = tournament.game
    tournament.name = clean_name(details.name, field="name", most=TOURNAMENT_NAME_LENGTH)
    tournament.place = optional(details.place, "place", TOURNAMENT_NAME_LENGTH)
    tournament.title = optional(details.title, "title", TITLE_LENGTH) or game.title
    tournament.date, tournament.listed = details.date, details.listed
    if rules is None:
        tournament.save()
        return
    game.scoring.check_shape([rules.team_size] * 2)
    if len(rules.stages) != 1:
        raise Impossible(_("A tournament has one stage."))
    tournament.team_size = rules.team_size
    tournament.options = game.clean_options(rules.options)
    tournament.save()
    tournament.stages.all().delete()
    Stage.objects.bulk_create(_stage(tournament, *numbered) for numbered in enumerate(rules.stages))


def _stage(tournament: Tournament, position: int, spec: StageSpec) -> Stage:
    game = tournament.game
    final = game.clean_options({**tournament.options, **spec.final_options})
    if final[game.length_option] < tournament.options[game.length_option]:
        message = _("The final cannot be shorter than the other matches.")
        raise Impossible(Problem(message, "final_length"))
    return Stage(
        tournament=tournament,
        position=position,
        format_key=spec.format,
        settings=get_format(spec.format).clean(spec.settings),
        final_options=spec.final_options,
    )
