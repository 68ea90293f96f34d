import pytest

from splinkscore.errors import InvalidInput
from splinkscore.rosters import read_text


def read(text, size=None):
    return [(entry.team, *entry.players) for entry in read_text(text, team_size=size).entries]


@pytest.mark.parametrize("size", [None, 2])
@pytest.mark.parametrize("marker", ["", "1. ", "12) ", "(3) ", "#4 ", "- ", "* ", "• ", "1.\t"])
@pytest.mark.parametrize(
    ("line", "team"),
    [
        *[(f"Ann{j}Bo", "") for j in (" & ", " and ", " / ", " + ", ", ", ",", "&", "/", "; ")],
        ("Otters: Ann & Bo", "Otters"),
        ("Otters: Ann, Bo", "Otters"),
        ("Otters (Ann & Bo)", "Otters"),
        ("Otters - Ann and Bo", "Otters"),
        ("Salt & Vinegar: Ann & Bo", "Salt & Vinegar"),
        ("Salt and Vinegar (Ann, Bo)", "Salt and Vinegar"),
        ("Team 1: Ann & Bo", "Team 1"),
    ],
)
def test_ways_to_write_a_team(marker, line, team, size):
    assert read(marker + line, size) == [(team, "Ann", "Bo")]


def test_styles_can_be_mixed_and_lines_are_counted():
    roster = read_text("1. Ann, Bo\r\n\r\nOtters (Cy + Di)\r\n- Ed,Flo\r\nGus\tHal")
    assert [(entry.line, entry.name) for entry in roster.entries] == [
        (1, "Ann & Bo"),
        (3, "Otters"),
        (4, "Ed & Flo"),
        (5, "Gus & Hal"),
    ]
    assert roster.warnings == ()


@pytest.mark.parametrize(
    "name",
    [
        "Åsa Løv",
        "🦊 Fox",
        "<b>Ann</b>",
        "<script>alert('a & b')</script>",
        "Al &amp; Co",
        "AC/DC",
        "Rex Hale, Jr.",
        'Ann "Ace" Roy',
        "=1+1",
        "Andy Sand",
        "50 Pence",
        "Player 1",
        "Ann :)",
        "<img src=x onerror=alert(1)>",
    ],
)
def test_odd_names_stay_as_text(name):
    assert read(f"{name} & Bo\nCy & {name}", 2) == [("", name, "Bo"), ("", "Cy", name)]
    assert read(f"{name}\nBo", 1) == [("", name), ("", "Bo")]


def test_a_single_players_line_is_one_name():
    names = ["Roy, Ann", "Hale,Bo", "Cy & Co", "Di; Ed"]
    assert read("\n".join(names), 1) == [("", name) for name in names]


@pytest.mark.parametrize("text", ["1 Ann\n2 Bo", "-Ann\n-Bo", "Players:\n1. Ann\n2. Bo"])
def test_lists_of_single_players(text):
    assert read(text) == [("", "Ann"), ("", "Bo")]


@pytest.mark.parametrize("joiner", [" & ", ", ", "\t", " and "])
def test_stand_in_names_are_not_headings(joiner):
    text = "\n".join(f"Player {n}{joiner}Player {n + 1}" for n in (1, 3, 5, 7))
    assert read(text, 2) == [("", f"Player {n}", f"Player {n + 1}") for n in (1, 3, 5, 7)]


def test_quotes_keep_a_comma_in_a_name():
    assert read('"Roy, Ann" & Bo') == [("", "Roy, Ann", "Bo")]


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Cy", "“Cy” is one name, but a team has two players. Write them as “Ann & Bo”"),
        ("Cy &", "“Cy” is one name"),
        ("Cy & TBD", "“Cy” is one name"),
        ("Cy, cy@example.org", "“Cy” is one name"),
        ("Otters: Cy", "“Otters” has only one player"),
        ("Cy, Di, Ed", "has 3 players"),
        ("Cy, Di and Ed", "more than one way"),
        ("Cy & " + "D" * 61, "The limit is 60"),
        ("Cy & " + "D" * 6000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_named(line, said):
    with pytest.raises(InvalidInput) as refusal:
        read(f"Ann & Bo\n\n{line}", 2)
    [problem] = refusal.value.problems
    assert problem.message.startswith("Line 3: ")
    assert said in problem.message


def test_teams_and_single_players_do_not_mix():
    with pytest.raises(InvalidInput, match="Line 2: “Bo & Cy” is a team in a list of single"):
        read("Ann\nBo & Cy\nDi")


def test_only_the_first_bad_lines_are_listed():
    with pytest.raises(InvalidInput) as refusal:
        read("\n".join(f"Ann{n}" for n in range(50)), 2)
    assert len(refusal.value.problems) == 21
    assert refusal.value.problems[-1].message == "…and 30 more."


@pytest.mark.parametrize(
    "contact", [" <ann@example.org>", ", ann@example.org", " (555) 010-2233", " +44 7700 900123"]
)
def test_contact_details_are_left_out(contact):
    roster = read_text(f"Ann{contact}", team_size=1)
    assert roster.entries[0].players == ("Ann",)
    assert "was left out" in roster.warnings[0]


def test_a_remark_after_the_players_is_pointed_out():
    assert "“Bo (paid)” was read as one name" in read_text("Ann & Bo (paid)").warnings[0]
