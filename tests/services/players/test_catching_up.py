"""Records are updated in steps, between which anything may happen."""

import sqlite3
from contextlib import closing
from itertools import islice

import pytest
from django.db import connection, transaction

from splinkscore.models.records import Rating, Result
from splinkscore.services.matches import rounds
from splinkscore.services.players import records
from splinkscore.services.players.merging import split
from splinkscore.services.players.records import ratings as replaying
from splinkscore.services.players.records import worker
from splinkscore.services.players.records.steps import RecordsChanged, Steps
from splinkscore.services.tournaments.setup import delete_tournament
from tests import factories as f
from tests.seasons import assert_a_rebuild_changes_nothing, event, join_namesakes, profile, ratings
from tests.server import Server, eventually

REAL_WAIT = worker._wait_for_next_run


@pytest.fixture
def cups(organiser, monkeypatch):
    """Four matches, each of which is a step of its own. The first has just been corrected."""
    made = [event(organiser, names) for names in ("Al Bo", "Bo Cy", "Cy Al", "Al Bo")]
    join_namesakes(organiser)
    records.catch_up()
    monkeypatch.setattr(replaying, "RESULTS_A_STEP", 3)
    rounds.correct_round(
        f.matches_of(made[0])[0], 1, f.scores((3, 1), (35, 0)), **f.how(confirm=True)
    )
    return made


MEANWHILE = {
    "a crash": lambda cups, job: job.close(),
    "another process": lambda cups, job: records.catch_up(),
    "a deletion": lambda cups, job: delete_tournament(cups[1]),
    "a split": lambda cups, job: split(profile("Cy", cups[1]).appearances.first()),
}


@pytest.mark.parametrize("interrupt", MEANWHILE.values(), ids=MEANWHILE)
def test_the_ratings_end_right_whatever_happens_between_two_steps(cups, interrupt):
    for done in (2, 4):  # with the correction counted, and with the replay half done
        with transaction.atomic():
            job = records.catch_up_in_steps()
            assert len(list(islice(job, done))) == done
            interrupt(cups, job)
            list(job)
            assert_a_rebuild_changes_nothing()
            transaction.set_rollback(True)


def test_a_reader_between_two_steps_sees_each_rating_as_it_was_or_as_it_will_be(cups, client):
    def stored():
        return set(Rating.objects.values_list("profile", "mu"))

    before, seen = stored(), set()
    page = Rating.objects.get(profile__name="Al").profile.get_absolute_url()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(worker, "_wait_for_next_run", lambda: None)
        for _left in records.catch_up_in_steps():
            seen |= stored()
            assert client.get(page).status_code == 200
    assert not before & stored()
    assert before < seen <= before | stored()


def test_steps_of_any_size_give_the_same_ratings(cups, monkeypatch):
    records.catch_up()
    monkeypatch.setattr(replaying, "RESULTS_A_STEP", 200)
    assert_a_rebuild_changes_nothing()


def test_a_step_is_refused_once_someone_has_edited_a_profile(db):
    steps = Steps()
    with steps.write():
        pass
    with records.editing():
        pass
    with pytest.raises(RecordsChanged), steps.write():
        pass


@pytest.mark.django_db(transaction=True)
def test_a_reader_waits_for_the_worker_and_ratings_are_computed_with_no_lock(client, monkeypatch):
    locked, rate = [], replaying.rate_with_advantages
    monkeypatch.setattr(worker, "_wait_for_next_run", REAL_WAIT)
    monkeypatch.setattr(
        replaying,
        "rate_with_advantages",
        lambda *given: locked.append(connection.in_atomic_block) or rate(*given),
    )
    event(f.UserFactory(), "Winnie Bo")
    assert "Winnie" in client.get("/players/").text
    assert (locked, Result.objects.count(), len(ratings())) == ([False], 2, 2)


@pytest.mark.slow
def test_a_server_counts_what_was_saved_before_it_started_with_nobody_reading(tmp_path):
    server = Server(tmp_path)
    server.run("migrate")
    server.python(
        "from splinkscore.services.accounts import issue_token; issue_token('api')\n"
        "from tests.seasons import event; event(User.objects.get(), 'Al Bo')"
    )
    with server, closing(sqlite3.connect(tmp_path / "data" / "db.sqlite3")) as database:
        rated = "SELECT count(*) FROM splinkscore_rating"
        assert eventually(lambda: database.execute(rated).fetchone()[0]) == 2
