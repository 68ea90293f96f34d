"""Making a new Splash Pile, so that a Dive is always possible."""

from splinkscore.games.deck_splash.engine.state import Events, State
from splinkscore.games.shuffling import shuffled


def reshuffle(state: State, events: Events) -> State:
    splash = shuffled(state.discards[:-1], f"{state.seed}/reshuffle/{len(state.turns)}")
    events.append({"type": "reshuffle", "splash": len(splash)})
    return state._replace(splash=tuple(splash), discards=state.discards[-1:])
