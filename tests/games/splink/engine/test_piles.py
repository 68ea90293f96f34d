import pytest

from tests.games.splink.drawn import Table, play, types

RIVAL = "g9 | b10, o10, p10 |"


@pytest.mark.parametrize(("source", "card"), [("stack", "b1"), (0, "o1"), ("assist", "g1")])
def test_any_available_one_starts_a_pile_and_scores(source, card):
    table = Table(f"b1 b9 | p2 o1, g7, b7 | p5 g1 / o9 \n {RIVAL}")
    events = table.move(0, play(source, card))
    where = {"seat": 0, "pile": 0, "place": 0}
    assert events == [{"type": "play", "from": source, "card": card, "as": card, **where}]
    assert table.view["piles"] == [{"id": 0, "place": 0, "card": card, "wild": False, "seat": 0}]
    assert table.seat(0)["points"] == 1


@pytest.mark.parametrize(
    ("source", "card"), [("stack", "b1"), (0, "o2"), ("assist", "g1"), (2, "b1")]
)
def test_a_covered_card_is_not_available(source, card):
    table = Table(f"b9 b1 | o2 p1, g7, - | g1 p5 / o9 \n {RIVAL} piles: o1")
    assert table.refusal(0, play(source, card)).code == "moved"


def test_a_double_tap_does_not_play_the_next_card():
    table = Table(f"b1 b2 b3 | o5, g7, b7 | \n {RIVAL}")
    table.move(0, play("stack", "b1"))
    assert table.refusal(0, play("stack", "b1")).code == "moved"


def test_anyones_pile_takes_the_next_card_of_its_colour():
    table = Table(f"{RIVAL} \n b4 b9 | b5, o4, b3 | \n piles: b3")
    for column, card in enumerate(["b5", "o4", "b3"]):
        assert table.refusal(1, play(column, card)).code == "no_pile"
        assert table.refusal(1, play(column, card, pile=0)).code == "pile_misfit"
    table.move(1, play("stack", "b4"))
    assert (table.tops, table.view["piles"][0]["seat"]) == ("b4", 1)


@pytest.mark.parametrize(("target", "tops"), [({}, "g5 b4 b3"), ({"pile": 2}, "g5 b3 b4")])
def test_a_play_takes_the_pile_it_names_or_the_first_that_fits(target, tops):
    table = Table(f"b4 b9 | o5, g7, b7 | \n {RIVAL} piles: g5 b3 b3")
    table.move(0, play("stack", "b4", **target))
    assert table.tops == tops


def test_a_ten_takes_its_pile_away_and_frees_its_place_and_nothing_shifts():
    table = Table(f"b10 o1 b9 | o5, g7, b7 | \n {RIVAL} piles: g5 b9 p3", limit=3)
    assert types(table.move(0, play("stack", "b10"))) == ["play", "pile_finished"]
    assert [(pile["id"], pile["place"]) for pile in table.view["piles"]] == [(0, 0), (2, 2)]
    table.move(0, play("stack", "o1"))
    assert [(pile["id"], pile["place"]) for pile in table.view["piles"]] == [(0, 0), (3, 1), (2, 2)]
    assert table.seat(0)["points"] == 2
    assert table.refusal(0, play(0, "o5", pile=1)).code == "pile_gone"


def test_at_the_limit_a_one_is_refused_with_the_reason():
    table = Table(f"b1 b9 | WILD, g7, b7 | \n {RIVAL} piles: g5 b5 p5 o5", limit=4)
    refusal = table.refusal(0, play("stack", "b1"))
    assert (refusal.code, refusal.beaten_by) == ("pile_limit", None)
    assert "4 open piles" in str(refusal)
    assert table.refusal(0, play(0, "WILD", colour="blue")).code == "pile_limit"


def test_a_wild_is_the_next_card_of_its_pile_and_scores_one():
    table = Table(f"WILD p9 b9 | o5, g7, b7 | \n {RIVAL} piles: p7")
    assert table.refusal(0, play("stack", "WILD", pile=0, value=9)).code == "pile_misfit"
    (event,) = table.move(0, play("stack", "WILD", pile=0, value=8))
    assert (event["card"], event["as"]) == ("WILD", "p8")
    assert (table.tops, table.view["piles"][0]["wild"], table.seat(0)["points"]) == ("p8", True, 1)
    table.move(0, play("stack", "p9"))
    assert not table.view["piles"][0]["wild"]


def test_a_wild_starts_a_pile_in_the_colour_named():
    table = Table(f"WILD b9 | o5, g7, b7 | \n {RIVAL}")
    table.move(0, play("stack", "WILD", colour="green"))
    assert table.tops == "g1"


def race(card, piles, **options):
    seat = f"{card} g9 | WILD, g7, b7 |"
    table = Table(f"{seat} \n {seat} \n piles: {piles}", **options)
    table.move(1, play("stack", card), at=1000)
    return table


@pytest.mark.parametrize(("card", "piles"), [("b4", "b3"), ("b10", "b9")])
@pytest.mark.parametrize("target", [{}, {"pile": 0}])
def test_the_first_card_to_arrive_stays_and_the_other_is_told_who_won(card, piles, target):
    table = race(card, piles)
    refusal = table.refusal(0, play("stack", card, **target), at=2500)
    assert (refusal.code, refusal.beaten_by) == ("beaten", 1)
    assert table.seat(0)["stack"] == card


def test_a_card_that_is_long_overdue_lost_no_race():
    assert race("b4", "b3").refusal(0, play("stack", "b4"), at=2501).beaten_by is None


def test_a_race_is_remembered_after_the_pile_has_moved_on():
    table = race("b4", "b3")
    table.move(1, play(0, "WILD", pile=0, value=5), at=1200)
    assert table.refusal(0, play("stack", "b4"), at=1300).beaten_by == 1


def test_nobody_is_beaten_by_their_own_card():
    assert race("b4", "b3").refusal(1, play(0, "WILD", pile=0, value=4)).beaten_by is None


def test_a_late_wild_loses_the_race_instead_of_becoming_another_card():
    assert race("b4", "b3").refusal(0, play(0, "WILD", pile=0, value=4)).beaten_by == 1


def test_a_race_for_the_last_free_place_has_a_winner():
    refusal = race("b1", "g5 b5 p5", limit=4).refusal(0, play("stack", "b1"))
    assert (refusal.code, refusal.beaten_by) == ("pile_limit", 1)


def test_equal_cards_both_land_when_two_piles_want_them():
    table = race("b4", "b3 b3")
    table.move(0, play("stack", "b4"))
    assert table.tops == "b4 b4"
