"""Test data, made through the services so that it is always data the app could have made."""

from itertools import count

import factory
from django.test import Client

from splinkscore.games import get_game
from splinkscore.models import Match, Tournament, User
from splinkscore.queries.matches.lists import each_with_scores
from splinkscore.rosters import RosterEntry
from splinkscore.services.accounts import issue_token
from splinkscore.services.author import Author
from splinkscore.services.matches import rounds
from splinkscore.services.matches import setup as match_setup
from splinkscore.services.tournaments import draws
from splinkscore.services.tournaments import setup as tournament_setup

PASSWORD = "a long test password"
KEEPER, DIRECTOR = Author("Keeper"), Author("Director")
_submissions = count()


def stage(format_, takes=None, **settings):
    return tournament_setup.StageSpec(format=format_, takes=takes, settings=settings)


def entries(number, size=2):
    return [RosterEntry(tuple(f"{c}{n}" for c in "AB"[:size])) for n in range(1, number + 1)]


class UserFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("organiser{}".format)
    password = factory.django.Password(PASSWORD)


class MatchFactory(factory.Factory):
    class Meta:
        model = Match

    game = "splink"
    options = factory.Dict({"target": 100})
    sides = factory.LazyFunction(lambda: entries(2))

    @classmethod
    def _create(cls, model, game, options, sides, **rest):
        return fresh(match_setup.start_match(get_game(game), options, sides, **rest))


class TournamentFactory(factory.Factory):
    class Meta:
        model = Tournament

    organiser = factory.SubFactory(UserFactory)
    name = factory.Sequence("Cup {}".format)
    game = "splink"
    size = 4
    team_size = 2
    options = factory.Dict({"target": 30})
    stages = (tournament_setup.StageSpec(),)
    started = True

    @classmethod
    def _create(cls, model, organiser, game, size, team_size, options, stages, started, **details):
        tournament = tournament_setup.create_tournament(
            organiser,
            get_game(game),
            details,
            tournament_setup.Rules(team_size=team_size, options=options, stages=stages),
            entrants=entries(size, team_size),
        )
        if started:
            draws.start_tournament(tournament)
        return Tournament.objects.get(pk=tournament.pk)


def fresh(match):
    return Match.objects.with_scores().get(pk=match.pk)


def how(**changes):
    return {"submission": f"s{next(_submissions)}", "author": KEEPER} | changes


def scores(*pairs):
    return [{"points": points, "deduction": deduction} for points, deduction in pairs]


def record(match, *pairs, **changes):
    """Enter the next round from (points, deduction) pairs."""
    rounds.record_round(match, fresh(match).rounds_played + 1, scores(*pairs), **how(**changes))
    return fresh(match)


def sweep(match, winner=0):
    """A round in which one side scores 35 a player and the others less, the further the less."""
    return [
        (35, 0) if side == winner else (12 - side, 1)
        for side, size in enumerate(match.shape)
        for _seat in range(size)
    ]


def win(match, winner=0):
    while match.status == "playing":
        match = record(match, *sweep(match, winner))
    return match


def matches_of(tournament, **filters):
    found = Match.objects.filter(fixture__stage__tournament=tournament, **filters)
    return list(each_with_scores(found.order_by("fixture", "pk")))


def seeds(match):
    return [side.entrant.seed for side in match.sides.all()]


def entrant(tournament, seed):
    return tournament.entrants.get(seed=seed)


def finish(match, *order):
    """One SPLINK round that ends the match with these seeds in this order."""
    pairs = []
    for seed, size in zip(seeds(match), match.shape, strict=True):
        at = order.index(seed) if seed in order else len(order)
        pairs += [(40 - 4 * at, min(at, 1))] * size
    return record(match, *pairs, confirm=True)


def beat(tournament, *order):
    return finish(match_of(tournament, *order), *order)


def tables(tournament):
    """The seeds at each table."""
    called = matches_of(tournament, status="playing", fixture__status="called")
    return {match.fixture.table: seeds(match) for match in called}


def open_pairs(tournament):
    return [seeds(match) for match in matches_of(tournament, status="playing")]


def match_of(tournament, *wanted):
    live = matches_of(tournament, status__in=["playing", "finished"])
    return [match for match in live if sorted(seeds(match)) == sorted(wanted)][-1]


def play_cycle(tournament):
    """Each of three entrants beats one of the others."""
    for order in ((2, 3), (3, 1), (1, 2)):
        beat(tournament, *order)


def api_client(user):
    return Client(headers={"Authorization": f"Bearer {issue_token(user.username)}"})


def play_out(tournament):
    """The best seed wins every match."""
    while playing := matches_of(tournament, status="playing"):
        for match in playing:
            win(match, seeds(match).index(min(seeds(match))))
    tournament.refresh_from_db()


def places(tournament):
    return list(tournament.entrants.values_list("place", flat=True))
