"""Arranging fixture cards as a drawn bracket, for a screen or for paper."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from splinkscore.queries.fixtures import Card

ROWS_A_SHEET = 8


@dataclass(frozen=True)
class Column:
    round: int
    name: str
    cards: tuple[Card, ...]
    joins: str
    """How its lines run on: "merge" two into one, "straight" across, or "" at the end."""


@dataclass(frozen=True)
class Tree:
    section: str
    columns: tuple[Column, ...]


def trees(cards: Sequence[Card]) -> list[Tree]:
    sections: dict[str, dict[int, list[Card]]] = defaultdict(lambda: defaultdict(list))
    for card in cards:
        sections[card.key.section][card.key.round].append(card)
    found = [_tree(section, list(rounds.values())) for section, rounds in sections.items()]
    # A third-place match is played before the final, but drawn after it.
    return sorted(found, key=lambda tree: tree.section != "main")


def sheets(cards: Sequence[Card]) -> list[Tree]:
    """Branches that each fit one page, early rounds first."""
    return [sheet for tree in trees(cards) for sheet in _branches(tree)]


def _tree(section: str, rounds: Sequence[Sequence[Card]]) -> Tree:
    columns = []
    for cards, following in zip(rounds, [*rounds[1:], ()], strict=True):
        joins = "merge" if len(following) < len(cards) else "straight"
        first = cards[0]
        columns.append(
            Column(first.key.round, first.round_name, tuple(cards), joins if following else "")
        )
    return Tree(section, tuple(columns))


def _branches(tree: Tree) -> Iterator[Tree]:
    rounds = [column.cards for column in tree.columns]
    while len(rounds[0]) > ROWS_A_SHEET:
        pages = len(rounds[0]) // ROWS_A_SHEET
        band = [cards for cards in rounds if len(cards) >= pages]
        for page in range(pages):
            share = [c[page * len(c) // pages : (page + 1) * len(c) // pages] for c in band]
            yield _tree(tree.section, share)
        # The last sheet is always a full one, even if it repeats a round.
        closing = next(at for at, cards in enumerate(rounds) if len(cards) <= ROWS_A_SHEET)
        rounds = rounds[min(len(band), closing) :]
    yield _tree(tree.section, rounds)
