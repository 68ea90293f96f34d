"""Draws, early endings and playoffs."""

import pytest

from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import Match
from splinkscore.queries.matches.chart import chart
from splinkscore.queries.matches.scoreboard import scoreboard
from splinkscore.services.matches import decisions, rounds
from tests.factories import MatchFactory, entries, fresh, how, record

pytestmark = pytest.mark.django_db


def cards(*faces):
    return [{"card": face} for face in faces]


def splash(*hands, **options):
    match = MatchFactory(game="deck_splash", options=options, sides=entries(len(hands[0]), 1))
    for number, faces in enumerate(hands, 1):
        rounds.record_round(match, number, cards(*faces), **how())
    return fresh(match)


def result(match):
    return fresh(match).status, [side.place for side in fresh(match).sides.all()]


def test_the_lowest_total_leads_the_scoreboard_and_the_chart():
    board = scoreboard(splash(["K", "JOKER", "3"], rounds=1))
    assert [side.name for side in board.ranked] == ["A2", "A3", "A1"]
    lines = chart([side.running for side in board.sides], lowest_wins=True).lines
    assert min(lines, key=lambda line: line.end_y) is lines[1]


def test_a_tie_takes_draws_until_one_is_left_and_no_rounds():
    match = splash(["2", "2", "2", "9"], rounds=1)
    with pytest.raises(Conflict, match="tiebreak"):
        rounds.record_round(match, 2, cards("A", "2", "3", "4"), **how())
    with pytest.raises(InvalidInput, match="each of the 3"):
        decisions.record_draw(match, ["A"], **how())
    decisions.record_draw(match, ["5", "K", "5"], **how())
    assert result(match)[0] == "tiebreak"
    sent = how()
    for _twice in range(2):
        decisions.record_draw(match, ["9", "JOKER"], **sent)
    assert result(match) == ("finished", [2, 2, 1, 4])
    decisions.undo_decision(match, 2, **how())
    assert fresh(match).outcome().tied == (0, 2)


def test_undoing_the_last_round_takes_its_draw_with_it():
    match = splash(["2", "2"], rounds=1)
    decisions.record_draw(match, ["A", "K"], **how())
    rounds.undo_round(match, 1, **how())
    rounds.record_round(match, 1, cards("7", "7"), **how())
    assert result(match)[0] == "tiebreak"


def test_a_match_ends_early_and_can_be_reopened():
    match = splash(["2", "8"])
    decisions.stop_match(match, **how())
    assert result(match) == ("finished", [1, 2])
    decisions.undo_decision(match, 1, **how())
    assert result(match) == ("playing", [None, None])


def test_a_match_with_no_round_cannot_end():
    with pytest.raises(Conflict, match="one finished round"):
        decisions.stop_match(MatchFactory(), **how())


def test_sides_level_at_the_cut_play_a_round_that_orders_only_them():
    match = MatchFactory(sides=entries(4, 1), options={"target": 30})
    Match.objects.update(cut=2)
    match = record(match, (34, 0), (21, 1), (22, 2), (9, 1))
    assert (match.status, match.sitting_out) == ("playing", [0, 3])
    match = record(match, (None, None), (5, 3), (40, 0), (None, None))
    assert [(side.total, side.place) for side in match.sides.all()] == [
        (34, 1),
        (20, 3),
        (20, 2),
        (8, 4),
    ]
