"""Bots at a live table: each decides from the public view, and its move arrives later."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from random import Random

from splinkscore.games.engine import Bot, Json
from splinkscore.models import Room
from splinkscore.rooms.clock import RoomClock
from splinkscore.rooms.state import RoomState, round_seed


@dataclass
class _Player:
    strength: float
    bot: Bot
    random: Random
    number: int = -1
    """How many moves the seat had made when it decided."""
    looks: int = 0
    """How often it has decided again since then, without a move being accepted."""
    move: Json | None = None
    due: float = inf


class BotPlayers:
    """For one round. Every process runs the same bots and gives their moves the same keys."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._players: dict[int, _Player] = {}

    @property
    def due(self) -> float:
        return min(player.due for player in self._players.values()) if self._players else inf

    def seat(self, state: RoomState) -> None:
        """Have one bot for each seat that the lobby gives to a bot."""
        before, self._players = self._players, {}
        for seat, sitter in enumerate(state.lobby.dealt_in()):
            if not sitter.bot:
                continue
            if seat in before and before[seat].strength == sitter.bot_strength:
                self._players[seat] = before[seat]
            else:
                random = Random()
                bot = self._room.game.bots(sitter.bot_strength, seat, random)
                self._players[seat] = _Player(sitter.bot_strength, bot, random)

    def due_moves(self, clock: RoomClock) -> Iterator[tuple[int, str, Json]]:
        """The moves that are due, each with its seat and key."""
        if not (self._players and clock.ticking):
            return
        now = clock.now()
        for seat, player in sorted(self._players.items(), key=lambda item: item[1].due):
            if player.due <= now:
                player.due = inf
                if player.move:
                    yield seat, f"bot:{player.number}", player.move

    def think(self, state: RoomState, view: Json, clock: RoomClock) -> None:
        for seat, player in self._players.items():
            number = state.moves[seat]
            if player.due < inf and player.number == number:
                continue
            player.looks = player.looks + 1 if player.number == number else 0
            # The same seed on every process. Otherwise the shortest of their delays would win,
            # and bots would get faster as processes were added.
            player.random.seed(
                f"{round_seed(self._room, state.deal)}/{seat}/{number}/{player.looks}"
            )
            now = clock.now()
            intent = player.bot.think(view, now)
            player.number, player.move, player.due = number, intent.move, now + max(intent.delay, 1)
