"""How players usually score in a game. docs/fair-matches.md says where the numbers come from."""

from typing import NamedTuple


class Norms(NamedTuple):
    """All are for one player's score in one round. The spreads are standard deviations."""

    usual: float
    """What a regular player averages."""
    level_gap: float
    """What a strong player averages above that, and a new one below. Negative if lowest wins."""
    luck: float
    """The spread of a player's rounds about their own average."""
    strangers: float
    """The spread of the averages of players of whom nothing is known."""
    within_level: float
    """The same, among players who are said to be of one level."""
    company: float
    """How far an average moves with the day and the opponents, which no record can tell."""
