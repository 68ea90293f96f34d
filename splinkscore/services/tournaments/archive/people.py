"""Checking and saving a file's players, teams and entrants."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput
from splinkscore.models import (
    Entrant,
    Player,
    Profile,
    SeatingWish,
    SignUp,
    Single,
    Team,
    Tournament,
)
from splinkscore.names import clean_name
from splinkscore.rosters import RosterEntry
from splinkscore.services.model_fields import clean_values
from splinkscore.services.players.teams import clean_entry, save_teams
from splinkscore.services.rooms.seat_links import create_seat_links
from splinkscore.services.tournaments.archive.schema import Archive

Item = TypeVar("Item")


class Cast(NamedTuple):
    tournament: Tournament
    entrants: dict[int, Entrant]
    teams: Sequence[Team]
    members: Sequence[Sequence[Player]]


def read_people(tournament: Tournament, archive: Archive) -> Cast:
    if any(p.bot_level not in (None, *tournament.game.bot_levels) for p in archive.players):
        raise InvalidInput(_("A bot has a level that this game lacks."))
    players = [
        Player(
            name=clean_name(part.name),
            bot_level=part.bot_level,
            level=part.level,
            is_demo=archive.demo,
        )
        for part in archive.players
    ]
    for player, listed in zip(players, archive.players, strict=True):
        player.set_name(player.name, hidden=listed.hidden)
    members = [[_pick(players, at) for at in part.players] for part in archive.teams]
    names = []
    own_teams = {part.team for part in archive.entrants}
    for at, part in enumerate(archive.teams):
        # Any other team is only a side in some match, and is checked there.
        size = tournament.team_size if at in own_teams else len(part.players)
        if not len(set(part.players)) == len(part.players) == size:
            raise InvalidInput(_("A team has the wrong number of players."))
        names.append(clean_name(part.name) if part.name else "")
    entered = Counter(at for e in archive.entrants for at in _pick(archive.teams, e.team).players)
    if max(entered.values(), default=0) > 1:
        raise InvalidInput(_("A player is entered twice."))

    Player.objects.bulk_create({id(p): p for own in members for p in own}.values())
    teams = save_teams(names, members)
    for team, part in zip(teams, archive.teams, strict=True):
        if part.hidden:
            team.set_own_name(team.entered_own_name, hidden=True)
            team.save()
    entrants = Entrant.objects.bulk_create(
        Entrant(
            tournament=tournament,
            seed=seed,
            team=teams[part.team],
            checked_in=part.checked_in,
            withdrawn=part.withdrawn,
            **clean_values(Entrant, dict(part), Entrant.EDITABLE),
        )
        for seed, part in enumerate(archive.entrants, 1)
    )
    create_seat_links(tournament)
    _read_wishes(tournament, archive, entrants)
    Single.objects.bulk_create(
        Single(
            tournament=tournament,
            name=clean_name(part.name),
            level=part.level,
            profile=_hidden_person(part.name, archive) if part.hidden else None,
        )
        for part in (archive.singles if tournament.team_size > 1 else ())
    )
    _read_waiting_list(tournament, archive)
    return Cast(tournament, {entrant.seed: entrant for entrant in entrants}, teams, members)


def _read_waiting_list(tournament: Tournament, archive: Archive) -> None:
    rows = []
    for part in archive.waiting:
        entry = clean_entry(RosterEntry(tuple(part.players), part.team))
        if len(entry.players) > tournament.team_size:
            raise InvalidInput(_("A team has the wrong number of players."))
        names = {"players": list(entry.players), "team": entry.team}
        rows.append(row := SignUp(tournament=tournament, level=part.level, **names))
        if part.hidden:
            row.people = [
                _hidden_person(name, archive).pk if at in part.hidden else None
                for at, name in enumerate(entry.players)
            ]
    SignUp.objects.bulk_create(rows)


def _hidden_person(name: str, archive: Archive) -> Profile:
    """Someone who is not entered yet has no `Player`, so only a profile can keep them hidden."""
    profile = Profile(hidden=True, is_demo=archive.demo).set_name(clean_name(name))
    profile.save()
    return profile


def _read_wishes(tournament: Tournament, archive: Archive, entrants: Sequence[Entrant]) -> None:
    pairs = {tuple(sorted(part.entrants)): part.together for part in archive.wishes}
    joined = Counter(seed for pair, together in pairs.items() if together for seed in pair)
    if any(not one < other <= len(entrants) for one, other in pairs) or joined.total() > len(
        joined
    ):
        raise InvalidInput(_("Its list of who is kept together or apart makes no sense."))
    SeatingWish.objects.bulk_create(
        SeatingWish(tournament=tournament, one=entrants[a - 1], other=entrants[b - 1], together=how)
        for (a, b), how in pairs.items()
    )


def _pick(items: Sequence[Item], at: int) -> Item:
    if at >= len(items):
        raise InvalidInput(_("It points to a player or team that is not in it."))
    return items[at]
