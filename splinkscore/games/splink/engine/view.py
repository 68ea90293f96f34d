"""What anyone at the table can see. Pages, sockets and bots get nothing else."""

from splinkscore.games.engine import Json
from splinkscore.games.splink.engine import clock, votes
from splinkscore.games.splink.engine.state import Freeze, Hand, State, Vote


def view(state: State) -> Json:
    idle = {"at": state.idle_at, "then": clock.when_idle(state)}
    return {
        "seats": list(map(_seat, state.sides, state.hands)),
        "piles": [
            {"id": id_, "place": place, "card": card, "wild": wild, "seat": seat}
            for id_, place, card, wild, seat, _at in state.piles
        ],
        "limit": state.limit,
        "freeze": state.freeze and _freeze(state.freeze),
        "vote": state.vote and _vote(state, state.vote),
        "shifts": state.shifts,
        "idle": idle if clock.idle_clock_runs(state) else None,
        "absent": sorted(state.absent),
        "over": state.over and state.over._asdict(),
    }


def _seat(side: int, hand: Hand) -> Json:
    stack, stash, assist, turned, points = hand
    return {
        "side": side,
        "stack": stack[0] if stack else None,
        "left": len(stack),
        "stash": list(map(list, stash)),
        "assist": assist[turned - 1] if turned else None,
        "turned": turned,
        "unturned": len(assist) - turned,
        "out": not stack,
        "points": points,
    }


def _freeze(freeze: Freeze) -> Json:
    return {"seat": freeze.seat, "until": freeze.until, "waiting": list(freeze.waiting)}


def _vote(state: State, vote: Vote) -> Json:
    backers = {
        choice: [s for s, held in vote.choices if held == choice] for choice in votes.CHOICES
    }
    return {**backers, "voters": votes.voters(state), "until": vote.until}
