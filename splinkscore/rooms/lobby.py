"""Everything about a room except its cards. It is logged whole whenever it changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, Self

from splinkscore.games.game import Game
from splinkscore.options import RawOptions

FORMAT = 1
MOST_REMOVED = 50


class Phase(StrEnum):
    SEATING = "seating"
    PLAYING = "playing"
    SCORED = "scored"
    FINISHED = "finished"


@dataclass(frozen=True)
class LobbySeat:
    """A seat. With both `who` and `bot`, a bot is standing in until its owner returns."""

    symbol: str
    name: str = ""
    who: str = ""
    """Its owner: a device's id, or in a tournament a player's. Never sent to clients."""
    bot: int | None = None
    ready: bool = False
    withdrawn: bool = False
    """Out of the tournament. A bot finishes a round that they were dealt into."""
    strength: float | None = None
    """Only for a bot that matches the people at the table. `bot` is then the nearest level."""

    @property
    def bot_strength(self) -> float:
        """For a seat with a bot."""
        return (self.bot or 0) if self.strength is None else self.strength

    @property
    def is_empty(self) -> bool:
        return not (self.who or self.bot)

    @property
    def is_person(self) -> bool:
        return bool(self.who and not self.bot)


@dataclass(frozen=True, kw_only=True)
class Lobby:
    options: RawOptions
    team_size: int
    seats: tuple[LobbySeat, ...]
    host: str = ""
    fixed: bool = False
    """A tournament's room, whose seats and options are not the players' to change."""
    guided: bool = False
    set_round: int = 0
    """In a try at a set deal, the round that it is dealt as. Such a room plays no other."""
    counts: bool = False
    """A first try at a set deal, which has no pause and no hints."""
    phase: str = Phase.SEATING
    paused: bool = False
    ending: bool = False
    """The host has asked to end the match early."""

    match: str | None = None
    matches: int = 0
    """How many matches came before this one in the room."""
    previous: str | None = None
    """The match just finished, whose result stays on show while a rematch is being seated."""
    number: int = 0
    """The round being played, or last played."""
    playing: tuple[int, ...] = ()
    """The seats that were dealt in. The engine knows a seat by its index here."""
    totals: tuple[int, ...] = ()

    present: tuple[str, ...] = ()
    doubted: tuple[str, ...] = ()
    """Marked present, but waiting for a process to confirm it. See `attendance.py`."""
    banned: tuple[str, ...] = ()
    removed: Mapping[str, str] = field(default_factory=dict)
    """Those whom someone else removed, each with the name on their seat, so as to tell them."""

    def to_json(self) -> dict[str, Any]:
        """It shares the lobby's own values, since `asdict`'s deep copy would hold up moves."""
        values = {part.name: getattr(self, part.name) for part in fields(self)}
        return {"format": FORMAT, **values, "seats": [{**vars(seat)} for seat in self.seats]}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any], game: Game) -> Self:
        values: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in stored.items()
            if name != "format"
        }
        values["seats"] = tuple(LobbySeat(**seat) for seat in stored["seats"])
        values["options"] = game.options.read(stored["options"])
        return cls(**values)

    def with_seat(self, seat: int, sitter: LobbySeat) -> Self:
        return replace(self, seats=(*self.seats[:seat], sitter, *self.seats[seat + 1 :]))

    def with_ready(self, ready: bool) -> Self:
        return replace(self, seats=tuple(replace(sitter, ready=ready) for sitter in self.seats))

    def with_removal(self, sitter: LobbySeat) -> Self:
        removed = [*self.removed.items(), (sitter.who, sitter.name)]
        return replace(self, removed=dict(removed[-MOST_REMOVED:]))

    def without_removals(self, *back: str) -> Self:
        return replace(self, removed={who: n for who, n in self.removed.items() if who not in back})

    def seats_of(self, who: str) -> list[int]:
        return [seat for seat, sitter in enumerate(self.seats) if who and sitter.who == who]

    def shape(self, seats: int) -> list[int]:
        return [self.team_size] * (seats // self.team_size)

    @property
    def people(self) -> set[str]:
        return {sitter.who for sitter in self.seats if sitter.who}

    @cached_property  # this and the next two are read for every move
    def attended(self) -> bool:
        return any(sitter.who in self.present for sitter in self.seats)

    @cached_property
    def running(self) -> bool:
        """Whether the round's clock runs. Bots do not play on when every person has left."""
        return self.phase == Phase.PLAYING and not self.paused and self.attended

    @cached_property
    def wants_deal(self) -> bool:
        return (
            self.phase in (Phase.SEATING, Phase.SCORED)
            and self.attended
            and not (self.set_round and self.number)
            and all(sitter.bot or (sitter.who and sitter.ready) for sitter in self.seats)
        )

    @property
    def acting_host(self) -> str:
        """While the host is away, the first person present acts for them."""
        if self.fixed or self.host in self.present:
            return self.host
        return next((s.who for s in self.seats if s.who in self.present), self.host)

    def dealt_in(self) -> list[LobbySeat]:
        return [self.seats[seat] for seat in self.playing]

    def bots(self) -> frozenset[int]:
        return frozenset(at for at, sitter in enumerate(self.dealt_in()) if sitter.bot)

    def absent(self) -> frozenset[int]:
        return frozenset(
            at for at, s in enumerate(self.dealt_in()) if s.is_person and s.who not in self.present
        )

    def public(self) -> dict[str, Any]:
        """What everyone in the room is told. Nobody's `who` is in it."""
        shown = ("options", "team_size", "fixed", "guided", "phase", "paused", "match", "number")
        return {name: getattr(self, name) for name in (*shown, "previous", "playing", "totals")} | {
            "practice": len(self.people) == 1 and not (self.fixed or self.counts),
            "set_deal": bool(self.set_round),
            "counts": self.counts,
            "solo": len(self.people) == 1,
            "seats": [
                {
                    "name": sitter.name,
                    "symbol": sitter.symbol,
                    "person": bool(sitter.who),
                    "bot": sitter.bot,
                    "strength": sitter.strength,
                    "ready": sitter.ready or bool(sitter.bot),
                    "withdrawn": sitter.withdrawn,
                    "present": sitter.who in self.present,
                    "host": bool(sitter.who) and sitter.who == self.acting_host,
                }
                for sitter in self.seats
            ],
        }
