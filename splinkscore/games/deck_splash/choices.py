"""The turns that a seat took, each with what its three actions were worth at the time."""

from typing import NamedTuple

from splinkscore.games.deck_splash.bots.expectation import expected_scores
from splinkscore.games.deck_splash.cards import JOKERS, Card
from splinkscore.games.engine import Json


class TurnTaken(NamedTuple):
    number: int
    discard: Card
    action: str
    expected: dict[str, float]

    @property
    def best(self) -> str:
        return min(self.expected, key=self.expected.__getitem__)

    def loss(self, action: str) -> float:
        return self.expected[action] - self.expected[self.best]


def turns_taken(view: Json, seat: int) -> list[TurnTaken]:
    """Each is judged on the history before it, so the cards turned up at the end play no part."""
    history, taken = view["history"], []
    discard, jokers = view["upcard"], set[Card]()
    for number, turn in enumerate(history):
        if turn["seat"] == seat:
            seen = {
                "upcard": view["upcard"],
                "discard": discard,
                "history": history[:number],
                "seats": [{"jokers_given": jokers}] * len(view["seats"]),
            }
            taken.append(TurnTaken(number, discard, turn["action"], expected_scores(seen, seat)))
            jokers |= {turn["gave"]}.intersection(JOKERS)
        discard = turn["gave"] or discard
    return taken
