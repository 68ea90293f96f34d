import asyncio
import json
from unittest.mock import Mock

import pytest
from django.db import OperationalError
from django.test import Client

from splinkscore.games import get_game
from splinkscore.games.splink import bots
from splinkscore.games.splink.bots.bot import Pace
from splinkscore.models import Match, Move
from splinkscore.rooms import log, members, registry
from splinkscore.rooms.members import Member
from splinkscore.services.matches.rounds import correct_round
from tests.factories import how, scores
from tests.games.splink.drawn import FLIP, Table
from tests.rooms.venue import actor_of, db, room_of

TWO_PILES = """
    b4 o9 | p9, p8, p7 | o5 o6 o7
    b4 o9 | g2, p8, p7 | o5 o6 o7
    piles: b3 g1
"""
LAST_CARDS = """
    b1 | p9, p8, p7 | o5 o6 o7
    g1 | p9, p8, p7 | o5 o6 o7
"""
PLAIN = {"special_cards": False}


def play(card, source="stack"):
    return {"type": "play", "from": source, "card": card}


@pytest.fixture
def dealt(monkeypatch):
    """Makes every deal the drawn position."""

    def deal(drawing):
        state = Table(drawing).state
        monkeypatch.setattr(get_game("splink").engine, "deal", lambda *given: state)

    return deal


@pytest.fixture
def quick_bots(monkeypatch):
    for number, level in bots.LEVELS.items():
        monkeypatch.setitem(bots.LEVELS, number, bots.Level(level.name, "greedy", Pace(4, 2)))


async def together(*pairs):
    keys = [await player.start_move(move) for player, move in pairs]
    return [await player.answer(key) for (player, _move), key in zip(pairs, keys, strict=True)]


async def test_two_moves_at_once_on_different_piles_both_succeed(venue, dealt):
    dealt(TWO_PILES)
    host, guest = await venue.duel()
    assert await together((host, play("b4")), (guest, play("g2", 0))) == [None, None]


async def test_a_race_for_one_pile_has_one_winner_and_the_loser_is_told_who(venue, dealt):
    dealt(TWO_PILES)
    host, guest = await venue.duel()
    answers = await together((host, play("b4")), (guest, play("b4")))
    winner = answers.index(None)
    assert (answers[1 - winner]["code"], answers[1 - winner]["beaten_by"]) == ("beaten", winner)


async def test_two_last_cards_give_one_ending_and_one_round(venue, dealt):
    dealt(LAST_CARDS)
    host, guest = await venue.duel()
    answers = await together((host, play("b1")), (guest, play("g1")))
    assert sorted(answer["code"] for answer in answers if answer) == ["over"]
    await host.reach("scored")
    match = await db(Match.objects.with_scores().get)()
    assert (match.rounds_played, sorted(host.lobby["totals"])) == (1, [-1, 1])


async def test_a_match_goes_on_to_its_target_and_a_rematch_keeps_the_room(venue, dealt):
    dealt(LAST_CARDS)
    host, guest = await venue.duel(target=2)
    await host.move(play("b1"))
    for player in (host, guest):
        await player.reach("scored")
        await player.send("ready", ready=True)
    await host.until(lambda: host.lobby["number"] == 2)
    await host.move(play("b1"))
    await guest.reach("finished")
    page = await db(Client().get)(f"{host.address}score/")
    assert "The match goes to" in page.text
    await guest.send("rematch")
    finished = guest.lobby["match"]
    await host.reach("seating")
    assert (await venue.again(host)).lobby["previous"] == finished
    await host.send("start")
    await host.reach("playing")
    assert await db(Match.objects.filter(room=await db(room_of)(host)).count)() == 2


async def test_a_match_ended_in_its_first_round_is_void_and_leaves_no_result(venue):
    host, _guest = await venue.duel()
    await host.send("end")
    await host.reach("seating")
    assert ((await db(Match.objects.get)()).status, host.lobby["previous"]) == ("void", None)


async def test_between_rounds_a_casual_room_shows_a_correction_from_the_pad(venue, dealt):
    dealt(LAST_CARDS)
    host, _guest = await venue.duel()
    await host.move(play("b1"))
    await host.reach("scored")
    match = await db(Match.objects.get)()
    await db(correct_round)(match, 1, scores((7, 0), (4, 1)), **how(confirm=True))
    await host.until(lambda: host.lobby["totals"] == [7, 3])


async def test_any_text_can_be_a_name_or_be_quoted_in_a_refusal(venue):
    host = await venue.open(name="Zoë 🃏")
    assert host.lobby["seats"][0]["name"] == "Zoë 🃏"
    refusal = await host.refused("table", team_size=1, players=2, options={"\ud83c": 1})
    assert "no option “\ud83c”" in refusal["detail"]


async def test_a_move_is_on_disk_when_it_is_acknowledged_and_counts_once(venue):
    host, _guest = await venue.duel(**PLAIN)
    assert await host.move(FLIP, id="once") is None
    assert await db(Move.objects.filter(key="0:once").count)() == 1
    assert (await host.move(FLIP, id="once"))["code"] == "duplicate"
    assert host.view["seats"][0]["turned"] == 3


