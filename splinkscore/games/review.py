"""What a game says about one seat's play in a finished round.

A reviewer is given views and events, never the engine's state, so it knows no hidden card.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

from splinkscore.games.engine import Json

MOMENTS = 3
SAME_MOMENT = 3_000
"""Misses that began this close together were one lapse."""


class Frame(TypedDict):
    """The table after the deal or a move, and what everyone saw happen."""

    now: int
    view: Json
    events: Sequence[Json]


@dataclass(frozen=True)
class Figure:
    key: str
    label: str
    value: float | None
    """None if there was nothing to count."""
    unit: str = ""
    note: str = ""


@dataclass(frozen=True)
class Miss:
    kind: str
    frame: int
    """Its index in the round's frames. `move` was legal there."""
    at: int
    move: Json
    cost: float
    """An estimate, in points."""
    text: str

    @property
    def clock(self) -> str:
        minutes, seconds = divmod(self.at // 1000, 60)
        return f"{minutes}:{seconds:02}"


@dataclass(frozen=True)
class Alternative:
    label: str
    expected: float
    chosen: bool
    best: bool


@dataclass(frozen=True)
class WeighedTurn:
    """One turn, in a game where each action has an expected score."""

    situation: str
    alternatives: Sequence[Alternative]


@dataclass(frozen=True)
class Review:
    figures: Sequence[Figure]
    misses: Sequence[Miss]
    advice: str
    turns: Sequence[WeighedTurn] = ()

    @property
    def moments(self) -> list[Miss]:
        """The misses that cost most, dearest first. A card that was missed again shows once.

        A second miss from the same lapse shows only if there are too few others.
        """
        dearest: dict[object, Miss] = {}
        for miss in sorted(self.misses, key=lambda miss: -miss.cost):
            dearest.setdefault(miss.move.get("card", miss.frame), miss)
        apart: list[Miss] = []
        for miss in dearest.values():
            if all(abs(miss.at - other.at) >= SAME_MOMENT for other in apart):
                apart.append(miss)
        chosen = sorted(dearest.values(), key=lambda miss: miss not in apart)[:MOMENTS]
        return sorted(chosen, key=lambda miss: -miss.cost)


Reviewer = Callable[[Any, Sequence[Frame], int, Sequence[str]], Review]
"""From the match's options, the round's frames, a person's seat and every seat's name."""


def attended(frames: Sequence[Frame], seat: int) -> list[bool]:
    """For each frame, whether the seat's player was there: not away, with no bot standing in."""
    here, flags = True, []
    for frame in frames:
        for event in frame["events"]:
            if event["type"] == "presence":
                here = seat not in (*event["absent"], *event["bots"])
        flags.append(here)
    return flags
