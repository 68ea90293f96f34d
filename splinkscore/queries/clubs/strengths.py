"""What a club knows of how well its people score, for fair teams, head starts and win chances."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime

from django.db.models import F, Window
from django.db.models.functions import RowNumber

from splinkscore.games.chances import Record
from splinkscore.games.game import Game, by_side
from splinkscore.games.scoring import Shape
from splinkscore.models import Appearance, Club, Match, Result, Round, Side
from splinkscore.names import likeness

LATEST_MATCHES = 20
"""Children improve, so older ones are left out."""


def records_by_name(
    club: Club, game: Game, shape: Shape, names: Sequence[str], levels: Sequence[int | None] = ()
) -> list[Record]:
    """A level given here replaces the remembered one. A name that is new has no record."""
    known = {likeness(person.name): person for person in club.people.all()}
    people = [known.get(likeness(name)) for name in names]
    scores = _past_scores([person.pk for person in people if person], game, shape)
    return [
        Record(level or person.level, scores[person.pk]) if person else Record(level)
        for person, level in zip(people, levels or [None] * len(names), strict=True)
    ]


def records_before(match: Match) -> list[list[Record]]:
    """By side, as they stood when the match began, so that later matches leave its chart alone."""
    players = [seat.player for seat in match.seats]
    seated = Appearance.objects.filter(player__in=players).select_related("profile")
    people = {each.player_id: each.profile for each in seated}
    ids = [person.pk for person in people.values()]
    scores = _past_scores(ids, match.game, match.shape, match.created_at)
    records = [
        Record(player.level or person.level, scores[person.pk])
        if (person := people.get(player.pk))
        else Record(player.level)
        for player in players
    ]
    return by_side(match.shape, records)


def _past_scores(
    people: Collection[int], game: Game, shape: Shape, before: datetime | None = None
) -> dict[int, list[float]]:
    """Each round at its match's average, as it would be worth at a table of this shape."""
    results = Result.objects.filter(profile__in=people, game_key=game.key).exclude(match=None)
    results = results.filter(at__lt=before) if before else results
    age = Window(RowNumber(), partition_by=F("profile"), order_by="-at")
    latest = list(results.annotate(age=age).filter(age__lte=LATEST_MATCHES))
    ids = {result.match_id for result in latest}
    # Totals that were typed in from paper do not say how many rounds they took.
    paper = Round.objects.filter(match__in=ids, current__final_totals=True)
    ids -= set(paper.values_list("match", flat=True))
    tables: dict[int | None, list[Side]] = defaultdict(list)
    for side in Side.objects.filter(match__in=ids).select_related("match"):
        tables[side.match_id].append(side)

    now, scores = game.norms(shape), defaultdict[int, list[float]](list)
    for result in (result for result in latest if tables[result.match_id]):
        sides, size = tables[result.match_id], 2 if result.partner_id else 1
        if rounds := result.rounds:
            mean = (result.points - result.deduction + result.penalty) / rounds
        else:  # only the side's scores were entered, so its players share them
            side = sides[result.side]
            rounds = max(side.match.rounds_played - side.joined_after, 1)
            mean = (side.total - side.head_start) / rounds / size
        then = game.norms([size] * len(sides))
        scores[result.profile_id] += [
            now.usual + (mean - then.usual) * now.luck / then.luck
        ] * rounds
    return scores
