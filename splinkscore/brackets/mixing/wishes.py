"""What a mixer's seating goes by, apart from the matches so far."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Wishes:
    rests: Mapping[int, Set[int]] = field(default_factory=dict)
    """The rounds that each seed has asked to sit out."""
    together: Sequence[tuple[int, int]] = ()
    """They are partners whenever both play. Nobody is in two of these."""
    apart: Sequence[tuple[int, int]] = ()
    """They sit at different tables or, where there is only one, on different sides."""
    strengths: Mapping[int, float] = field(default_factory=dict)
    """On any scale, where more is stronger. Whoever has none counts as average."""
