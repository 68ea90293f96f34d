import pytest

from splinkscore.errors import InvalidInput
from splinkscore.rosters import (
    ColumnLayout,
    Role,
    RosterEntry,
    find_duplicates,
    guess_layout,
    read_sheet,
    read_text,
    sheet_from_text,
)


def test_the_guess_gives_every_column_a_role():
    layout = guess_layout(sheet_from_text("Club night\nSeed,Name,Phone\n1,Ann,"))
    assert layout == ColumnLayout(2, (Role.SEED, Role.PLAYER, Role.IGNORE))


def test_a_person_settles_a_doubtful_guess():
    sheet = sheet_from_text("Ann\tRoy\tBo\tFinch\t2\nCy\tMoss\tDi\tHale\t1")
    assert guess_layout(sheet).doubts
    roles = ("first_name", "last_name", "partner_first_name", "partner_last_name", "seed")
    assert read_sheet(sheet, ColumnLayout(None, tuple(map(Role, roles)))).entries == (
        RosterEntry(("Ann Roy", "Bo Finch"), seed=2, line=1),
        RosterEntry(("Cy Moss", "Di Hale"), seed=1, line=2),
    )


def test_a_layout_needs_players():
    with pytest.raises(InvalidInput, match="No column holds players"):
        read_sheet(sheet_from_text("Ann"), ColumnLayout(None, (Role.IGNORE,)))


def test_duplicates_within_a_roster():
    roster = read_text("Ann Roy & Bo\nBo & Ann Roy\nannroy & Cy\nDi & DI\nEd & Flo")
    assert [(twin.index, twin.same, twin.message) for twin in find_duplicates(roster.entries)] == [
        (1, True, "Line 2: “Bo & Ann Roy” is on line 1 too."),
        (2, False, "Line 3: “annroy” looks like “Ann Roy” on line 1."),
        (3, False, "Line 4: “DI” looks like “Di” on line 4."),
    ]


def test_duplicates_of_saved_entrants():
    saved = [RosterEntry(("Ann", "Bo"), "Ann & Bo", seed=4), RosterEntry(("Cy", "Di"), "Otters")]
    roster = read_text("Ann & Bo\nOTTERS: Ed & Flo\nCy: Gus & Hal")
    found = find_duplicates(roster.entries, saved)
    assert [(twin.other, twin.saved, twin.same) for twin in found] == [
        (saved[0], True, True),
        (saved[1], True, False),
    ]
