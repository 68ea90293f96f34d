"""A finished round, move by move, as everyone saw it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from splinkscore.games.review import Frame
from splinkscore.games.scoring import ScoreFacts
from splinkscore.models import Match
from splinkscore.models.keys import digest
from splinkscore.rooms import state as states
from splinkscore.rooms.lobby import Lobby
from splinkscore.rooms.state import DEAL, PLAY, RoomEntry, round_seed

MOST_MOVES = 5000


class FinishedRound(NamedTuple):
    lobby: Lobby
    frames: list[Frame]
    facts: Sequence[ScoreFacts] = ()
    """What was counted for each seat that was dealt in."""

    def public(self) -> dict[str, Any]:
        return {"lobby": self.lobby.public(), "frames": self.frames}


def deals(match: Match) -> dict[int, int]:
    """The `seq` at which each of a match's recorded rounds was dealt, by round number."""
    if match.room is None:
        return {}
    dealt = match.room.moves.filter(kind=DEAL, body__match=match.public_id)
    # Recording a round leaves a receipt, named after the deal's seed. A deal has none if it was
    # broken off, or if a round from a pad took its place.
    recorded = set(match.receipts.values_list("submission", flat=True))
    return {
        number: seq
        for number, seq in dealt.values_list("body__number", "seq")
        if number <= match.rounds_played and digest(round_seed(match.room, seq)) in recorded
    }


def finished_round(match: Match, number: int) -> FinishedRound | None:
    """None unless the round was played to its end in a room."""
    room, deal = match.room, deals(match).get(number)
    if room is None or deal is None:
        return None
    engine, state, frames = room.game.engine, None, list[Frame]()
    rows = room.moves.filter(seq__gte=deal).values_list(*RoomEntry._fields)[:MOST_MOVES]
    for entry in map(RoomEntry._make, rows):
        if state and entry.kind == DEAL:
            break
        state, events = states.apply(room, state, entry)
        if entry.kind in (DEAL, PLAY):
            frames.append({"now": state.at, "view": engine.view(state.round), "events": events})
        if (facts := engine.result(state.round)) is not None:
            return FinishedRound(state.lobby, frames, facts)
    return None
