"""The round's durations, in milliseconds.

A log is checked again when it is replayed, so changing one of these can invalidate stored rounds.
"""

FREEZE_LASTS = 5_000

RACE_WINDOW = 1_500
"""A move that would have fitted this long ago has lost a race, rather than made a mistake."""

STUCK_PAUSE = 2_000
"""Lets people see the last card land, or one shift happen, before a stuck table is shifted."""

IDLE_AFTER = 60_000
"""Time for a slow player to flip through a whole Assist Deck at five seconds a flip."""

IDLE_SHIFTS = 3
"""Three shifts bring every Assist card within reach once, so a fourth would show nothing new."""

VOTE_LASTS = 30_000
