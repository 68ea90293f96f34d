"""A whole tournament as one versioned JSON file, to keep or to take to another installation."""

from splinkscore.services.tournaments.archive.exporting import export_tournament
from splinkscore.services.tournaments.archive.importing import import_tournament
from splinkscore.services.tournaments.archive.packing import MOST_UNPACKED_BYTES, is_packed, pack
from splinkscore.services.tournaments.archive.schema import FORMAT, VERSION

__all__ = [
    "FORMAT",
    "MOST_UNPACKED_BYTES",
    "VERSION",
    "export_tournament",
    "import_tournament",
    "is_packed",
    "pack",
]
