"""Real threads, each with its own database connection."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from splinkscore.errors import Refusal
from splinkscore.models import Match, Revision
from splinkscore.services.matches import rounds
from splinkscore.services.matches import setup as match_setup
from splinkscore.services.tournaments import draws
from tests.factories import (
    MatchFactory,
    TournamentFactory,
    how,
    matches_of,
    open_pairs,
    scores,
    win,
)

pytestmark = pytest.mark.django_db(transaction=True)


def together(*actions):
    """Each action's result, or its refusal."""
    gate = Barrier(len(actions))

    def run(action):
        gate.wait()
        try:
            return action()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def entering(match, points, sent):
    return lambda: rounds.record_round(
        match, 1, scores((points, 0), (5, 0), (5, 1), (5, 1)), **sent
    )


def test_simultaneous_resends_all_succeed_and_count_once():
    assert together(*[entering(MatchFactory(), 9, how())] * 8) == [Match.Status.PLAYING] * 8
    assert Revision.objects.count() == 1


def test_of_simultaneous_different_rounds_exactly_one_stands():
    match = MatchFactory()
    results = together(*(entering(match, points, how()) for points in range(8)))
    assert results.count(Match.Status.PLAYING) == 1
    assert sum(isinstance(result, rounds.RoundTaken) for result in results) == 7


def test_two_semi_finals_ending_together_make_one_final():
    tournament = TournamentFactory()
    together(*(lambda match=match: win(match) for match in matches_of(tournament)))
    assert open_pairs(tournament) == [[1, 2]]


def test_simultaneous_starts_make_one_draw():
    tournament = TournamentFactory(started=False)
    together(*[lambda: draws.start_tournament(tournament)] * 4)
    assert open_pairs(tournament) == [[1, 4], [2, 3]]


def test_everyone_who_taps_rematch_gets_the_same_match():
    match = MatchFactory()
    assert len(set(together(*[lambda: match_setup.rematch(match)] * 4))) == 1
    assert Match.objects.count() == 2
