"""When a SPLINK match is over, and in what order."""

from splinkscore.games.places import separate, tied_at_cut
from splinkscore.games.scoring import NO_TERMS, MatchOutcome, MatchTerms, Rounds, add_up, rank
from splinkscore.games.splink.options import SplinkOptions


def outcome(
    options: SplinkOptions, sides: int, rounds: Rounds, terms: MatchTerms = NO_TERMS
) -> MatchOutcome:
    gone, stop = terms.gone, terms.stopped_after
    present = [side for side in range(sides) if side not in gone]
    if len(present) < 2:
        totals = add_up(sides, rounds, terms.head_starts)
        return MatchOutcome(totals, rank(totals, gone), ended_after=len(rounds))

    limits = (options.round_limit, stop and min(stop, len(rounds)))
    totals = add_up(sides, [], terms.head_starts)
    # Once the target or a round limit is reached, the match ends as soon as one side leads alone,
    # even if deductions have taken everyone back under the target.
    due = 0 in limits
    earliest = min(terms.amended_after, len(rounds))
    for number, scores in enumerate(rounds, 1):
        totals = tuple(total + score for total, score in zip(totals, scores, strict=True))
        racing = [totals[side] for side in present]
        due = due or max(racing) >= options.target or number in limits
        decided = terms.level_stands or racing.count(max(racing)) == 1
        if due and number >= earliest and decided:
            return _play_off(totals, number, rounds[number:], terms)
    return MatchOutcome(totals, rank(totals, gone), overtime=due)


def _play_off(
    totals: tuple[int, ...], won_after: int, later: Rounds, terms: MatchTerms
) -> MatchOutcome:
    """After the match is won, `later` rounds only separate the sides that are tied at the cut."""
    ranks, played = rank(totals, terms.gone), 0
    while level := tied_at_cut(terms.cut, ranks, terms.gone):
        if played == len(later):
            return MatchOutcome(totals, ranks, overtime=True, playoff=level)
        ranks = separate(ranks, level, [later[played][side] for side in level])
        played += 1
    return MatchOutcome(totals, ranks, ended_after=won_after + played)
