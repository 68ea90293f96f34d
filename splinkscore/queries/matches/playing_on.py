"""What **Play on** suggests, so that accepting its form as it stands reopens the match."""

from splinkscore.models import Match
from splinkscore.options import Number


def longer_terms(match: Match) -> dict[str, int]:
    """Each limit that the match has reached, raised to the next usual value or else by as much."""
    scoring, options, longer = match.game.scoring, match.options, {}
    best = max(side.total for side in match.sides.all())
    for key in scoring.length_options:
        option, now = options.declared[key], options[key]
        if not (isinstance(option, Number) and isinstance(now, int)):
            continue
        raised = match.game.clean_options(options | {key: option.most})
        reached = match.rounds_played if scoring.goal(raised) == scoring.goal(options) else best
        if reached >= now:
            usual = (value for value in option.suggestions if value > reached)
            longer[key] = min(next(usual, reached + now), option.most)
    return longer
