"""Turning finished matches into one result for each person who played."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple, cast

from django.db.models import F, IntegerField, QuerySet
from django.db.models.functions import Coalesce

from splinkscore.brackets.states import ResultKind
from splinkscore.games.fairness import advantages
from splinkscore.games.scoring import ScoreFacts
from splinkscore.models import Match, Result, Revision, Score, Seat
from splinkscore.services.players.records.steps import Source, Steps
from splinkscore.storage.reading import one_moment

MATCHES_A_STEP = 50

Facts = dict[int, dict[int, ScoreFacts]]
"""What was counted, by seat and then by revision."""


class Participant(NamedTuple):
    seat: int
    profile: int
    """0 for a bot, or for someone anonymous."""
    side: int
    place: int
    total: int
    head_start: int


def count_changed(
    steps: Steps, matches: QuerySet[Match], source: Source, days_late: int = 0
) -> Iterator[int]:
    """Saves unrated results for the matches that are new or changed. Yields how many are left."""
    stale = Result.objects.filter(match__in=matches, version__lt=F("match__version"))
    if stale.exists():
        with steps.write(source):
            stale.update(match=None)
    uncounted = matches.filter(
        status=Match.Status.FINISHED,
        rounds_played__gt=0,
        results=None,
        sides__seats__player__appearance__isnull=False,
    )
    ids = sorted(set(uncounted.values_list("pk", flat=True)))
    for at in range(0, len(ids), MATCHES_A_STEP):
        yield len(ids) - at
        batch = ids[at : at + MATCHES_A_STEP]
        with one_moment():
            new = list(_count(batch))
        for result in new:
            result.at -= timedelta(days_late)
        if new:
            with steps.write(source):
                kept = set(Match.objects.filter(pk__in=batch).values_list("pk", flat=True))
                Result.objects.bulk_create(row for row in new if row.match_id in kept)


def _count(match_ids: Collection[int]) -> Iterator[Result]:
    played = Match.objects.filter(
        pk__in=match_ids, status=Match.Status.FINISHED, finished_at__isnull=False
    ).exclude(fixture__result__in=[ResultKind.WALKOVER, ResultKind.NO_SHOW])
    events = dict(played.values_list("pk", "fixture__stage__tournament"))
    sides: dict[int, dict[int, list[Participant]]] = defaultdict(lambda: defaultdict(list))
    # Leaving a casual match is losing it. A tournament's withdrawal is not a result.
    seats = Seat.objects.filter(side__match__in=match_ids, side__place__isnull=False).exclude(
        side__withdrawn=True, side__entrant__isnull=False
    )
    profile = Coalesce("player__appearance__profile", 0, output_field=IntegerField())
    of_side = ("side__position", "side__place", "side__total", "side__head_start")
    for row in seats.values_list("side__match", "pk", profile, *of_side):
        person = Participant._make(row[1:])
        sides[row[0]][person.side].append(person)

    facts: Facts = defaultdict(dict)
    scores = Score.objects.filter(
        revision__round__match__in=match_ids, revision__round__current=F("revision")
    )
    for seat, revision, counted in scores.values_list("seat", "revision", "facts"):
        if counted:
            facts[seat][revision] = counted
    added_up = _side_scores(match_ids)
    totals = Revision.objects.filter(round__match__in=match_ids, round__current=F("pk"))
    from_totals = set(totals.filter(final_totals=True).values_list("round__match", flat=True))

    for match in played:
        rounds = {
            at: _side_rounds(match, side, facts) + added_up[match.pk, at]
            for at, side in sides[match.pk].items()
        }
        # A bot has no profile, so its side drops out and the others are measured among themselves.
        people = [
            side
            for at, side in sides[match.pk].items()
            if rounds[at] and all(person.profile for person in side)
        ]
        level = all(side[0].place == 1 for side in sides[match.pk].values())
        if len(people) > 1:
            for side, advantage in zip(people, _advantages(match, people, rounds), strict=True):
                for result in _results(match, events[match.pk], side, facts, rounds[side[0].side]):
                    result.advantage, result.level = advantage, level
                    if match.pk in from_totals:
                        result.side_best = None
                    yield result


def _side_scores(match_ids: Collection[int]) -> dict[tuple[int, int], list[int]]:
    """By match and side, the scores that were entered with no count for each player."""
    found = defaultdict(list)
    revisions = Revision.objects.filter(
        round__match__in=match_ids, round__current=F("pk"), side_scores__isnull=False
    )
    for match, scores in revisions.values_list("round__match", "side_scores"):
        for side, score in enumerate(scores or ()):
            if score is not None:
                found[match, side].append(score)
    return found


def _side_rounds(match: Match, side: list[Participant], facts: Facts) -> list[int]:
    """The side's score in each round that was counted for any of its players."""
    scores: dict[int, int] = defaultdict(int)
    for person in side:
        for revision, counted in facts[person.seat].items():
            scores[revision] += match.game.scoring.tally(match.options, counted).score
    return list(scores.values())


def _advantages(
    match: Match, sides: list[list[Participant]], rounds: dict[int, list[int]]
) -> list[float]:
    head_starts = [side[0].head_start for side in sides]
    if not any(head_starts):
        return [0] * len(sides)
    missed = [match.rounds_played - len(rounds[side[0].side]) for side in sides]
    return advantages(match.game, match.options, list(map(len, sides)), head_starts, missed)


def _results(
    match: Match, event: int | None, side: list[Participant], facts: Facts, side_rounds: list[int]
) -> Iterator[Result]:
    game, options = match.game, match.options
    best = min if game.lowest_wins else max
    tallies = [[game.scoring.tally(options, f) for f in facts[s.seat].values()] for s in side]
    clean = {
        revision
        for person, own in zip(side, tallies, strict=True)
        for revision, tally in zip(facts[person.seat], own, strict=True)
        if not (tally.deduction or tally.penalty)
    }
    for person, own in zip(side, tallies, strict=True):
        yield Result(
            profile_id=person.profile,
            partner_id=next((other.profile for other in side if other is not person), None),
            match_id=match.pk,
            version=match.version,
            tournament_id=event,
            game_key=game.key,
            at=cast(datetime, match.finished_at),
            side=person.side,
            place=person.place,
            total=person.total,
            side_best=best(side_rounds),
            rounds=len(own),
            clean_rounds=sum(not (tally.deduction or tally.penalty) for tally in own),
            side_clean_rounds=len(clean),
            points=sum(tally.points for tally in own),
            deduction=sum(tally.deduction for tally in own),
            penalty=sum(tally.penalty for tally in own),
            best=best((tally.score for tally in own), default=None),
        )
