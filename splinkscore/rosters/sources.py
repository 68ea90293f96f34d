"""The ways in: typed text or an uploaded file, to a sheet or all the way to a roster."""

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.rosters import file_types, limits
from splinkscore.rosters.column_roles import guess_layout
from splinkscore.rosters.csv_reader import text_rows, without_control_codes
from splinkscore.rosters.entrants import Roster
from splinkscore.rosters.parser import read_sheet
from splinkscore.rosters.sheet import Sheet
from splinkscore.rosters.text_encoding import decode, detect_encoding
from splinkscore.rosters.workbook_reader import workbook_sheet


def sheet_from_text(text: str, *, team_size: int | None = None) -> Sheet:
    _check_size(text)
    return Sheet(text_rows(text, typed=True, team_size=team_size))


def sheet_from_file(
    data: bytes, *, team_size: int | None = None, encoding: str | None = None
) -> Sheet:
    """The kind of file is found from its content. A workbook has no use for `encoding`."""
    _check_size(data)
    file_types.refuse_other_files(data)
    if data.startswith(file_types.WORKBOOK):
        return workbook_sheet(data)
    text, name = decode(data, encoding or detect_encoding(data))
    file_types.refuse_markup(text)
    rows = text_rows(without_control_codes(text), typed=False, team_size=team_size)
    guessed = _("The file was read as %s. If names look wrong, choose another encoding.") % name
    return Sheet(rows, () if encoding or name.startswith("UTF") else (guessed,), name)


def read_text(text: str, *, team_size: int | None = None) -> Roster:
    """What an organiser typed or pasted. `team_size` is 1 or 2, or None to infer it."""
    return _read(sheet_from_text(text, team_size=team_size), team_size)


def read_file(data: bytes, *, team_size: int | None = None, encoding: str | None = None) -> Roster:
    return _read(sheet_from_file(data, team_size=team_size, encoding=encoding), team_size)


def _check_size(source: str | bytes) -> None:
    if len(source) > limits.MOST_BYTES:
        message = _("The list is larger than %d MB. Keep only the names and try again.")
        raise InvalidInput(message % (limits.MOST_BYTES // limits.MEGABYTE))


def _read(sheet: Sheet, team_size: int | None) -> Roster:
    return read_sheet(sheet, guess_layout(sheet, team_size=team_size), team_size=team_size)
