"""The most points earned by the opponents that an entrant has played."""

from collections.abc import Sequence

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.records import Records
from splinkscore.brackets.tiebreaks.base import Tiebreak, Values
from splinkscore.i18n import gettext_noop


class OpponentsStrength(Tiebreak):
    key = "opponents_strength"
    name = gettext_noop("Opponents’ strength")

    def values(self, tied: Sequence[int], records: Records, facts: StageFacts) -> Values:
        return {seed: records[seed].strength for seed in tied}
