import contextlib
import io
import random
import zipfile
from pathlib import Path

import openpyxl
import pytest

from splinkscore.errors import InvalidInput
from splinkscore.rosters import MOST_BYTES, MOST_ENTRANTS, RosterEntry, read_file, read_text
from tests.soak import scaled

ROWS = [["Seed", "Team", "Player 1", "Player 2"], [1.0, "Otters", "Åsa", "Bo"]]
SHEET = "xl/worksheets/sheet1.xml"
COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def workbook(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        tab.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            tab.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def archive(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as target:
        for name, content in parts.items():
            target.writestr(name, content)
    return data.getvalue()


def parts_of(data):
    with zipfile.ZipFile(io.BytesIO(data)) as source:
        return {name: source.read(name) for name in source.namelist()}


def edited(old, new):
    parts = parts_of(workbook(Teams=ROWS))
    assert old in parts[SHEET]
    return archive(parts | {SHEET: parts[SHEET].replace(old, new)})


def test_the_sheet_with_the_list_is_read():
    rows = [["Club night"], [], *ROWS, [None, "Total", "=COUNTA(C4:C4)"]]
    roster = read_file(workbook(Hidden=ROWS, Cover=[["Welcome"]], Teams=rows, Blank=[]))
    assert roster.entries == (RosterEntry(("Åsa", "Bo"), "Otters", 1, 4),)
    assert roster.warnings[0] == "Only the sheet “Teams” was read, not “Cover”."


def test_without_headings_the_fullest_sheet_is_read():
    roster = read_file(workbook(Cover=[["Players"]], List=[["Ann & Bo"], ["Cy & Di"]]))
    assert [entry.name for entry in roster.entries] == ["Ann & Bo", "Cy & Di"]


def test_a_wrongly_stated_size_loses_nobody():
    assert read_file(edited(b'ref="A1:D2"', b'ref="A1:A1"')).entries[0].players == ("Åsa", "Bo")


def test_a_workbook_needs_no_formula_escape():
    assert read_file(workbook(List=[["Name"], ["'=Ann"]])).entries[0].name == "'=Ann"


REFUSED = {
    "empty": lambda: b" \r\n,,\r\n",
    "list is empty": lambda: workbook(Teams=ROWS[:1]),
    "Line 2: A formula has no saved result": lambda: workbook(List=[["Name"], ["=B1"]]),
    "damaged or is no spreadsheet": lambda: COMPOUND + bytes(500),
    "has a password": lambda: COMPOUND + "EncryptedPackage".encode("utf-16-le"),
    "is no spreadsheet": lambda: archive({"mimetype": "", "content.xml": ""}),
    "Line 2: “#REF!” is a spreadsheet error": lambda: workbook(List=[["Name"], ["#REF!"], ["Bo"]]),
    "Numbers": lambda: archive({"Index/Document.iwa": ""}),
    "Word": lambda: archive({"word/document.xml": ""}),
    "zip archive": lambda: archive({"teams.csv": "Ann"}),
    "PDF": lambda: b"%PDF-1.7\n",
    "picture": lambda: b"\x89PNG\r\n",
    "web page": lambda: b"<html><table><tr><td>Ann",
    "is damaged": lambda: workbook(Teams=ROWS)[:-200],
    "workbook is damaged": lambda: edited(b"</sheetData>", b"</sheet>"),
    "larger than 2 MB": lambda: b"x" * (MOST_BYTES + 1),
    "unpacks to more than 8 MB": lambda: edited(b"<sheetData>", b"<sheetData>" + b" " * 9_000_000),
    "too many cells": lambda: edited(b'r="D2"', b'r="XFD1048576"'),
    "more than 100000 lines": lambda: b"Ann" + b"\n" * 100_001,
    "more than 5000 rows": lambda: b"Ann\n" * 5001,
    "Line 2 has more than 100 columns": lambda: b"Name,Club\nAnn" + b",x" * 100,
    "Line 1 has more than 100 columns": lambda: workbook(List=[["x"] * 101]),
    "No column holds players’ names": lambda: b"Seed\n1\n2\n",
    "1025 entrants": lambda: b"Ann & Bo\n" * 1025,
}


@pytest.mark.parametrize("said", REFUSED)
def test_files_that_are_refused(said):
    with pytest.raises(InvalidInput, match=said):
        read_file(REFUSED[said]())


def test_the_largest_event_fits_with_a_row_a_player():
    rows = "".join(f"Otters {n // 2},Ann {n}\n" for n in range(2 * MOST_ENTRANTS))
    assert len(read_text("Team,Name\n" + rows).entries) == MOST_ENTRANTS


PIECES = [
    *",,;\t|\n\n\n\r\"'&/:()<>=-#% \0\ud800\u202e²é🦊",
    " & ",
    "Ann",
    "Bo",
    "Team",
    "Name",
    "Seed",
    "Player 1",
    "Player 2",
    "Players",
    "Last name",
    "1",
    "2.",
    "sep=",
    "Total",
    "a@example.org",
]


@pytest.mark.soak
def test_nothing_but_a_refusal_is_ever_raised():
    rng = random.Random(7)
    rosters = []
    parts = parts_of(workbook(Teams=ROWS))

    def damaged(data):
        at = rng.randrange(len(data) + 1)
        return data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.randrange(3) :]

    for n in range(scaled(400, 1500)):
        text = "".join(rng.choices(PIECES, k=rng.randrange(25)))
        data = text.encode(rng.choice(["utf-8", "utf-16", "cp1252"]), "replace")
        if n % 100 == 0:
            name = rng.choice(sorted(parts))
            data = archive(parts | {name: damaged(parts[name])})
        for read, source in ((read_text, text), (read_file, damaged(data) if n % 3 == 0 else data)):
            with contextlib.suppress(InvalidInput):
                rosters.append(read(source, team_size=rng.choice([None, 1, 2])))

    assert len(rosters) > scaled(25, 100)
    for roster in rosters:
        assert {len(entry.players) for entry in roster.entries} in ({1}, {2})
        assert all(0 < len(name) <= 60 for entry in roster.entries for name in entry.players)


def ods(rows):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Teams">{rows}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return archive({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def ods_row(*cells, down=1, across=1):
    start = (
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{across}">'
    )
    row = "".join(f"{start}<text:p>{cell}</text:p></table:table-cell>" for cell in cells)
    return f'<table:table-row table:number-rows-repeated="{down}">{row}</table:table-row>'


@pytest.mark.parametrize(
    "data",
    [
        Path(__file__).with_name("teams.xls").read_bytes(),
        ods(ods_row(*ROWS[0]) + ods_row(*ROWS[1])),
    ],
    ids=["xls", "ods"],
)
def test_other_kinds_of_workbook(data):
    assert read_file(data).entries == (RosterEntry(("Åsa", "Bo"), "Otters", 1, 2),)


HUGE = {
    "one far cell": lambda: edited(b'r="D2"', b'r="XFD200"'),
    "a repeated row": lambda: ods(ods_row("Ann", down=900_000, across=100)),
    "a repeated long text": lambda: ods(ods_row("x" * 1_000_000, across=1000)),
}


@pytest.mark.parametrize("cause", HUGE)
def test_a_small_workbook_that_needs_much_memory_is_refused(cause):
    with pytest.raises(InvalidInput, match="too many cells"):
        read_file(HUGE[cause]())


def test_xml_entities_that_multiply_are_refused():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    start = f'<!DOCTYPE x [<!ENTITY e0 "Ann">{entities}]><worksheet a="&e9;"'
    with pytest.raises(InvalidInput, match="workbook is damaged"):
        read_file(edited(b"<worksheet", start.encode()))


def test_rows_and_cells_are_counted_before_they_are_tidied(monkeypatch):
    monkeypatch.delattr("splinkscore.rosters.sheet.tidy")
    with pytest.raises(InvalidInput, match="more than 5000 rows"):
        read_file(b"sep=,\n" + b"Ann,Bo\n" * 5001)
    with pytest.raises(InvalidInput, match="more than 210000 filled cells"):
        read_file(b"sep=,\n" + (b"x," * 99 + b"x\n") * 2101)


def test_rows_of_names_are_counted_before_they_are_read(monkeypatch):
    monkeypatch.delattr("splinkscore.rosters.row_parser.RowParser.read")
    with pytest.raises(InvalidInput, match="2049 rows of names"):
        read_file(b"Ann & Bo\n" * 2049)
