import pytest

from splinkscore.services.tournaments import draws
from tests.factories import DIRECTOR, TournamentFactory, matches_of, open_pairs, stage, tables, win
from tests.services.matches.test_races import together

pytestmark = pytest.mark.django_db(transaction=True)


def finish_together(matches):
    together(*(lambda match=match: win(match) for match in matches))


def test_a_swiss_round_is_drawn_once_however_many_ask():
    tournament = TournamentFactory(stages=[stage("swiss")])
    finish_together(matches_of(tournament))
    together(*[lambda: draws.draw_again(tournament, author=DIRECTOR)] * 3)
    assert open_pairs(tournament) == [[1, 2], [3, 4]]


def test_tables_freed_together_each_take_one_match():
    tournament = TournamentFactory(size=16, table_count=3)
    finish_together(matches_of(tournament)[:3])
    assert len(tables(tournament)) == len(matches_of(tournament, fixture__status="called")) == 3
