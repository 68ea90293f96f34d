"""A round that is worked out before the lock is taken must be stored as any other is."""

import json
from random import Random
from unittest.mock import Mock

import pytest
from django.db import IntegrityError, connection

from splinkscore import broadcast
from splinkscore.models import DeviceRound, Match, Score
from splinkscore.services.matches import rounds
from splinkscore.services.rooms.lifecycle import load_match
from splinkscore.services.rooms.rounds import record_played_round
from splinkscore.storage.sqlite3.scribe_process import run_transaction
from tests.factories import MatchFactory, entries, how, record, scores
from tests.services.matches.test_decisions import cards

SEATS = 4
pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite has a scribe."),
]


def store(statements):
    try:
        with connection.wrap_database_errors:
            return run_transaction(connection.connection, json.loads(json.dumps(statements)))
    except IntegrityError:
        return None


def play(match, facts, store):
    number = match.rounds_played + 1
    played = DeviceRound(who="a", game_key="splink", number=number, seat=0, score=-1, won=False)
    return record_played_round(match, number, facts, f"seed {number}", [played], store)


def stored(match):
    match = load_match(match.public_id)
    return (
        (match.status, match.rounds_played, match.version, bool(match.finished_at)),
        [(side.total, side.place) for side in match.sides.all()],
        [(r.number, r.facts, r.current.author, r.revisions.count()) for r in match.rounds.all()],
        list(match.device_rounds.order_by("pk").values_list("number", "score")),
        list(match.receipts.order_by("pk").values_list("submission", "content")),
    )


def ids(match):
    return [(r.pk, r.current_id, r.current.pk, r.current.round_id) for r in match.rounds.all()]


def some_scores(random):
    return scores(*((random.randrange(20), at and random.randrange(1, 9)) for at in range(SEATS)))


@pytest.mark.parametrize("seed", range(3))
def test_a_planned_match_is_stored_as_a_locked_one_is(seed, monkeypatch):
    random, planned, locked = Random(seed), MatchFactory(), MatchFactory()
    while planned:
        facts, before = some_scores(random), (planned, locked)
        locked = play(locked, facts, None)
        with monkeypatch.context() as patch:
            patch.setattr("splinkscore.services.rooms.rounds.lock_match", None)
            planned = play(planned, facts, store)
        assert stored(before[0]) == stored(before[1])
        if planned:
            again = load_match(planned.public_id)
            assert (ids(planned), planned.version) == (ids(again), again.version)
    assert locked is None
    assert set(Match.objects.values_list("status", flat=True)) == {"finished"}


def test_a_correction_made_while_it_was_planned_counts():
    match = play(MatchFactory(), scores((1, 0), (1, 0), (0, 1), (0, 1)), store)

    def correct_first(statements):
        facts = scores((7, 0), (1, 0), (0, 1), (0, 1))
        rounds.correct_round(match, 1, facts, **how(confirm=True))
        return store(statements)

    match = play(match, scores((1, 0), (1, 0), (0, 1), (0, 1)), correct_first)
    assert stored(match)[1] == [(10, None), (-4, None)]


def test_a_round_that_a_pad_entered_meanwhile_stands():
    stale = MatchFactory()
    record(stale, (7, 0), (1, 0), (0, 1), (0, 1))
    assert play(stale, scores((1, 0), (1, 0), (0, 1), (0, 1)), store) is None
    assert stored(stale)[1] == [(8, None), (-2, None)]


@pytest.mark.parametrize("arrives", [True, False])
def test_with_no_answer_the_round_counts_once_and_is_announced(arrives, monkeypatch):
    match, heard = MatchFactory(), []
    monkeypatch.setattr(broadcast, "publish", lambda topic: heard.append(Score.objects.count()))

    def unanswered(statements):
        assert heard == []
        if arrives:
            store(statements)

    match = play(match, scores((1, 0), (1, 0), (0, 1), (0, 1)), unanswered)
    assert (match.rounds_played, DeviceRound.objects.count(), heard[-1]) == (1, 1, SEATS)


def test_work_that_needs_a_query_is_done_under_the_lock():
    unloaded, never = Match.objects.get(pk=MatchFactory().pk), Mock()
    match = play(unloaded, scores((1, 0), (1, 0), (0, 1), (0, 1)), never)
    assert (never.call_count, stored(match)[1]) == (0, [(2, None), (-2, None)])


def test_a_tie_after_the_last_round_is_drawn_for():
    match = MatchFactory(game="deck_splash", options={"rounds": 1}, sides=entries(2, 1))
    assert play(match, cards("7", "7"), store) is None
    assert sorted(place for _total, place in stored(match)[1]) == [1, 2]
