"""Rounds played out in a room's log on a virtual clock, through the room's own steps."""

from dataclasses import replace

from splinkscore.games.simulation import SimulatedPlayer, play_round
from splinkscore.models import Match, Move
from splinkscore.rooms import log, match_sync
from splinkscore.rooms import state as states
from splinkscore.rooms.draft import Draft
from splinkscore.rooms.match_cache import MatchCache


def play_out(room, strength=4, strategy=""):
    """The room's next round, with a bot of that strength moving for each person. Gives its deal."""
    state = None
    for entry in log.read(room):
        state = states.apply(room, state, entry)[0]
    draft = Draft(room, state, set(), 0, ticking=True)

    def store():
        Move.objects.bulk_create(Move(room=room, **entry._asdict()) for entry in draft.entries)
        draft.entries.clear()

    def take_step():
        step = match_sync.next_step(room, draft.state)
        kind, lobby = step(room, draft.state, MatchCache())
        draft.change(lobby, kind)

    draft.change(replace(state.lobby.with_ready(True), present=tuple(state.lobby.people)))
    draft.now = 0
    take_step()
    lobby, seed = draft.state.lobby, states.round_seed(room, draft.state.deal)
    players = [
        SimulatedPlayer(sitter.bot_strength) if sitter.bot else SimulatedPlayer(strength, strategy)
        for sitter in lobby.seats
    ]
    shape = lobby.shape(len(players))
    played = play_round(
        room.game, lobby.options, shape, seed, players, lobby.set_round or lobby.number
    )
    for draft.now, seat, move in played.log:
        draft.add(states.PLAY, move, seat)
    store()
    take_step()
    store()
    return lobby


def match_in(room):
    return Match.objects.filter(room=room).latest("pk")
