import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from splinkscore.games import GAMES
from splinkscore.games.deck_splash import DECK_SPLASH
from splinkscore.management.commands import simulate as command


def run(flags):
    out, err = StringIO(), StringIO()
    call_command(command.Command(), *flags.split(), stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def figures(flags):
    return json.loads(run(f"{flags} --json")[0])


def test_the_same_seed_gives_the_same_figures():
    flags = "--game splink --players 3 --rounds 3 --seed"
    assert figures(f"{flags} 7") == figures(f"{flags} 7") != figures(f"{flags} 8")


def test_teams_are_pairs():
    report = figures("--players 6 --teams --rounds 2")
    assert (report["rounds"], len(report["mean_scores"])) == (2, 3)
    assert {"moves", "stuck_rounds", "mean_side_score"} < set(report)


def test_matches_count_the_wins_of_each_sides_level():
    report = figures("--players 2 --levels 1,4 --matches 3 --option target=20")
    assert (report["matches"], report["wins"], report["win_rates"]) == (3, [0, 3], [0, 1])


def test_speed_and_strategies_replace_those_of_the_levels():
    flags = "--players 2 --rounds 2"
    swapped = figures(f"{flags} --levels 1,2 --speed 4 --strategies expert")
    assert swapped == figures(f"{flags} --levels 4")


def test_a_turn_based_game_runs_with_its_own_options_and_strategies(monkeypatch):
    monkeypatch.setitem(GAMES, DECK_SPLASH.key, DECK_SPLASH)
    report = figures(
        "--game deck_splash --players 26 --strategies keep --matches 2 --option laps=2"
    )
    assert (report["rounds"], report["moves"], sum(report["wins"])) == (10, 520, 2)


def test_the_plain_output_is_for_people():
    assert run("--rounds 2")[0].splitlines()[0].split() == ["Rounds", "2"]


def test_a_long_run_shows_progress_apart_from_its_figures(monkeypatch):
    monkeypatch.setattr(command, "PROGRESS_SECONDS", 0)
    out, err = run("--rounds 2 --json")
    assert err.splitlines() == ["1 of 2 rounds", "2 of 2 rounds"]
    assert json.loads(out)["rounds"] == 2


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--game chess", "There is no game “chess”"),
        ("--players 1", "at least two sides"),
        ("--players 9", "at most 8 players"),
        ("--players 5 --teams", "even number"),
        ("--players 2 --teams", "at least two sides"),
        ("--rounds 0", "1 or more"),
        ("--matches many", "1 or more"),
        ("--rounds 2 --matches 2", "not both"),
        ("--levels 6", "a strength from 0 to 5"),
        ("--against-match-me 2,nan", "has no “nan”"),
        ("--against-match-me 2 --matches 3", "Drop --matches"),
        ("--levels 1,2", "each of the 4 sides"),
        ("--speed fast", "--speed has no “fast”"),
        ("--strategies psychic", "Choose from: random"),
        ("--option target", "KEY=VALUE"),
        ("--option target=0", "from 1 to 2000"),
        ("--option colour=1", "There is no option “colour”"),
    ],
)
def test_a_bad_flag_is_explained(flags, message):
    with pytest.raises(CommandError, match=message):
        run(flags)
