"""What holds in every round, checked over seeded random play with votes, absences and mistakes."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

import pytest

from splinkscore.games.engine import IllegalMove, MalformedMove
from splinkscore.games.splink.cards import COLOURS, deck
from splinkscore.games.splink.engine import hands, stuck
from splinkscore.games.splink.engine.state import State
from tests.games.splink.drawn import ENGINE, FLIP, GAME, combine, deal, play, stash, vote

SEED = "a-secret-seed"
SHAPES = [(1, 1), (1, 1), (1, 1, 1), (2, 2), (1,) * 5, (2, 2, 2), (1,) * 7, (2, 2, 2, 2)]
OPTIONS = [{}, {"special_cards": False}, {"pile_limit": 4}, {"board": True}, {}]
every_round = pytest.mark.parametrize("number", range(18))


class Turn(NamedTuple):
    before: State
    seat: int | None
    move: dict
    now: int
    after: State
    events: list


def options_of(number):
    return OPTIONS[number % len(OPTIONS)]


def dealt(number):
    return deal(SHAPES[number % len(SHAPES)], f"{SEED}{number}", **options_of(number))


@cache
def random_round(number):
    random, state, now, turns = Random(number), dealt(number), 0, []
    seats = range(len(state.hands))
    for _ in range(20_000):
        if state.over:
            break
        now += random.randrange(900)
        seat, due = random.choice(seats), ENGINE.deadline(state)
        moves = ENGINE.legal_moves(state, seat, now)
        if random.random() > 0.03:
            moves = [move for move in moves if move["type"] != "vote"]
        if due and due.at <= now:
            seat, move, now = None, due.move, due.at
        elif random.random() < 0.01:
            absent = frozenset(s for s in seats if random.random() < 0.15)
            seat, move = None, ENGINE.presence(absent, frozenset())
        elif moves:
            move = ENGINE.parse(random.choice(moves))
        else:
            continue
        turns.append(Turn(state, seat, move, now, *ENGINE.apply(state, seat, move, now)))
        state = turns[-1].after
    return turns


def attempts(state, seat):
    """Every well-formed move with a card that the seat has showing, legal or not."""
    hand = state.hands[seat]
    moves = [FLIP, vote("shift"), vote("end"), vote(None)]
    for source, card in hands.available(hand):
        moves += [stash(source, card, column) for column in range(3)]
        moves += [play(source, card, colour=colour) for colour in COLOURS]
        values = range(2, 11) if card == "WILD" else [None]
        targets = product(range(state.started + 1), values)
        moves += [play(source, card, pile=pile, value=value) for pile, value in targets]
    for source, column in product(range(3), repeat=2):
        moves += [combine(source, card, column) for card in hand.stash[source]]
    for move in moves:
        with suppress(MalformedMove):
            yield ENGINE.parse(move)


@every_round
def test_every_round_ends_with_facts_that_scoring_accepts(number):
    facts = ENGINE.result(random_round(number)[-1].after)
    options = GAME.clean_options(options_of(number))
    assert GAME.read_round(options, ["Someone"] * len(facts), facts) == facts


@every_round
def test_no_card_is_lost_or_doubled(number):
    start, whole = dealt(number), sorted(deck(options_of(number).get("special_cards", True)))
    played = [[] for _ in start.hands]
    fired = {start.freeze.seat, *start.freeze.waiting} if start.freeze else set()
    for turn in random_round(number):
        for event in turn.events:
            if event["type"] == "play":
                played[event["seat"]].append(event["card"])
            if event["type"] == "freeze":
                fired.add(event["seat"])
        for seat, hand in enumerate(turn.after.hands):
            held = sum(hand.stash, hand.stack + hand.assist)
            assert sorted([*held, *played[seat], *["FREEZE"] * (seat in fired)]) == whole
            assert hand.points == len(played[seat])


@every_round
def test_a_stored_log_replays_to_the_same_state(number):
    turns, state = random_round(number), dealt(number)
    for seat, move, now in json.loads(json.dumps([(t.seat, t.move, t.now) for t in turns])):
        state, _ = ENGINE.apply(state, seat, move, now)
    assert state == turns[-1].after


@every_round
def test_just_the_listed_moves_are_accepted_and_a_refusal_changes_nothing(number):
    for state, seat, _, now, _, _ in random_round(number)[::12]:
        seat, copy, accepted = seat or 0, deepcopy(state), []
        for move in attempts(state, seat):
            with suppress(IllegalMove):
                ENGINE.apply(state, seat, move, now)
                accepted.append(move)
        listed = ENGINE.legal_moves(state, seat, now)
        assert all(move in accepted for move in listed)
        # A play that leaves the choice of pile to the engine is listed once for each pile.
        unnamed = [{k: v for k, v in move.items() if k != "pile"} for move in listed]
        assert all(move in listed + unnamed for move in accepted)
        assert state == copy


def masked(state, keep=None):
    """The state with each card replaced that shows neither now nor in the later state `keep`."""

    def mask(hand, shown):
        stack = tuple(card if card in shown else "?" for card in hand.stack)
        return hand._replace(
            stack=stack, assist=tuple(c if c in shown else "?" for c in hand.assist)
        )

    def showing(hand):
        return {card for _, card in hands.available(hand)}

    later = keep or state
    return state._replace(
        hands=tuple(
            mask(hand, showing(hand) | showing(then) | ({"FREEZE"} if keep else set()))
            for hand, then in zip(state.hands, later.hands, strict=True)
        )
    )


@every_round
def test_no_view_or_event_depends_on_a_hidden_card_or_holds_the_seed(number):
    for turn in random_round(number):
        view = ENGINE.view(turn.after)
        assert ENGINE.view(masked(turn.after)) == view
        # The clock's moves are left out: by the rules, being stuck depends on hidden cards.
        if turn.seat is not None:
            blind = masked(turn.before, keep=turn.after)
            assert ENGINE.apply(blind, turn.seat, turn.move, turn.now)[1] == turn.events
        sent = json.dumps([view, turn.events])
        assert json.loads(sent) == [view, turn.events]
        assert SEED not in sent


def finds_a_move_by_flipping(state, seat):
    state = state._replace(freeze=None)
    for _ in range(32):
        kinds = {move["type"] for move in ENGINE.legal_moves(state, seat, state.now)} - {"vote"}
        if kinds != {"flip"}:
            return bool(kinds)
        state, _ = ENGINE.apply(state, seat, FLIP, state.now)
    return False


@every_round
def test_the_stuck_check_agrees_with_really_flipping(number):
    for turn in random_round(number)[:-1:4]:
        seat = turn.seat or 0
        alone = turn.after._replace(absent=frozenset(range(len(turn.after.hands))) - {seat})
        alone = alone._replace(vote=None)
        assert stuck.is_stuck(alone) != finds_a_move_by_flipping(alone, seat)


def test_the_random_rounds_reach_every_kind_of_event():
    seen = {e["type"] for n in range(18) for turn in random_round(n) for e in turn.events}
    assert seen == {
        *("play", "stash", "combine", "flip", "pile_finished", "freeze", "thaw", "splink"),
        *("shift", "vote", "vote_closed", "presence", "over"),
    }
