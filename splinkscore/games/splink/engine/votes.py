"""Agreeing to shift the decks or to end the round.

Each person chooses one or the other, so an open vote to end never blocks a vote to shift.
"""

from splinkscore.games.engine import Events, IllegalMove
from splinkscore.games.splink.engine.state import State, Vote
from splinkscore.games.splink.engine.timing import VOTE_LASTS
from splinkscore.i18n import gettext as _

CHOICES = ("shift", "end")


def voters(state: State) -> list[int]:
    """Whose agreement is needed. Bots always agree."""
    return [seat for seat in state.playing() if seat not in state.bots]


def choice_of(state: State, seat: int) -> str | None:
    return dict(state.vote.choices).get(seat) if state.vote else None


def cast(state: State, seat: int, choice: str | None, events: Events) -> State:
    if state.freeze:
        raise IllegalMove("frozen", _("Votes wait until the FREEZE is over."))
    if seat not in voters(state):
        raise IllegalMove("no_vote", _("Only people who are still in and at the table can vote."))
    if choice == choice_of(state, seat):
        message = _("Your vote is already counted.") if choice else _("You have not voted.")
        raise IllegalMove("same_vote", message)
    if choice is None:
        return withdraw(state, seat, events)
    choices, until = state.vote or Vote((), state.now + VOTE_LASTS)
    events.append({"type": "vote", "seat": seat, "for": choice})
    return state._replace(vote=Vote(tuple(sorted({**dict(choices), seat: choice}.items())), until))


def withdraw(state: State, seat: int, events: Events) -> State:
    if state.vote is None or choice_of(state, seat) is None:
        return state
    events.append({"type": "vote", "seat": seat, "for": None})
    choices = tuple(pair for pair in state.vote.choices if pair[0] != seat)
    if not choices:
        return close(state, "withdrawn", events)
    return state._replace(vote=Vote(choices, state.vote.until))


def close(state: State, reason: str, events: Events) -> State:
    if state.vote is None:
        return state
    events.append({"type": "vote_closed", "reason": reason})
    return state._replace(vote=None)


def agreed(state: State) -> str | None:
    """What the voters have chosen, if they have all chosen the same."""
    choices = {choice_of(state, seat) for seat in voters(state)}
    return choices.pop() if len(choices) == 1 else None
