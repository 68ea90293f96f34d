"""The published scale of season points."""

from math import log2

STEP = 10


def points(place: int, field: int) -> int:
    """Ten for last place, and ten more for each halving of the field on the way up."""
    return round(STEP + STEP * log2(field / place))
