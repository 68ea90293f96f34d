"""Standard seeding: the best meet as late as possible."""

from collections.abc import Mapping, Sequence
from typing import Any


def bracket_depth(count: int) -> int:
    """How many rounds a knockout takes."""
    return (count - 1).bit_length()


def bracket_size(count: int) -> int:
    """The smallest power of two that holds everyone."""
    return 1 << bracket_depth(count)


def seed_order(size: int) -> list[int]:
    """Seeds from the top of a bracket to the bottom. Those above the entrant count are byes."""
    order = [1]
    while len(order) < size:
        mirror = 2 * len(order) + 1
        order = [seed for better in order for seed in (better, mirror - better)]
    return order


def snake(ranked: Sequence[int], parts: int) -> list[list[int]]:
    """Deal to parts A, B, C, C, B, A and so on, so that they are about equally strong."""
    dealt: list[list[int]] = [[] for _ in range(parts)]
    for index, item in enumerate(ranked):
        lap, at = divmod(index, parts)
        dealt[parts - 1 - at if lap % 2 else at].append(item)
    return dealt


def tables_for(count: int, sides: int) -> int:
    return -(-count // sides)


def shared_places(sort_keys: Mapping[int, tuple[Any, ...]]) -> dict[int, int]:
    """Places from each seed's sort key, the lowest first. Equal keys share a place: 1, 2, 2, 4."""
    firsts: dict[tuple[Any, ...], int] = {}
    for place, sort_key in enumerate(sorted(sort_keys.values()), 1):
        firsts.setdefault(sort_key, place)
    return {seed: firsts[sort_key] for seed, sort_key in sort_keys.items()}
