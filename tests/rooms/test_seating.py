from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import reverse

from splinkscore.models import Match
from splinkscore.rooms import commands, draft, members
from splinkscore.rooms.lobby import Lobby, LobbySeat, Phase
from splinkscore.web.rate_limits import Rate
from splinkscore.web.rooms import pages
from tests.rooms.venue import db, room_of


def names(player):
    return [seat["name"] for seat in player.lobby["seats"]]


async def test_play_now_deals_as_soon_as_its_player_arrives(venue):
    player = await venue.open("bots")
    await player.go()
    assert [seat["bot"] for seat in player.lobby["seats"]] == [None, 2, 1, 1]
    match = await db(Match.objects.with_scores().get)()
    assert [seat.player.bot_level for seat in match.seats] == [None, 2, 1, 1]


async def test_seats_partners_symbols_and_options_are_chosen(venue):
    host = await venue.open()
    guest = await venue.enter(host.address)
    await guest.send("sit", seat=2, name=" Zoë ")
    await guest.send("symbol", seat=2, symbol="health")
    await host.until(lambda: host.lobby["seats"][2]["symbol"] == "health")
    await host.send("swap", seat=2, **{"with": 1})
    await host.send("table", team_size=2, players=4, options={"target": 30})
    for seat in (2, 3):
        await host.send("bot", seat=seat, level=3)
    await host.send("start")
    await guest.go()
    match = await db(Match.objects.with_scores().get)()
    assert (str(match), match.options["target"]) == ("Host & Zoë v Bolt Bot & Pixel Bot", 30)
    assert [seat.symbol for seat in match.seats][:2] == ["happiness", "health"]
    assert guest.you["seats"] == [1]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("bot", {"seat": 1, "level": 1}),
        ("remove", {"seat": 0}),
        ("symbol", {"seat": 0, "symbol": "love"}),
        ("swap", {"seat": 0, "with": 1}),
        ("table", {"team_size": 1, "players": 2, "options": {}}),
        ("start", {}),
        ("pause", {"paused": True}),
        ("end", {}),
        ("ready", {"ready": True}),
        ("rematch", {}),
    ],
)
async def test_a_spectator_changes_nothing(venue, kind, fields):
    watcher = await venue.enter((await venue.open()).address)
    assert (await watcher.refused(kind, **fields))["code"] == "forbidden"


async def test_a_taken_seat_stays_taken(venue):
    guest = await venue.enter((await venue.open()).address)
    assert (await guest.refused("sit", seat=0, name="Me"))["detail"] == "Host has that seat."


async def test_a_smaller_table_drops_bots_before_people(venue):
    host = await venue.open()
    guest = await venue.enter(host.address)
    await guest.send("sit", seat=3, name="Guest")
    await host.until(lambda: "Guest" in names(host))
    await host.send("bot", seat=1, level=1)
    assert (
        "two players" in (await host.refused("table", team_size=2, players=5, options={}))["detail"]
    )
    await host.send("table", team_size=1, players=2, options={})
    await host.until(lambda: len(names(host)) == 2)
    assert names(host) == ["Host", "Guest"]


async def test_a_blocked_player_cannot_sit_again(venue):
    host = await venue.open()
    guest = await venue.enter(host.address)
    await guest.send("sit", seat=1, name="Pest")
    await host.until(lambda: "Pest" in names(host))
    await host.send("remove", seat=1, block=True)
    await guest.until(lambda: guest.you["seats"] == [] and guest.update["seq"] > host.update["seq"])
    assert (await guest.refused("sit", seat=2, name="Pest"))["code"] == "forbidden"


async def test_a_removed_player_is_told_until_they_sit_again(venue):
    host = await venue.open()
    guest = await venue.enter(host.address)
    await guest.send("sit", seat=1, name="Bo")
    await host.until(lambda: "Bo" in names(host))
    await guest.leave()
    await host.send("remove", seat=1)
    await host.until(lambda: "Bo" not in names(host))
    guest = await venue.again(guest)
    assert (guest.you["removed"], "blocked" in guest.you) == ("Bo", False)

    await guest.send("sit", seat=2, name="Bo")
    await guest.until(lambda: guest.you["seats"])
    await guest.send("remove", seat=2)
    await guest.until(lambda: not guest.you["seats"])
    assert "removed" not in guest.you


