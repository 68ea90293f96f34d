"""The published scale of season points."""

from math import log2

STEP = 10


def points(place: int, field: int) -> int:
    """Ten for last of `field` entrants, and ten more each time the place is halved."""
    return round(STEP + STEP * log2(field / place))
