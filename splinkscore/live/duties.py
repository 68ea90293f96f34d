"""Where a room meets its match: starting it, recording a round, and learning how it stands.

Each may be done twice, by two processes or across a crash, and counts once.
"""

from collections.abc import Callable
from dataclasses import replace

from splinkscore.games.game import by_side
from splinkscore.live.commands import for_next_match
from splinkscore.live.lobby import Lobby, Phase, Sitter
from splinkscore.live.state import DEAL, LOBBY, State, round_seed
from splinkscore.models import Match, Room
from splinkscore.services import rooms
from splinkscore.services.players import guests

Duty = Callable[[Room, State], tuple[str, Lobby]]


def owed(room: Room, state: State) -> Duty | None:
    lobby = state.lobby
    if lobby.phase == Phase.PLAYING and room.game.engine.result(state.round) is not None:
        return _record
    if lobby.ending:
        return _end
    return _deal if lobby.wants_deal else None


def refresh(room: Room, state: State) -> tuple[str, Lobby]:
    """Between rounds, the match may have been changed on a pad or by the organiser."""
    return LOBBY, _caught_up(state.lobby)


def in_step(lobby: Lobby, match: Match | None) -> Lobby:
    if match is None or match.status != Match.Status.PLAYING:
        lobby = replace(lobby, phase=Phase.FINISHED)
    elif lobby.phase == Phase.FINISHED:
        lobby = replace(lobby, phase=Phase.SCORED)
    if match is None:
        return lobby
    if lobby.fixed:
        held = {sitter.who: sitter for sitter in lobby.seats if sitter.who}
        gone = {
            s.position for side in match.sides.all() if side.withdrawn for s in side.seats.all()
        }
        seats = []
        for seat in match.seats:
            player = seat.player
            who = "" if player.bot_level else player.public_id
            sitter = held.get(who, Sitter(seat.symbol, who=who, bot=player.bot_level))
            ready = sitter.ready or seat.position in gone
            seats.append(replace(sitter, name=player.name, symbol=seat.symbol, ready=ready))
        lobby = replace(lobby, seats=tuple(seats))
    return replace(lobby, totals=tuple(side.total for side in match.sides.all()))


def _deal(room: Room, state: State) -> tuple[str, Lobby]:
    lobby = state.lobby
    if lobby.match is None:
        players = [(sitter.name, None if sitter.who else sitter.bot) for sitter in lobby.seats]
        sides = by_side(lobby.shape(len(players)), players)
        symbols = [sitter.symbol for sitter in lobby.seats]
        started = rooms.start_room_match(room, lobby.matches, lobby.options, sides, symbols)
        guests.credit(room, started, [sitter.who for sitter in lobby.seats])
        lobby = replace(lobby, match=started.public_id)
    match = rooms.load_match(lobby.match or "")
    lobby = in_step(lobby, match)
    if match is None or lobby.phase == Phase.FINISHED:
        return LOBBY, lobby
    number, resting = match.rounds_played + 1, match.sitting_out
    return DEAL, replace(
        lobby,
        phase=Phase.PLAYING,
        # A guided round begins with a tour of the table.
        paused=lobby.guided and number == 1,
        number=number,
        playing=tuple(seat for seat in range(len(lobby.seats)) if seat not in resting),
    )


def _record(room: Room, state: State) -> tuple[str, Lobby]:
    lobby = state.lobby
    counted = dict(zip(lobby.playing, room.game.engine.result(state.round) or (), strict=True))
    if match := rooms.load_match(lobby.match or ""):
        facts = [counted.get(seat, {}) for seat in range(len(lobby.seats))]
        rooms.record_played_round(match, lobby.number, facts, round_seed(room, state.deal))
    return _after_round(lobby)


def _end(room: Room, state: State) -> tuple[str, Lobby]:
    lobby = replace(state.lobby, ending=False)
    match = rooms.find_match(lobby.match or "")
    if match and not match.rounds_played and not lobby.fixed:
        return LOBBY, for_next_match(lobby)
    if match:
        rooms.end_match(match)
    return _after_round(lobby)


def _after_round(lobby: Lobby) -> tuple[str, Lobby]:
    scored = replace(lobby.with_ready(False), phase=Phase.SCORED, paused=False)
    return LOBBY, _caught_up(scored)


def _caught_up(lobby: Lobby) -> Lobby:
    # Only a fixture's seats follow its match. Otherwise the totals are all that is read.
    read = rooms.load_match if lobby.fixed else rooms.find_match
    return in_step(lobby, read(lobby.match or ""))
