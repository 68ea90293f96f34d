"""The record of a player, or of a pair, in one game. The database does the adding up."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from django.db.models import Count, Max, Min, QuerySet, Sum

from splinkscore.games import GAMES
from splinkscore.games.game import Game
from splinkscore.models import Profile, Rating, Result, Side
from splinkscore.models.records import WON
from splinkscore.queries.players.partners_and_rivals import SharedRecord, partners, rivals
from splinkscore.queries.players.public_names import Lineup
from splinkscore.queries.players.rating_history import RatingHistory, rating_history
from splinkscore.queries.seasons.titles import Title, titles_of


@dataclass(frozen=True, kw_only=True)
class PlayerRecord:
    game: str
    rating: int
    provisional: bool
    matches: int
    wins: int
    online: int
    """How many of the matches were played in a room."""
    rounds: int
    # The means are for one player in one round, even in a pair's record.
    mean_points: float
    mean_deduction: float
    mean_penalty: float
    clean_percent: int
    """A pair's round is clean if either partner's is."""
    best_round: int | None
    titles: Sequence[Title]
    partners: Sequence[SharedRecord]
    """Best first."""
    rivals: Sequence[SharedRecord]
    form: RatingHistory

    @property
    def win_percent(self) -> int:
        return round(100 * self.wins / self.matches)


def results_of(profiles: Sequence[Profile]) -> QuerySet[Result]:
    """One result for each public match. For a pair, it is the first player's."""
    results = Result.objects.public().filter(profile=profiles[0])
    return results.filter(partner=profiles[1]) if len(profiles) > 1 else results


def games_played(profiles: Sequence[Profile]) -> list[Game]:
    played = set(results_of(profiles).values_list("game_key", flat=True).distinct())
    return [game for game in GAMES.values() if game.key in played]


def lineup_of(profiles: Sequence[Profile]) -> Lineup:
    """A pair goes by the name that it last played under in public."""
    name = ""
    if len(profiles) > 1 and (last := results_of(profiles).order_by("at").last()):
        name = Side.objects.get(match=last.match_id, position=last.side).team.own_name
    return Lineup(tuple(profiles), name, reveal=True)


def record(profiles: Sequence[Profile], game: Game) -> PlayerRecord:
    """`game` is one of `games_played`."""
    pair = len(profiles) > 1
    own = results_of(profiles).filter(game_key=game.key)
    everyone = Result.objects.filter(profile__in=profiles, match__in=own.values("match"))
    best = Min if game.lowest_wins else Max
    counts = own.aggregate(
        played=Count("pk"),
        wins=Count("pk", filter=WON),
        online=Count("match__room"),
        rounds=Sum("rounds"),
        clean=Sum("side_clean_rounds" if pair else "clean_rounds"),
        best=best("side_best" if pair else "best"),
    )
    summed = ("rounds", "points", "deduction", "penalty")
    sums = everyone.aggregate(*map(Sum, summed))
    mean = {name: sums[f"{name}__sum"] / (sums["rounds__sum"] or 1) for name in summed}
    ratings = list(Rating.objects.filter(profile__in=profiles, game_key=game.key))
    return PlayerRecord(
        game=game.key,
        rating=round(fmean([rating.value for rating in ratings])),
        provisional=any(rating.provisional for rating in ratings),
        matches=counts["played"],
        wins=counts["wins"],
        online=counts["online"],
        rounds=counts["rounds"],
        mean_points=round(mean["points"], 1),
        mean_deduction=round(mean["deduction"], 1),
        mean_penalty=round(mean["penalty"], 1),
        clean_percent=round(100 * counts["clean"] / (counts["rounds"] or 1)),
        best_round=counts["best"],
        titles=titles_of(profiles, game.key),
        partners=[] if pair else partners(own),
        rivals=rivals(own, as_teams=pair),
        form=rating_history(everyone),
    )
