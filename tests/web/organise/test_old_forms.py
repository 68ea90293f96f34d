"""A page that has been open for a while, in another tab or before Back."""

import pytest
from django.urls import reverse

from splinkscore.models import Fixture, Match
from splinkscore.services.matches import setup as match_setup
from splinkscore.services.tournaments import draws, entrants
from tests import factories as f
from tests.web.html_forms import form_on, forms_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def event(organiser):
    return f.TournamentFactory(organiser=organiser, name="Cup", started=False)


def address(route, event, *args):
    return reverse(route, args=[event.public_id, *args])


def two_tabs(browser, page, action=None):
    return form_on(browser, page, action), form_on(browser, page, action)


def test_two_tabs_of_details_each_change_what_was_edited_in_them(desk, event):
    one, other = two_tabs(desk, address("details", event))
    one.send(desk, place="Hall", check_in="on", target=50, listed="False", date="2031-05-04")
    assert other.send(desk, name="Trophy", table_count=3).status_code == 204
    event.refresh_from_db()
    assert (event.name, event.place, event.table_count) == ("Trophy", "Hall", 3)
    assert (event.check_in, event.listed, event.options["target"]) == (True, False, 50)
    assert str(event.date) == "2031-05-04"


def test_a_field_edited_in_both_tabs_is_saved_only_when_sent_again(desk, event):
    one, other = two_tabs(desk, address("details", event))
    one.send(desk, place="Hall", title="Queen")
    asked = other.send(desk, place="Barn")
    assert "changed this to “Hall”" in asked.text
    event.refresh_from_db()
    assert event.place == "Hall"
    forms_in(asked)[0].send(desk)
    event.refresh_from_db()
    assert (event.place, event.title) == ("Barn", "Queen")


def test_match_options_edited_before_the_draw_was_made_are_not_called_saved(desk, event):
    old = form_on(desk, address("details", event))
    draws.start_tournament(event)
    assert "match options are fixed" in old.send(desk, target=50).text
    assert old.send(desk, place="Hall").status_code == 204


def test_details_opened_before_the_draw_was_taken_back_leave_the_options_alone(desk, event):
    draws.start_tournament(event)
    old, options = form_on(desk, address("details", event)), event.options
    draws.undo_start(event)
    assert old.send(desk, place="Hall").status_code == 204
    event.refresh_from_db()
    assert (event.place, event.options) == ("Hall", options)


def test_up_moves_one_place_from_where_the_entrant_is_now(desk, event):
    last = event.entrants.last()
    for expected in (3, 2, 1, 1):
        desk.post(address("move-entrant", event, last.public_id, 3), {"up": ""})
        last.refresh_from_db()
        assert last.seed == expected


@pytest.mark.parametrize(("route", "name"), [("no-shows", "absent"), ("ruling", "order")])
def test_an_old_match_page_does_not_replace_a_newer_decision(desk, event, route, name):
    draws.start_tournament(event)
    match = f.matches_of(event)[0]
    page, action = (address(each, event, match.fixture_id) for each in ("fixture", route))
    one, other = two_tabs(desk, page, action)
    sides = [side.entrant.public_id for side in match.sides.all()][::-1]
    one.send(desk, confirm="", **{name: sides if route == "ruling" else sides[0]})
    decided = Fixture.objects.values("ruling", "no_shows").get(pk=match.fixture_id)
    assert "has changed meanwhile" in other.send(desk).json()["detail"]
    assert Fixture.objects.values("ruling", "no_shows").get(pk=match.fixture_id) == decided


def test_only_the_draw_that_was_previewed_is_started(desk, event):
    page, start = address("draw", event), address("start", event)
    old = form_on(desk, page, start)
    entrants.move_entrant(event.entrants.last(), 1)
    assert old.send(desk, confirm="").status_code == 409
    assert form_on(desk, page, start).send(desk).status_code == 204


def test_an_old_swap_does_not_swap_back(desk, event):
    draws.start_tournament(event)
    tabs = two_tabs(desk, address("draw", event), address("swap", event))
    pair = [entrant.public_id for entrant in event.entrants.all()[:2]]
    assert [tab.send(desk, entrants=pair, confirm="").status_code for tab in tabs] == [204, 409]
    assert sorted(map(sorted, f.open_pairs(event))) == [[1, 3], [2, 4]]


def test_an_old_new_stage_does_not_replace_one_added_meanwhile(desk, event):
    one, other = two_tabs(desk, address("stage", event, 2))
    assert [tab.send(desk, takes=2).status_code for tab in (one, other)] == [204, 409]


def test_a_refused_ruling_is_answered_on_its_own_page(desk, event):
    draws.start_tournament(event)
    match = f.matches_of(event)[0]
    page, action = (address(each, event, match.fixture_id) for each in ("fixture", "ruling"))
    refusal = form_on(desk, page, action).send(desk, order=[f.entrant(event, 1).public_id] * 2)
    assert (refusal.status_code, refusal.json()["code"]) == (422, "impossible")


def test_the_same_page_with_other_names_starts_another_match(client):
    form = form_on(client, reverse("new-match"))
    pads = [form.send(client, name_0=name)["Location"] for name in ("Ann", "Ann", "Bo")]
    assert pads[0] == pads[1] != pads[2]
    assert [m.seats[0].player.name for m in Match.objects.order_by("pk")] == ["Ann", "Bo"]


def test_a_rematch_is_shared_until_it_ends_and_then_a_fresh_one_starts():
    first = f.win(f.MatchFactory())
    second = match_setup.rematch(first)
    assert match_setup.rematch(first) == second
    f.win(f.fresh(second))
    third = f.fresh(match_setup.rematch(first))
    assert third not in (first, second)
    assert (third.status, third.rounds_played) == ("playing", 0)
    assert match_setup.rematch(second) == match_setup.rematch(first) == third
