"""How SPLINK rounds add up to a match."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from splinkscore.errors import Impossible, Problem
from splinkscore.games.options import Options
from splinkscore.games.scoring import Facts, Outcome, Shape, Tally, rank
from splinkscore.games.splink import counting
from splinkscore.i18n import gettext as _

MOST_PLAYERS = 8


class SplinkScoring:
    def check_shape(self, shape: Shape) -> None:
        if len(shape) < 2:
            fault = _("A match needs at least two sides.")
        elif set(shape) not in ({1}, {2}):
            fault = _("Either everyone plays alone, or every team has two players.")
        elif sum(shape) > MOST_PLAYERS:
            fault = _("SPLINK is for at most %d players.") % MOST_PLAYERS
        else:
            return
        raise Impossible(Problem(fault, "sides"))

    def read(self, options: Options, seat: int, entry: Facts) -> Facts:
        return counting.read(options, seat, entry)

    def oddities(self, options: Options, sides: Sequence[Sequence[Facts]]) -> list[str]:
        out = sum(not any(counting.deduction(options, seat) for seat in side) for side in sides)
        if out == 0:
            return [_("No side is out. That happens only when the table is stuck or time is up.")]
        if out > 1:
            return [_("More than one side is out. A round usually stops at the first.")]
        return []

    def tally(self, options: Options, facts: Facts) -> Tally:
        return Tally(facts["points"], counting.deduction(options, facts))

    def outcome(self, options: Options, sides: int, rounds: Sequence[Sequence[int]]) -> Outcome:
        totals = (0,) * sides
        # Once due, a match stays due, even if deductions take everyone back under the target.
        due = False
        for number, scores in enumerate(rounds, 1):
            totals = tuple(total + score for total, score in zip(totals, scores, strict=True))
            due = due or max(totals) >= options["target"] or number == options["round_limit"]
            if due and totals.count(max(totals)) == 1:
                return Outcome(totals, rank(totals), ended_after=number)
        return Outcome(totals, rank(totals), overtime=due)

    def goal(self, options: Options) -> int | None:
        return int(options["target"])

    def describe(self, options: Options) -> list[str]:
        phrases = [_("To %d") % options["target"]]
        if options["round_limit"]:
            phrases.append(_("Round limit %d") % options["round_limit"])
        if options["card_cost"]:
            phrases.append(_("Each card left costs %d") % options["card_cost"])
        if not options["special_cards"]:
            phrases.append(_("No WILD or FREEZE"))
        return phrases

    def limits(self, options: Options) -> Mapping[str, Any]:
        return asdict(counting.limits(options))
