"""Match me in a room: what each round shows about its people, and the bots' strength at a deal."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from django.db.models import Max

from splinkscore.games.game import Game
from splinkscore.games.matching import RoundSummary
from splinkscore.games.scoring import ScoreFacts
from splinkscore.models import DeviceRound, Room
from splinkscore.queries.device_rounds import progress
from splinkscore.rooms.lobby import Lobby
from splinkscore.rooms.state import RoomState


def with_matched_bots(game: Game, lobby: Lobby) -> Lobby:
    """Matched bots take the mean level of those at the table who have one."""
    if lobby.set_round or all(sitter.strength is None for sitter in lobby.seats):
        return lobby
    levels = [known.levels[-1] for who in lobby.people if (known := progress(who, game))]
    if not levels:
        return lobby
    strength = round(fmean(levels), 2)
    level = game.bots.nearest_level(strength)
    seats = (
        sitter if sitter.strength is None else replace(sitter, bot=level, strength=strength)
        for sitter in lobby.seats
    )
    return replace(lobby, seats=tuple(seats))


def device_rounds(room: Room, state: RoomState, facts: Sequence[ScoreFacts]) -> list[DeviceRound]:
    """The finished round of each person in a casual room, not yet given its match or stored."""
    game, lobby, sitters = room.game, state.lobby, state.lobby.dealt_in()
    if lobby.fixed:
        return []
    options, view = game.clean_options(lobby.options), game.engine.view(state.round)
    scores = game.seat_scores(options, facts)
    sides = game.side_scores(options, lobby.shape(len(sitters)), facts)
    best = min(sides) if game.lowest_wins else max(sides)
    bots = {seat: sitter.bot_strength for seat, sitter in enumerate(sitters) if sitter.bot}
    summary = RoundSummary(view, scores, bots, _last_moves(room, state) if bots else {})
    return [
        DeviceRound(
            who=sitter.who,
            game_key=game.key,
            number=lobby.number,
            seat=seat,
            score=scores[seat],
            won=sides[seat // lobby.team_size] == best,
            # A device in several seats is shared, so its play is no one person's. A set deal's
            # cards may be known, and its bots were not chosen for this player.
            performance=game.matching.performance(summary, seat)
            if len(lobby.seats_of(sitter.who)) == 1 and not lobby.set_round
            else None,
        )
        for seat, sitter in enumerate(sitters)
        if sitter.is_person
    ]


def _last_moves(room: Room, state: RoomState) -> dict[int, int]:
    """When each seat last moved in the round."""
    moves = room.moves.filter(seq__gt=state.deal or 0, seq__lte=state.seq)
    latest = moves.values_list("seat").annotate(Max("at")).order_by()
    return {seat: at for seat, at in latest if seat is not None}
