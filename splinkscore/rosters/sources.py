"""What was typed or uploaded to a sheet, and on to a roster."""

from splinkscore.rosters import limits
from splinkscore.rosters.decoding import decode
from splinkscore.rosters.delimited import text_rows
from splinkscore.rosters.entrants import Roster
from splinkscore.rosters.foreign import refuse_foreign_file, refuse_markup
from splinkscore.rosters.guessing import guess_layout
from splinkscore.rosters.reading import read_sheet
from splinkscore.rosters.sheet import Sheet
from splinkscore.rosters.workbook import workbook_sheet


def sheet_from_text(text: str, *, team_size: int | None = None) -> Sheet:
    limits.check_size(len(text))
    return Sheet(text_rows(text, typed=True, team_size=team_size))


def sheet_from_file(data: bytes, *, team_size: int | None = None) -> Sheet:
    limits.check_size(len(data))
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return workbook_sheet(data)
    refuse_foreign_file(data)
    text, warnings = decode(data)
    refuse_markup(text)
    return Sheet(text_rows(text, typed=False, team_size=team_size), warnings)


def read_text(text: str, *, team_size: int | None = None) -> Roster:
    """What an organiser typed or pasted. `team_size` is 1 or 2, or None to infer it."""
    return _read(sheet_from_text(text, team_size=team_size), team_size)


def read_file(data: bytes, *, team_size: int | None = None) -> Roster:
    """A CSV, TSV, text or .xlsx file, told apart by its content."""
    return _read(sheet_from_file(data, team_size=team_size), team_size)


def _read(sheet: Sheet, team_size: int | None) -> Roster:
    return read_sheet(sheet, guess_layout(sheet, team_size=team_size), team_size=team_size)
