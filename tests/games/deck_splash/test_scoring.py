import pytest

from splinkscore.errors import InvalidInput
from tests.games.deck_splash.drawn import GAME

SCORING = GAME.scoring


def options(**given):
    return GAME.clean_options(given)


def read(cards, **flags):
    entries = [{"card": card} for card in cards.split()]
    return GAME.read_round(options(), [f"P{n}" for n in range(len(entries))], entries, **flags)


@pytest.mark.parametrize(
    ("card", "given", "score", "summary"),
    [
        ("A", 0, 1, "A"),
        (7, 1, 10, "7 + 3"),
        ("10", 0, 10, "10"),
        ("J", 0, 10, "J"),
        (" q", 0, 10, "Q"),
        ("K", 2, 16, "K + 6"),
        ("joker", 0, -5, "JOKER"),
    ],
)
def test_a_player_scores_their_card_and_three_for_each_joker_given(card, given, score, summary):
    house = options(laps=2)
    facts = SCORING.read(house, 0, {"card": card, "jokers_given": given})
    assert (SCORING.tally(house, facts).score, SCORING.summary(house, facts)) == (score, summary)


@pytest.mark.parametrize(
    ("entry", "laps", "field", "cause"),
    [
        ({}, 1, "card", "Choose a card"),
        ({"card": " "}, 1, "card", "Choose a card"),
        ({"card": "11"}, 1, "card", "no card “11”"),
        ({"card": ["K"]}, 1, "card", "no card"),
        ({"card": "2", "jokers_given": 2}, 1, "jokers_given", "from 0 to 1"),
        ({"card": "2", "jokers_given": 3}, 3, "jokers_given", "from 0 to 2"),
        ({"card": "2", "jokers_given": -1}, 1, "jokers_given", "from 0 to 1"),
        ({"card": "2", "jokers_given": True}, 1, "jokers_given", "whole number"),
        ({"card": "2", "jokers_given": None}, 1, "jokers_given", "whole number"),
    ],
)
def test_an_impossible_entry_names_its_field_and_cause(entry, laps, field, cause):
    with pytest.raises(InvalidInput, match=cause) as refusal:
        SCORING.read(options(laps=laps), 3, entry)
    assert [(p.field, p.seat) for p in refusal.value.problems] == [(field, 3)]


def test_four_of_a_rank_and_two_jokers_fit_one_deck():
    assert len(read("K K K K Q JOKER JOKER")) == 7


@pytest.mark.parametrize(
    ("cards", "seats"), [("K K 2 K K K", [0, 1, 3, 4, 5]), ("JOKER JOKER JOKER 2", [0, 1, 2])]
)
def test_a_fifth_of_a_rank_or_a_third_joker_is_refused_at_every_seat_that_has_one(cards, seats):
    with pytest.raises(InvalidInput, match="P0: The deck has only") as refusal:
        read(cards)
    assert [(p.field, p.seat) for p in refusal.value.problems] == [("card", s) for s in seats]


@pytest.mark.parametrize(("givers", "laps", "questions"), [(2, 1, 0), (3, 1, 1), (3, 2, 0)])
def test_more_jokers_given_than_the_laps_allow_needs_confirming(givers, laps, questions):
    sides = [[{"card": "2", "jokers_given": 1}]] * givers
    assert len(SCORING.warnings(options(laps=laps), sides)) == questions


def test_a_seat_that_sits_out_needs_no_card_and_scores_nothing():
    facts = read("K ? 2", sitting_out={1})
    assert GAME.side_scores(options(), [1, 1, 1], facts) == [10, 0, 2]
    assert SCORING.summary(options(), facts[1]) == "–"


@pytest.mark.parametrize("shape", [[], [1], [2, 2], [1, 2], [1] * 27])
def test_sides_that_cannot_play(shape):
    with pytest.raises(InvalidInput):
        GAME.check_shape(shape)


def test_the_options_are_described():
    assert SCORING.describe(options()) == ["5 rounds", "Lowest wins"]
    assert SCORING.describe(options(rounds=1, laps=2)) == [
        "One round",
        "Lowest wins",
        "2 turns each",
    ]


def test_the_pad_is_told_what_one_deck_holds():
    limits = SCORING.limits(options())
    assert sum(card["copies"] * card["value"] for card in limits["cards"]) == 330
    assert limits["most_given"] == 1
