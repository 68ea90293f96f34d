import re
from random import Random

import pytest

from splinkscore.games import get_game
from splinkscore.games.deck_splash.engine.deal import deal
from splinkscore.games.deck_splash.engine.state import Hand
from splinkscore.models import Match
from splinkscore.rooms.clock import RoomClock
from tests.rooms.venue import db

GAME = get_game("deck_splash")


@pytest.fixture
def stack_deck(monkeypatch):
    """Fixes the deal but for the cards that stay unseen, which the seed shuffles."""

    def stack(seed, held=None):
        def stacked(options, shape, _seed, bots, number):
            state = deal(options, shape, "fixed", bots, number)
            if held:
                return state._replace(hands=tuple(map(Hand, held)))
            unseen = [state.hands[0].card, *state.splash]
            Random(seed).shuffle(unseen)
            return state.with_hand(0, Hand(unseen[0]))._replace(splash=tuple(unseen[1:]))

        monkeypatch.setattr(GAME.engine, "deal", stacked)

    return stack


async def test_no_byte_before_the_reveal_depends_on_an_unseen_card(venue, stack_deck, monkeypatch):
    monkeypatch.setattr(RoomClock, "now", lambda clock: 0)
    before, reveals = set(), set()
    for seed in range(3):
        stack_deck(seed)
        host = await venue.open(game="deck_splash")
        await host.send("table", team_size=1, players=2, options={"laps": 2})
        await host.send("sit", seat=1, name="Gran", also=True)
        await host.send("ready", ready=True)
        await host.go()
        # Seat 1 dives, and so holds an unseen card too.
        for turn, (seat, action) in enumerate([(1, "dive"), (0, "keep"), (1, "keep")]):
            assert await host.move({"type": action, "turn": turn}, seat=seat, id=str(turn)) is None
        late = await venue.again(host)
        dealt = next(at for at, text in enumerate(host.heard) if '"view":{' in text)
        sent = "\n".join([*host.heard[dealt:], *late.heard, late.page])
        own_names = r'"(seq|deal)":\d+|\b[a-z2-9]{12}\b|\b[A-Z2-9]{6}\b|<svg viewBox.*?</svg>'
        before.add(re.sub(own_names, "", sent))
        await host.move({"type": "keep", "turn": 3}, seat=0)
        reveals.add(tuple(seat["card"] for seat in host.view["seats"]))
    assert (len(before), len(reveals)) == (1, 3)


async def test_a_tie_is_drawn_for_by_the_app(venue, stack_deck):
    stack_deck(0, held=["Kd", "10s"])
    host, guest = await venue.duel("deck_splash", rounds=1)
    await guest.move({"type": "keep", "turn": 0})
    await host.move({"type": "keep", "turn": 1})
    await host.reach("finished")
    match = await db(Match.objects.with_scores().get)()
    assert sorted((side.total, side.place) for side in match.sides.all()) == [(10, 1), (10, 2)]
    assert match.draws


async def test_a_timer_that_runs_out_keeps_the_card(venue, monkeypatch):
    monkeypatch.setattr(GAME.engine, "deal", lambda *given: deal(*given)._replace(timer=20))
    host, _guest = await venue.duel("deck_splash", turn_seconds=5)
    await host.reach("scored")
    assert [event["type"] for event in host.events] == [*["timeout", "keep"] * 2, "reveal", "over"]


async def test_ending_early_discards_the_round_in_play(venue, stack_deck):
    stack_deck(0, held=["2d", "9s"])
    host, guest = await venue.duel("deck_splash")
    await guest.move({"type": "keep", "turn": 0})
    await host.move({"type": "keep", "turn": 1})
    await host.reach("scored")
    await host.send("start")
    await host.reach("playing")
    assert host.view["dealer"] == 1
    await host.send("end")
    await host.reach("finished")
    match = await db(Match.objects.with_scores().get)()
    assert [(side.total, side.place) for side in match.sides.all()] == [(2, 1), (9, 2)]
