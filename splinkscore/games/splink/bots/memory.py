"""What a bot remembers of its own Assist Deck, pieced together from views alone."""

from splinkscore.games.engine import Json
from splinkscore.games.splink.cards import Card

UNSEEN = "?"


class AssistMemory:
    def __init__(self) -> None:
        self.cards: list[Card] = []
        self._turned = 0
        self._shifts = 0

    def see(self, mine: Json, shifts: int, *, flipped: bool) -> None:
        """Catch up with the seat's part of the view. `flipped` is whether a flip was last sent."""
        size, turned = mine["turned"] + mine["unturned"], mine["turned"]
        gone, shifted = len(self.cards) - size, shifts - self._shifts
        if gone == 0 and size:
            cut = shifted % size
            self.cards = self.cards[cut:] + self.cards[:cut]
        elif gone > 0 and not shifted and (flipped or turned == self._turned - gone):
            # The cards that left (played, or a FREEZE) lay just above the present top card.
            del self.cards[turned : turned + gone]
        else:
            self.cards = []
        top = mine["assist"]
        if len(self.cards) != size or (top and self.cards[turned - 1] not in (top, UNSEEN)):
            # A new bot, or one that has missed something: start again from what is showing.
            self.cards = [UNSEEN] * size
        if top:
            self.cards[turned - 1] = top
        self._turned, self._shifts = turned, shifts
