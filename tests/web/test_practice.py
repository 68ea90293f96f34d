"""Match me, the level page and the review, as a device without an account meets them."""

import pytest
from django.test import Client

from splinkscore.models import DeviceRound, Room
from splinkscore.rooms.replay import finished_round
from tests.played_rooms import match_in, play_out

pytestmark = pytest.mark.django_db


def open_room(client, **form):
    address = client.post("/play/", {"how": "bots", "name": "<b>Ann"} | form).url
    rooms = Room.objects.filter(public_id=address.split("/")[-2])
    rooms.update(seed=f"cards {Room.objects.count()}")
    return rooms.get()


def strengths(lobby):
    return [sitter.bot_strength for sitter in lobby.seats[1:]]


def test_play_now_starts_easy_then_follows_the_device_from_round_to_round_and_room_to_room(client):
    assert "Your level" not in client.get("/play/").text
    assert "No level yet" in client.get("/play/level/").text
    room = open_room(client)
    assert strengths(play_out(room, 4)) == [2, 1, 1]
    first = client.get("/play/level/").context["progress"].levels[-1]
    assert first > 1.5
    assert f"Your level: {first:.1f}" in client.get(f"{room.get_absolute_url()}score/").text
    assert "Your level" not in Client().get(f"{room.get_absolute_url()}score/").text
    assert strengths(play_out(room, 4)) == [first] * 3

    page = client.get("/play/level/")
    assert [one.number for one in page.context["rounds"]] == [2, 1]
    assert strengths(play_out(open_room(client), 3)) == [page.context["progress"].levels[-1]] * 3
    assert "No level yet" in client.get("/play/level/?game=deck_splash").text
    assert strengths(play_out(open_room(Client()), 3)) == [2, 1, 1]


def test_a_chosen_level_stays_as_it_is_and_its_rounds_still_count(client):
    room = open_room(client, level=2, game="deck_splash")
    assert [strengths(play_out(room)) for _round in range(2)] == [[2, 2, 2]] * 2
    assert [one.performance for one in DeviceRound.objects.all()] == [4, 4]
    assert "Your level: 2.4" in client.get("/play/").text


@pytest.mark.parametrize(("game", "strategy"), [("splink", "careless"), ("deck_splash", "random")])
def test_each_moment_of_a_review_opens_the_replay_there(client, game, strategy):
    play_out(room := open_room(client, game=game, level=2), 2, strategy)
    match = match_in(room)
    review, replay = (f"/matches/{match.public_id}/{page}/1/" for page in ("review", "replay"))
    assert review in client.get(f"{room.get_absolute_url()}score/").text
    page = client.get(review)
    assert "&lt;b&gt;Ann" in page.text
    assert room.seed not in page.text
    assert "Back to the table" in page.text
    assert "Back to the table" not in Client().get(review).text

    frames = finished_round(match, 1).frames
    moments = page.context["review"].moments
    assert moments
    for number, moment in enumerate(moments, 1):
        opened = client.get(replay, {"seat": 0, "moment": number}).context["config"]["moment"]
        assert (opened["move"], frames[opened["frame"]]["now"]) == (moment.move, moment.at)
    for query in ({"seat": 1, "moment": 1}, {"seat": 0, "moment": 9}, {"seat": "²", "moment": "-"}):
        assert "moment" not in client.get(replay, query).context["config"]
        assert client.get(review, query).context["seat"] == 0
    assert client.get(review.replace("/1/", "/2/")).status_code == 404
