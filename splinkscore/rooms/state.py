"""A room's state, built by applying its log. The same entries always give the same state."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from splinkscore.games.engine import Json
from splinkscore.models import Move, Room
from splinkscore.rooms.lobby import Lobby

LOBBY, DEAL, PLAY = Move.Kind.LOBBY.value, Move.Kind.DEAL.value, Move.Kind.PLAY.value


class RoomEntry(NamedTuple):
    seq: int
    kind: str
    at: int
    seat: int | None
    key: str
    body: Json


class RoomState(NamedTuple):
    seq: int
    lobby: Lobby
    deal: int | None = None
    """The `seq` of the deal, which names the round."""
    round: Any = None
    """The engine's state. It holds the hidden cards."""
    at: int = 0
    presence: Json | None = None
    """What the engine was last told about who is there."""
    moves: tuple[int, ...] = ()
    """How many each seat has made in this round."""


def round_seed(room: Room, deal: int | None) -> str:
    return room.set_seed or f"{room.seed}/{deal}"


def apply(
    room: Room, state: RoomState | None, entry: RoomEntry
) -> tuple[RoomState, Sequence[Json]]:
    """The next state and what everyone saw happen. A deal needs no earlier state."""
    engine, seat = room.game.engine, entry.seat
    if entry.kind == DEAL:
        lobby = Lobby.from_json(entry.body, room.game)
        seats, bots = len(lobby.playing), lobby.bots()
        seed = round_seed(room, entry.seq)
        number = lobby.set_round or lobby.number
        dealt = engine.deal(lobby.options, lobby.shape(seats), seed, bots, number)
        presence = engine.presence(frozenset(), bots)
        return RoomState(entry.seq, lobby, entry.seq, dealt, 0, presence, (0,) * seats), ()
    if state is None:
        return RoomState(entry.seq, Lobby.from_json(entry.body, room.game)), ()
    if entry.kind == LOBBY:
        return state._replace(
            seq=entry.seq, lobby=Lobby.from_json(entry.body, room.game), at=entry.at
        ), ()

    played, events = engine.apply(state.round, seat, entry.body, entry.at)
    moves = state.moves
    if seat is not None:
        moves = (*moves[:seat], moves[seat] + 1, *moves[seat + 1 :])
    told = entry.body if entry.body["type"] == "presence" else state.presence
    return RoomState(entry.seq, state.lobby, state.deal, played, entry.at, told, moves), events
