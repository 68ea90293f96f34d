"""Checking a paper sheet. A `Problem` names its box by `box_name` or `total_name`."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from splinkscore.errors import InvalidInput, Problem
from splinkscore.games.scoring import MatchOutcome, ScoreFacts
from splinkscore.models import Match
from splinkscore.services.matches.rounds import MOST_ROUNDS

Entries = Sequence[ScoreFacts]
Boxes = Sequence[str | ScoreFacts]
"""One round: for each seat, the text of its box or its facts."""


def box_name(round_: int, seat: int) -> str:
    return f"round_{round_}_{seat}"


def total_name(side: int) -> str:
    return f"total_{side}"


def check_totals(match: Match, names: Sequence[str], totals: Sequence[int]) -> None:
    if len(totals) != len(names):
        message = _("This match has %(sides)d sides, but scores came for %(scores)d.")
        raise InvalidInput(message % {"sides": len(names), "scores": len(totals)})
    least, most = _total_range(match)
    message = _("%(name)s: A total is a whole number from %(least)d to %(most)d.")
    if problems := [
        Problem(message % {"name": names[at], "least": least, "most": most}, total_name(at))
        for at, total in enumerate(totals)
        if not least <= total <= most
    ]:
        raise InvalidInput(*problems)


def _total_range(match: Match) -> tuple[int, int]:
    scoring, options = match.game.scoring, match.options
    least, most = (score * max(match.game.team_sizes) for score in scoring.score_range(options))
    if goal := scoring.goal(options):
        # A match stops at its target, but for the rounds that break a tie.
        return -goal + 3 * least, goal + 3 * most
    rounds = scoring.last_round(options) or MOST_ROUNDS
    return least * rounds, most * rounds


def read_rounds(match: Match, rounds: Sequence[Boxes]) -> tuple[list[Entries], MatchOutcome]:
    """Raises with the faults of every round at once."""
    sheet: list[Entries] = []
    scores: list[list[int]] = []
    problems: list[Problem] = []
    outcome = match.outcome_of(scores)
    most = match.rounds_played if match.takes_no_more_rounds else MOST_ROUNDS
    for number, boxes in enumerate(rounds, 1):
        if not problems and (outcome.status != Match.Status.PLAYING or number > most):
            message = _("Round %(round)d: The match was over after round %(last)d.")
            details = {"round": number, "last": number - 1}
            raise InvalidInput(Problem(message % details, box_name(number, 0), 0))
        try:
            sheet.append(_read_round(match, number, boxes, outcome.playoff))
        except InvalidInput as refusal:
            problems += [_in_round(number, problem) for problem in refusal.problems]
        else:
            scores.append(match.game.side_scores(match.options, match.shape, sheet[-1]))
            outcome = match.outcome_of(scores)
    if problems:
        raise InvalidInput(*problems)
    return sheet, outcome


def _read_round(match: Match, number: int, boxes: Boxes, playoff: Sequence[int]) -> Entries:
    scoring, seats = match.game.scoring, match.seats
    if len(boxes) != len(seats):
        message = _("This match has %(seats)d players, but scores came for %(scores)d.")
        raise InvalidInput(message % {"seats": len(seats), "scores": len(boxes)})
    blank: list[ScoreFacts] = [{}] * len(seats)
    stored = next((r.facts for r in match.counted_rounds if r.number == number), blank)
    entries, out, problems = [], [], []
    for seat, box, old in zip(seats, boxes, stored, strict=True):
        resting = bool(playoff) and seat.side.position not in playoff
        try:
            if box and resting:
                raise InvalidInput(_("This round is only for the sides that were level."))
            if not (box or resting or seat.side.withdrawn):
                raise InvalidInput(_("This box is empty."))
            if not box:
                out.append(seat.position)
            if box and isinstance(box, str):
                # A box cannot show all that a pad stores, such as which cards were left.
                same = old and box == scoring.write_box(match.options, old)
                entries.append(old if same else scoring.read_box(box))
            else:
                entries.append(box or {})
        except InvalidInput as refusal:
            problems.append(Problem(f"{seat}: {refusal}", seat=seat.position))
    if problems:
        raise InvalidInput(*problems)
    return match.game.read_round(match.options, list(map(str, seats)), entries, sitting_out=out)


def _in_round(number: int, problem: Problem) -> Problem:
    message = _("Round %(round)d, %(fault)s") % {"round": number, "fault": problem.message}
    return replace(problem, message=message, field=box_name(number, problem.seat or 0))
