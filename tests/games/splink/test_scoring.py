import pytest
from hypothesis import given
from hypothesis import strategies as st

from splinkscore.errors import InvalidInput
from splinkscore.games import get_game
from splinkscore.games.splink.cards import faces

GAME = get_game("splink")
SCORING = GAME.scoring


def options(**given):
    return GAME.clean_options(given)


def score(entry, **given):
    return SCORING.tally(options(**given), SCORING.read(options(**given), 0, entry)).score


def outcome(*rounds, **given):
    return SCORING.outcome(options(**given), len(rounds[0]), rounds)


@pytest.mark.parametrize(
    ("card", "cost"),
    [("1", 1), ("2", 2), ("3", 3), ("4", 4), ("5", 1), ("10", 1), ("WILD", 1), ("FREEZE", 1)],
)
def test_low_cards_cost_their_number_and_the_rest_cost_one(card, cost):
    assert score({"points": 0, "stack": [card]}) == -cost


def test_zero_points_is_a_count_and_can_score_below_zero():
    assert score({"points": 0, "deduction": 14}) == -14


def test_cards_may_be_numbers_or_lower_case():
    assert score({"points": 9, "stack": [3, " 7", "wild"]}) == 4


def test_a_flat_cost_charges_every_card_alike():
    assert score({"points": 10, "stack": ["4", "8", "WILD"]}, card_cost=3) == 1


def test_partners_scores_are_added():
    facts = [{"points": p, "deduction": d} for p, d in [(17, 0), (11, 0), (8, 6), (2, 9)]]
    assert GAME.side_scores(options(), [2, 2], facts) == [28, -5]


@pytest.mark.parametrize(
    ("entry", "house", "field", "cause"),
    [
        ({"deduction": 0}, {}, "points", "Enter the pile count"),
        ({"points": 1412, "deduction": 0}, {}, "points", "from 0 to 41"),
        ({"points": 42, "deduction": 0}, {}, "points", "from 0 to 41"),
        ({"points": -1, "deduction": 0}, {}, "points", "from 0 to 41"),
        ({"points": True, "deduction": 0}, {}, "points", "whole number"),
        ({"points": 2.5, "deduction": 0}, {}, "points", "whole number"),
        ({"points": 41, "deduction": 0}, {"special_cards": False}, "points", "from 0 to 40"),
        ({"points": 5}, {}, "deduction", "Enter the deduction"),
        ({"points": 5, "deduction": 33}, {}, "deduction", "from 0 to 32"),
        ({"points": 5, "deduction": 22}, {"card_cost": 2}, "deduction", "from 0 to 20"),
        ({"points": 5, "deduction": 7}, {"card_cost": 2}, "deduction", "multiple of 2"),
        ({"points": 5, "stack": list("12345678912")}, {}, "deduction", "at most 10 cards"),
        ({"points": 5, "stack": ["7"] * 5}, {}, "deduction", "only 4 of the card 7"),
        ({"points": 5, "stack": ["FREEZE"] * 2}, {}, "deduction", "only 1 of the card FREEZE"),
        ({"points": 5, "stack": ["WILD"]}, {"special_cards": False}, "deduction", "no “WILD”"),
        ({"points": 5, "stack": "37"}, {}, "deduction", "list of the cards"),
        ({"points": 5, "stack": ["4"], "deduction": 1}, {}, "deduction", "cost 4"),
        ({"points": 39, "stack": list("5678")}, {}, "deduction", "42 cards in a deck"),
        ({"points": 33, "deduction": 32}, {}, "deduction", "at least 10 in the Stack"),
    ],
)
def test_an_impossible_count_names_its_field_and_cause(entry, house, field, cause):
    with pytest.raises(InvalidInput, match=cause) as refusal:
        SCORING.read(options(**house), 3, entry)
    assert [(p.field, p.seat) for p in refusal.value.problems] == [(field, 3)]


def test_every_fault_in_a_round_is_reported_with_its_player():
    entries = [{"points": 50, "deduction": 0}, {"points": 5, "deduction": 40}]
    with pytest.raises(InvalidInput, match=r"Ann: .* Bo: "):
        GAME.read_round(options(), ["Ann", "Bo"], entries)


@given(st.permutations(list(faces(True).elements())), st.integers(0, 10), st.integers(0, 41))
def test_any_real_ending_is_accepted_as_cards_or_as_a_number(deck, left, played):
    stack = deck[:left]
    points = len([card for card in deck[left:] if card != "FREEZE"][:played])
    by_cards = score({"points": points, "stack": stack})
    assert score({"points": points, "deduction": points - by_cards}) == by_cards


@pytest.mark.parametrize(
    ("deductions", "oddity"),
    [([0, 0, 0, 4], None), ([0, 2, 0, 4], "No side is out"), ([0, 0, 0, 0], "More than one")],
)
def test_exactly_one_side_is_expected_to_be_out(deductions, oddity):
    seats = [{"points": 9, "deduction": deduction} for deduction in deductions]
    found = SCORING.warnings(options(), [seats[:2], seats[2:]])
    assert [text[: len(oddity)] for text in found] == ([oddity] if oddity else [])


def test_the_match_ends_when_a_lone_leader_has_reached_the_target():
    assert outcome([60, 10], [39, 10]).places is None
    assert outcome([60, 10], [40, 10]).places == (1, 2)


def test_sides_level_at_the_target_play_on():
    level = outcome([100, 100])
    assert (level.places, level.overtime) == (None, True)


def test_a_reached_target_stays_reached():
    assert outcome([100, 100], [-9, -4]).places == (2, 1)


def test_a_third_side_can_overtake_two_that_were_level():
    assert outcome([100, 100, 95], [1, 1, 9]).places == (2, 2, 1)


def test_a_round_limit_ends_a_match_like_the_target():
    assert outcome([5, 9], [9, 5], round_limit=2).overtime
    assert outcome([5, 9], [9, 5], [2, 1], round_limit=2).ended_after == 3


def test_rounds_after_the_end_do_not_count():
    assert outcome([100, 10], [0, 200]).totals == (100, 10)


@pytest.mark.parametrize("shape", [[1], [2], [1, 2], [3, 3], [1] * 9, [2] * 5, [0, 0]])
def test_sides_that_cannot_play(shape):
    with pytest.raises(InvalidInput):
        GAME.check_shape(shape)


@pytest.mark.parametrize(
    "bad",
    [{"target": 0}, {"target": None}, {"target": "9"}, {"card_cost": 0}, {"special_cards": 1}],
)
def test_a_bad_option_is_named(bad):
    with pytest.raises(InvalidInput) as refusal:
        options(**bad)
    assert [problem.field for problem in refusal.value.problems] == list(bad)


def test_an_unknown_option_lists_the_known_ones():
    with pytest.raises(InvalidInput, match=r"“tagret”.*target"):
        options(tagret=50)


def test_the_summary_shows_the_working():
    entries = [{"points": 21, "stack": ["3"]}, {"points": 14, "deduction": 0}, {}]
    assert [SCORING.summary(options(), entry) for entry in entries] == ["21 − 3", "14", "–"]


def test_a_side_that_sits_out_scores_nothing_and_is_not_out():
    entries = [{"points": 12, "deduction": 0}, {"points": 3, "deduction": 4}, {"points": "?"}]
    facts = GAME.read_round(options(), ["Ann", "Bo", "Cy"], entries, sitting_out={2})
    assert GAME.side_scores(options(), [1, 1, 1], facts) == [12, -1, 0]
    assert SCORING.warnings(options(), [[seat] for seat in facts]) == []
