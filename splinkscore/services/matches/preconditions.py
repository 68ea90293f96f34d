"""Refuses a change that waited on an offline pad, if the match has changed since it was made."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from splinkscore.bounds import Few
from splinkscore.errors import Conflict
from splinkscore.games.scoring import add_up
from splinkscore.models import Match


class MatchChanged(Conflict):
    """The match is no longer as it was when the sender decided this."""

    code = "moved_on"


@dataclass(frozen=True)
class Precondition:
    """What its sender knew of the match. Whatever is left out does not matter to the change."""

    rounds: int | None = None
    totals: Few[int] | None = None
    """Each side's head start plus every round, a playoff too."""
    decisions: int | None = None
    version: int | None = None

    def holds_for(self, match: Match) -> bool:
        scores = [round_.side_scores for round_ in match.counted_rounds]
        return (
            self.rounds in (None, len(scores))
            and self.totals in (None, list(add_up(len(match.shape), scores, match.head_starts)))
            and self.decisions in (None, len(match.counted_decisions))
            and self.version in (None, match.version)
        )


def check_precondition(match: Match, precondition: Precondition | None) -> None:
    """The match must be locked."""
    if precondition and not precondition.holds_for(match):
        raise MatchChanged(_("The match was changed on another device meanwhile."))
