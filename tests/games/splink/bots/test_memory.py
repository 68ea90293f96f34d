from random import Random

import pytest

from splinkscore.games.splink.bots.memory import UNSEEN, AssistMemory
from tests.games.splink.drawn import ENGINE, FLIP, Table, deal, play, vote

RIVAL = "g9 | b10, o10, p10 |"


def remembered(cards, *moves):
    table, memory = Table(f"g9 | b9, o9, p9 | {cards} \n {RIVAL}", bots={1}), AssistMemory()
    for move in moves:
        table.move(0, move)
        memory.see(table.seat(0), table.view["shifts"], flipped=move == FLIP)
    return " ".join(memory.cards)


def test_it_knows_only_the_cards_that_have_shown():
    assert remembered("o2 o3 o4 o5 o6 o7 o8", FLIP, FLIP) == "? ? o4 ? ? o7 ?"


def test_it_follows_a_card_being_played():
    assert remembered("o2 o3 o4 o5 o6 b1 o8", FLIP, FLIP, play("assist", "b1")) == "? ? o4 ? o6 ?"


def test_it_follows_a_freeze_leaving():
    assert remembered("o2 o3 o4 o5 o6 FREEZE o8", FLIP, FLIP) == "? ? o4 ? o6 ?"


def test_it_follows_a_shift():
    assert remembered("o2 o3 o4 o5 o6", FLIP, vote("shift")) == "? o4 ? ? ?"


@pytest.mark.parametrize("seed", range(8))
def test_it_never_remembers_a_card_in_the_wrong_place(seed):
    random, state, memory = Random(seed), deal(seed=str(seed)), AssistMemory()
    state = state._replace(bots=frozenset({1}))
    known = 0
    for now in range(5000, 1_000_000, 5000):
        moves = [m for m in ENGINE.legal_moves(state, 0, now) if m != vote("end")]
        if not moves:
            break
        (move,) = random.choices(moves, [0.1 if m["type"] == "vote" else 1 for m in moves])
        state, _ = ENGINE.apply(state, 0, move, now)
        view = ENGINE.view(state)
        memory.see(view["seats"][0], view["shifts"], flipped=move == FLIP)
        pairs = zip(memory.cards, state.hands[0].assist, strict=True)
        assert all(card in (UNSEEN, real) for card, real in pairs)
        known += sum(card != UNSEEN for card in memory.cards)
    assert known
