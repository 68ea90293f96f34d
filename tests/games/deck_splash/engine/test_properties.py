"""What holds in every round, checked over seeded random play."""

import json
from functools import cache
from random import Random

import pytest

from splinkscore.games.deck_splash.bots.expectation import unseen
from splinkscore.games.deck_splash.cards import DECK
from splinkscore.games.engine import IllegalMove
from splinkscore.games.game import by_side
from tests.games.deck_splash.drawn import ENGINE, GAME, deal

SEED = "a-secret-seed"
TABLES = [(2, 1), (2, 3), (5, 2), (26, 1), (20, 3), (26, 3)]
ROUNDS = range(18)
every_round = pytest.mark.parametrize("number", ROUNDS)


def dealt(number):
    players, laps = TABLES[number % len(TABLES)]
    return deal(players, f"{SEED}{number}", number + 1, laps=laps, turn_seconds=5)


@cache
def random_round(number):
    """The log, and the state before each move and after the last."""
    random, states, log, now = Random(number), [dealt(number)], [], 0
    while not (state := states[-1]).over:
        now += random.randrange(5500)
        seat, due = state.to_play, ENGINE.deadline(state)
        # Mostly Dives, so that the Splash Pile runs out.
        (move,) = random.choices(ENGINE.legal_moves(state, seat, now), [1, 2, 7])
        log.append((None, due.move, now) if due.at <= now else (seat, ENGINE.parse(move), now))
        states.append(ENGINE.apply(state, *log[-1])[0])
    return log, states


def test_the_sample_reaches_a_reshuffle_and_a_timeout():
    assert any(turn.reshuffled for n in ROUNDS for turn in random_round(n)[1][-1].turns)
    assert any(seat is None for n in ROUNDS for seat, _, _ in random_round(n)[0])


@every_round
def test_no_card_is_lost_or_doubled_and_a_dive_is_always_possible(number):
    for state in random_round(number)[1]:
        cards = [*(hand.card for hand in state.hands), *state.splash, *state.discards]
        assert sorted(cards) == sorted(DECK)
        assert state.splash


@every_round
def test_a_round_ends_after_its_laps_with_facts_that_the_pad_accepts(number):
    log, states = random_round(number)
    players, laps = TABLES[number % len(TABLES)]
    options, facts = GAME.clean_options({"laps": laps}), ENGINE.result(states[-1])
    assert len(log) == players * laps
    assert GAME.read_round(options, ["Bot"] * players, facts) == facts
    assert GAME.scoring.warnings(options, by_side([1] * players, facts)) == []


@every_round
def test_a_log_stored_as_json_replays_to_the_same_state(number):
    log, states = random_round(number)
    state = dealt(number)
    for entry in json.loads(json.dumps(log)):
        state, _ = ENGINE.apply(state, *entry)
    assert state == states[-1]


@every_round
def test_exactly_the_legal_moves_are_accepted(number):
    for state in random_round(number)[1]:
        for seat in range(len(state.hands)):
            legal = ENGINE.legal_moves(state, seat, state.now)
            for turn in range(len(state.turns) - 1, len(state.turns) + 2):
                move = {"type": "swap", "turn": turn}
                try:
                    ENGINE.apply(state, seat, move, state.now)
                except IllegalMove:
                    assert move not in legal
                else:
                    assert move in legal


def with_hidden_cards_mixed(state, random):
    seats = [seat for seat, hand in enumerate(state.hands) if not hand.known]
    cards = [*state.splash, *(state.hands[seat].card for seat in seats)]
    random.shuffle(cards)
    for seat in seats:
        state = state.with_hand(seat, state.hands[seat]._replace(card=cards.pop()))
    return state._replace(splash=tuple(cards), seed="another")


@every_round
def test_before_the_reveal_nothing_shown_depends_on_a_hidden_card_or_the_seed(number):
    for state in random_round(number)[1][:-1]:
        twin = with_hidden_cards_mixed(state, Random(number))
        assert json.dumps(ENGINE.view(twin)) == json.dumps(ENGINE.view(state))
        assert ENGINE.deadline(twin) == ENGINE.deadline(state)


@every_round
def test_before_the_reveal_no_event_or_view_names_a_card_that_has_not_been_face_up(number):
    log, states = random_round(number)
    hidden = set(DECK) - {states[0].upcard}
    for state, entry in zip(states, log[:-1], strict=False):
        state, events = ENGINE.apply(state, *entry)
        hidden.discard(state.discards[-1])
        sent = json.dumps([events, ENGINE.view(state)])
        assert [card for card in hidden if f'"{card}"' in sent] == []


@every_round
def test_counting_cards_never_rules_out_the_truth(number):
    for state in random_round(number)[1][:-1]:
        own, splash = unseen(ENGINE.view(state), state.to_play)
        assert state.hands[state.to_play].card in own
        assert splash >= set(state.splash)
        assert (own | splash).isdisjoint(state.discards)
