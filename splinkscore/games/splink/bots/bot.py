"""A bot's timing: when it acts, when it flips and when it waits."""

from dataclasses import dataclass
from random import Random

from splinkscore.games.engine import Intent, Json, time_between
from splinkscore.games.splink.bots.memory import UNSEEN, AssistMemory
from splinkscore.games.splink.bots.position import Position, read_position
from splinkscore.games.splink.bots.strategies import Strategy
from splinkscore.games.splink.cards import WILD
from splinkscore.games.splink.engine import assist, stuck
from splinkscore.games.splink.engine.legal import CardMove, as_moves

JITTER = (0.6, 1.8, 0.6)
"""The least, most and likeliest share of its usual time that an action takes. The mean is 1."""

PATIENCE = 8_000
"""After this long with no card on the table moving, a bot stops declining moves."""

WAIT_WHEN_OUT = 5_000
"""How long a bot that is out waits before it looks again."""


@dataclass(frozen=True)
class Pace:
    """Mean times in milliseconds, from looking at the table until the move arrives."""

    card: int
    flip: int

    def towards(self, faster: "Pace", share: float) -> "Pace":
        card = time_between(self.card, faster.card, share)
        return Pace(card, time_between(self.flip, faster.flip, share))


class SplinkBot:
    def __init__(self, seat: int, strategy: Strategy, pace: Pace, random: Random) -> None:
        self._seat, self._strategy, self._pace, self._random = seat, strategy, pace, random
        self._memory = AssistMemory()
        self._flipped = False
        self._progress = -1
        self._progress_at = 0

    def think(self, view: Json, now: int) -> Intent:
        mine, freeze = view["seats"][self._seat], view["freeze"]
        if view["over"] or mine["out"]:
            return Intent(WAIT_WHEN_OUT, None)
        self._memory.see(mine, view["shifts"], flipped=self._flipped)
        self._flipped = False
        if freeze and freeze["seat"] != self._seat and now < freeze["until"]:
            # It looks again before the freeze is due to end, since its owner may go out sooner.
            return Intent(min(freeze["until"] - now, self._take(self._pace.card)), None)

        position = read_position(view, self._seat, self._memory.cards)
        impatient = self._quiet_for(view, now) >= PATIENCE
        if card_moves := position.card_moves():
            card_move = self._strategy(position, card_moves, view, self._seat, self._random)
            if card_move is None and impatient:
                # While it declines a legal move the decks are not shifted, so everyone would wait.
                card_move = self._random.choice(card_moves)
            if card_move:
                return Intent(self._take(self._pace.card), _move(card_move, view))
        self._flipped = _worth_flipping(position)
        return Intent(self._take(self._pace.flip), {"type": "flip"} if self._flipped else None)

    def _take(self, usual: int) -> int:
        return round(usual * self._random.triangular(*JITTER))

    def _quiet_for(self, view: Json, now: int) -> int:
        # A number that rises whenever anyone's card scores, or leaves a Stack or an Assist Deck.
        progress = sum(
            2 * seat["points"] - seat["left"] - seat["turned"] - seat["unturned"]
            for seat in view["seats"]
        )
        if progress != self._progress:
            self._progress, self._progress_at = progress, now
        return now - self._progress_at


def _worth_flipping(position: Position) -> bool:
    """Whether a flip could show a card that is new to the bot, or one that it could move."""
    hand = position.hand
    cards = assist.reachable(hand)
    if UNSEEN in cards:
        return True
    return len(set(cards)) > (hand.turned > 0) and stuck.has_place(hand, position.wanted(), cards)


def _move(card_move: CardMove, view: Json) -> Json:
    if isinstance(card_move.to, str) and card_move.card != WILD:
        # Like a single tap: any pile that fits will do.
        return {"type": "play", "from": card_move.source, "card": card_move.card}
    return as_moves(card_move, [(pile["id"], pile["card"]) for pile in view["piles"]])[0]
