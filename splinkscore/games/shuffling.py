"""A shuffle that never changes, because stored rounds are dealt again from their seeds."""

from collections.abc import Iterable
from hashlib import sha256


def shuffled(cards: Iterable[str], seed: str) -> list[str]:
    """Fisher-Yates over SHA-256, because `random` may change between versions of Python."""
    order = list(cards)
    for last in range(len(order) - 1, 0, -1):
        pick = int.from_bytes(sha256(f"{seed}/{last}".encode()).digest(), "big") % (last + 1)
        order[last], order[pick] = order[pick], order[last]
    return order
