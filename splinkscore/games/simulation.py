"""Bots playing any game on a virtual clock, as fast as the processor allows."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from splinkscore.games.engine import IllegalMove, Json
from splinkscore.games.game import Game
from splinkscore.games.scoring import MatchTerms, ScoreFacts, Shape, TiebreakDraw
from splinkscore.options import Options

LONGEST_ROUND = 24 * 60 * 60 * 1000
LONGEST_MATCH = 1000
"""Only broken rules or bots get this far; failing is better than holding a processor for ever."""


class NeverEnded(RuntimeError):
    """A round or a match that shows no sign of ending."""


class SimulatedPlayer(NamedTuple):
    """A bot of some strength, perhaps with another strategy or another level's speed."""

    level: float
    strategy: str = ""
    speed: int | None = None


class Logged(NamedTuple):
    time: int
    seat: int | None
    """None for the clock."""
    move: Json


@dataclass(frozen=True)
class PlayedRound:
    facts: Sequence[ScoreFacts]
    log: Sequence[Logged]
    """The accepted moves. Applied to the same seed's deal, they give the round again."""
    events: Sequence[Json]
    races_lost: int
    view: Json
    """The table at the end."""


def play_round(
    game: Game,
    options: Options,
    shape: Shape,
    seed: str,
    players: Sequence[SimulatedPlayer],
    number: int = 1,
) -> PlayedRound:
    """One round with a bot in every seat. The same arguments give the same round."""
    engine = game.engine
    seats = range(sum(shape))
    bots = [
        game.bots(level, seat, Random(f"{seed}/bot/{seat}"), strategy, speed)
        for seat, (level, strategy, speed) in zip(seats, players, strict=True)
    ]
    state = engine.deal(options, shape, seed, frozenset(seats), number)
    view, deadline = engine.view(state), engine.deadline(state)
    # Each bot's next action: when it lands, and the move that was decided on beforehand.
    due = [0] * len(bots)
    intended: list[Json | None] = [None] * len(bots)
    log: list[Logged] = []
    events: list[Json] = []
    races_lost = 0

    while (facts := engine.result(state)) is None:
        now = min(due)
        seat: int | None
        move: Json | None
        if deadline and deadline.at <= now:
            now, seat, move = deadline.at, None, deadline.move
        else:
            seat = due.index(now)
            move = intended[seat] and engine.parse(intended[seat])
        if now > LONGEST_ROUND:
            raise NeverEnded(f"The round with seed {seed!r} does not end.")
        if move:
            try:
                state, happened = engine.apply(state, seat, move, now)
            except IllegalMove as refusal:
                if seat is None:
                    raise
                races_lost += refusal.beaten_by is not None
            else:
                log.append(Logged(now, seat, move))
                events += happened
                view, deadline = engine.view(state), engine.deadline(state)
        if seat is not None:
            intent = bots[seat].think(view, now)
            due[seat], intended[seat] = now + max(intent.delay, 1), intent.move
    return PlayedRound(facts, log, events, races_lost, view)


@dataclass
class Simulation:
    """Many rounds between the same sides, and the running totals."""

    game: Game
    options: Options
    shape: Shape
    players: Sequence[SimulatedPlayer]
    seed: str
    _scores: list[list[int]] = field(default_factory=list, init=False)
    _last_round: Sequence[ScoreFacts] = field(default=(), init=False)
    _counts: Counter[str] = field(default_factory=Counter, init=False)
    _endings: Counter[str] = field(default_factory=Counter, init=False)
    _wins: Counter[int] = field(default_factory=Counter, init=False)

    def play_round(self) -> list[int]:
        """Play the next round, and give each side's score in it."""
        seed = f"{self.seed}/{len(self._scores)}"
        # The dealer keeps rotating from one match to the next, so no seat is always first.
        number = len(self._scores) + 1
        played = play_round(self.game, self.options, self.shape, seed, self.players, number)
        self._last_round = played.facts
        self._counts.update(
            moves=sum(entry.seat is not None for entry in played.log),
            stuck_rounds=any(event["type"] == "shift" for event in played.events),
            races_lost=played.races_lost,
            time=played.log[-1].time if played.log else 0,
        )
        self._endings.update(e["reason"] for e in played.events if e["type"] == "over")
        self._scores.append(self.game.side_scores(self.options, self.shape, played.facts))
        return self._scores[-1]

    def play_match(self) -> None:
        rounds: list[list[int]] = []
        draws: list[TiebreakDraw] = []
        for _step in range(LONGEST_MATCH):
            terms = MatchTerms(draws)
            outcome = self.game.scoring.outcome(self.options, len(self.shape), rounds, terms)
            if outcome.places:
                self._counts.update(matches=1)
                self._wins.update(side for side, place in enumerate(outcome.places) if place == 1)
                return
            if outcome.tied:
                seed = f"{self.seed}/{len(self._scores)}/tiebreak"
                draws.append(self.game.make_draw(outcome, self._last_round, draws, seed))
            else:
                rounds.append(self.play_round())
        raise NeverEnded(f"A match was still undecided after {LONGEST_MATCH} rounds.")

    def report(self) -> dict[str, Any]:
        """The figures so far, as JSON. At least one round must have been played."""
        rounds, counts = len(self._scores), self._counts
        means = [sum(side) / rounds for side in zip(*self._scores, strict=True)]
        report = {
            "rounds": rounds,
            "moves": counts["moves"],
            "stuck_rounds": counts["stuck_rounds"],
            "races_lost": counts["races_lost"],
            "endings": dict(sorted(self._endings.items())),
            "mean_round_seconds": round(counts["time"] / rounds / 1000, 1),
            "mean_side_score": round(sum(means) / len(means), 2),
            "mean_scores": [round(mean, 2) for mean in means],
        }
        if matches := counts["matches"]:
            wins = [self._wins[side] for side in range(len(self.shape))]
            shares = [round(won / matches, 3) for won in wins]
            report |= {"matches": matches, "wins": wins, "win_rates": shares}
        return report
