"""A whole tournament as one versioned JSON file, to keep or to take to another installation."""

from splinkscore.services.tournaments.archive.exporting import export_tournament
from splinkscore.services.tournaments.archive.importing import import_tournament
from splinkscore.services.tournaments.archive.packing import is_packed, pack

__all__ = ["export_tournament", "import_tournament", "is_packed", "pack"]
