"""The moves that were open to a seat, how long each waited, and what became of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from splinkscore.games.engine import Json
from splinkscore.games.review import Frame, attended
from splinkscore.games.splink.bots.memory import UNSEEN
from splinkscore.games.splink.bots.position import Position, read_position
from splinkscore.games.splink.cards import NEXT, WILD, Card
from splinkscore.games.splink.engine.legal import CardMove, as_moves
from splinkscore.games.splink.engine.state import ASSIST, STACK

CARD_MOVES = ("play", "stash", "combine")


class Fate(Enum):
    TAKEN = auto()
    FLIPPED_PAST = auto()
    BEATEN = auto()
    """Someone else's card took its place."""
    LOST = auto()
    """Covered, shifted away, or shut out by the seat's own move."""
    LEFT = auto()
    """Still there when the round ended."""


class Wait(NamedTuple):
    """A stretch in which the seat was free to make a move, and moved no card at all."""

    frame: int
    move: Json
    length: int = 0


@dataclass
class Opening:
    card: Card
    from_stack: bool
    longest: Wait
    current: Wait | None = None
    waited: int = 0
    """All the time for which the seat was free to make it."""
    fitted_when_shown: bool = False
    """The seat turned it up itself, so no other player's move came as a surprise."""
    fate: Fate = Fate.LEFT
    beaten_by: int | None = None

    def wait(self, frame: int, move: Json, length: int) -> None:
        current = self.current or Wait(frame, move)
        self.current = current._replace(length=current.length + length)
        self.waited += length
        if self.current.length >= self.longest.length:
            self.longest = self.current


def free_to_move(frames: Sequence[Frame], seat: int) -> list[bool]:
    """For each frame, whether the seat's player could have moved."""
    views = (frame["view"] for frame in frames)
    return [
        here
        and not (view["over"] or view["seats"][seat]["out"])
        and (not view["freeze"] or view["freeze"]["seat"] == seat)
        for here, view in zip(attended(frames, seat), views, strict=True)
    ]


def openings(frames: Sequence[Frame], seat: int) -> Iterator[Opening]:
    waiting: dict[tuple[Card, bool], Opening] = {}
    for at, (frame, free) in enumerate(zip(frames, free_to_move(frames, seat), strict=True)):
        moves = _moves_worth_making(frame["view"], seat)
        own = {event["type"] for event in frame["events"] if event.get("seat") == seat}
        for key, opening in list(waiting.items()):
            if key not in moves:
                yield _closed(waiting.pop(key), frame["events"], seat)
            elif not own.isdisjoint(CARD_MOVES):
                opening.current = None
        if free and at + 1 < len(frames):
            for key, move in moves.items():
                new = Opening(*key, Wait(at, move), fitted_when_shown="flip" in own)
                waiting.setdefault(key, new).wait(at, move, frames[at + 1]["now"] - frame["now"])
    yield from waiting.values()


def _closed(opening: Opening, events: Sequence[Json], seat: int) -> Opening:
    opening.fate = Fate.LOST
    for event in events:
        if event["type"] == "flip" and opening.longest.move["from"] == ASSIST:
            opening.fate = Fate.FLIPPED_PAST
        elif event["type"] == "play" and event["seat"] != seat:
            opening.fate, opening.beaten_by = Fate.BEATEN, event["seat"]
        elif event["type"] in CARD_MOVES and event["card"] == opening.card:
            opening.fate = Fate.TAKEN
    return opening


def _moves_worth_making(view: Json, seat: int) -> dict[tuple[Card, bool], Json]:
    """The best move for each card that can score or leave the Stack, by (card, from the Stack)."""
    mine = view["seats"][seat]
    assist = [UNSEEN] * (mine["turned"] - 1) + [mine["assist"]] if mine["turned"] else []
    if mine["out"]:
        return {}
    position = read_position(view, seat, assist)
    tops = [(pile["id"], pile["card"]) for pile in view["piles"]]
    moves: dict[tuple[Card, bool], Json] = {}
    for move in sorted(position.card_moves(), key=lambda move: not _frees_stack(position, move)):
        if _worth_making(position, move):
            moves.setdefault((move.card, move.source == STACK), as_moves(move, tops)[0])
    return moves


def _worth_making(position: Position, move: CardMove) -> bool:
    if isinstance(move.to, int):
        return move.source == STACK
    # Saving a WILD in the Stash is good play, until it could get the Stack moving.
    saved = move.card == WILD and isinstance(move.source, int)
    return not saved or _frees_stack(position, move)


def _frees_stack(position: Position, move: CardMove) -> bool:
    top = position.hand.stack[0]
    return isinstance(move.to, str) and NEXT.get(move.to) == top and top not in position.wanted()
