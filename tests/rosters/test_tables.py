import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from splinkscore.errors import InvalidInput
from splinkscore.rosters import RosterEntry, read_file, read_text
from splinkscore.rosters.formula_escaping import escape_formula

TEAMS = [("Otters", "Åsa Løv", "Bo Finch"), ("Total Eclipse", "Renée Roy", "Cy Grün")]
ROWS = "Otters,Åsa Løv,Bo Finch\nTotal Eclipse,Renée Roy,Cy Grün\n"
TABLE = "Team,Player 1,Player 2\n" + ROWS


def found(roster):
    return [(entry.team, *entry.players) for entry in roster.entries]


def saved(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("header", [[], [("TEAM NAME", "player_1", "Player #2")]])
def test_any_separator_pasted_or_uploaded(separator, header):
    teams = [*TEAMS, ("Kites; Red", "Hale, Rex", 'Di "Ace" Moss')]
    text = saved(header + teams, separator)
    assert found(read_text(text)) == found(read_file(text.encode())) == teams


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_any_encoding_and_line_ending(encoding, ending):
    roster = read_file(TABLE.replace("\n", ending).encode(encoding))
    assert found(roster) == TEAMS
    assert [entry.line for entry in roster.entries] == [2, 3]
    assert bool(roster.warnings) != encoding.startswith("utf")


def test_another_alphabet_in_an_old_encoding():
    names = ["Анна Смирнова", "Борис Кузнецов", "Вера Соколова", "Григорий Попов", "Дарья Орлова"]
    roster = read_file("\n".join(["Name", *names]).encode("cp1251"))
    assert [entry.name for entry in roster.entries] == names
    assert "Windows-1251" in roster.warnings[0]


def test_two_encodings_in_one_file():
    *start, last = TABLE.splitlines(keepends=True)
    assert found(read_file("".join(start).encode() + last.encode("cp1252"))) == TEAMS


FORMS = {
    "declared separator": "sep=;\n" + TABLE.replace(",", ";"),
    "title and footer": f"Cards & Cake, 2031\nTeams\n\n{TABLE},,\nTotal,2,\nExported on 1 May\n",
    "empty columns": "".join(f",{line.replace(',', ',,')},\n" for line in TABLE.splitlines()),
    "repeated headings": TABLE.replace("Total", "Team,Player 1,Player 2\nTotal"),
    "markdown": "```\n"
    + TABLE.replace(",", " | ").replace("Otters", "---|---|---\nOtters")
    + "```",
    "colours": TABLE.replace("Otters", "\x1b[1mOtters\x1b[0m"),
    "name means team": "Name,Player A,Player B\n" + ROWS,
    "german": "Mannschaft,Spieler 1,Spieler 2\n" + ROWS,
    "title, no headings": "Club night\n\n" + ROWS,
    "partner first": saved([("Partner", "Captain", "Team"), *(team[::-1] for team in TEAMS)]),
    "one cell": saved([("Team", "Members"), *((t, f"{a}\n{b}") for t, a, b in TEAMS)]),
    "one cell, no headings": saved([(t, f"{a} & {b}") for t, a, b in TEAMS]),
    "unknown headings": saved(
        [("Lag", "Ett", "Två", "Tfn"), *((*t, "070 1234567") for t in TEAMS)]
    ),
    "sign-up form": saved(
        [
            (
                "Timestamp",
                "Team name (optional)",
                "What is your name?",
                "Partner’s name",
                "Partner e-mail",
            ),
            *(("1/2/2031 10:00", *team, "a@example.org") for team in TEAMS),
        ]
    ),
    "split names": "Team,P1 First Name,P1 Last Name,Partner (First),Partner (Last)\n"
    "Otters,Åsa,Løv,Bo,Finch\nTotal Eclipse,Renée,Roy,Cy,Grün",
    "row a player": "Second name,First name,Team\n"
    "Løv,Åsa,Otters\nRoy,Renée,Total Eclipse\nFinch,Bo,otters\nGrün,Cy,Total Eclipse",
    "row a player, no headings": "Åsa Løv,Otters\nBo Finch,Otters\n"
    "Renée Roy,Total Eclipse\nCy Grün,Total Eclipse",
    "merged team cells": "Team,Player,Captain\nOtters,Åsa Løv,yes\n,Bo Finch,no\n"
    "Total Eclipse,Renée Roy,yes\n,Cy Grün,no",
}


@pytest.mark.parametrize("size", [None, 2])
@pytest.mark.parametrize("form", FORMS)
def test_forms_of_one_list(form, size):
    assert found(read_file(FORMS[form].encode(), team_size=size)) == TEAMS


def test_what_is_left_out_is_said():
    roster = read_text("Club night\nName,E-mail\nAnn,a@example.org\n,b@example.org\nTotal,1")
    assert roster.warnings == (
        "These columns were ignored: “E-mail”.",
        "Line 1: “Club night” was skipped, as it is not an entrant.",
        "Line 4: “b@example.org” was skipped, as it is not an entrant.",
        "Line 5: “Total, 1” was skipped, as it is not an entrant.",
    )


def test_a_guess_without_headings_is_said():
    assert "A: Team, B: Player, C: Partner" in read_text(ROWS).warnings[0]


def test_garbled_accents_are_pointed_out():
    roster = read_text("Player,Partner\nRenÃ©e,JOSÉ’S")
    assert "look garbled" in roster.warnings[0]
    assert found(roster) == [("", "Renée", "JOSÉ’S")]


def test_single_players_of_a_team_event():
    roster = read_text("Name,Team\nAnn,Otters\nBo,", team_size=1)
    assert found(roster) == [("", "Ann"), ("", "Bo")]
    assert roster.warnings == ("These columns were ignored: “Team”.",)


def test_one_column_with_quotes():
    assert found(read_file(b'Name\n"Hale, Rex"\nRoy, Ann\n')) == [
        ("", "Hale, Rex"),
        ("", "Roy, Ann"),
    ]


def test_typed_quotes_in_a_table_are_kept():
    roster = read_text('Player,Partner\n"Ace" Ann,"Roy, Bo"\n"Hale, Cy" , “Di”\n"Ed\nMoss",Flo')
    assert [(entry.line, *entry.players) for entry in roster.entries] == [
        (2, '"Ace" Ann', "Roy, Bo"),
        (3, "Hale, Cy", "“Di”"),
        (4, "Ed Moss", "Flo"),
    ]


@pytest.mark.parametrize("text", ["Ann\nBo\nCaptain\nCy", "Mate\nAnn\nBo\nCy"])
def test_a_nickname_is_not_a_heading(text):
    assert [entry.name for entry in read_text(text, team_size=1).entries] == text.split()


def test_seeds():
    roster = read_text("Seed;Player\n#3;Ann\n1,0;Bo\n2nd;Cy\n;Di\nn/a;Ed")
    assert [entry.seed for entry in roster.entries] == [3, 1, 2, None, None]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Seed,Player\n1.5,Ann", "Line 2: “1.5” is not a seed"),
        ("Seed,Player\n1,Ann\n1,Bo", "Line 3: Seed 1 is on line 2 too"),
        ("Seed,Team,Player\n1,Otters,Ann\n2,Otters,Bo", "Line 3: “Otters” has seeds 1 and 2"),
        ("Team,Player\nOtters,Ann\nOtters,Bo\nKites,Cy", "Line 4: “Kites” has only one player"),
        ("Team,Player\nOtters,Ann\nOtters,Bo\nOtters,Cy", "Line 2: “Otters” has 3 players"),
        ("Team,City\nOtters,Leeds", "Line 1: “Team” names teams, but no column names their"),
        (TABLE + "Kites,Hale, Rex,Di", "Line 4: “Kites, Hale, Rex, Di” has more cells"),
        (TABLE + '"Kites,Ed,Di\nOwls,Flo,Gus', 'Line 4: The quote that starts "Kites'),
        ('Name\n"Ann\nBo', "Line 2: The quote that starts"),
        (TABLE + "Kites,Ed,di@example.org", "Line 4: “Kites” has only one player"),
        (TABLE + "Kites,,", "Line 4: “Kites” has no players"),
        (TABLE + "Kites,Ed,#REF!", "Line 4: “#REF!” is a spreadsheet error"),
        (TABLE + "Kites,Ed,2031-05-04", "Line 4: “2031-05-04” is a date"),
        (TABLE + "Kites,Ed,Ren\ufffde", "Line 4: .* has lost a letter"),
        (TABLE + "Kites,Ed,D\0i", "Line 4: There is a control character"),
        ("Name\nAnn\n+1 555 010 2233", "Line 3: .* has no name in it"),
        ("Ann,Roy,Bo,Finch\nCy,Moss,Di,Hale", "Line 1: It is not clear which parts"),
        ("Team,Team,Player 1,Player 2\nX,Y,Ann,Bo", "Columns A, B each hold"),
    ],
)
def test_refusals_name_the_line_and_the_value(text, said):
    with pytest.raises(InvalidInput, match=said):
        read_file(text.encode())


NAMES = st.builds(
    lambda *parts: "".join(parts),
    st.sampled_from(["", "=", "+", "-", "@", "'", "'=", "''-", '"', "1. ", "# "]),
    st.sampled_from("xyé"),
    st.text("xz,;|&/:()\"'", max_size=6),
    st.sampled_from(["", " & z"]),
)


@given(st.data(), st.sampled_from([1, 2]), st.booleans())
def test_an_export_imports_unchanged(data, size, seeded):
    teams = st.just("") | NAMES if size == 2 else st.just("")
    drawn = data.draw(
        st.lists(st.tuples(st.tuples(*[NAMES] * size), teams), min_size=1, max_size=4)
    )
    entries = [RosterEntry(*item, n if seeded else None, n + 1) for n, item in enumerate(drawn, 1)]
    rows = [["Seed", "Player"] if size == 1 else ["Seed", "Team", "Player 1", "Player 2"]]
    for entry in entries:
        names = entry.players if size == 1 else (entry.name, *entry.players)
        rows.append([entry.seed, *map(escape_formula, names)])
    assert not any(name[0] in "=+-@" for row in rows for name in row[1:])
    assert list(read_file(saved(rows).encode("utf-8-sig")).entries) == entries
