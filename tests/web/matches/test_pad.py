"""What the server tells a pad whose match has moved on, or is gone."""

from uuid import uuid4

import pytest
from django.urls import reverse

from splinkscore.models import Match
from splinkscore.services.matches import decisions, rounds
from splinkscore.services.tournaments import draws
from splinkscore.services.tournaments import setup as tournament_setup
from tests import factories as f

pytestmark = pytest.mark.django_db


@pytest.fixture
def send(client, organiser):
    client.force_login(organiser)

    def post(match, action, number, **rest):
        body = {"action": action, "number": number, "submission": str(uuid4()), **rest}
        address = reverse("pad-action", args=[match.public_id])
        response = client.post(address, body, "application/json")
        return response.status_code, response.json().get("code")

    return post


@pytest.fixture
def match(organiser):
    return f.record(f.MatchFactory(owner=organiser, sides=f.entries(2, 1)), (9, 0), (3, 1))


@pytest.fixture
def tied(organiser):
    match = f.MatchFactory(
        owner=organiser, game="deck_splash", options={"rounds": 1}, sides=f.entries(2, 1)
    )
    rounds.record_round(match, 1, [{"card": "4"}, {"card": "4"}], **f.how())
    return f.fresh(match)


def test_an_ending_from_the_first_release_is_refused_after_more_rounds(send, match):
    f.record(match, (0, 5), (30, 0))
    assert send(match, "stop", 1) == (409, "moved_on")
    assert send(match, "stop", 2) == (200, None)


def test_an_ending_is_refused_after_a_correction_and_counts_once_from_two_devices(send, match):
    rounds.correct_round(match, 1, f.scores((1, 0), (3, 1)), **f.how())
    assert send(match, "stop", 1, basis={"rounds": 1, "totals": [9, 2]}) == (409, "moved_on")
    for _device in range(2):
        assert send(match, "stop", 1, basis={"rounds": 1, "totals": [1, 2]}) == (200, None)
    assert len(f.fresh(match).counted_decisions) == 1


def test_an_undo_does_not_take_an_ending_that_its_sender_never_saw(send, match):
    decisions.stop_match(match, **f.how())
    assert send(match, "undo", 1) == (422, "unusual")
    assert send(match, "undo", 1, basis={"decisions": 0}) == (409, "moved_on")
    assert send(match, "undo", 1, basis={"decisions": 1}, confirm=True) == (200, None)


def test_a_draw_is_not_taken_for_the_next_one_and_a_resend_is_no_conflict(send, tied):
    first = {"cards": ["7", "7"], "basis": {"version": tied.version}, "submission": "first"}
    assert [send(tied, "draw", 1, **first) for _twice in range(2)] == [(200, None)] * 2
    late = first | {"cards": ["2", "9"], "submission": "late"}
    assert send(tied, "draw", 1, **late) == (409, "moved_on")


def test_taking_a_draw_back_does_not_take_the_one_that_replaced_it(send, tied):
    decisions.record_draw(tied, ["2", "9"], **f.how())
    seen = f.fresh(tied).version
    decisions.undo_decision(tied, 1, **f.how())
    decisions.record_draw(tied, ["9", "2"], **f.how())
    assert send(tied, "undo_decision", 1, basis={"version": seen}) == (409, "moved_on")


def test_a_form_sent_to_the_pad_is_refused_in_words(client, organiser, match):
    client.force_login(organiser)
    response = client.post(reverse("pad-action", args=[match.public_id]), {"submission": "s"})
    assert (response.status_code, response.json()["detail"]) == (422, "Send the round as JSON.")


@pytest.mark.parametrize("stored_first", [False, True])
def test_a_match_that_vanishes_during_the_request_is_gone(send, match, monkeypatch, stored_first):
    real = rounds.record_round

    def racing(*arguments, **how):
        if stored_first:
            real(*arguments, **how)
        Match.objects.all().delete()
        if not stored_first:
            real(*arguments, **how)

    monkeypatch.setattr(rounds, "record_round", racing)
    assert send(match, "record", 2, scores=f.scores((5, 0), (1, 1))) == (404, "gone")


def test_a_gone_match_leads_to_its_tables_while_the_tournament_lasts(client, organiser):
    client.force_login(organiser)
    tournament = f.TournamentFactory(organiser=organiser)
    match = f.matches_of(tournament)[0]
    page = reverse("pad", args=[match.public_id])
    state = client.get(page).context["config"]["state_url"]
    assert "outcome" in client.get(state).json()["parts"]

    draws.undo_start(tournament, confirm=True)
    onward = client.get(state).json()["onward"]["url"]
    assert onward.startswith(reverse("tables", args=[tournament.public_id]))
    assert f'href="{onward}"' in client.get(page).text
    tournament_setup.delete_tournament(tournament)
    assert client.get(state).json()["onward"]["url"] == "/"
    assert "This match was deleted" in client.get(page).text
