"""The best record in the matches between the tied entrants."""

from collections.abc import Sequence
from itertools import combinations

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.records import Records
from splinkscore.brackets.tiebreaks.base import Tiebreak, Values
from splinkscore.i18n import gettext_noop


class HeadToHead(Tiebreak):
    key = "head_to_head"
    name = gettext_noop("Head to head")

    def values(self, tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
        # Unless all have met, this would reward whoever happened to play more of the others.
        if not all(other in records[one].against for one, other in combinations(tied, 2)):
            return {}
        return {seed: sum(records[seed].against.get(other, 0) for other in tied) for seed in tied}
