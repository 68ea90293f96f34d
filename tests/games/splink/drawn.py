"""Positions drawn as text, and a table on which to play them.

    Table('''
        b3 g9 | o5 p4, g7, - | p2 b8 g1 / o9 o2
        g2    | b9, b10, o10 |
        piles: b2 g6
    ''')

A line is one seat: its Stack from the top down (`out` for none), its three Stash columns (`-` is
empty), and its Assist Deck, with the turned cards left of the slash. Piles get ids from 0.
"""

import pytest

from splinkscore.games import get_game
from splinkscore.games.engine import IllegalMove
from splinkscore.games.splink.engine.state import Hand, Pile, State
from splinkscore.games.splink.engine.timing import IDLE_AFTER

GAME = get_game("splink")
ENGINE = GAME.engine
FLIP = {"type": "flip"}


def deal(shape=(1, 1), seed="seed", **options):
    return ENGINE.deal(GAME.clean_options(options), shape, seed, frozenset())


def hand(line):
    stack, stash, assist = line.split("|")
    turned, _, unturned = assist.rpartition("/")
    return Hand(
        stack=tuple(stack.replace("out", "").split()),
        stash=tuple(tuple(column.replace("-", "").split()) for column in stash.split(",")),
        assist=(*turned.split(), *unturned.split()),
        turned=len(turned.split()),
    )


def play(source, card, **target):
    return {"type": "play", "from": source, "card": card, **target}


def stash(source, card, column):
    return {"type": "stash", "from": source, "card": card, "column": column}


def combine(source, card, column):
    return {"type": "combine", "from": source, "card": card, "column": column}


def vote(wish):
    return {"type": "vote", "for": wish}


def types(events):
    return [event["type"] for event in events]


class Table:
    def __init__(self, drawing, *, teams=False, limit=None, bots=()):
        seats, _, tops = drawing.partition("piles:")
        hands = tuple(hand(line) for line in seats.strip().splitlines())
        piles = tuple(Pile(n, n, card, False, 0, 0) for n, card in enumerate(tops.split()))
        sides = tuple(seat // 2 if teams else seat for seat in range(len(hands)))
        self.state = State(
            sides, limit, hands, frozenset(bots), IDLE_AFTER, piles=piles, started=len(piles)
        )
        self.now = 0

    @property
    def view(self):
        return ENGINE.view(self.state)

    @property
    def tops(self):
        return " ".join(pile["card"] for pile in self.view["piles"])

    @property
    def deadline(self):
        return ENGINE.deadline(self.state)

    def seat(self, number):
        return self.view["seats"][number]

    def move(self, seat, move, at=None):
        self.now = self.now if at is None else at
        move = move if seat is None else ENGINE.parse(move)
        self.state, events = ENGINE.apply(self.state, seat, move, self.now)
        return events

    def refusal(self, seat, move, at=None):
        with pytest.raises(IllegalMove) as caught:
            self.move(seat, move, at)
        return caught.value

    def attend(self, absent=(), bots=(), at=None):
        return self.move(None, ENGINE.presence(frozenset(absent), frozenset(bots)), at)

    def wait(self):
        """Let the clock make its next move."""
        return self.move(None, self.deadline.move, self.deadline.at)