async def test_a_move_that_cannot_be_stored_is_refused_and_unseen(venue, monkeypatch):
    host, guest = await venue.duel(**PLAIN)
    with monkeypatch.context() as outage:
        outage.setattr(log.writer, "work", Mock(side_effect=OperationalError("disk full")))
        assert (await host.move(FLIP))["code"] == "not_saved"
    assert await guest.move(FLIP) is None
    assert [seat["turned"] for seat in guest.view["seats"]] == [0, 3]


async def test_a_move_for_another_seat_or_round_is_refused(venue):
    host, guest = await venue.duel(**PLAIN)
    watcher = await venue.enter(host.address)
    assert (await guest.move(FLIP, seat=0))["code"] == "forbidden"
    assert (await guest.move(FLIP, seat=-1))["code"] == "forbidden"
    assert (await watcher.refused("move", deal=host.update["deal"], seat=0, move=FLIP))[
        "code"
    ] == "forbidden"
    assert (await host.move(FLIP, deal=0))["code"] == "over"
    assert (await host.move({"type": "end", "reason": "idle"}))["code"] == "malformed"


async def test_a_pause_stops_the_clock_and_the_moves(venue):
    host, guest = await venue.duel(**PLAIN)
    assert (await guest.refused("pause", paused=True))["code"] == "forbidden"
    await host.send("pause", paused=True)
    await guest.until(lambda: guest.lobby["paused"])
    stopped = guest.update["now"]
    assert (await guest.move(FLIP))["code"] == "not_running"
    await asyncio.sleep(0.05)
    assert (await venue.enter(host.address)).update["now"] == stopped


async def test_an_empty_room_is_dropped_and_comes_back_as_it_was(venue):
    host, guest = await venue.duel(**PLAIN)
    for _move in range(10):
        await guest.move(guest.good_move())
    await host.leave()
    await guest.leave()
    await venue.emptied()
    await asyncio.sleep(0)
    assert registry.actors == {}
    back = await venue.again(guest)
    assert (back.you["seats"], back.view["seats"]) == ([1], guest.view["seats"])


async def test_a_bot_stands_in_until_its_player_returns(venue, quick_bots):
    host, guest = await venue.duel(**PLAIN)
    assert (await host.refused("bot", seat=1, level=2))["code"] == "conflict"
    await guest.leave()
    await host.until(lambda: host.view["absent"] == [1])
    await host.send("bot", seat=1, level=2)
    await host.until(lambda: "1:bot:0" in host.accepted)
    back = await venue.again(guest)
    await back.until(lambda: back.lobby["seats"][1]["bot"] is None)
    assert back.you["seats"] == [1]


async def test_someone_acts_for_an_absent_host(venue):
    host, guest = await venue.duel(**PLAIN)
    await host.leave()
    await guest.until(lambda: guest.you["host"])
    assert (await venue.again(host)).you["host"]


async def test_bots_wait_while_their_only_person_is_away(venue):
    host = await venue.open("bots")
    watcher = await venue.enter(host.address)
    await watcher.go()
    await host.leave()
    await watcher.until(lambda: not watcher.update["running"])
    assert watcher.lobby["phase"] == "playing"


async def test_a_finished_round_replays_to_the_same_table(venue, dealt):
    dealt(LAST_CARDS)
    host, _guest = await venue.duel()
    address = f"/matches/{host.lobby['match']}/replay/1/"
    assert (await db(Client().get)(address)).status_code == 404
    await host.move(FLIP)
    await host.move(play("b1"))
    await host.reach("scored")
    page = (await db(Client().get)(address)).text
    frames = json.loads(page.split('type="application/json">')[1].split("</script>")[0])["frames"]
    assert (len(frames), frames[-1]["view"]) == (3, host.view)


async def test_nothing_sent_holds_the_seed_a_hidden_card_or_anyones_identity(venue):
    host, _guest = await venue.duel(**PLAIN)
    actor, sent = actor_of(host), "".join([host.page, *host.heard])
    hands = actor.state.round.hands
    showing = {card for hand in hands for card in (hand.stack[0], *sum(hand.stash, ()))}
    hidden = {card for hand in hands for card in (*hand.stack, *hand.assist)} - showing
    secrets = [actor.room.seed, *actor.state.lobby.people, *(f'"{card}"' for card in hidden)]
    assert len(secrets) > 30
    assert [secret for secret in secrets if secret in sent] == []


async def test_a_client_that_does_not_read_delays_nobody_and_catches_up(venue):
    host, _guest = await venue.duel(**PLAIN)
    asleep = Member("")
    actor = await registry.join(actor_of(host).room, asleep)
    for _move in range(2 * members.OUTBOX):
        assert await host.move(FLIP) is None
    actor.leave(asleep)
    waiting = [json.loads(text) for text in asleep._outbox]
    assert len(waiting) <= members.OUTBOX
    assert ("lobby" in waiting[1], waiting[-1]["view"]) == (True, host.view)


async def test_a_flood_is_refused_and_then_cut_off(venue, monkeypatch):
    host, guest = await venue.duel(**PLAIN)
    monkeypatch.setattr(members, "MESSAGES_A_SECOND", 2)
    for _message in range(8):
        await guest.send("ping")
    assert "2 moves a second" in (await guest.refusal())["detail"]
    for _message in range(40):
        await guest.send("ping")
    while (await guest.hear())["type"] != "closed":
        pass
    assert await host.move(FLIP) is None
