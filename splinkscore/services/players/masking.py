"""Putting a code in the place of a hidden player's name, and putting the name back.

The stored names themselves change, so no page, socket or export has to know who is hidden.
Call these in a transaction, with the records locked if the player was at a tournament.
"""

from collections.abc import Collection, Iterable, Mapping

from django.db.models import Q
from django.utils.translation import gettext as _

from splinkscore.models import (
    Match,
    Move,
    Player,
    Profile,
    RoomGuest,
    Seat,
    SignUp,
    Team,
    Tournament,
)
from splinkscore.models.profiles import mentions
from splinkscore.queries.players.look_alikes import names_of
from splinkscore.services.live_updates import announce_matches, announce_tournament
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players.free_text import replace_in_public_text
from splinkscore.services.players.lobby_names import mask_in_guardians_lobbies
from splinkscore.services.players.room_logs import rewrite_lobbies


def mask(profile: Profile, also: Collection[Team] = ()) -> None:
    """Hides the name in each entry that shows it, with the teams named after it and `also`."""
    events = _lock_events(profile)
    names = names_of(profile)
    players = list(Player.objects.filter(appearance__profile=profile, private_name=""))
    _set_names(profile, players, hidden=True)
    codes = dict(profile.appearances.values_list("tournament", "player__name"))
    for event in events:
        replace_in_public_text(event, names, codes[event.pk])
    mask_in_guardians_lobbies(profile)
    teams = _teams(Q(members__player__in=players) | Q(pk__in=[team.pk for team in also]))
    for team in teams:
        hidden = bool(team.private_name) or team in also or mentions(team.own_name, names)
        team.set_own_name(team.entered_own_name, hidden=hidden)
    _save(teams, events)


def mask_seat(seat: Seat, name: str) -> None:
    """For a hidden player's seat in a new casual match. `name` is what the code hides."""
    seat.player.set_name(name, hidden=True)
    seat.player.save(update_fields=["name", "private_name"])
    teams = _teams(Q(members__player=seat.player))
    for team in teams:
        team.set_own_name(team.entered_own_name, hidden=True)
    _save(teams, events=())


def unmask(profile: Profile) -> None:
    """Undoes `mask`. A team's name stays hidden while one of its players is."""
    events = _lock_events(profile)
    names = names_of(profile)
    players = list(Player.objects.filter(appearance__profile=profile).exclude(private_name=""))
    _set_names(profile, players, hidden=False)
    nearby = _teams(Q(entrants__tournament__in=events) & ~Q(private_name=""))
    teams = {*_teams(Q(members__player__in=players))}
    teams |= {team for team in nearby if mentions(team.private_name, names)}
    for team in teams:
        hidden = bool(team.private_name) and any(p.private_name for p in team.players)
        team.set_own_name(team.entered_own_name, hidden=hidden)
    _save(teams, events)


def rename_in_rooms(profile: Profile, former: Mapping[Player, str], otherwise: str) -> None:
    """Gives their seats in rooms' logs each player's present name, or else `otherwise`.

    Seats are found by id, since they may have used another name in a room. A bot that took over
    has only the name, which `former` gives.
    """
    seats = Seat.objects.filter(player__in=former, side__match__room__isnull=False)
    by_pk = {player.pk: player for player in former}
    played = {room: by_pk[pk] for room, pk in seats.values_list("side__match__room", "player")}
    guests = set(RoomGuest.objects.filter(user__profile=profile).values_list("room", "who"))
    rooms = {*played, *(room for room, _who in guests)}
    own = {*(player.public_id for player in former), *(who for _room, who in guests)}
    # A guardian's device is theirs only where it has their name.
    carers = RoomGuest.objects.filter(user__wards=profile, room__in=played)
    shared = {"", None, *carers.values_list("who", flat=True)}

    def rename(move: Move) -> None:
        player = played.get(move.room_id)
        name, before = (player.name, former[player]) if player else (otherwise, None)
        for seat in move.body["seats"]:
            if seat["who"] in own or (seat["who"] in shared and seat["name"] == before):
                seat["name"] = name
        for who in own.intersection(move.body.get("removed", ())):
            move.body["removed"][who] = name

    rewrite_lobbies(rooms, [Move.Kind.LOBBY, Move.Kind.DEAL], rename)


def _lock_events(profile: Profile) -> list[Tournament]:
    """Those that they are in. Those that they wait for are locked too, as they may move up."""
    waiting = SignUp.objects.awaiting_known().filter(tournament__status=Tournament.Status.SETUP)
    chosen = {profile.pk, *Profile.objects.filter(merged_into=profile).values_list("pk", flat=True)}
    waits_at = [row.tournament_id for row in waiting if not chosen.isdisjoint(row.people)]
    entered = profile.appearances.values_list("tournament", flat=True)
    events = Tournament.objects.filter(Q(pk__in=entered) | Q(pk__in=waits_at))
    locked = [lock_tournament(event) for event in events.order_by("pk")]
    own = set(entered)
    return [event for event in locked if event.pk in own]


def _set_names(profile: Profile, players: Collection[Player], *, hidden: bool) -> None:
    former = {player: player.name for player in players}
    for player in players:
        player.set_name(player.entered_name, hidden=hidden)
    Player.objects.bulk_update(players, ["name", "private_name"])
    rename_in_rooms(profile, former, _("Hidden player") if hidden else profile.name)


def _teams(which: Q) -> list[Team]:
    return list(Team.objects.filter(which).distinct().prefetch_related("members__player"))


def _save(teams: Collection[Team], events: Iterable[Tournament]) -> None:
    """New versions also retire every cached rendering, and update the open pages."""
    Team.objects.bulk_update(teams, ["name", "own_name", "private_name"])
    announce_matches(Match.objects.filter(sides__team__in=teams))
    for event in events:
        announce_tournament(event)
