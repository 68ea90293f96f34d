"""The lowest lot, once every tied entrant has drawn one."""

from collections.abc import Sequence

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.records import Records
from splinkscore.brackets.tiebreaks.base import Tiebreak, Values
from splinkscore.i18n import gettext_noop


class RecordedDraw(Tiebreak):
    key = "recorded_draw"
    name = gettext_noop("Recorded draw")

    def values(self, tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
        if not all(seed in facts.lots for seed in tied):
            return {}
        return {seed: -facts.lots[seed] for seed in tied}
