"""The daily deal: one try, the day's turn, streaks, and what stays private."""

from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from splinkscore.models import Attempt, Checkpoint, Deal, DeviceRound, Room, RoomGuest
from splinkscore.queries import deals
from splinkscore.services.clubs.people import merge_people
from splinkscore.services.rooms.lifecycle import expire_rooms
from tests import clubs
from tests.deals import begin, dealt, play
from tests.played_rooms import match_in, play_out

pytestmark = pytest.mark.django_db


@pytest.fixture
def clock(monkeypatch, settings):
    """Starts at a minute to midnight on 1 March in Auckland. Call it to move on."""
    settings.TIME_ZONE = "Pacific/Auckland"
    now = [datetime(2027, 3, 1, 10, 59, tzinfo=UTC)]
    monkeypatch.setattr(timezone, "now", lambda: now[-1])
    return lambda **later: now.append(now[-1] + timedelta(**later))


def member(club, name=None):
    browser = Client()
    browser.get(club.watch_path)
    if name:
        assert say(browser, club, name).status_code == 302
    return browser


def say(browser, club, name, route="me/"):
    form = {"person": clubs.person(club, name).public_id, "confirm": "1"}
    return browser.post(f"/clubs/{club.public_id}/{route}", form)


def table(club):
    lines = deals.club_standings(club, timezone.localdate())
    return [(line.place, line.name, line.attempt.score) for line in lines]


def test_everyone_gets_one_deal_and_only_the_first_try_counts(client, settings):
    room = begin(client)
    assert begin(client) == room
    play_out(room, 1)
    settings.SECRET_KEY_FALLBACKS, settings.SECRET_KEY = [settings.SECRET_KEY], "another key"
    again, other = play(client), play()
    assert dealt(room) == dealt(again.room) == dealt(other.room)
    assert [one.counts for one in Attempt.objects.all()] == [True, False, True]
    first, page = Attempt.objects.get(room=room), client.get("/daily/")
    assert first.score == match_in(room).sides.first().total
    assert f"Score {first.score}, place {first.place} of 4" in page.context["result"]
    assert page.context["result"].endswith(first.get_absolute_url())
    assert "(in practice)" in client.get(again.get_absolute_url()).context["result"]


def test_the_day_turns_at_the_sites_midnight_and_a_try_keeps_its_day(client, clock):
    assert client.post("/daily/2027-03-02/").status_code == 404
    assert client.get("/daily/").status_code == 200
    assert not Deal.objects.exists()
    late = begin(client)
    clock(minutes=2)
    assert begin(client, "/daily/2027-03-01/") == late
    play_out(late)
    second = play(client)
    assert (second.deal.day, second.counts) == (date(2027, 3, 2), True)
    assert dealt(second.room) != dealt(late)
    assert "2 days in a row" in client.get("/daily/").context["result"]
    clock(days=1)
    assert deals.streak(second.who) == 2
    clock(days=1)
    assert not play(client, "/daily/2027-03-03/").counts
    assert deals.streak(second.who) == 0


def test_walking_away_spends_the_try(client, clock):
    begin(client)
    clock(days=3)
    expire_rooms()
    assert not Room.objects.exists()
    assert "Begun, not finished" in client.get("/daily/").text
    assert not begin(client, "/daily/2027-03-01/").attempt.counts


@pytest.mark.parametrize("day", ["2027-02-30", "soon", "0001-01-01", "9999-12-31"])
def test_a_day_with_no_deal_says_so(client, day):
    assert "no deal for that day" in client.get(f"/daily/{day}/").text


def test_another_try_opens_only_after_ones_own(client):
    theirs = play()
    room, match = theirs.room.get_absolute_url(), match_in(theirs.room).get_absolute_url()
    spoilers = [f"{room}score/", match, f"{match}replay/1/", f"{match}review/1/"]
    own = begin(client)
    assert {client.get(address).status_code for address in spoilers} == {403}
    assert f'href="{theirs.get_absolute_url()}"' in client.get(spoilers[-1]).text
    assert (
        f'href="{own.attempt.get_absolute_url()}"><svg' in client.get(own.get_absolute_url()).text
    )
    assert client.get(room).url == theirs.get_absolute_url()
    before = client.get(theirs.get_absolute_url()).text
    assert room not in before
    assert match not in before
    play_out(own)
    pages = [client.get(a) for a in (*spoilers, room, "/daily/", theirs.get_absolute_url())]
    assert {page.status_code for page in pages} == {200}
    assert theirs.deal.seed not in before + "".join(page.text for page in pages)


def test_it_leaves_levels_and_records_alone(desk, organiser):
    room = begin(desk)
    RoomGuest.objects.create(room=room, who=room.attempt.who, user=organiser)
    play_out(room)
    assert DeviceRound.objects.get().performance is None
    assert not Checkpoint.objects.exists()


def test_a_club_ranks_each_persons_first_try(api, organiser):
    club = clubs.family(owner=organiser)
    ann, bo, anns_tablet = member(club, "Ann"), member(club, "Bo"), member(club)
    scores = [play(ann, strength=1).score, play(bo).score, play(anns_tablet).score]
    say(anns_tablet, club, "Ann")
    begin(member(club, "Cy"))
    Attempt.objects.filter(pk=Attempt.objects.first().pk).update(score=scores[1] - 1)
    assert table(club) == [(1, "Bo", scores[1]), (2, "Ann", scores[1] - 1), (None, "Cy", None)]
    assert "replay" in ann.get("/daily/").text
    assert "/replay/" not in member(club).get("/daily/").text
    assert club.name not in Client().get(Attempt.objects.first().get_absolute_url()).text
    listed = api("get", f"/clubs/{club.public_id}/daily")["standings"]
    assert [(line["place"], line["name"], line["score"]) for line in listed] == table(club)
    rows = ann.get(f"/clubs/{club.public_id}/export/daily.csv").text.splitlines()
    assert rows[-1].endswith(f"{timezone.localdate()},Cy,")
    assert len(rows) == 4


def test_a_device_says_who_it_is_once_unless_a_keeper_undoes_it(client):
    club = clubs.family()
    phone = member(club, "Ann")
    begin(phone)
    assert say(phone, club, "Bo").status_code == 409
    assert say(phone, club, "Ann", "me/forget/").status_code == 403
    client.get(club.keep_path)
    say(client, club, "Ann", "me/forget/")
    say(phone, club, "Bo")
    merge_people(club, clubs.person(club, "Di"), clubs.person(club, "Bo"), confirm=True)
    assert table(club) == [(None, "Di", None)]
    phone.post(f"/clubs/{club.public_id}/leave/", {"confirm": "1"})
    assert table(club) == []


def test_every_door_says_how_todays_try_stands(clock):
    club = clubs.family()
    phone = member(club)

    def doors_say(text):
        return all(text in phone.get(at).text for at in ("/", "/play/", club.get_absolute_url()))

    assert doors_say("the same cards for everyone")
    room = begin(phone)
    assert doors_say("Your try is waiting")
    play_out(room)
    assert doors_say("New cards tomorrow")
    clock(days=1)
    assert doors_say("make your streak two days")
    play(phone)
    assert doors_say("Your streak is 2 days")


def test_the_result_leads_someone_with_no_club_to_one(client):
    assert "Compare with your family" not in client.get("/daily/").text
    play(client)
    assert "Compare with your family" in client.get("/daily/").text
    client.get(clubs.family().watch_path)
    assert "Compare with your family" not in client.get("/daily/").text
