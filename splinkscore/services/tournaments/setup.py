"""Making, changing and deleting tournaments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from splinkscore.brackets.chain import check_chain
from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.games.game import Game
from splinkscore.models import Club, Match, Season, Side, Tournament, User
from splinkscore.names import likeness
from splinkscore.options import RawOptions
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.live_updates import announce_matches, announce_tournament
from splinkscore.services.locks import lock_tournament
from splinkscore.services.model_fields import clean_values, values_of
from splinkscore.services.players.teams import delete_unused_teams
from splinkscore.services.seasons import places
from splinkscore.services.submissions import creation_key
from splinkscore.services.tournaments.day_settings import day_settings, follow_day_settings
from splinkscore.services.tournaments.entrants import add_entrants
from splinkscore.services.tournaments.log import APP, note
from splinkscore.services.tournaments.stages import StageSpec, save_stages
from splinkscore.services.tournaments.waiting_list import move_up

__all__ = ["Rules", "StageSpec", "create_tournament", "delete_tournament", "update_tournament"]

Details = Mapping[str, Any]
"""Values for any of `Tournament.EDITABLE`, and for `sign_up`."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """What is fixed once the draw is made."""

    team_size: int = 2
    options: RawOptions = field(default_factory=dict)
    stages: Sequence[StageSpec] = (StageSpec(),)


def create_tournament(
    organiser: User | None,
    game: Game,
    details: Details,
    rules: Rules,
    *,
    entrants: Sequence[RosterEntry] = (),
    submission: str | None = None,
    is_demo: bool = False,
    club: Club | None = None,
) -> Tournament:
    """A club's is run by its keepers, so it needs no `organiser`."""
    key = creation_key(organiser, submission)
    tournament = Tournament(game_key=game.key, is_demo=is_demo, submission=key, club=club)
    try:
        with transaction.atomic():
            _save(tournament, details, rules)
            if organiser:
                tournament.organisers.add(organiser)
            author = Author.of(organiser) if organiser else APP
            add_entrants(tournament, entrants, author=author, confirm=True)
            check_chain([stage.plan for stage in tournament.stages.all()], len(entrants))
    except IntegrityError:
        if tournament.submission is None:
            raise
        return Tournament.objects.get(submission=tournament.submission)
    return tournament


@transaction.atomic
def update_tournament(
    tournament: Tournament, details: Details, rules: Rules | None = None, *, author: Author = APP
) -> None:
    """What `details` leaves out stays as it is."""
    tournament = lock_tournament(tournament)
    if rules and tournament.started:
        raise Conflict(_("The draw is made, so the format and match options are fixed."))
    entered = tournament.entrants.exists() or tournament.sign_ups.waiting().exists()
    if rules and rules.team_size != tournament.team_size and entered:
        message = _("Remove the entrants before switching between teams and singles.")
        raise InvalidInput(Problem(message, "team_size"))
    logged = (*Tournament.DETAILS, "team_size", "options")
    before, settings_before = values_of(tournament, logged), day_settings(tournament)
    places.follow_listing(tournament, details.get("listed", tournament.listed))
    _save(tournament, details, rules)
    if values_of(tournament, logged) != before:
        note(tournament, author, _("Changed the details."))
    follow_day_settings(tournament, settings_before, author)
    move_up(tournament)
    announce_tournament(tournament)


@transaction.atomic
def delete_tournament(tournament: Tournament) -> None:
    if season := places.season_counting(tournament):
        Season.objects.select_for_update().filter(pk=season.pk).exists()  # always locked first
    tournament = lock_tournament(tournament)
    places.keep_places(tournament)
    # A team from before a substitution is left only in the matches that it played.
    sides = Side.objects.filter(entrant__tournament=tournament).values_list("team", flat=True)
    teams = list({*tournament.entrants.values_list("team", flat=True), *sides})
    announce_matches(Match.objects.filter(fixture__stage__tournament=tournament))
    announce_tournament(tournament)
    tournament.delete()
    delete_unused_teams(teams)


def _save(tournament: Tournament, details: Details, rules: Rules | None) -> None:
    game = tournament.game
    for name, value in clean_values(Tournament, details, Tournament.EDITABLE).items():
        setattr(tournament, name, value)
    tournament.title = tournament.title or game.title
    tournament.sign_up = details.get("sign_up", tournament.sign_up)
    if tournament.club_id:
        _keep_in_club(tournament)
    if rules is None:
        tournament.save()
        return
    game.check_shape([rules.team_size] * 2)
    tournament.team_size = rules.team_size
    tournament.options = game.clean_options(rules.options)
    tournament.save()
    save_stages(tournament, rules.stages)


def _keep_in_club(night: Tournament) -> None:
    """Whatever is asked for, a night is on no list, takes no strangers and crowns nobody."""
    night.listed = night.sign_up = False
    if likeness(night.title) == likeness(night.game.title):
        night.title = _("Winner of the night")
