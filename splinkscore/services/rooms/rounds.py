"""Recording a round that was played digitally."""

from collections.abc import Sequence

from django.db import transaction

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.games.scoring import ScoreFacts
from splinkscore.models import DeviceRound, Match
from splinkscore.services import quick_sql
from splinkscore.services.locks import lock_loaded_match
from splinkscore.services.matches.rounds import add_round
from splinkscore.services.rooms.lifecycle import ENGINE, draw_for_ties


def record_played_round(
    match: Match,
    number: int,
    facts: Sequence[ScoreFacts],
    submission: str,
    played: Sequence[DeviceRound] = (),
) -> Match | None:
    """Record the round, unless a pad has entered it or the match has ended.

    `played` is stored with it. Load the match `with_scores()`, and do not use it again. If play
    goes on, the result is the match as it now stands.
    """
    try:
        with transaction.atomic():
            match = lock_loaded_match(match)
            add_round(match, number, facts, submission=submission, author=ENGINE, confirm=True)
            for one in played:
                one.match = match
            quick_sql.insert(*played, unless_there=True)
            if match.status == Match.Status.PLAYING:
                match.version = quick_sql.stored_version(match) or 0
                return match
            draw_for_ties(match)
    except (Conflict, InvalidInput):
        draw_for_ties(match)
    return None
