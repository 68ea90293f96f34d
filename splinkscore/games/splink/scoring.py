"""How SPLINK rounds add up to a match."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from math import ceil
from typing import Any

from splinkscore.games.scoring import SAT_OUT, ScoreFacts, Scoring, Shape, Tally
from splinkscore.games.splink import counting, outcome, paper
from splinkscore.games.splink.options import SplinkOptions
from splinkscore.i18n import gettext as _

USUAL_SCORE = {1: 7, 2: 18}
"""What a side of each size makes in a round."""

MINUTES_A_ROUND = 5
"""An estimate that includes sorting, counting and dealing."""


class SplinkScoring(Scoring[SplinkOptions]):
    length_options = ("target", "round_limit")
    read = staticmethod(counting.read)
    read_box = staticmethod(paper.read_box)
    write_box = staticmethod(paper.write_box)
    outcome = staticmethod(outcome.outcome)

    def warnings(self, options: SplinkOptions, sides: Sequence[Sequence[ScoreFacts]]) -> list[str]:
        played = [side for side in sides if any(side)]
        out = sum(
            not any(counting.deduction(options, seat) for seat in side if seat) for side in played
        )
        if out == 0:
            return [_("No side is out. That happens only when the table is stuck or time is up.")]
        if out > 1:
            return [_("More than one side is out. A round usually stops at the first.")]
        return []

    def tally(self, options: SplinkOptions, facts: ScoreFacts) -> Tally:
        return Tally(facts["points"], counting.deduction(options, facts)) if facts else Tally(0)

    def summary(self, options: SplinkOptions, facts: ScoreFacts) -> str:
        if not facts:
            return SAT_OUT
        tally = self.tally(options, facts)
        return f"{tally.points} − {tally.deduction}" if tally.deduction else str(tally.points)

    def minutes(self, options: SplinkOptions, shape: Shape) -> int:
        rounds = ceil(options.target / USUAL_SCORE[max(shape)])
        return MINUTES_A_ROUND * min(rounds, options.round_limit or rounds)

    def goal(self, options: SplinkOptions) -> int | None:
        return options.target

    def last_round(self, options: SplinkOptions) -> int | None:
        return options.round_limit

    def score_range(self, options: SplinkOptions) -> tuple[int, int]:
        limits = counting.limits(options)
        return -limits.dearest[-1], limits.points

    def describe(self, options: SplinkOptions) -> list[str]:
        phrases = [_("To %d") % options.target]
        if options.round_limit:
            phrases.append(_("Round limit %d") % options.round_limit)
        if options.card_cost:
            phrases.append(_("Each card left costs %d") % options.card_cost)
        if not options.special_cards:
            phrases.append(_("No WILD or FREEZE"))
        return phrases

    def limits(self, options: SplinkOptions) -> Mapping[str, Any]:
        return asdict(counting.limits(options))
