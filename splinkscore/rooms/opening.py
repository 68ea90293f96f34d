"""The first entry of a new room's log, for each kind of room."""

from dataclasses import replace

from splinkscore.games.game import Game
from splinkscore.models import Match, Room
from splinkscore.options import Number
from splinkscore.rooms.lobby import Lobby, LobbySeat
from splinkscore.rooms.match_sync import synced_with
from splinkscore.services.rooms import lifecycle
from splinkscore.services.rooms.bots import bot_names

USUAL_PLAYERS = 4


def for_friends(game: Game, who: str, name: str) -> Room:
    return lifecycle.open_room(game, _lobby(game, who, name, USUAL_PLAYERS).to_json())


def against_bots(
    game: Game, who: str, name: str, level: int | None, *, guided: bool = False
) -> Room:
    """It deals as soon as its player arrives. A guided match has one opponent.

    With no level, the bots match the player, and are the easiest until a round has been played.
    """
    matched, level = level is None, level or 1
    lobby = _lobby(game, who, name, 2 if guided else USUAL_PLAYERS)
    names = bot_names([name])
    bots = (replace(sitter, name=next(names), bot=level) for sitter in lobby.seats[1:])
    lobby = replace(lobby, seats=(lobby.seats[0], *bots), guided=guided)
    if lobby.team_size > 1:
        # Easy opponents are welcome; a partner who never gets out is not.
        lobby = lobby.with_seat(1, replace(lobby.seats[1], bot=max(level, game.usual_bot)))
    if matched:
        lobby = replace(lobby, seats=tuple(replace(s, strength=s.bot) for s in lobby.seats))
    return lifecycle.open_room(game, lobby.with_ready(True).to_json())


def for_fixture(match: Match) -> Room:
    """Load the match `with_sides()`. Everyone who asks gets the same room."""
    lobby = Lobby(
        options=match.options, team_size=match.shape[0], seats=(), fixed=True, match=match.public_id
    )
    return lifecycle.open_room(match.game, synced_with(lobby, match).to_json(), match)


def _lobby(game: Game, who: str, name: str, players: int) -> Lobby:
    first, *rest = game.clean_symbols(players, None)
    size = game.team_sizes[0] if players > 2 else 1
    numbers = [option for option in game.options.declared.values() if isinstance(option, Number)]
    offered = {o.key: o.default_for_singles for o in numbers if o.default_for_singles}
    return Lobby(
        options=game.clean_options(offered if size == 1 else {}),
        team_size=size,
        seats=(LobbySeat(first, name, who), *map(LobbySeat, rest)),
        host=who,
    )
