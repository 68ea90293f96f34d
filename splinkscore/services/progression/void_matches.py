"""Voids a match when a correction changes who should play in it, and restores it if they return."""

from collections.abc import Collection, Sequence

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import ngettext

from splinkscore.brackets.graph import FixtureStates
from splinkscore.models import Fixture, Match, RemovedMatch, Side
from splinkscore.queries.tournaments.stage_data import StageData, StoredMatch
from splinkscore.services.live_updates import announce_matches
from splinkscore.services.locks import lock_match
from splinkscore.services.players.teams import delete_unused_teams
from splinkscore.services.progression import notices


def sort_out_void(stored: StageData, states: FixtureStates) -> bool:
    """Decide, in memory, which matches are void and which count again. True if any does."""
    for key, match in list(stored.matches.items()):
        if not states[key].keeps_match(match.seeds, begun=match.begun):
            del stored.matches[key]
            if match.rounds:
                stored.void_matches.setdefault(key, []).append(match)
    came_back = False
    for key, voided in stored.void_matches.items():
        fitting = [match for match in voided if states[key].keeps_match(match.seeds, begun=True)]
        if fitting and key not in stored.matches:
            stored.matches[key] = fitting[-1]
            voided.remove(fitting[-1])
            came_back = True
    return came_back


def void(match_ids: Collection[int]) -> list[str]:
    """Mark these matches void. Returns a line for each that has rounds."""
    if not match_ids:
        return []
    matches = Match.objects.filter(pk__in=match_ids)
    losses = [
        ngettext(
            "%(match)s (%(round)s) becomes void. Its round stays in the history.",
            "%(match)s (%(round)s) becomes void. Its %(count)d rounds stay in the history.",
            match.rounds_played,
        )
        % {"match": match, "round": match.fixture, "count": match.rounds_played}
        for match in matches.filter(rounds_played__gt=0).with_sides().order_by("fixture")
    ]
    matches.update(status=Match.Status.VOID)
    announce_matches(matches)
    return losses


def remove_fixtures(fixtures: QuerySet[Fixture], reason: str) -> list[str]:
    """Delete fixtures and their matches, which must have no rounds. Returns the losses."""
    losses = notices.removed(list(fixtures))
    matches = Match.objects.filter(fixture__in=fixtures)
    RemovedMatch.objects.bulk_create(
        RemovedMatch(public_id=public_id, tournament_id=tournament, table=table, reason=reason)
        for public_id, tournament, table in matches.values_list(
            "public_id", "fixture__stage__tournament", "fixture__table"
        )
    )
    announce_matches(matches)
    pairs = Side.objects.filter(match__in=matches).exclude(partner=None)
    teams = list(pairs.values_list("team", flat=True))
    fixtures.delete()
    if teams:
        delete_unused_teams(teams)
    return losses


@transaction.atomic
def abandon(match: Match) -> None:
    """End a casual match that has no round to decide it by."""
    match = lock_match(match)
    if not (match.fixture_id or match.rounds_played):
        void([match.pk])


def restore(matches: Sequence[StoredMatch]) -> list[int]:
    """Make void matches count again, rounds and all. Returns those to recount."""
    for match in matches:
        status = Match.Status.FINISHED if match.places else Match.Status.PLAYING
        Match.objects.filter(pk=match.pk).update(status=status)
    return [match.pk for match in matches]


def mark_leavers(stored: StageData, states: FixtureStates) -> list[int]:
    """Tell each open match who has left its table, or come back. Returns those to recount."""
    changed = []
    for key, match in stored.matches.items():
        gone = set(states[key].absent).intersection(match.seeds)
        if not match.places and gone != match.gone:
            sides = Side.objects.filter(match=match.pk)
            sides.update(withdrawn=False)
            sides.filter(entrant__in=stored.entrants(gone)).update(withdrawn=True)
            changed.append(match.pk)
    return changed
