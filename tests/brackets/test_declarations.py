import json

import pytest

from splinkscore.brackets.formats import FORMATS, get_format
from splinkscore.errors import InvalidInput
from tests.brackets.event import Event, link


@pytest.mark.parametrize("format_", FORMATS.values(), ids=FORMATS)
def test_defaults_survive_storage(format_):
    settings = format_.clean({})
    assert list(settings) == list(format_.settings.declared)
    assert format_.clean(json.loads(json.dumps(settings))) == settings


@pytest.mark.parametrize(
    ("key", "field", "value"),
    [
        ("single_elimination", "third_place", 1),
        ("swiss", "rounds", 0),
        ("swiss", "rounds", True),
        ("swiss", "rounds", "3"),
        ("qualifying", "rounds", 0),
        ("heats", "sides", 2),
        ("round_robin", "tiebreaks", "head_to_head"),
        ("round_robin", "tiebreaks", ["luck"]),
        ("round_robin", "tiebreaks", [[]]),
        ("round_robin", "tiebreaks", ["head_to_head", "head_to_head"]),
    ],
)
def test_a_bad_value_names_its_setting(key, field, value):
    with pytest.raises(InvalidInput, match=field) as refusal:
        link(key, **{field: value})
    assert [problem.field for problem in refusal.value.problems] == [field]


def test_unknown_names_are_answered_with_the_known_ones():
    with pytest.raises(InvalidInput, match="rounds, tiebreaks"):
        link("swiss", laps=3)
    with pytest.raises(InvalidInput, match="single_elimination"):
        get_format("ladder")


@pytest.mark.parametrize(
    ("key", "count", "names"),
    [
        ("single_elimination", 9, "Round of 16, Quarter-finals, Semi-finals, Final"),
        (
            "double_elimination",
            4,
            "Winners’ round 1, Winners’ final, Losers’ round 1, Losers’ final, Final, Second final",
        ),
        ("round_robin", 3, "Group round 1, Group round 2, Group round 3"),
        ("heats", 8, "Heats, round 1, Final table"),
    ],
)
def test_round_names(key, count, names):
    found = (FORMATS[key].round_name(count, at) for at in Event(key, count).states)
    assert ", ".join(dict.fromkeys(found)) == names


def test_group_names_go_on_past_the_alphabet():
    name = FORMATS["round_robin"].section_name
    assert [name(s) for s in ("main", "group-2", "group-27")] == ["", "Group B", "Group A2"]
