"""Reviewing a finished round. It replays the log, so it runs in a request and never in an actor."""

from splinkscore.games.game import Game
from splinkscore.games.review import Review
from splinkscore.rooms.replay import FinishedRound


def people(played: FinishedRound) -> dict[int, str]:
    """The seats that can be reviewed, with their names. Bots have nothing to learn."""
    return {seat: sitter.name for seat, sitter in enumerate(played.lobby.dealt_in()) if sitter.who}


def review(game: Game, played: FinishedRound, seat: int) -> Review:
    names = [sitter.name for sitter in played.lobby.dealt_in()]
    return game.review(game.clean_options(played.lobby.options), played.frames, seat, names)
