"""Turning finished matches into one result for each person who played."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import F, IntegerField
from django.db.models.functions import Coalesce

from splinkscore.brackets.states import ResultKind
from splinkscore.games import GAMES
from splinkscore.games.options import Options
from splinkscore.games.scoring import ScoreFacts
from splinkscore.models import Match, Score, Seat
from splinkscore.models.records import Result


class CountedMatch(NamedTuple):
    pk: int
    version: int
    game_key: str
    options: Options
    at: datetime
    tournament: int | None


class Participant(NamedTuple):
    seat: int
    profile: int
    """0 for a bot, or for someone anonymous."""
    side: int
    place: int
    total: int


def count(match_ids: Collection[int]) -> Iterator[Result]:
    """Unsaved, and not yet rated."""
    played = Match.objects.filter(pk__in=match_ids, finished_at__isnull=False).exclude(
        fixture__result__in=[ResultKind.WALKOVER, ResultKind.NO_SHOW]
    )
    columns = ("pk", "version", "game_key", "options", "finished_at", "fixture__stage__tournament")
    matches = list(map(CountedMatch._make, played.values_list(*columns)))
    sides: dict[int, dict[int, list[Participant]]] = defaultdict(lambda: defaultdict(list))
    seats = Seat.objects.filter(
        side__match__in=match_ids, side__withdrawn=False, side__place__isnull=False
    )
    for row in seats.values_list(
        *(
            "side__match",
            "pk",
            Coalesce("player__appearance__profile", 0, output_field=IntegerField()),
        ),
        *("side__position", "side__place", "side__total"),
    ):
        sitter = Participant._make(row[1:])
        sides[row[0]][sitter.side].append(sitter)

    facts: dict[int, list[ScoreFacts]] = defaultdict(list)
    scores = Score.objects.filter(
        revision__round__match__in=match_ids, revision__round__current=F("revision")
    )
    for seat, counted in scores.order_by("revision").values_list("seat", "facts"):
        if counted:
            facts[seat].append(counted)

    for match in matches:
        # A bot has no profile, so its side drops out and the others are measured among themselves.
        people = [
            side
            for side in sides[match.pk].values()
            if all(sitter.profile and facts[sitter.seat] for sitter in side)
        ]
        if len(people) > 1:
            for side in people:
                yield from _results(match, side, facts)


def _results(
    match: CountedMatch, side: Sequence[Participant], facts: Mapping[int, Sequence[ScoreFacts]]
) -> Iterator[Result]:
    game = GAMES[match.game_key]
    best = min if game.lowest_wins else max
    tallies = [[game.scoring.tally(match.options, f) for f in facts[s.seat]] for s in side]
    side_best = best(sum(t.score for t in round_) for round_ in zip(*tallies, strict=False))
    for sitter, own in zip(side, tallies, strict=True):
        yield Result(
            profile_id=sitter.profile,
            partner_id=next((other.profile for other in side if other is not sitter), None),
            match_id=match.pk,
            version=match.version,
            tournament_id=match.tournament,
            game_key=game.key,
            at=match.at,
            side=sitter.side,
            place=sitter.place,
            total=sitter.total,
            side_best=side_best,
            rounds=len(own),
            clean_rounds=sum(not (tally.deduction or tally.penalty) for tally in own),
            points=sum(tally.points for tally in own),
            deduction=sum(tally.deduction for tally in own),
            penalty=sum(tally.penalty for tally in own),
            best=best(tally.score for tally in own),
        )
