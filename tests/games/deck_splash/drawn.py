"""Positions drawn as text, and a table on which to play them.

    Table("Kh 2c JOKER1 | 5d | 9s 3h")

That is each seat's card, the Discard Pile with its top card last, and the Splash Pile with its top
card first. The last seat has dealt, so seat 0 starts.
"""

import pytest

from splinkscore.games.deck_splash import DECK_SPLASH as GAME
from splinkscore.games.deck_splash.cards import DECK
from splinkscore.games.deck_splash.engine.state import Hand, State
from splinkscore.games.engine import IllegalMove

ENGINE = GAME.engine


def deal(players=3, seed="seed", number=1, **options):
    return ENGINE.deal(GAME.clean_options(options), (1,) * players, seed, frozenset(), number)


def types(events):
    return [event["type"] for event in events]


class Table:
    def __init__(self, drawing, *, laps=1, timer=None, whole_deck=True):
        held, discards, splash = (tuple(part.split()) for part in drawing.split("|"))
        if whole_deck:
            splash += tuple(card for card in DECK if card not in held + discards + splash)
        hands = tuple(map(Hand, held))
        self.state = State("seed", len(held) - 1, laps, hands, splash, discards, discards[0], timer)
        self.now = 0

    @property
    def view(self):
        return ENGINE.view(self.state)

    @property
    def held(self):
        return " ".join(hand.card for hand in self.state.hands)

    @property
    def scores(self):
        return [seat["score"] for seat in self.view["seats"]]

    @property
    def deadline(self):
        return ENGINE.deadline(self.state)

    def move(self, seat, move, at=None):
        self.now = self.now if at is None else at
        move = move if seat is None else ENGINE.parse(move)
        self.state, events = ENGINE.apply(self.state, seat, move, self.now)
        return events

    def play(self, actions, at=None):
        """Take the next turns, and give the events of them all."""
        events = []
        for action in actions.split():
            turn = self.view["turn"]
            events += self.move(turn["seat"], {"type": action, "turn": turn["number"]}, at)
        return events

    def refusal(self, seat, move, at=None):
        with pytest.raises(IllegalMove) as caught:
            self.move(seat, move, at)
        return caught.value.code

    def attend(self, absent=(), bots=(), at=None):
        return self.move(None, ENGINE.presence(frozenset(absent), frozenset(bots)), at)
