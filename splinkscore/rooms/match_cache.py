"""A room's match, kept loaded from round to round.

Loading a match costs the ORM as much as recording a round, and the moves of all other rooms share
the interpreter with it. Checking that the version is unchanged is one small query.
"""

from splinkscore.models import Match
from splinkscore.services.quick_sql import stored_version
from splinkscore.services.rooms import lifecycle


class MatchCache:
    """For casual matches only. A tournament's also depends on rows that its version ignores."""

    def __init__(self) -> None:
        self._kept: Match | None = None

    def keep(self, match: Match | None) -> None:
        self._kept = match if match and not match.fixture_id else None

    def if_current(self, public_id: str | None) -> Match | None:
        kept = self._kept
        if kept and kept.public_id == public_id and stored_version(kept) == kept.version:
            return kept
        return None

    def load(self, public_id: str | None) -> Match | None:
        """The match `with_scores()`, as it is stored now."""
        match = self.if_current(public_id) or lifecycle.load_match(public_id or "")
        self.keep(match)
        return match

    def take(self, public_id: str | None) -> Match | None:
        """The match for a write, which checks the version itself, under its lock.

        It is no longer kept, since a write that fails leaves it half changed.
        """
        kept, self._kept = self._kept, None
        if kept and kept.public_id == public_id:
            return kept
        return lifecycle.load_match(public_id or "")
