"""Tournament matches in rooms, and bots as entrants."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from splinkscore import broadcast
from splinkscore.games import get_game
from splinkscore.models import Match, Player, Room
from splinkscore.rooms import opening
from splinkscore.services.rooms import bots, lifecycle
from splinkscore.services.tournaments import draws
from splinkscore.web.rooms import door
from tests.factories import TournamentFactory, matches_of, places, record
from tests.games.splink.drawn import Table, play
from tests.rooms.venue import arrive, db


async def test_a_fixture_in_a_room_advances_the_bracket_beside_a_physical_one(venue, monkeypatch):
    state = Table("b1 | p9, p8, p7 | \n g2 | p9, p8, p7 | ").state
    monkeypatch.setattr(get_game("splink").engine, "deal", lambda *given: state)
    tournament = await db(TournamentFactory)(team_size=1, options={"target": 1})
    digital, physical = await db(matches_of)(tournament)
    assert (await db(arrive)(tournament, "A1"))[0] is None

    await db(opening.for_fixture)(digital)
    one, four = [await venue.enter(*await db(arrive)(tournament, name)) for name in ("A1", "A4")]
    assert (one.you, four.you["seats"]) == ({"type": "you", "seats": [0], "host": False}, [1])
    assert (await one.refused("remove", seat=1))["code"] == "conflict"
    outsider = await venue.enter(one.address, (await db(arrive)(tournament, "A2"))[1])
    assert outsider.you["seats"] == []

    for player in (one, four):
        await player.send("ready", ready=True)
    await one.go()
    await one.move(play("stack", "b1"))
    await one.reach("finished")
    await db(record)(physical, (5, 0), (1, 3))
    final = (await db(matches_of)(tournament))[-1]
    assert str(final) == "A1 v A2"


async def test_the_organiser_hosts_and_the_room_follows_the_pad(venue, desk, organiser):
    tournament = await db(TournamentFactory)(organiser=organiser, team_size=1, size=2)
    (match,) = await db(matches_of)(tournament)
    host = await venue.enter((await db(opening.for_fixture)(match)).get_absolute_url(), desk)
    assert (host.you["host"], host.you["seats"]) == (True, [])
    await db(record)(match, (30, 0), (1, 3))
    await host.reach("finished")


@pytest.mark.django_db
def test_a_replaced_link_no_longer_gives_the_seat(desk, organiser):
    tournament = TournamentFactory(organiser=organiser, team_size=1, size=2)
    _room, browser = arrive(tournament, "A1")
    link = tournament.seat_links.get(player__name="A1")
    replace = reverse("replace-seat-link", args=[tournament.public_id, link.public_id])
    assert "A1’s link stops working" in desk.post(replace).text
    assert browser.get(link.get_absolute_url()).status_code == 302
    desk.post(replace, {"confirm": ""})
    for address in (link.get_absolute_url(), reverse("seat", args=[link.public_id])):
        assert browser.get(address).status_code == 404


@pytest.mark.parametrize("announced", [True, False])
async def test_replacing_a_link_unseats_whoever_is_using_it(venue, monkeypatch, announced):
    if not announced:
        monkeypatch.setattr(broadcast, "publish", lambda topic: None)
    monkeypatch.setattr(door, "LINK_CHECK_SECONDS", 3600 if announced else 0.05)
    tournament = await db(TournamentFactory)(team_size=1, size=2)
    await db(lifecycle.set_online)(tournament, True)
    one, two = [await venue.enter(*await db(arrive)(tournament, name)) for name in ("A1", "A2")]
    await db(lifecycle.revoke_seat_link)(await db(tournament.seat_links.get)(player__name="A1"))
    while (message := await one.hear())["type"] != "closed":
        pass
    assert (message["code"], "replaced your link" in message["detail"]) == ("forbidden", True)

    await one.send("ready", ready=True)
    await two.send("ready", ready=True)
    await two.until(lambda: two.lobby["seats"][1]["ready"])
    assert not two.lobby["seats"][0]["ready"]
    assert (await venue.again(one)).you["seats"] == []


@pytest.mark.django_db
@pytest.mark.parametrize(("game", "options"), [("splink", {"target": 20}), ("deck_splash", {})])
def test_bots_play_their_own_fixtures_and_wait_for_people(game, options):
    event = TournamentFactory(game=game, options=options, size=1, team_size=1, started=False)
    bots.enter_bots(event, [3, 2, 2])
    draws.start_tournament(event)
    while bots.play_for_bots():
        pass
    assert [match.status for match in matches_of(event)] == ["playing", "finished"]
    assert places(event).count(3) == 1


@pytest.mark.django_db
def test_a_claimed_fixture_is_left_alone_until_the_claim_lapses():
    event = TournamentFactory(size=0, started=False)
    bots.enter_bots(event, [2, 2])
    draws.start_tournament(event)
    Match.objects.update(claimed_until=timezone.now() + timedelta(hours=1))
    assert not bots.play_for_bots()
    Match.objects.update(claimed_until=timezone.now() - timedelta(seconds=1))
    assert bots.play_for_bots()
    assert Match.objects.get().rounds_played == 1


@pytest.mark.django_db
def test_only_rooms_with_no_finished_round_expire():
    game = get_game("splink")
    unused, abandoned, played = (opening.for_friends(game, "who", "Ana") for _room in range(3))
    sides = [[("Ana", None)], [("Bo", 1)]]
    for room in (abandoned, played):
        match = lifecycle.start_room_match(
            room, 0, game.clean_options({}), sides, ["love", "peace"]
        )
    record(match, (5, 0), (1, 3))
    Room.objects.update(created_at=timezone.now() - timedelta(days=3))
    new = opening.for_friends(game, "who", "Ana")
    lifecycle.expire_rooms()
    assert set(Room.objects.all()) == {played, new}
    assert (Match.objects.count(), Player.objects.count(), unused.moves.count()) == (1, 2, 0)


@pytest.mark.django_db
def test_a_match_in_a_room_gives_up_its_table():
    event = TournamentFactory()

    def tables():
        return [match.fixture.table for match in matches_of(event)]

    opening.for_fixture(matches_of(event)[0])
    assert tables() == [None, 2]
    lifecycle.set_online(event, True)
    assert tables() == [None, None]
    lifecycle.set_online(event, False)
    assert tables() == [None, 1]
