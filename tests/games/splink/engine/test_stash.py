import pytest

from tests.games.splink.drawn import ENGINE, Table, combine, play, stash

RIVAL = "g9 | b10, o10, p10 |"


def allowed(table, move):
    """Whether the move is listed, having checked that `apply` agrees."""
    listed = move in ENGINE.legal_moves(table.state, 0, 0)
    if listed:
        table.move(0, move)
    else:
        assert table.refusal(0, move).code == "stash_misfit"
    return listed


@pytest.mark.parametrize("source", ["stack", "assist"])
@pytest.mark.parametrize(
    ("column", "card", "fits"),
    [
        ("b7", "p6", True),
        ("o7", "g6", True),
        ("b8 g7", "o6", True),
        ("b7", "o6", False),
        ("p7", "g6", False),
        ("b7", "p7", False),
        ("b7", "p8", False),
        ("b7", "p5", False),
    ],
)
def test_a_card_goes_on_one_higher_of_the_other_sign(source, column, card, fits):
    table = Table(f"{card} g9 | {column}, b1, o1 | {card} / \n {RIVAL}")
    assert allowed(table, stash(source, card, 0)) == fits
    assert table.seat(0)["stash"][0] == column.split() + [card] * fits
    assert table.seat(0)["points"] == 0


@pytest.mark.parametrize(
    ("column", "card", "fits"),
    [
        ("b2", "WILD", True),
        ("b1", "WILD", False),
        ("WILD", "b9", True),
        ("WILD", "g1", True),
        ("WILD", "b10", False),
        ("b7 WILD", "o5", True),
        ("b7 WILD", "p5", False),
        ("b7 WILD", "p6", False),
        ("b2 WILD", "o1", False),
        ("WILD b5", "p4", True),
    ],
)
def test_a_wild_in_the_stash_is_any_card_that_makes_the_column_legal(column, card, fits):
    table = Table(f"{card} g9 | {column}, p10, g10 | \n {RIVAL}")
    assert allowed(table, stash("stack", card, 0)) == fits


def test_an_uncovered_wild_leaves_the_stash_as_anything():
    table = Table(f"g9 | b7 WILD o5, p10, g10 | \n {RIVAL} piles: o4 b1")
    table.move(0, play(0, "o5"))
    table.move(0, play(0, "WILD", pile=1, value=2))
    assert table.tops == "o5 b2"


def test_a_whole_column_moves_onto_another():
    table = Table(f"g9 | p6 b5, g8 o7, b1 | \n {RIVAL}")
    assert table.move(0, combine(0, "p6", 1))[0]["cards"] == ["p6", "b5"]
    assert table.seat(0)["stash"] == [[], ["g8", "o7", "p6", "b5"], ["b1"]]


@pytest.mark.parametrize(
    ("run", "column", "fits"),
    [
        ("p6 b5", "g7", False),
        ("WILD b5", "o7", True),
        ("WILD b5", "g7", False),
        ("WILD b5", "o8", False),
        ("WILD", "o2", True),
        ("p9 WILD g7", "b10", True),
        ("p9 b8", "WILD", True),
        ("p10 b9", "WILD", False),
        ("b5", "o7 WILD", True),
    ],
)
def test_columns_combine_when_the_result_is_legal(run, column, fits):
    table = Table(f"g9 | {run}, {column}, b1 | \n {RIVAL}")
    assert allowed(table, combine(0, run.split()[0], 1)) == fits


def test_part_of_a_column_never_moves():
    table = Table(f"g9 | p6 b5, g6, b1 | \n {RIVAL}")
    assert table.refusal(0, combine(0, "b5", 1)).code == "part_of_column"


def test_only_the_top_of_the_stack_fills_an_empty_column_and_never_by_itself():
    table = Table(f"g9 g8 | b1, g6, b3 | o4 / \n {RIVAL}")
    table.move(0, play(0, "b1"))
    assert table.seat(0)["stash"][0] == []
    assert table.refusal(0, stash("assist", "o4", 0)).code == "empty_column"
    assert table.refusal(0, combine(1, "g6", 0)).code == "empty_column"
    table.move(0, stash("stack", "g9", 0))
    assert (table.seat(0)["stash"][0], table.seat(0)["stack"]) == (["g9"], "g8")
