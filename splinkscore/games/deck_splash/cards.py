"""What is in the deck, and what it is worth."""

from collections import Counter

JOKER = "JOKER"
JOKER_PENALTY = 3

Face = str
"""A card without its suit, which scoring never looks at: "A", "2" to "10", "J", "Q", "K", JOKER."""

Card = str
"""A face and a suit's initial, such as "10h", or one of JOKERS."""

JOKERS = ("JOKER1", "JOKER2")
"""Told apart because each can cost a player only once a round."""

VALUE = {"A": 1, **{str(n): n for n in range(2, 11)}, "J": 10, "Q": 10, "K": 10, JOKER: -5}

FACE = {
    **{f"{face}{suit}": face for suit in "cdhs" for face in VALUE if face != JOKER},
    **dict.fromkeys(JOKERS, JOKER),
}

DECK = tuple(FACE)
"""Stored rounds are dealt again from this order, so it must not change."""

COPIES = Counter(FACE.values())


def value(card: Card) -> int:
    return VALUE[FACE[card]]
