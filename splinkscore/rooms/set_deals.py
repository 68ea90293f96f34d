"""Rooms for a set deal, and making a set deal of a round that was played."""

from datetime import date
from typing import Any

from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models import Attempt, Deal, Match, Room
from splinkscore.rooms.lobby import Lobby, LobbySeat
from splinkscore.rooms.replay import FinishedRound, deals
from splinkscore.rooms.state import round_seed
from splinkscore.services.rooms.bots import bot_names
from splinkscore.services.rooms.deals import begin_attempt, daily_deal, send_round


def play_day(day: date, who: str, name: str) -> Room:
    return play(daily_deal(day), who, name)


def play(deal: Deal, who: str, name: str, rival: Attempt | None = None) -> Room:
    """It deals as soon as its player arrives."""
    game, names = deal.game, bot_names([name])
    symbols = game.clean_symbols(len(deal.strengths), None)
    seats = []
    for seat, (symbol, strength) in enumerate(zip(symbols, deal.strengths, strict=True)):
        if seat == deal.seat:
            seats.append(LobbySeat(symbol, name, who, ready=True))
        else:
            level = game.bots.nearest_level(strength)
            between = None if strength == level else strength
            seats.append(LobbySeat(symbol, next(names), bot=level, strength=between))

    def lobby(counts: bool) -> dict[str, Any]:
        return Lobby(
            options=game.options.read(deal.options),
            team_size=deal.team_size,
            seats=tuple(seats),
            host=who,
            set_round=deal.number,
            counts=counts,
        ).to_json()

    return begin_attempt(deal, who, lobby, rival)


def challenge(match: Match, played: FinishedRound, seat: int, who: str) -> Attempt:
    """The try that stands for this seat's round. In it, bots take the other people's seats."""
    room, lobby, game = match.room, played.lobby, match.game
    if room is None:
        raise Conflict(_("Only a round that was played on screen can be sent."))
    if room.set_seed:
        return room.attempt
    deal = Deal(
        game_key=game.key,
        seed=round_seed(room, deals(match)[lobby.number]),
        options=dict(lobby.options),
        team_size=lobby.team_size,
        strengths=[sitter.bot_strength or game.usual_bot for sitter in lobby.dealt_in()],
        seat=seat,
        number=lobby.number,
    )
    return send_round(deal, who, match.seats[lobby.playing[seat]].player, played.facts)
