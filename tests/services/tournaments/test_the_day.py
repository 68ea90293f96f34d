"""Drafts, sign-off, rulings, tables and the clock."""

from datetime import timedelta

import pytest
from django.utils import timezone

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput
from splinkscore.models import Fixture, Player, Tournament
from splinkscore.queries.tournaments.desk import desk
from splinkscore.queries.tournaments.log import log_lines
from splinkscore.services.matches import rounds
from splinkscore.services.progression.results import advance
from splinkscore.services.tournaments import absences, draws, rulings, venue
from splinkscore.services.tournaments.setup import update_tournament
from tests.factories import (
    DIRECTOR,
    TournamentFactory,
    beat,
    entrant,
    fresh,
    how,
    match_of,
    matches_of,
    open_pairs,
    places,
    record,
    scores,
    stage,
    sweep,
    tables,
)

pytestmark = pytest.mark.django_db
BY = {"author": DIRECTOR}
EARLY = [(5, 0), (5, 0), (5, 1), (5, 1)]


def now(tournament):
    return Tournament.objects.get(pk=tournament.pk)


def test_a_draft_is_hidden_and_can_be_edited_until_it_is_published(client):
    tournament = TournamentFactory(draft_draws=True)
    assert matches_of(tournament) == []
    assert "Semi-finals" not in client.get(tournament.get_absolute_url()).text
    draws.swap_entrants(entrant(tournament, 3), entrant(tournament, 4), **BY)
    draws.publish_draw(tournament, **BY)
    assert open_pairs(tournament) == [[1, 3], [2, 4]]
    record(match_of(tournament, 1, 3), *EARLY)
    with pytest.raises(InvalidInput, match="has begun"):
        draws.swap_entrants(entrant(tournament, 3), entrant(tournament, 4), **BY)


def test_a_swiss_round_is_drawn_again_after_a_correction():
    tournament = TournamentFactory(stages=[stage("swiss")])
    first = beat(tournament, 1, 3)
    beat(tournament, 2, 4)
    rounds.correct_round(first, 1, scores(*sweep(first, 1)), **how())
    assert open_pairs(tournament) == [[1, 2], [3, 4]]
    draws.draw_again(tournament, **BY)
    assert open_pairs(tournament) == [[2, 3], [1, 4]]


def test_nobody_advances_until_the_result_is_signed_off():
    tournament = TournamentFactory(sign_off=True)
    semis = [beat(tournament, 1, 4), beat(tournament, 2, 3)]
    assert (open_pairs(tournament), len(desk(tournament).unsigned)) == ([], 2)
    for semi in semis:
        rulings.sign_off(semi.fixture, **BY)
    assert open_pairs(tournament) == [[1, 2]]

    rounds.correct_round(semis[0], 1, scores(*sweep(semis[0], 1)), **how())
    assert (open_pairs(tournament), len(desk(tournament).unsigned)) == ([], 1)
    update_tournament(tournament, {"sign_off": False}, **BY)
    update_tournament(tournament, {"sign_off": True}, **BY)
    assert open_pairs(tournament) == [[4, 2]]


def test_a_ruling_decides_a_match_and_can_be_taken_back():
    tournament = TournamentFactory(size=2)
    match = record(match_of(tournament, 1, 2), *EARLY)
    order = [entrant(tournament, 2), entrant(tournament, 1)]
    with pytest.raises(ConfirmationNeeded):
        rulings.rule(match.fixture, order, **BY)
    rulings.rule(match.fixture, order, confirm=True, **BY)
    assert places(tournament) == [2, 1]
    rulings.rule(match.fixture, [], **BY)
    assert (fresh(match).status, places(tournament)) == ("playing", [None, None])


