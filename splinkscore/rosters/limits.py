"""How much a roster may hold."""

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
