"""A player's level, streak and try stay with the browser, and its seats do not."""

import pytest

from splinkscore.models import Attempt, DeviceRound, Match
from splinkscore.queries import deals
from splinkscore.services.clubs.devices import introduce
from splinkscore.web.device import Device
from tests import clubs
from tests.deals import begin, play
from tests.played_rooms import match_in, play_out

pytestmark = pytest.mark.django_db


def play_now(browser):
    room = begin(browser, "/play/", how="bots", game="splink")
    browser.get(room.get_absolute_url())
    play_out(room)
    return room


def review_in(browser, room):
    return browser.get(f"{match_in(room).get_absolute_url()}review/1/").context


@pytest.mark.parametrize("way", ["/account/sign-out/", "a password changed elsewhere"])
def test_signing_out_keeps_progress_and_gives_up_seats(desk, organiser, way):
    room, first, club = play_now(desk), play(desk), clubs.family()
    introduce(club, first.who, clubs.person(club, "Ann"))
    level = desk.get("/play/level/").context["progress"].levels
    assert review_in(desk, room)["played_here"]
    if way.startswith("/"):
        desk.post(way)
    else:
        organiser.set_unusable_password()
        organiser.save()
    assert not desk.get("/").context["user"].is_authenticated
    assert desk.get("/play/level/").context["progress"].levels == level
    page = desk.get("/daily/").context
    assert (page["shown"], page["streak"]) == (first, 1)
    assert [line.name for line in deals.club_standings(club, first.deal.day)] == ["Ann"]
    assert not begin(desk).attempt.counts
    assert not review_in(desk, room)["played_here"]


def test_a_try_begun_before_signing_out_is_still_ones_own(desk):
    room, former = begin(desk), Device(desk.session).who
    desk.post("/account/sign-out/")
    assert Device(desk.session).who != former
    assert begin(desk) == room
    play_out(room)
    assert Attempt.objects.get().counts
    assert review_in(desk, room)["played_here"]
    assert deals.seated_as(room, "someone else") is None


def test_the_level_page_leads_back_to_a_match_that_is_not_over(client):
    room = play_now(client)
    assert room.get_absolute_url() in client.get("/play/level/").text
    Match.objects.update(status=Match.Status.FINISHED)
    assert room.get_absolute_url() not in client.get("/play/level/").text


def test_a_level_is_put_beside_a_named_bot(client):
    play_now(client)
    for shown, words in ((2, "Nearest to the"), (5, "Stronger than the")):
        DeviceRound.objects.update(performance=shown)
        assert words in client.get("/play/level/").text
