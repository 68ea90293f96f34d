"""The largest sum of leads over opponents."""

from collections.abc import Sequence

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.records import Records
from splinkscore.brackets.tiebreaks.base import Tiebreak, Values
from splinkscore.i18n import gettext_noop


class ScoreDifference(Tiebreak):
    key = "score_difference"
    name = gettext_noop("Score difference")

    def values(self, tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
        return {seed: records[seed].difference for seed in tied}
