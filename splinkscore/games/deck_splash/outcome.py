"""When a Deck Splash match is over, and in what order."""

from splinkscore.games.deck_splash.options import DeckSplashOptions
from splinkscore.games.deck_splash.tiebreak import apply_draws
from splinkscore.games.places import separate, tied_at_cut
from splinkscore.games.scoring import NO_TERMS, MatchOutcome, MatchTerms, Rounds, add_up, rank


def outcome(
    options: DeckSplashOptions, sides: int, rounds: Rounds, terms: MatchTerms = NO_TERMS
) -> MatchOutcome:
    stop, cut, gone = terms.stopped_after, terms.cut, terms.gone
    last = options.rounds if stop is None else min(options.rounds, stop, len(rounds))
    counted = rounds[:last]
    totals = add_up(sides, counted, terms.head_starts)
    ranks = rank(totals, gone, lowest_wins=True)
    if len(counted) < last and sides - len(gone) > 1:
        return MatchOutcome(totals, ranks)

    if terms.level_stands:
        return MatchOutcome(totals, ranks, ended_after=len(counted))
    unused = enumerate(terms.draws)
    used: tuple[int, ...] = ()
    # A draw has one winner, and its losers share the next place, which may be across the cut.
    while level := tied_at_cut(1, ranks, gone) or tied_at_cut(cut, ranks, gone):
        left, applied = apply_draws(level, unused)
        used += applied
        if len(left) > 1:
            return MatchOutcome(totals, ranks, tied=left, draws_used=used)
        ranks = separate(ranks, level, [side in left for side in level])
    return MatchOutcome(totals, ranks, ended_after=len(counted), draws_used=used)
