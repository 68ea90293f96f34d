"""On the day, each page leads to what its reader needs next."""

import pytest
from django.test import Client
from django.urls import reverse

from splinkscore.models import Dispute
from splinkscore.queries.tournaments.overview import overview_of
from splinkscore.queries.tournaments.own_day import own_days
from splinkscore.services.tournaments import announcements, draws, finishing
from splinkscore.services.tournaments.disputes import raise_dispute
from splinkscore.services.tournaments.setup import update_tournament
from tests import factories as f
from tests.web.tournaments.test_own_page import page_of, tap_in

pytestmark = pytest.mark.django_db
BY = {"author": f.DIRECTOR}


@pytest.fixture
def event(organiser, client):
    client.force_login(organiser)
    return lambda **details: f.TournamentFactory(organiser=organiser, **details)


def at(route, cup, *more):
    return reverse(route, args=[cup.public_id, *more])


def sign_up(cup):
    phone = Client()
    answer = phone.post(cup.sign_up_path, {"player": "Maya", "partner": "Theo", "level": 2})
    assert answer.status_code == 302
    return phone


def test_the_phone_that_signed_up_scores_its_own_match_only(event):
    cup = event(size=3, started=False, sign_up=True, self_scoring=True)
    phone = sign_up(cup)
    draws.start_tournament(cup, **BY)
    assert "own-page scorer" in phone.get(page_of(cup, 4)).text
    assert "own-page watcher" in phone.get(page_of(cup, 1)).text
    assert tap_in(phone, f.match_of(cup, 2, 3)).status_code == 403
    update_tournament(cup, {"self_scoring": False}, **BY)
    assert tap_in(phone, f.match_of(cup, 1, 4)).status_code == 403
    update_tournament(cup, {"self_scoring": True}, **BY)
    assert tap_in(phone, f.match_of(cup, 1, 4)).status_code == 200


def test_the_entrants_page_says_when_sign_ups_have_left_it_behind(event, client):
    cup = event(size=3, started=False, sign_up=True, cap=4)
    shown = {"shown": client.get(at("entrants", cup)).context["shown"]}
    assert "with 1 place left" in client.get(at("entrants", cup), shown).text
    sign_up(cup)
    assert "The list has changed" in client.get(at("entrants", cup), shown).text
    assert "full at 4" in client.get(at("entrants", cup)).text


@pytest.mark.parametrize("self_scoring", [True, False])
def test_share_leads_to_the_slips_if_players_keep_score(event, client, self_scoring):
    cup = event(self_scoring=self_scoring)
    assert (at("print-slips", cup) in client.get(at("people", cup)).text) == self_scoring


def test_a_dispute_is_on_the_page_that_reviews_it(event, client):
    cup = event(size=4, self_scoring=True)
    match = f.beat(cup, 1, 4)
    raise_dispute(match, f.entrant(cup, 4), "We had 24", **BY)
    review = at("fixture", cup, match.fixture_id)
    settle = at("settle-dispute", cup, Dispute.objects.get().pk)
    assert all(text in client.get(review).text for text in ("We had 24", settle))
    assert settle not in client.get(at("fixture", cup, f.match_of(cup, 2, 3).fixture_id)).text
    asked = client.post(at("finish-now", cup)).text
    assert "1 result is still disputed" in asked
    client.post(settle)
    assert settle not in client.get(review).text


def test_the_way_to_the_title_has_the_swiss_rounds_still_to_be_drawn(event):
    cup = event(size=8, stages=[f.stage("swiss", rounds=3)])
    html = Client().get(page_of(cup, 1)).text
    assert [f"Swiss round {n}" in html for n in (1, 2, 3, 4)] == [True, True, True, False]


def test_a_bye_is_no_result_until_its_turn(event):
    cup = event(size=5, stages=[f.stage("round_robin", legs=2)])
    days = own_days(overview := overview_of(cup.public_id))
    assert [card.key.round for pk in overview.entrants for card in days.results(pk)] == [1]


def test_an_announcement_is_timed_by_the_readers_clock(event):
    cup = event()
    announcements.announce(cup, "Pizza", **BY)
    assert '<time class="small" data-local' in Client().get(page_of(cup, 1)).text


def test_tables_breaks_and_chimes_end_with_the_day(event, client):
    cup = event(size=4, table_count=3)
    offers = ("Close free table", "Hold the calls")
    assert all(offer in client.get(at("desk", cup)).text for offer in offers)
    assert "own-now over" not in client.get(page_of(cup, 1)).text
    finishing.finish_now(cup, confirm=True, **BY)
    assert not any(offer in client.get(at("desk", cup)).text for offer in offers)
    assert "own-now over" in client.get(page_of(cup, 1)).text
