import pytest

from splinkscore.brackets.chain import check_chain
from splinkscore.brackets.suggestions import estimate, suggest
from splinkscore.errors import InvalidInput
from tests.brackets.event import link


def keys(suggestion):
    return [stage.format.key for stage in suggestion.chain]


@pytest.mark.parametrize(
    ("chain", "count", "tables", "turns"),
    [
        ([link("single_elimination")], 8, 4, 3),
        ([link("single_elimination")], 5, 1, 4),
        ([link("double_elimination")], 8, 4, 7),
        ([link("double_elimination")], 5, 1, 9),
        ([link("round_robin")], 5, 9, 5),
        ([link("round_robin")], 6, 1, 15),
        ([link("swiss", rounds=4)], 17, 4, 8),
        ([link("heats")], 16, 2, 4),
        ([link("qualifying"), link("heats", 4)], 16, 4, 4),
    ],
)
def test_estimates(chain, count, tables, turns):
    assert estimate(chain, count, tables=tables, match_minutes=20) == 20 * turns


@pytest.mark.parametrize(
    ("count", "hours", "sides", "wanted"),
    [
        (6, 2, 2, ["round_robin"]),
        (60, 3, 2, ["single_elimination"]),
        (16, 1.5, 2, ["swiss"]),
        (60, 7, 2, ["swiss", "single_elimination"]),
        (16, 1, 4, ["qualifying", "heats"]),
    ],
)
def test_the_best_suggestion_gives_the_most_play_that_fits(count, hours, sides, wanted):
    best = suggest(count, tables=12, hours=hours, match_minutes=20, sides=sides)[0]
    assert (keys(best), best.fits) == (wanted, True)
    assert best.minutes <= 60 * hours


def test_when_nothing_fits_the_shortest_comes_first():
    best = suggest(32, tables=2, hours=1, match_minutes=20)[0]
    assert (keys(best), best.fits) == (["single_elimination"], False)


@pytest.mark.parametrize("count", [2, 3, 5, 6, 7, 13, 33])
def test_suggestions_need_no_warning(count):
    for suggestion in suggest(count, tables=4, hours=4, match_minutes=20):
        assert check_chain(suggestion.chain, count) == []


@pytest.mark.parametrize("bad", [{"count": 1}, {"tables": 0}, {"match_minutes": 0}, {"sides": 1}])
def test_impossible_days(bad):
    with pytest.raises(InvalidInput):
        suggest(**{"count": 8, "tables": 2, "hours": 3, "match_minutes": 20} | bad)
