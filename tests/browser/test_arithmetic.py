"""The browser's copy of the scoring gives the same answers as Python's."""

from random import Random

import pytest

from splinkscore.errors import InvalidInput
from splinkscore.games import get_game
from splinkscore.games.game import by_side
from splinkscore.games.scoring import MatchTerms
from splinkscore.games.simulation import SimulatedPlayer, play_round

FACES = [*map(str, range(1, 11)), "WILD", "FREEZE"]
IN_BROWSER = """async ({game, shape, options, limits, rounds, matches}) => {
  const site = document.querySelector("script[src$='site.js']").src;
  const module = await import(new URL(`games/${game}/rules.js`, site));
  const rules = (module.splinkRules ?? module.deckSplashRules)(options, limits);
  const bySide = (seats) => shape.map((size, side) => seats.slice(side * size, (side + 1) * size));
  return {
    rounds: rounds.map((seats) => {
      const faulty = [...new Set(rules.problems(seats).map((p) => p.seat))].sort();
      if (faulty.length) return {faulty};
      return {
        scores: seats.map(rules.score),
        summaries: seats.map(rules.summary),
        warnings: rules.warnings(bySide(seats)),
      };
    }),
    matches: matches.map(([rounds, terms]) => {
      const {status, overtime = false, playoff = []} = rules.outcome(rounds, terms);
      return [status, overtime, playoff];
    }),
  };
}"""
MOVES = """async (views) => {
  const site = document.querySelector("script[src$='site.js']").src;
  const {movesFrom, SOURCES} = await import(new URL("games/splink/cards.js", site));
  return views.map((view) => SOURCES.flatMap((from) => movesFrom(view, 0, from)));
}"""


def entry(random, options):
    points = random.choice([None, *range(44)])
    if random.random() < 0.6:
        called = random.choice([0, 0, 0, 0, 0, 3, 6, 6, random.randrange(36), None])
        return {"points": points, "deduction": called}
    faces = FACES if options["special_cards"] else FACES[:10]
    return {"points": points, "stack": random.choices(faces, k=random.choice([1, 2, 4, 7, 10, 11]))}


def in_python(game, shape, options, seats):
    try:
        facts = game.read_round(options, "x" * len(seats), seats)
    except InvalidInput as refusal:
        return {"faulty": sorted({problem.seat for problem in refusal.problems})}
    return {
        "scores": [game.scoring.tally(options, seat).score for seat in facts],
        "summaries": [game.scoring.summary(options, seat) for seat in facts],
        "warnings": game.scoring.warnings(options, by_side(shape, facts)),
    }


def some_match(random):
    rounds = [[random.randrange(-2, 5) for _side in range(4)] for _n in range(random.randrange(8))]
    return rounds, {
        "headStarts": random.choice([[0] * 4, random.choices(range(-3, 8), k=4)]),
        "stoppedAfter": random.choice([None, random.randint(0, len(rounds))]) or None,
        "amendedAfter": random.choice([0, random.randrange(8)]),
        "cut": random.choice([None, 0, 1, 2, 3]),
        "gone": random.sample(range(4), random.choice([0, 0, 0, 1, 2, 3])),
    }


def ending(game, options, rounds, terms):
    same = MatchTerms(
        (),
        terms["stoppedAfter"],
        terms["cut"],
        terms["gone"],
        terms["headStarts"],
        terms["amendedAfter"],
    )
    outcome = game.scoring.outcome(options, 4, rounds, same)
    return [outcome.status, outcome.overtime, list(outcome.playoff)]


def compare(page, game, shape, options, rounds):
    random = Random(2)
    matches = [some_match(random) for _match in range(500)]
    cases = {
        "game": game.key,
        "shape": shape,
        "options": options,
        "limits": game.scoring.limits(options),
    }
    page.goto("/")
    result = page.evaluate(IN_BROWSER, cases | {"rounds": rounds, "matches": matches})
    assert result["rounds"] == [in_python(game, shape, options, seats) for seats in rounds]
    assert 100 < sum("scores" in judged for judged in result["rounds"]) < len(rounds)
    assert result["matches"] == [ending(game, options, *match) for match in matches]


@pytest.mark.parametrize(
    "given", [{}, {"special_cards": False, "round_limit": 3}, {"card_cost": 3}]
)
def test_splink(device, given):
    game, random = get_game("splink"), Random(1)
    options = game.clean_options({"target": 10} | given)
    rounds = [[entry(random, options) for _seat in range(4)] for _round in range(1500)]
    compare(device(), game, [2, 2], options, rounds)


@pytest.mark.parametrize("laps", [1, 2])
def test_deck_splash(device, laps):
    game, random = get_game("deck_splash"), Random(1)
    faces = ["A", "7", "10", "K", "JOKER"] * 8 + [None]
    rounds = [
        [{"card": random.choice(faces), "jokers_given": random.randint(0, laps)} for _s in range(8)]
        for _round in range(500)
    ]
    compare(device(), game, [1] * 8, game.clean_options({"laps": laps}), rounds)


def test_the_table_offers_exactly_the_moves_that_the_engine_allows(device):
    game, shape, cases = get_game("splink"), [1, 1, 1], []
    options = game.clean_options({"pile_limit": 5})
    for seed in "abc":
        state = game.engine.deal(options, shape, seed, frozenset(range(3)))
        for now, seat, move in play_round(game, options, shape, seed, [SimulatedPlayer(2)] * 3).log[
            :-1
        ]:
            state = game.engine.apply(state, seat, move, now)[0]
            if not state.freeze:
                legal = [m for m in game.engine.legal_moves(state, 0, now) if "card" in m]
                cases += [(game.engine.view(state), legal)] if state.hands[0].stack else []
    page = device()
    page.goto("/")
    offered = page.evaluate(MOVES, [view for view, _legal in cases])
    assert len(cases) > 200
    for moves, (_view, legal) in zip(offered, cases, strict=True):
        assert (len(moves), [move for move in moves if move not in legal]) == (len(legal), [])
