"""Keeping a room and its stored Match in agreement: starting it, recording rounds and ending it.

Each step does its database work and returns the log entry to add: its kind, and the next lobby.
A step may run twice, on two processes or after a crash, and still counts once.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from channels.db import database_sync_to_async

from splinkscore.games.game import by_side
from splinkscore.models import Match, Room
from splinkscore.rooms import log
from splinkscore.rooms.commands import for_next_match
from splinkscore.rooms.lobby import Lobby, LobbySeat, Phase
from splinkscore.rooms.match_cache import MatchCache
from splinkscore.rooms.match_me import device_rounds, with_matched_bots
from splinkscore.rooms.state import DEAL, LOBBY, RoomState, round_seed
from splinkscore.services.players import guests
from splinkscore.services.progression.void_matches import abandon
from splinkscore.services.rooms import lifecycle
from splinkscore.services.rooms.deals import finish_attempt
from splinkscore.services.rooms.rounds import record_played_round

Step = Callable[[Room, RoomState, MatchCache], tuple[str, Lobby]]

# Only one, so that many rounds ending together cannot crowd out the moves.
_thread = ThreadPoolExecutor(1, "room-matches")


async def run(step: Step, room: Room, state: RoomState, cache: MatchCache) -> tuple[str, Lobby]:
    on_thread = database_sync_to_async(step, thread_sensitive=False, executor=_thread)
    entry: tuple[str, Lobby] = await on_thread(room, state, cache)
    return entry


def next_step(room: Room, state: RoomState) -> Step | None:
    """The database work that the room is waiting for, if any."""
    lobby = state.lobby
    if lobby.phase == Phase.PLAYING and room.game.engine.result(state.round) is not None:
        return _record
    if lobby.ending:
        return _end
    return _deal if lobby.wants_deal else None


def refresh(room: Room, state: RoomState, cache: MatchCache) -> tuple[str, Lobby]:
    """Read the match again, after a pad or the organiser has changed it."""
    lobby = state.lobby
    match = cache.load(lobby.match)
    lobby = _without_hidden_names(lobby, match)
    if lobby.phase != Phase.PLAYING or (match and _can_take_round(match, lobby)):
        return LOBBY, synced_with(lobby, match)
    return _after_round(lobby, cache)


def synced_with(lobby: Lobby, match: Match | None) -> Lobby:
    """The lobby with the match's totals and status, and in a tournament its players."""
    if match is None or match.status != Match.Status.PLAYING:
        lobby = replace(lobby, phase=Phase.FINISHED)
    elif lobby.phase == Phase.FINISHED:
        lobby = replace(lobby, phase=Phase.SCORED)
    if match is None:
        return lobby
    if lobby.fixed:
        lobby = _with_seats_of(lobby, match)
    return replace(lobby, totals=tuple(side.total for side in match.sides.all()))


def _with_seats_of(lobby: Lobby, match: Match) -> Lobby:
    by_owner = {sitter.who: sitter for sitter in lobby.seats if sitter.who}
    seats = []
    for side in match.sides.all():
        for seat in side.seats.all():
            player = seat.player
            bot = player.bot_level or (match.game.usual_bot if side.withdrawn else None)
            who = "" if bot else player.public_id
            sitter = by_owner.pop(
                who, LobbySeat(seat.symbol, who=who, bot=bot, withdrawn=side.withdrawn)
            )
            seats.append(replace(sitter, name=player.name, symbol=seat.symbol))
    for unseated in by_owner.values():
        lobby = lobby.with_removal(unseated)
    return replace(lobby, seats=tuple(seats)).without_removals(*(sitter.who for sitter in seats))


def _without_hidden_names(lobby: Lobby, match: Match | None) -> Lobby:
    """A casual room's seats have the names typed in it, until the match says that one is hidden."""
    if lobby.fixed or match is None:
        return lobby
    codes = {seat.position: seat.player.name for seat in match.seats if seat.player.private_name}
    seats = (replace(seat, name=codes.get(at, seat.name)) for at, seat in enumerate(lobby.seats))
    return replace(lobby, seats=tuple(seats))


def _can_take_round(match: Match, lobby: Lobby) -> bool:
    """Whether the round in play could still be recorded."""
    return (
        match.status == Match.Status.PLAYING
        and match.rounds_played + 1 == lobby.number
        and len({*lobby.playing, *match.sitting_out}) == len(lobby.seats)
    )


def _deal(room: Room, state: RoomState, cache: MatchCache) -> tuple[str, Lobby]:
    lobby = with_matched_bots(room.game, state.lobby)
    if lobby.match is None:
        players = [(sitter.name, None if sitter.who else sitter.bot) for sitter in lobby.seats]
        sides = by_side(lobby.shape(len(players)), players)
        symbols = [sitter.symbol for sitter in lobby.seats]
        started = lifecycle.start_room_match(room, lobby.matches, lobby.options, sides, symbols)
        # At a set deal this lets a name be hidden. One person alone is on no record.
        guests.link_seats_to_profiles(room, started, [sitter.who for sitter in lobby.seats])
        lobby = replace(lobby, match=started.public_id, previous=None)
    match = cache.load(lobby.match)
    lobby = synced_with(_without_hidden_names(lobby, match), match)
    if match is None or lobby.phase == Phase.FINISHED:
        return LOBBY, lobby
    number, sitting_out = match.rounds_played + 1, match.sitting_out
    return DEAL, replace(
        lobby,
        phase=Phase.PLAYING,
        # A guided round begins with a tour of the table.
        paused=lobby.guided and number == 1,
        number=number,
        playing=tuple(seat for seat in range(len(lobby.seats)) if seat not in sitting_out),
    )


def _record(room: Room, state: RoomState, cache: MatchCache) -> tuple[str, Lobby]:
    lobby = state.lobby
    counted = dict(zip(lobby.playing, room.game.engine.result(state.round) or (), strict=True))
    if lobby.set_round:
        finish_attempt(room, lobby.match, [*counted.values()])
        lobby = replace(lobby, ending=True)
    if match := cache.take(lobby.match):
        facts = [counted.get(seat, {}) for seat in range(len(lobby.seats))]
        seed, played = (
            round_seed(room, state.deal),
            device_rounds(room, state, [*counted.values()]),
        )
        store = log.writer.scribe.commit if log.writer.scribe.is_ready else None
        if match := record_played_round(match, lobby.number, facts, seed, played, store):
            cache.keep(match)
            return LOBBY, synced_with(_scored(lobby), match)
    return _after_round(lobby, cache)


def _end(room: Room, state: RoomState, cache: MatchCache) -> tuple[str, Lobby]:
    lobby = replace(state.lobby, ending=False)
    match = lifecycle.find_match(lobby.match or "")
    if match and not match.rounds_played and not lobby.fixed:
        abandon(match)
        return LOBBY, for_next_match(lobby)
    if match:
        lifecycle.end_match(match)
    return _after_round(lobby, cache)


def _after_round(lobby: Lobby, cache: MatchCache) -> tuple[str, Lobby]:
    return LOBBY, _reloaded(_scored(lobby), cache)


def _scored(lobby: Lobby) -> Lobby:
    return replace(lobby.with_ready(False), phase=Phase.SCORED, paused=False)


def _reloaded(lobby: Lobby, cache: MatchCache) -> Lobby:
    # Only a fixture's seats follow its match. Otherwise the totals are all that is read.
    read = lifecycle.load_match if lobby.fixed else lifecycle.find_match
    return synced_with(lobby, cache.if_current(lobby.match) or read(lobby.match or ""))
