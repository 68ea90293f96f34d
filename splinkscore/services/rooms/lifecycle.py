"""Opening rooms, and what a room does to its match."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.games.game import Game
from splinkscore.models import Club, Match, Move, Player, Room, SeatLink, Tournament
from splinkscore.options import RawOptions
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.clubs.seats import seat_people
from splinkscore.services.live_updates import announce_match, announce_tournament
from splinkscore.services.locks import lock_match, lock_tournament
from splinkscore.services.matches import decisions
from splinkscore.services.matches.setup import start_match
from splinkscore.services.players.teams import delete_unused_teams
from splinkscore.services.progression.table_calls import call_to_tables
from splinkscore.services.rooms.seat_links import replace_seat_links

UNUSED_ROOM_LIFE = timedelta(days=2)
ENGINE = Author("Digital play")


@transaction.atomic
def open_room(
    game: Game, lobby: Mapping[str, Any], match: Match | None = None, *, set_seed: str = ""
) -> Room:
    """A new room. If the given match has a room already, that one is returned instead."""
    if match:
        match = lock_match(match)
        if match.room:
            return match.room
        if match.status != Match.Status.PLAYING:
            raise Conflict(_("This match is over."))
    room = Room(
        game_key=game.key, set_seed=set_seed, tournament=match.tournament if match else None
    )
    while Room.objects.filter(code=room.code).exists():
        room.code = Room().code
    room.save()
    Move.objects.create(room=room, seq=0, kind=Move.Kind.LOBBY, body=lobby)
    if match:
        Match.objects.filter(pk=match.pk).update(room=room)
        if tournament := match.tournament:
            call_to_tables(tournament)
        announce_match(match)
    return room


@transaction.atomic
def start_room_match(
    room: Room,
    number: int,
    options: RawOptions,
    sides: Sequence[Sequence[tuple[str, int | None]]],
    symbols: Sequence[str],
) -> Match:
    """The room's next match. Each player is a name and, for a bot, a level."""
    entries = [RosterEntry(tuple(name for name, _level in side)) for side in sides]
    submission = f"{room.seed}/{number}/{sides}/{symbols}/{sorted(options.items())}"
    match = start_match(room.game, options, entries, symbols=symbols, submission=submission)
    # A set deal has no second round to break a tie, so a level match stands.
    Match.objects.filter(pk=match.pk).update(room=room, cut=0 if room.set_seed else None)
    levels = [level for side in sides for _name, level in side]
    for seat, level in zip(match.seats, levels, strict=True):
        if level:
            Player.objects.filter(pk=seat.player_id).update(bot_level=level)
    _count_for_club(room, match)
    return match


def _count_for_club(room: Room, match: Match) -> None:
    """The club is read afresh: a room can join one while it is open."""
    if club := Club.objects.filter(rooms=room).first():
        match.club, match.room = club, room
        match.save(update_fields=["club"])
        with suppress(InvalidInput):  # the club is full, which must not stop the deal
            seat_people(match, strict=False)


def find_match(public_id: str) -> Match | None:
    return Match.objects.filter(public_id=public_id).first()


def load_match(public_id: str) -> Match | None:
    return Match.objects.with_scores().filter(public_id=public_id).first()


@transaction.atomic
def end_match(match: Match) -> None:
    with suppress(Conflict):
        submission = f"end/{match.version}"
        decisions.stop_match(match, submission=submission, author=ENGINE, confirm=True)
    draw_for_ties(match)


@transaction.atomic(savepoint=False)
def draw_for_ties(match: Match) -> None:
    """Settle a tie by drawing cards at random, which at a real table the players would do."""
    tied = Match.objects.filter(pk=match.pk, status=Match.Status.TIEBREAK)
    while tied.exists() and (match := lock_match(match)).status == Match.Status.TIEBREAK:
        submission = f"{match.score_key}/{match.version}"
        decisions.record_draw(match, None, submission=submission, author=ENGINE, confirm=True)


def expire_rooms() -> None:
    """Delete casual rooms in which no round was ever finished."""
    old = Room.objects.filter(tournament=None, created_at__lt=timezone.now() - UNUSED_ROOM_LIFE)
    for room in old.exclude(matches__rounds__isnull=False):
        with transaction.atomic():
            teams = list(room.matches.values_list("sides__team", flat=True))
            room.matches.all().delete()
            room.delete()
            delete_unused_teams(teams)


@transaction.atomic
def set_online(tournament: Tournament, online: bool) -> None:
    tournament = lock_tournament(tournament)
    tournament.online = online
    tournament.save(update_fields=["online"])
    call_to_tables(tournament)
    announce_tournament(tournament)


def seat_links(tournament: Tournament, players: Sequence[Player]) -> list[SeatLink]:
    """In the players' order."""
    links = tournament.seat_links.filter(player__in=players).select_related("player")
    by_player = {link.player_id: link for link in links}
    return [by_player[player.pk] for player in players if player.pk in by_player]


@transaction.atomic
def revoke_seat_link(link: SeatLink) -> None:
    """Devices that opened it lose the seat, even in mid-round. The player gets a new link."""
    replace_seat_links(lock_tournament(link.tournament), only=link)
