"""When a SPLINK match is over, and in what order."""

from collections.abc import Collection, Sequence

from splinkscore.games.places import separate, tied_at_cut
from splinkscore.games.scoring import MatchOutcome, TiebreakDraw, add_up, rank
from splinkscore.games.splink.options import SplinkOptions


def outcome(
    options: SplinkOptions,
    sides: int,
    rounds: Sequence[Sequence[int]],
    *,
    draws: Sequence[TiebreakDraw] = (),
    stopped: bool = False,
    since_stop: int = 0,
    cut: int | None = None,
    gone: Collection[int] = (),
) -> MatchOutcome:
    present = [side for side in range(sides) if side not in gone]
    if len(present) < 2:
        totals = add_up(sides, rounds)
        return MatchOutcome(totals, rank(totals, gone), ended_after=len(rounds))

    limits = (options.round_limit, len(rounds) - since_stop if stopped else None)
    totals = (0,) * sides
    # Once the target or a round limit is reached, the match ends as soon as one side leads alone,
    # even if deductions have taken everyone back under the target.
    due = 0 in limits
    for number, scores in enumerate(rounds, 1):
        totals = tuple(total + score for total, score in zip(totals, scores, strict=True))
        racing = [totals[side] for side in present]
        due = due or max(racing) >= options.target or number in limits
        if due and racing.count(max(racing)) == 1:
            return _play_off(totals, number, rounds[number:], cut, gone)
    return MatchOutcome(totals, rank(totals, gone), overtime=due)


def _play_off(
    totals: tuple[int, ...],
    won_after: int,
    later: Sequence[Sequence[int]],
    cut: int | None,
    gone: Collection[int],
) -> MatchOutcome:
    """After the match is won, `later` rounds only separate the sides that are tied at the cut."""
    ranks, played = rank(totals, gone), 0
    while level := tied_at_cut(cut, ranks, gone):
        if played == len(later):
            return MatchOutcome(totals, ranks, overtime=True, playoff=level, playoff_rounds=played)
        ranks = separate(ranks, level, [later[played][side] for side in level])
        played += 1
    return MatchOutcome(totals, ranks, ended_after=won_after + played, playoff_rounds=played)
