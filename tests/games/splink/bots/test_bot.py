import json
from random import Random
from statistics import mean

import pytest

from splinkscore.games.simulation import SimulatedPlayer, Simulation, play_round
from splinkscore.games.splink.bots.bot import PATIENCE
from tests.games.splink.drawn import ENGINE, FLIP, GAME, Table, combine, deal, play, stash

RIVAL = "g9 | b10, o10, p10 | g2 g3 FREEZE"
OPTIONS = GAME.clean_options({})
every_level = pytest.mark.parametrize("level", GAME.bot_levels)


def bot(level=4, seat=0, **overrides):
    return GAME.bots(level, seat, Random(1), **overrides)


def choice(cards, piles="", rival=RIVAL, **overrides):
    return bot(**overrides).think(Table(f"{cards} \n {rival} \n piles: {piles}").view, 0).move


def test_each_level_is_quicker_than_the_last_and_none_is_a_metronome():
    view = Table(f"b1 g9 | b5, b6, b7 | g2 g3 g4 \n {RIVAL}").view
    delays = [[b.think(view, 0).delay for _ in range(50)] for b in map(bot, GAME.bot_levels)]
    means = [mean(level) for level in delays]
    assert means == sorted(means, reverse=True)
    assert all(len(set(level)) > 25 and min(level) >= 300 for level in delays)


def test_speed_and_strategy_can_be_chosen_apart_from_the_level():
    view = Table(f"b1 g9 | b5, b6, b7 | g2 g3 g4 \n {RIVAL}").view
    assert bot(1, strategy="expert", speed=4).think(view, 0) == bot(4).think(view, 0)


@every_level
def test_a_frozen_bot_waits(level):
    table = Table(f"b1 g9 | b5, b6, b7 | g2 \n {RIVAL}")
    table.move(1, FLIP)
    intent = bot(level).think(table.view, 0)
    assert intent.move is None
    assert 300 <= intent.delay <= 5000


@every_level
def test_a_bot_that_is_out_waits(level):
    table = Table("\n".join(["out | b1, -, - | g1", RIVAL, RIVAL, RIVAL]), teams=True)
    assert bot(level).think(table.view, 0).move is None


@every_level
def test_a_bot_stops_flipping_once_it_knows_that_nothing_fits_and_starts_again_later(level):
    table = Table("g9 | b5, o5, b7 | o2 o3 p2 o8 o9 g8 \n p1 g9 | b10, o10, p10 |")
    player, moves = bot(level), []
    for _ in range(5):
        moves.append(player.think(table.view, 0).move)
        if moves[-1]:
            table.move(0, moves[-1])
    assert moves == [FLIP, FLIP, None, None, None]
    table.move(1, play("stack", "p1"))
    assert player.think(table.view, 0).move == FLIP


def test_the_baseline_picks_among_all_its_card_moves_and_flips_only_without_one():
    table = Table(f"b1 g9 | o6, p7, g2 | p5 / o9 \n {RIVAL} \n piles: g1")
    player = bot(strategy="random")
    chosen = {json.dumps(player.think(table.view, 0).move) for _ in range(100)}
    moves = [play("stack", "b1"), stash("stack", "b1", 2), play(2, "g2")]
    assert chosen == set(map(json.dumps, [*moves, stash("assist", "p5", 0), combine(0, "o6", 1)]))
    assert choice("g9 | b5, b6, b7 | g2 g3", strategy="random") == FLIP


def test_the_stack_comes_first():
    assert choice("b1 g9 | o1, b6, b7 | g1 /", level=2) == play("stack", "b1")


def test_a_planner_plays_the_card_that_frees_its_stack():
    assert choice("g3 g9 | o1, b6, b8 | g2 /", "g1", level=3) == play("assist", "g2")


def test_a_kept_wild_is_spent_on_reaching_the_stack():
    assert choice("g7 g9 | b3 WILD, o9, b9 | o3", "b3") == FLIP
    assert choice("g7 g9 | b3 WILD, o9, b9 | o3", "b3 g5") == play(0, "WILD", pile=1, value=6)


def test_a_planner_parks_a_card_only_on_one_that_is_far_from_being_played():
    cards = "g9 | o6, b9, o9 | p5 / g2"
    assert choice(cards, level=3) == stash("assist", "p5", 0)
    assert choice(cards, "o4", level=3) == FLIP


def test_the_expert_does_not_open_the_way_for_a_rivals_stack():
    cards = "g7 g9 | b4, o4, b9 | o3"
    assert choice(cards, "b3 o3", rival="b5 | b10, o10, p10 |") == play(1, "o4")
    assert choice(cards, "b3 o3", rival="o5 | b10, o10, p10 |") == play(0, "b4")


def test_a_bot_gives_in_rather_than_hold_up_a_quiet_table():
    view, player = Table(f"g7 g9 | b3 WILD, o9, b9 | \n {RIVAL}").view, bot()
    assert player.think(view, 0).move is None
    assert player.think(view, PATIENCE).move["card"] == "WILD"


@every_level
def test_a_bot_made_in_mid_round_makes_a_legal_move_from_a_view_sent_as_json(level):
    state, moves = deal(seed="restart"), 0
    for now, seat, move in play_round(
        GAME, OPTIONS, (1, 1), "restart", [SimulatedPlayer(3)] * 2
    ).log:
        intent = bot(level).think(json.loads(json.dumps(ENGINE.view(state))), now)
        if intent.move:
            moves += bool(ENGINE.apply(state, 0, ENGINE.parse(intent.move), now)[1])
        state, _ = ENGINE.apply(state, seat, move, now)
    assert moves > 20


def margin(first, second, rounds):
    simulation = Simulation(GAME, OPTIONS, (1, 1), [first, second], "margin")
    return mean(a - b for a, b in (simulation.play_round() for _ in range(rounds)))


@pytest.mark.parametrize("level", [2, 3, 4])
def test_each_level_outscores_the_one_below(level):
    assert margin(SimulatedPlayer(level), SimulatedPlayer(level - 1), 25) > 3


def test_judgement_alone_outscores_the_baseline():
    assert margin(SimulatedPlayer(3, "expert"), SimulatedPlayer(3, "random"), 200) > 1
