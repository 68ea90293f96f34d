import pytest

from splinkscore.games.deck_splash.bots.expectation import expected_scores
from splinkscore.games.deck_splash.choices import turns_taken
from tests.games.deck_splash.drawn import GAME, Table


def review(drawing, actions):
    table = Table(drawing)
    frames = [{"now": 0, "view": table.view, "events": []}]
    for action in actions.split():
        events = table.play(action)
        frames.append({"now": 0, "view": table.view, "events": events})
    return GAME.review(GAME.clean_options({}), frames, 0, ["Ann", "Bo"])


@pytest.mark.parametrize(
    ("discard", "action", "better"),
    [("Ad", "keep", ["swap"]), ("Kd", "swap", ["keep"]), ("Ad", "swap", []), ("Kd", "dive", [])],
)
def test_only_a_poor_choice_is_a_miss(discard, action, better):
    reviewed = review(f"5h 2c | {discard} | 9s", f"{action} keep")
    assert [miss.move["type"] for miss in reviewed.moments] == better
    (turn,) = reviewed.turns
    assert [one.label.lower() for one in turn.alternatives if one.chosen] == [action]


def test_the_verdict_is_the_same_whatever_the_hidden_card_turned_out_to_be():
    lucky, unlucky = (review(f"{card} 2c | 2d | 9s", "keep keep") for card in ("JOKER1", "Kh"))
    assert (lucky.misses, lucky.turns) == (unlucky.misses, unlucky.turns)
    assert [one.expected for one in lucky.turns[0].alternatives] == [6.2, 2.1, 6.3]


def test_expected_scores_from_the_last_view_are_those_at_each_turn():
    table, at_the_time = Table("JOKER1 2c | 5d | 9s JOKER2 3h", laps=4), []
    for own, other in (("dive", "swap"), ("swap", "dive"), ("keep", "dive"), ("swap", "keep")):
        at_the_time.append(expected_scores(table.view, 0))
        table.play(f"{own} {other}")
    assert [turn.expected for turn in turns_taken(table.view, 0)] == at_the_time
