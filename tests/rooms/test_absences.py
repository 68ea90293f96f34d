"""What the organiser does to a match while its room is in mid-round."""

import pytest

from splinkscore.services.matches.rounds import record_round
from splinkscore.services.rooms import lifecycle
from splinkscore.services.tournaments import absences, draws, rulings
from tests.factories import DIRECTOR, TournamentFactory, entrant, how, matches_of, record, stage
from tests.rooms.venue import arrive, db, score_seen_by


async def in_mid_round(venue, size=2, first_round=None, **rules):
    event = await db(TournamentFactory)(team_size=1, size=size, **rules)
    if first_round:
        await db(record_round)((await db(matches_of)(event))[0], 1, first_round, **how())
    await db(lifecycle.set_online)(event, True)
    names = [f"A{seed}" for seed in range(1, size + 1)]
    players = [await venue.enter(*await db(arrive)(event, name)) for name in names]
    for player in players:
        await player.send("ready", ready=True)
    for player in players:
        await player.go()
    return event, players


def change(action, event, seed):
    action(entrant(event, seed), author=DIRECTOR, confirm=True)


async def test_a_withdrawal_ends_a_match_of_two_and_says_why(venue):
    event, players = await in_mid_round(venue)
    await db(change)(absences.withdraw, event, 2)
    for player in players:
        await player.reach("finished")
    assert "A2 has withdrawn" in await score_seen_by(players[0])
    assert (await players[0].move({"type": "flip"}))["code"] == "over"


async def test_a_larger_table_finishes_its_round_with_a_bot_in_the_empty_seat(venue):
    heat = {"game": "deck_splash", "options": {}, "stages": [stage("heats")]}
    event, (one, two, three) = await in_mid_round(venue, 3, [{"card": "4"}] * 3, **heat)
    await db(change)(absences.withdraw, event, 2)
    await two.until(lambda: not two.you["seats"])
    assert two.you["removed"] == "A2"
    await three.move({"type": "keep", "turn": 0})
    await one.move({"type": "keep", "turn": 1})
    await one.reach("scored")
    assert [seat["withdrawn"] for seat in one.lobby["seats"]] == [False, True, False]
    assert (await db(matches_of)(event))[0].rounds_played == 2

    await one.send("ready", ready=True)
    await three.send("ready", ready=True)
    await one.reach("playing")
    assert one.lobby["playing"] == [0, 2]
    # A round that lacks someone who is back in the match could never be recorded.
    await db(change)(absences.reinstate, event, 2)
    await two.until(lambda: two.you["seats"])
    await one.reach("scored")
    assert "removed" not in two.you


async def test_a_substitute_takes_the_seat_at_once(venue):
    # A FREEZE in the deal would refuse the substitute's move.
    event, (_one, two) = await in_mid_round(venue, options={"special_cards": False})
    await db(absences.substitute)(await db(entrant)(event, 2), 0, "Sub", author=DIRECTOR)
    await two.until(lambda: not two.you["seats"])
    assert two.you["removed"] == "A2"
    substitute = await venue.enter(*await db(arrive)(event, "Sub"))
    assert await substitute.move({"type": "flip"}) is None


async def test_a_round_from_the_pad_breaks_off_the_one_in_play_and_has_no_replay(venue):
    event, (one, _two) = await in_mid_round(venue)
    await db(record)((await db(matches_of)(event))[0], (5, 0), (1, 3))
    await one.reach("scored")
    assert (one.lobby["totals"], "Replay" in await score_seen_by(one)) == ([5, -2], False)


def no_show(event):
    absent = [entrant(event, 2)]
    rulings.set_no_shows(matches_of(event)[0].fixture, absent, author=DIRECTOR, confirm=True)


def take_the_draw_back(event):
    draws.undo_start(event, author=DIRECTOR)


@pytest.mark.parametrize("decide", [no_show, take_the_draw_back])
async def test_a_match_that_is_called_off_stops_its_room(venue, decide):
    event, (one, _two) = await in_mid_round(venue)
    await db(decide)(event)
    await one.reach("finished")
    assert 'class="empty"' in await score_seen_by(one)
