"""How much a roster may hold, and the refusals for more."""

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.rosters.entrants import MOST_ENTRANTS

MEGABYTE = 1024 * 1024
MOST_BYTES = 2 * MEGABYTE
MOST_UNPACKED_BYTES = 8 * MEGABYTE
MOST_ROWS = 5000
"""Rows with something in them."""
MOST_LINES = 100_000
"""Lines of text, empty ones too."""
MOST_COLUMNS = 100
MOST_CELLS = 210_000
"""Filled ones: enough for a full row for each player of the largest event."""
CELL_LENGTH = 500
"""Longer cells are cut: they cannot be names, and comments in a form's export are not needed."""


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        message = _("The list is larger than %d MB. Keep only the names and try again.")
        raise InvalidInput(message % (MOST_BYTES // MEGABYTE))


def check_lines(count: int) -> None:
    if count > MOST_LINES:
        message = _("The list has more than %d lines. Copy only the filled rows and try again.")
        raise InvalidInput(message % MOST_LINES)


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        message = _("The list has more than %(rows)d rows. The limit is %(most)d entrants.")
        raise InvalidInput(message % {"rows": MOST_ROWS, "most": MOST_ENTRANTS})


def check_cells(count: int) -> None:
    if count > MOST_CELLS:
        message = _("The list has more than %d filled cells. Keep only the names’ columns.")
        raise InvalidInput(message % MOST_CELLS)


def check_columns(count: int, line: int) -> None:
    if count > MOST_COLUMNS:
        message = _("Line %(line)d has more than %(most)d columns. Delete those you do not need.")
        raise InvalidInput(message % {"line": line, "most": MOST_COLUMNS})


def check_named_rows(count: int) -> None:
    """A team may have a row for each of its players."""
    if count > 2 * MOST_ENTRANTS:
        message = _("The list has %(count)d rows of names. The limit is %(most)d entrants.")
        raise InvalidInput(message % {"count": count, "most": MOST_ENTRANTS})


def check_entrants(count: int) -> None:
    if count > MOST_ENTRANTS:
        message = _("The list has %(count)d entrants. The limit is %(most)d.")
        raise InvalidInput(message % {"count": count, "most": MOST_ENTRANTS})
