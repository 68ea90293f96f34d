"""Arranging fixture cards as a drawn bracket or a list of rounds, for a screen or for paper."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from splinkscore.brackets.formats.base import FINAL, MAIN
from splinkscore.brackets.plate import PLATE
from splinkscore.queries.tournaments.fixtures import Card

ROWS_A_SHEET = 8
COLUMNS_A_SHEET = 4

Item = TypeVar("Item")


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
    sections: dict[str, dict[tuple[str, int], list[Card]]] = defaultdict(lambda: defaultdict(list))
    for card in cards:
        # The finals are drawn where the winners' bracket leads.
        section = MAIN if card.key.section == FINAL else card.key.section
        sections[section][card.key[:2]].append(card)
    found = [_tree(section, list(rounds.values())) for section, rounds in sections.items()]
    # A third-place match is played before the final, but drawn after it.
    return sorted(found, key=lambda tree: (tree.section != MAIN, tree.section == PLATE))


def rounds(cards: Sequence[Card]) -> list[Column]:
    """For formats that are not drawn with lines. Groups' rounds of one number come together."""
    found: dict[int, list[Card]] = defaultdict(list)
    for card in cards:
        found[card.key.round].append(card)
    return [Column(at, found[at][0].round_name, tuple(found[at]), "") for at in sorted(found)]


def sheets(cards: Sequence[Card], rows: int = ROWS_A_SHEET) -> list[Tree]:
    """Branches that each fit one page, early rounds first."""
    return [
        _tree(tree.section, part)
        for tree in trees(cards)
        for branch in _sheet_branches([column.cards for column in tree.columns], rows)
        for part in even_pages(branch, COLUMNS_A_SHEET)
    ]


def branch(tree: Tree, start: int, at: int, count: int, *, is_first: bool) -> Tree:
    """The tree from column `start` is cut across into `count` branches, and this is number `at`.

    It narrows down to one match, and goes on along that match's road. A card can be on a page only
    once, so unless it is the first branch shown, it stops where it would join the one before.
    """
    columns = [column.cards for column in tree.columns[start:]]
    own = _slice([cards for cards in columns if len(cards) >= count], at, count)
    road = [
        [cards[at * len(cards) // count]]
        for cards in columns[len(own) :]
        if is_first or at * len(cards) % count == 0
    ]
    return _tree(tree.section, own + road)


def even_pages(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """As few pages as will hold them, about equally full."""
    pages = -(-len(items) // most)
    ends = [-(-page * len(items) // pages) for page in range(1, pages + 1)]
    return [items[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def _tree(section: str, columns: Sequence[Sequence[Card]]) -> Tree:
    made = []
    for cards, following in zip(columns, [*columns[1:], ()], strict=True):
        joins = "merge" if len(following) < len(cards) else "straight"
        first = cards[0]
        made.append(
            Column(first.key.round, first.round_name, tuple(cards), joins if following else "")
        )
    return Tree(section, tuple(made))


def _slice(columns: Sequence[Sequence[Card]], at: int, count: int) -> list[Sequence[Card]]:
    return [cards[at * len(cards) // count : (at + 1) * len(cards) // count] for cards in columns]


def _sheet_branches(
    columns: Sequence[Sequence[Card]], rows: int
) -> Iterator[Sequence[Sequence[Card]]]:
    while len(columns[0]) > rows:
        pages = len(columns[0]) // rows
        band = [cards for cards in columns if len(cards) >= pages][:COLUMNS_A_SHEET]
        for page in range(pages):
            yield _slice(band, page, pages)
        # The last sheet is always a full one, even if it repeats a round.
        closing = next(at for at, cards in enumerate(columns) if len(cards) <= rows)
        columns = columns[min(len(band), closing) :]
    yield columns