async def test_a_player_removed_in_mid_round_is_told_of_a_block(venue):
    host, guest = await venue.duel()
    await host.send("remove", seat=1, block=True)
    await guest.until(lambda: not guest.you["seats"])
    assert (guest.you["removed"], guest.you["blocked"]) == ("Guest", True)


async def test_adding_a_player_to_a_device_never_overwrites_one(venue):
    host = await venue.open(game="deck_splash")
    for name in ("Gran", "Gran", "Cy", "Di"):
        await host.send("sit", seat=1, name=name, also=True)
    await host.until(lambda: "Di" in names(host))
    assert names(host) == ["Host", "Gran", "Cy", "Di"]
    assert "Gran has" in (await host.refused("sit", seat=1, name="Ed", also=True))["detail"]
    await host.send("sit", seat=1, name="Granny")
    await host.until(lambda: names(host) == ["Host", "Granny", "Cy", "Di"])


@pytest.mark.parametrize(("game", "seats"), [("deck_splash", [0, 1]), ("splink", [1])])
async def test_only_a_game_with_turns_shares_a_device(venue, game, seats):
    host = await venue.open(game=game)
    await host.send("sit", seat=1, name="Gran", also=True)
    await host.until(lambda: "Gran" in names(host))
    assert host.you["seats"] == seats


async def test_spectators_are_limited_but_never_crowd_out_a_player(venue, monkeypatch):
    monkeypatch.setattr(members, "SPECTATORS", 1)
    host = await venue.open()
    await venue.enter(host.address)
    late = await venue.enter(host.address, greeted=False)
    assert "1 spectators" in (await late.hear())["detail"]
    tabs = [await venue.again(host) for _tab in range(3)]
    assert [tab.you["seats"] for tab in tabs] == [[0]] * 3
    fifth = await venue.enter(host.address, host.browser, greeted=False)
    assert (await fifth.hear())["code"] == "full"


async def test_a_code_finds_its_room_however_it_is_typed(venue):
    host = await venue.open()
    code = (await db(room_of)(host)).code
    found = await db(Client().get)(reverse("join"), {"code": f" {code[:3].lower()}-{code[3:]}"})
    assert found.url == host.address
    assert "No room has" in (await db(Client().get)(reverse("join"), {"code": "OOO"})).text


@pytest.mark.django_db
def test_a_visitor_can_open_only_so_many_rooms(client, monkeypatch):
    monkeypatch.setattr(pages, "ROOMS_A_VISITOR", Rate("test", most=2, minutes=10**6))
    answers = [client.post(reverse("play"), {"how": "bots"}) for _try in range(3)]
    assert "The limit is 2" in answers[-1].text
    assert Client().post(reverse("play"), {"how": "bots"}).status_code == 302


async def test_a_rooms_log_has_an_end(venue, monkeypatch):
    host = await venue.open()
    monkeypatch.setattr(draft, "LONGEST_LOG", host.update["seq"])
    assert "Make a new one" in (await host.refused("ready", ready=True))["detail"]


def test_a_rematch_frees_the_seat_that_a_bot_kept_for_a_removed_player():
    seats = (
        LobbySeat("health", "Al", "al"),
        LobbySeat("wealth", "Bo", bot=2),
        LobbySeat("peace", "Bolt", bot=2),
    )
    lobby = Lobby(options={}, team_size=1, seats=seats, phase=Phase.FINISHED, removed={"bo": "Bo"})
    again = commands.rematch(SimpleNamespace(lobby=lobby, is_host=True))
    assert [sitter.name for sitter in again.seats] == ["Al", "", "Bolt"]


async def test_the_host_has_a_bot_match_the_players_until_a_level_is_chosen(venue):
    host = await venue.open()
    await host.send("bot", seat=1, level=2, match_me=True)
    await host.until(lambda: host.lobby["seats"][1]["bot"])
    assert host.lobby["seats"][1]["strength"] == 2
    await host.send("bot", seat=1, level=3)
    await host.until(lambda: host.lobby["seats"][1]["bot"] == 3)
    assert host.lobby["seats"][1]["strength"] is None
