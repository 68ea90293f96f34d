"""Making, changing and deleting tournaments."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from splinkscore.brackets.chain import check_chain
from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.games.game import Game
from splinkscore.games.options import Options
from splinkscore.models import Match, Side, Tournament, User
from splinkscore.models.tournaments import TITLE_LENGTH, TOURNAMENT_NAME_LENGTH
from splinkscore.names import clean_name
from splinkscore.rosters.entrants import Entry
from splinkscore.services.author import Author
from splinkscore.services.live_updates import announce_matches, announce_tournament
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players.teams import delete_unused_teams
from splinkscore.services.submissions import creation_key
from splinkscore.services.tournaments.day_settings import DaySettings, apply_day_settings
from splinkscore.services.tournaments.entrants import add_entrants
from splinkscore.services.tournaments.log import APP, note
from splinkscore.services.tournaments.stages import StageSpec, save_stages

__all__ = [
    "Details",
    "Rules",
    "StageSpec",
    "create_tournament",
    "delete_tournament",
    "update_tournament",
]


@dataclass(frozen=True, kw_only=True)
class Details:
    """What can be changed at any time."""

    name: str
    date: datetime.date | None = None
    place: str = ""
    title: str = ""
    listed: bool = True

    @classmethod
    def of(cls, tournament: Tournament) -> "Details":
        return cls(**{name: getattr(tournament, name) for name in cls.__dataclass_fields__})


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
    extras: DaySettings | None = None,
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
            if extras:
                apply_day_settings(tournament, extras)
            author = Author.of(organiser) if organiser else APP
            add_entrants(tournament, entrants, author=author, confirm=True)
            check_chain([stage.link for stage in tournament.stages.all()], len(entrants))
    except IntegrityError:
        if tournament.submission is None:
            raise
        return Tournament.objects.get(submission=tournament.submission)
    return tournament


@transaction.atomic
def update_tournament(
    tournament: Tournament, details: Details, rules: Rules | None = None, *, author: Author = APP
) -> None:
    tournament = lock_tournament(tournament)
    if rules and tournament.started:
        raise Conflict(_("The draw is made, so the format and match options are fixed."))
    if rules and rules.team_size != tournament.team_size and tournament.entrants.exists():
        message = _("Remove the entrants before switching between teams and singles.")
        raise InvalidInput(Problem(message, "team_size"))
    before = (Details.of(tournament), tournament.team_size, tournament.options)
    _save(tournament, details, rules)
    if before != (Details.of(tournament), tournament.team_size, tournament.options):
        note(tournament, author, _("Changed the details."))
    announce_tournament(tournament)


@transaction.atomic
def delete_tournament(tournament: Tournament) -> None:
    tournament = lock_tournament(tournament)
    # A team from before a substitution is left only in the matches that it played.
    sides = Side.objects.filter(entrant__tournament=tournament).values_list("team", flat=True)
    teams = list({*tournament.entrants.values_list("team", flat=True), *sides})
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
    tournament.team_size = rules.team_size
    tournament.options = game.clean_options(rules.options)
    tournament.save()
    save_stages(tournament, rules.stages)
