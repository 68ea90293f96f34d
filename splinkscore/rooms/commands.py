"""What people can ask of a room, other than moves. Each gives the next lobby, or a refusal."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from splinkscore.errors import Conflict, Refusal
from splinkscore.games.engine import MalformedMove
from splinkscore.games.game import Game, shape_of
from splinkscore.names import clean_name
from splinkscore.rooms.lobby import Lobby, LobbySeat, Phase
from splinkscore.services.rooms.bots import bot_names

MOST_BANNED = 50


class NotAllowed(Refusal):
    code = "forbidden"


@dataclass(frozen=True)
class Command:
    game: Game
    lobby: Lobby
    who: str
    is_host: bool
    message: Mapping[str, Any]

    def carry_out(self) -> Lobby:
        kind = self.message["type"]
        if kind not in COMMANDS:
            raise MalformedMove(_("A message’s “type” is move, ping, %s.") % ", ".join(COMMANDS))
        if self.lobby.set_round and kind not in ("ready", "pause"):
            raise Conflict(_("This deal is one round, at the same table for everyone."))
        return COMMANDS[kind](self)

    def field(self, key: str, kind: type, allowed: Container[object] | None = None) -> Any:
        value = self.message.get(key)
        if type(value) is not kind or (allowed is not None and value not in allowed):
            raise MalformedMove(_("This message’s “%s” is missing or not valid.") % key)
        return value

    def seat(self, key: str = "seat") -> tuple[int, LobbySeat]:
        seat: int = self.field(key, int, range(len(self.lobby.seats)))
        return seat, self.lobby.seats[seat]

    def need_host(self) -> None:
        if not self.is_host:
            raise NotAllowed(_("Only the host can do that."))

    def need_open_seats(self) -> None:
        if self.lobby.fixed or self.lobby.phase != Phase.SEATING:
            raise Conflict(_("The seats and options are fixed for this match."))

    def need_seat(self) -> list[int]:
        if seats := self.lobby.seats_of(self.who):
            return seats
        raise NotAllowed(_("You are watching. Take a seat first."))


def sit(command: Command) -> Lobby:
    """Take a seat or move to it. With `also`, one device holds several seats."""
    command.need_open_seats()
    lobby, who = command.lobby, command.who
    seat, sitter = command.seat()
    if not who or who in lobby.banned:
        raise NotAllowed(_("You can watch this room, but not play in it."))
    name = clean_name(command.field("name", str))
    also = command.game.takes_turns and command.message.get("also") is True
    # On a slow network, a device may ask for the seat that it has just given to another of its
    # players. The new player then gets the first free seat.
    filled = also and sitter.who == who and sitter.name != name
    free = [(at, other) for at, other in enumerate(lobby.seats) if other.is_empty]
    if sitter.who not in ("", who) or (filled and not free):
        raise Conflict(_("%s has that seat.") % sitter.name)
    if filled:
        seat, sitter = free[0]
    if not sitter.who and not also:
        for old in lobby.seats_of(who)[:1]:
            lobby = lobby.with_seat(old, LobbySeat(lobby.seats[old].symbol))
    return lobby.with_seat(seat, LobbySeat(sitter.symbol, name, who)).without_removals(who)


def remove(command: Command) -> Lobby:
    """Anyone may leave; the host may remove. In mid-match a bot plays the seat to the end."""
    lobby = command.lobby
    seat, sitter = command.seat()
    if lobby.fixed:
        command.need_open_seats()
    if not sitter.who or sitter.who != command.who:
        command.need_host()
    if sitter.who not in ("", command.who):
        lobby = lobby.with_removal(sitter)
        if command.message.get("block") is True:
            lobby = replace(lobby, banned=(*lobby.banned, sitter.who)[-MOST_BANNED:])
    if lobby.phase == Phase.SEATING:
        return lobby.with_seat(seat, LobbySeat(sitter.symbol))
    return lobby.with_seat(seat, replace(sitter, who="", bot=sitter.bot or command.game.usual_bot))


def bot(command: Command) -> Lobby:
    command.need_host()
    lobby, level = command.lobby, command.field("level", int, command.game.bot_levels)
    seat, sitter = command.seat()
    if sitter.who in lobby.present:
        raise Conflict(_("%s is here, so a bot cannot take their seat.") % sitter.name)
    if not sitter.who:
        command.need_open_seats()
    name = sitter.name or next(bot_names(other.name for other in lobby.seats))
    # Not a stand-in for someone who is away, who would come back to a seat that has a strength.
    strength = level if command.message.get("match_me") is True and not sitter.who else None
    return lobby.with_seat(seat, replace(sitter, name=name, bot=level, strength=strength))


def symbol(command: Command) -> Lobby:
    command.need_open_seats()
    lobby, wanted = command.lobby, command.field("symbol", str, command.game.symbols)
    seat, sitter = command.seat()
    if seat not in lobby.seats_of(command.who):
        command.need_host()
    for other, holder in enumerate(lobby.seats):
        if holder.symbol == wanted:
            lobby = lobby.with_seat(other, replace(holder, symbol=sitter.symbol))
    return lobby.with_seat(seat, replace(sitter, symbol=wanted))


def swap(command: Command) -> Lobby:
    command.need_host()
    command.need_open_seats()
    (one, first), (other, second) = command.seat(), command.seat("with")
    return command.lobby.with_seat(one, second).with_seat(other, first).with_ready(False)


def table(command: Command) -> Lobby:
    """Set the number of seats, the size of a team, and the options."""
    command.need_host()
    command.need_open_seats()
    game, seats = command.game, list(command.lobby.seats)
    size = command.field("team_size", int, game.team_sizes)
    count = command.field("players", int, range(2, game.most_players + 1))
    game.check_shape(shape_of(count, size))
    options = game.clean_options(command.field("options", dict))
    if sum(bool(sitter.who) for sitter in seats) > count:
        raise Conflict(_("More people than that are seated. Remove someone first."))
    while len(seats) > count:
        seats.remove(min(reversed(seats), key=lambda sitter: (bool(sitter.who), bool(sitter.bot))))
    spare = (key for key in game.symbols if key not in {sitter.symbol for sitter in seats})
    seats += [LobbySeat(next(spare)) for _seat in range(count - len(seats))]
    lobby = replace(command.lobby, seats=tuple(seats), team_size=size, options=options)
    return lobby.with_ready(False)


def ready(command: Command) -> Lobby:
    lobby, is_ready = command.lobby, command.field("ready", bool)
    for seat in command.need_seat():
        lobby = lobby.with_seat(seat, replace(lobby.seats[seat], ready=is_ready))
    return lobby


def start(command: Command) -> Lobby:
    """Deal without waiting for everyone to say that they are ready."""
    command.need_host()
    if any(sitter.is_empty for sitter in command.lobby.seats):
        raise Conflict(_("Fill every seat first, with a person or a bot."))
    if not command.lobby.attended:
        raise Conflict(_("A round needs at least one person at the table."))
    return command.lobby.with_ready(True)


def pause(command: Command) -> Lobby:
    if command.lobby.people != {command.who}:
        command.need_host()
    if command.lobby.phase != Phase.PLAYING:
        raise Conflict(_("No round is being played."))
    if command.lobby.counts:
        raise Conflict(_("A try that counts cannot be paused."))
    return replace(command.lobby, paused=command.field("paused", bool))


def end(command: Command) -> Lobby:
    command.need_host()
    if command.lobby.phase not in (Phase.PLAYING, Phase.SCORED):
        raise Conflict(_("No match is being played."))
    return replace(command.lobby, ending=True)


def rematch(command: Command) -> Lobby:
    lobby = command.lobby
    if not command.is_host:
        command.need_seat()
    if lobby.fixed or lobby.phase not in (Phase.FINISHED, Phase.SEATING):
        raise Conflict(_("A rematch follows a finished casual match."))
    if lobby.phase == Phase.SEATING:
        return lobby
    for seat, sitter in enumerate(lobby.seats):
        # Free the seat of a removed player, for whom a bot finished the last match.
        if sitter.bot and sitter.name in lobby.removed.values():
            lobby = lobby.with_seat(seat, LobbySeat(sitter.symbol))
    return for_next_match(lobby, lobby.match)


def for_next_match(lobby: Lobby, previous: str | None = None) -> Lobby:
    return replace(
        lobby.with_ready(False),
        phase=Phase.SEATING,
        match=None,
        previous=previous,
        matches=lobby.matches + 1,
        number=0,
        playing=(),
        totals=(),
        guided=False,
    )


COMMANDS: dict[str, Callable[[Command], Lobby]] = {
    command.__name__: command
    for command in (sit, remove, bot, symbol, swap, table, ready, start, pause, end, rematch)
}
