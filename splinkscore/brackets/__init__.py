"""Seeding, formats and standings, in pure Python. Start at `progress.py`.

Within a stage, an entrant is known only by its seed, from 1. A fixture is a position in the draw,
which gets a match once its sides are known. The cut is the line between those who advance and
those who do not.
"""
