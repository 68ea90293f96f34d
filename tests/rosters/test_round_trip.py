"""Any name survives an export and an import, and is text in a spreadsheet in between."""

import csv
import io
from contextlib import suppress
from unittest import mock

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from splinkscore.errors import InvalidInput
from splinkscore.names import clean_name
from splinkscore.rosters import (
    guess_layout,
    read_file,
    read_sheet,
    sheet_from_file,
    workbook_process,
    workbook_reader,
)
from splinkscore.rosters.export import ExportTable, as_csv, as_workbook
from splinkscore.web.organise.roster_upload import Upload

CONVERTED = [
    *("=1+1", "+1", "-", "@Ann", "#N/A", "#n/a", "#DIV/0!", "TRUE", "false", "007", "1e5", "1E-5"),
    *("1,000", "50%", "$5", "(7)", "1/2", "3-4", "2024-01-31", "12:30", "5 pm", "May 5", "SEPT2"),
]
"""What a spreadsheet would turn into something else."""
MISREAD = [
    *("TBD", "n/a", "?", "–", "#FORMULA!", "ann@example.org", "Ann 5551234567", "A\ufffd", "Ã©"),
    *("'", "'007", "''=x", "'#N/A", "'t Hooft", '"Ann"', '"', "_x000D_", "_x0041_", "_x005F_"),
    *("Seed", "Team", "Player", "Player 1", "Player 2", "Name", "Total", "yes", "# Ann", "1. Ann"),
    *("Ann & Bo", "Roy, Ann", "a;b|c", "sep=;", "```", "<html>", "Notes: none", "x005F_"),
]
"""What the reader could take for something else."""
WRITERS = {"csv": as_csv, "xlsx": lambda table: as_workbook([table])}


def table_of(rows):
    headings = ["Player"] if len(rows[0]) == 1 else ["Team", "Player 1", "Player 2"]
    return ExportTable(
        "Entrants", ["Seed", *headings], [[n, *row] for n, row in enumerate(rows, 1)]
    )


def assert_survives(rows, kind):
    size = min(len(rows[0]), 2)
    sheet = sheet_from_file(WRITERS[kind](table_of(rows)), team_size=size)
    previewed = Upload.loads(Upload(sheet).dumps(), size).sheet
    roster = read_sheet(previewed, guess_layout(sheet, team_size=size), team_size=size)
    assert [(entry.seed, entry.name, entry.players) for entry in roster.entries] == [
        (seed, row[0] or " & ".join(row[1:]), row[-size:]) for seed, row in enumerate(rows, 1)
    ]


@pytest.mark.parametrize("kind", WRITERS)
def test_awkward_names_survive(kind):
    names = CONVERTED + MISREAD
    assert_survives([(name,) for name in names], kind)
    assert_survives([(name, name, name) for name in names], kind)
    assert_survives([("Team", "Player 1", "Player 2"), ("", "Player 3", "Player 4")], kind)
    assert_survives([("Ann",), ("Bo;Team;Player",)], kind)


def as_stored(parts):
    with suppress(InvalidInput):
        return clean_name("".join(parts))


PARTS = st.sampled_from([*CONVERTED, *MISREAD, " "]) | st.text(max_size=4)
NAMES = st.lists(PARTS, min_size=1, max_size=3).map(as_stored).filter(bool)
ROWS = st.lists(st.tuples(NAMES), min_size=1, max_size=8) | st.lists(
    st.tuples(st.just("") | NAMES, NAMES, NAMES), min_size=1, max_size=8
)


@pytest.mark.parametrize("kind", WRITERS)
@given(rows=ROWS)
def test_any_name_survives(kind, rows):
    # A process for each example would take seconds.
    with mock.patch.object(workbook_reader, "_run_process", workbook_process.sheets_as_json):
        assert_survives(rows, kind)


def csv_cells(names):
    text = as_csv(table_of([(name,) for name in names])).decode("utf-8-sig")
    return [row["Player"] for row in csv.DictReader(io.StringIO(text))]


def test_csv_marks_as_text_what_a_spreadsheet_would_convert_and_nothing_else():
    assert csv_cells(CONVERTED) == [f"'{name}" for name in CONVERTED]
    plain = ["Ann", "May", "'t Hooft", "Team 7", "4 Aces", "E5", "12 − 1", "10 + 5", "Player 1"]
    assert csv_cells(plain) == plain


def test_a_workbook_holds_each_name_as_text_that_stays_text_when_edited():
    book = openpyxl.load_workbook(io.BytesIO(as_workbook([table_of([(n,) for n in CONVERTED])])))
    cells = [(cell.value, cell.data_type, cell.quotePrefix) for cell in book.active["B"][1:]]
    assert cells == [(name, "s", True) for name in CONVERTED]


@pytest.mark.parametrize(
    "lines", ["Seed,Player\n1,{}", "Seed, Player\n1, {}", "Player\n{}", "Ann\n{}"]
)
def test_an_apostrophe_tells_a_name_from_a_spreadsheets_error(lines):
    with pytest.raises(InvalidInput, match="spreadsheet error"):
        read_file(lines.format("#N/A").encode(), team_size=1)
    assert read_file(lines.format("'#N/A").encode(), team_size=1).entries[-1].name == "#N/A"
