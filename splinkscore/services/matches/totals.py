"""Stores a round's new revision, and the totals and places that follow from it."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import ngettext

from splinkscore.games.scoring import ScoreFacts
from splinkscore.models import Match, Revision, Round, Score, Side
from splinkscore.models.rounds import FINAL_TOTAL, SIDE_SCORE, has_side_scores
from splinkscore.services import quick_sql
from splinkscore.services.author import Author
from splinkscore.services.live_updates import announce_match


def revise(round_: Round, action: str, entries: Sequence[ScoreFacts], author: Author) -> None:
    """Add a revision and make it the one that counts. With no entries, the round stops counting."""
    by_side = has_side_scores(entries)
    facts = [] if by_side else entries
    revision = Revision(
        round=round_,
        action=action,
        author=author.label,
        user=author.user,
        side_scores=[entry.get(SIDE_SCORE) for entry in entries] if by_side else None,
        final_totals=any(FINAL_TOTAL in entry for entry in entries),
    )
    quick_sql.insert(revision)
    counted = zip(round_.match.seats, facts, strict=False)
    quick_sql.insert(*(Score(revision=revision, seat=seat, facts=own) for seat, own in counted))
    revision.facts = list(facts)
    round_.current = revision if entries else None
    quick_sql.update(round_, fields=["current"])


def recount(match: Match, author: Author, *, reload: bool = True) -> tuple[list[str], bool]:
    """Store the totals, places and status that a locked match's rounds now give.

    Returns a line about any rounds that stop counting, and whether the match's result changed.
    Without `reload`, the rounds and decisions that it has loaded must be those now stored.
    """
    if reload:
        match.reload_scores()
    outcome = match.outcome()
    rounds = match.counted_rounds
    match.rounds_played = outcome.ended_after or len(rounds)
    losses = _set_aside(rounds[match.rounds_played :], author)

    sides = list(match.sides.all())
    before = _result(sides)
    for side in sides:
        side.total = outcome.totals[side.position]
    places = outcome.places or (None,) * len(sides)
    # If the scores give a new order, the stage is updated next, which applies any ruling again.
    if places != tuple(side.scored_place or side.place for side in sides):
        for side in sides:
            side.place, side.scored_place = places[side.position], None
    quick_sql.update(*sides, fields=["total", "place", "scored_place"])

    match.status = outcome.status
    match.finished_at = (match.finished_at or timezone.now()) if outcome.places else None
    announce_match(match, saving=["status", "finished_at", "rounds_played"])
    return losses, before != _result(sides)


def _result(sides: Sequence[Side]) -> list[tuple[int, int]]:
    """Empty while the match is open. Totals are part of it, since they break ties in standings."""
    return [(side.scored_place or side.place, side.total) for side in sides if side.place]


def _set_aside(rounds: Sequence[Round], author: Author) -> list[str]:
    if not rounds:
        return []
    for round_ in rounds:
        revise(round_, Revision.Action.SET_ASIDE, [], author)
    message = ngettext(
        "The match was then already won after round %(end)d. The round after it stops counting, "
        "and stays in the history.",
        "The match was then already won after round %(end)d. The %(count)d rounds after it stop "
        "counting, and stay in the history.",
        len(rounds),
    )
    return [message % {"end": rounds[0].number - 1, "count": len(rounds)}]
