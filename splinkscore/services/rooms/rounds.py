"""Recording a round that was played digitally."""

from collections.abc import Callable, Sequence

from django.db import transaction

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.games.scoring import ScoreFacts
from splinkscore.models import DeviceRound, Match
from splinkscore.services import quick_sql
from splinkscore.services.locks import lock_loaded_match, lock_match
from splinkscore.services.matches.rounds import add_round
from splinkscore.services.rooms.lifecycle import ENGINE, draw_for_ties
from splinkscore.services.write_plan import NeedsTheDatabase, Store, planning


def record_played_round(
    match: Match,
    number: int,
    facts: Sequence[ScoreFacts],
    submission: str,
    played: Sequence[DeviceRound] = (),
    store: Store | None = None,
) -> Match | None:
    """Record the round, unless a pad has entered it or the match has ended.

    `played` is stored with it. Load the match `with_scores()`, and do not use it again. If play
    goes on, the result is the match as it now stands. Given a `store`, a casual match's round is
    worked out before the lock is taken. If that comes to nothing, it is done again under the lock.
    """

    def write(match: Match) -> None:
        add_round(match, number, facts, submission=submission, author=ENGINE, confirm=True)
        for one in played:
            one.match = match
        quick_sql.insert(*played, unless_there=True)

    lock = lock_loaded_match
    if store and not match.fixture_id:
        if _stored_by_plan(match, write, store):
            if match.status == Match.Status.TIEBREAK:  # asked here, since a draw takes the lock
                draw_for_ties(match)
            return match if match.status == Match.Status.PLAYING else None
        lock = lock_match  # the plan has changed the loaded match
    try:
        with transaction.atomic():
            match = lock(match)
            write(match)
            if match.status == Match.Status.PLAYING:
                match.version = quick_sql.stored_version(match) or 0
                return match
            draw_for_ties(match)
    except (Conflict, InvalidInput):
        draw_for_ties(match)
    return None


def _stored_by_plan(match: Match, write: Callable[[Match], None], store: Store) -> bool:
    try:
        with planning() as plan:
            quick_sql.require_unchanged(match, plan)
            write(match)
    except (Conflict, InvalidInput, NeedsTheDatabase):
        return False
    match.version += 1
    return plan.carry_out(store)
