"""The earlier name of `RawOptions`, which `services/players/records/results.py` imports."""

from splinkscore.options import RawOptions

Options = RawOptions
