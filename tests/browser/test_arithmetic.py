"""The browser's copy of the scoring gives the same answers as Python's."""

from random import Random

import pytest

from splinkscore.errors import Impossible
from splinkscore.games import get_game
from splinkscore.games.game import by_side

FACES = [*map(str, range(1, 11)), "WILD", "FREEZE"]
IN_BROWSER = """async ({options, limits, rounds, matches}) => {
  const site = document.querySelector("script[src$='site.js']").src;
  const {splinkRules} = await import(new URL("games/splink/rules.js", site));
  const rules = splinkRules(options, limits);
  return {
    rounds: rounds.map((seats) => {
      const faulty = [...new Set(rules.problems(seats).map((p) => p.seat))].sort();
      if (faulty.length) return {faulty};
      return {
        scores: seats.map(rules.score),
        summaries: seats.map(rules.summary),
        oddities: rules.oddities([seats.slice(0, 2), seats.slice(2)]),
      };
    }),
    matches: matches.map(rules.isOver),
  };
}"""


def entry(random, options):
    points = random.choice([None, *range(44)])
    if random.random() < 0.6:
        called = random.choice([0, 0, 0, 0, 0, 3, 6, 6, random.randrange(36), None])
        return {"points": points, "deduction": called}
    faces = FACES if options["special_cards"] else FACES[:10]
    return {"points": points, "stack": random.choices(faces, k=random.choice([1, 2, 4, 7, 10, 11]))}


def in_python(game, options, seats):
    try:
        facts = game.read_round(options, "abcd", seats)
    except Impossible as refusal:
        return {"faulty": sorted({problem.seat for problem in refusal.problems})}
    return {
        "scores": [game.scoring.tally(options, seat).score for seat in facts],
        "summaries": [game.scoring.summary(options, seat) for seat in facts],
        "oddities": game.scoring.oddities(options, by_side([2, 2], facts)),
    }


@pytest.mark.parametrize(
    "given", [{}, {"special_cards": False, "round_limit": 3}, {"card_cost": 3}]
)
def test_splink(device, given):
    game, random, page = get_game("splink"), Random(1), device()
    options = game.clean_options({"target": 10} | given)
    rounds = [[entry(random, options) for _seat in range(4)] for _round in range(1500)]
    matches = [
        [[random.randrange(-3, 6) for _side in range(3)] for _round in range(random.randrange(8))]
        for _match in range(500)
    ]
    page.goto("/")
    cases = {"options": options, "rounds": rounds, "matches": matches}
    result = page.evaluate(IN_BROWSER, cases | {"limits": game.scoring.limits(options)})
    assert result["rounds"] == [in_python(game, options, seats) for seats in rounds]
    assert sum("scores" in judged for judged in result["rounds"]) > 100
    assert result["matches"] == [bool(game.scoring.outcome(options, 3, m).places) for m in matches]
