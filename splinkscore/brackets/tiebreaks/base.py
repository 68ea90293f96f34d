"""What a tiebreak must provide."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.records import Records

Values = Mapping[int, Fraction | int]
"""A number for each seed. Higher is better."""


class Tiebreak(ABC):
    key: str
    name: str
    """Translated where it is shown."""

    @abstractmethod
    def values(self, tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
        """What to order the tied seeds by. Empty if this tiebreak cannot be applied to them."""
