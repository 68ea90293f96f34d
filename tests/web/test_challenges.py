"""A finished round, sent as “beat my score on this deal”."""

import pytest
from django.test import Client

from splinkscore.models import Attempt, Player
from tests.deals import begin, dealt, play
from tests.played_rooms import match_in, play_out

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("game", ["splink", "deck_splash"])
def test_a_friend_gets_that_round_and_nothing_else_of_its_room(client, api, game):
    room = begin(client, "/play/", how="bots", game=game, name="Ana")
    play_out(room, 1.5)
    table = play_out(room, 1.5)
    match, friend = match_in(room), Client()
    send = f"{match.get_absolute_url()}send/2/"
    assert friend.post(send).status_code == 403
    assert client.post(send, {"seat": 1}).status_code == 403
    link = client.post(send).url
    assert client.post(send, {"seat": 0}).url == link
    score = match.device_rounds.get(number=2).score
    assert api("get", f"/challenges/{link.split('/')[-2]}")["score"] == score

    invitation = friend.get(link).text
    assert "Ana scored" in invitation
    theirs = begin(friend, link, name="Bo")
    copy = play_out(theirs)
    assert dealt(theirs) == dealt(room, 1) != dealt(room, 0)
    assert [s.bot_strength for s in copy.seats] == [s.bot_strength for s in table.seats]
    after = friend.get(link)
    assert {line.name for line in after.context["standings"]} == {"Ana", "Bo"}
    for secret in (room.seed, room.public_id, room.code, match.public_id):
        assert secret not in invitation + after.text
    assert not begin(client, link).attempt.counts


def test_todays_deal_opens_as_the_friends_one_try(client):
    sent = play(name="Ana")
    own = play(client, sent.get_absolute_url())
    assert (own.counts, own.deal, own.rival) == (True, sent.deal, sent)
    assert not begin(client).attempt.counts
    Attempt.objects.filter(pk=sent.pk).update(score=own.score - 3)
    Player.objects.filter(pk=sent.player_id).update(name="Player K7", private_name="Ana")
    assert "You beat Player K7 by 3." in client.get("/daily/").text


def test_a_challenger_who_gave_no_name_is_your_friend(client):
    sent = play()
    assert "Your friend scored" in client.get(sent.get_absolute_url()).text
    own = play(client, sent.get_absolute_url())
    for lead, said in ((-3, "You beat your friend by 3."), (2, "Your friend beat you by 2.")):
        Attempt.objects.filter(pk=sent.pk).update(score=own.score + lead)
        assert said in client.get("/daily/").text