def test_eight_matches_take_turns_on_three_tables():
    tournament = TournamentFactory(size=16, table_count=3)
    assert tables(tournament) == {1: [1, 16], 2: [8, 9], 3: [4, 13]}
    assert len(desk(tournament).queued) == 5
    beat(tournament, 8, 9)
    assert tables(tournament) == {1: [1, 16], 2: [5, 12], 3: [4, 13]}
    update_tournament(tournament, {"table_count": 1}, **BY)
    assert tables(tournament) == {1: [1, 16]}


def test_pinning_and_closing_change_tables_but_not_opponents():
    tournament = TournamentFactory(size=16, table_count=5)
    before = open_pairs(tournament)
    venue.pin(entrant(tournament, 1), 2, **BY)
    venue.close_table(tournament, 5, **BY)
    assert set(tables(tournament)) == {1, 2, 3, 4}
    beat(tournament, 8, 9)
    assert tables(tournament)[2] == [1, 16]
    assert [pair for pair in before if pair != [8, 9]] == open_pairs(tournament)


def test_a_match_under_way_is_played_out_on_a_closed_table():
    tournament = TournamentFactory(size=8, table_count=1)
    record(match_of(tournament, 1, 8), *EARLY)
    venue.close_table(tournament, 1, **BY)
    assert tables(tournament) == {1: [1, 8]}
    beat(tournament, 1, 8)
    assert tables(tournament) == {}
    venue.close_table(tournament, 1, closed=False, **BY)
    assert tables(tournament) == {1: [4, 5]}


def test_clashing_pins_are_left_to_the_director():
    tournament = TournamentFactory()
    venue.pin(entrant(tournament, 1), 1, **BY)
    venue.pin(entrant(tournament, 4), 3, **BY)
    assert "different tables" in desk(tournament).stuck[0][1]
    with pytest.raises(Conflict, match="in use"):
        venue.move_match(match_of(tournament, 1, 4).fixture, 2, **BY)
    venue.move_match(match_of(tournament, 1, 4).fixture, 3, **BY)
    assert (tables(tournament), desk(tournament).stuck) == ({2: [2, 3], 3: [1, 4]}, [])


def test_matches_with_bots_or_online_take_no_table():
    tournament = TournamentFactory(size=8, started=False, table_count=1)
    Player.objects.filter(name="A1").update(bot_level=1)
    draws.start_tournament(tournament)
    assert tables(tournament) == {None: [1, 8], 1: [4, 5]}
    Tournament.objects.update(online=True)
    advance(tournament.stages.get())
    assert [line.card.table for line in desk(now(tournament)).playing] == [None] * 4


def test_a_match_is_due_by_its_allowance_or_by_the_clock():
    tournament = TournamentFactory(size=2, match_minutes=20)
    called_at = timezone.now() - timedelta(minutes=25)
    Fixture.objects.update(called_at=called_at)
    assert desk(tournament).playing[0].due_at == called_at + timedelta(minutes=20)

    venue.work_clock(tournament, "start", 10, **BY)
    ends_at = now(tournament).clock_ends_at
    venue.work_clock(tournament, "extend", 5, **BY)
    assert desk(now(tournament)).playing[0].due_at == ends_at + timedelta(minutes=5)

    venue.work_clock(tournament, "pause", **BY)
    assert desk(now(tournament)).playing[0].due_at is None
    Tournament.objects.update(clock_paused_at=timezone.now() - timedelta(minutes=3))
    venue.work_clock(tournament, "resume", **BY)
    assert now(tournament).clock_ends_at >= ends_at + timedelta(minutes=8)


def test_the_log_says_who_did_what():
    tournament = TournamentFactory()
    semi = beat(tournament, 1, 4)
    rounds.correct_round(semi, 1, scores(*sweep(semi)), **how())
    absences.withdraw(entrant(tournament, 3), **BY)
    assert [line[1:3] for line in log_lines(tournament)[:3]] == [
        ("Director", "Withdrew A3 & B3."),
        ("Keeper", "Round 1 of match 1 was corrected."),
        ("Keeper", "Round 1 of match 1 was entered."),
    ]
