"""Showing the part of a long list that is being looked at.

A view is a query string, the same in a page's address and on its socket. `everyone=1-3` shows the
first three pages of the list called "everyone", and `q=ann` is a search.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar
from urllib.parse import parse_qsl, urlencode

PAGE = 64
"""Lines in a page of a list, so that an event of this size is shown whole."""
LONGEST_VIEW, LONGEST_SEARCH = 2000, 100
PAGES = re.compile(r"([0-9]{1,5})(?:-([0-9]{1,5}))?")

Item = TypeVar("Item")


class Link(NamedTuple):
    href: str
    """Without JavaScript, it turns the page."""
    change: str
    """With it, this is added to the view, and the list grows."""


@dataclass(frozen=True)
class Window(Generic[Item]):
    """Pages `first` to `last` of a list, counted from 1. Both are 0 while it is folded away."""

    name: str
    items: Sequence[Item]
    first: int
    last: int
    pages: int
    context: tuple[tuple[str, str], ...]
    """What its links need from the rest of the view."""

    def __iter__(self) -> Iterator[Item]:
        return iter(self.items)

    def __len__(self) -> int:
        return len(self.items)

    @property
    def value(self) -> str:
        return str(self.first) if self.first == self.last else f"{self.first}-{self.last}"

    @property
    def shape(self) -> object:
        """All that its links depend on."""
        return self.name, self.first, self.last, self.pages, self.context

    @property
    def earlier(self) -> Link | None:
        before = self.first - 1
        return self._link(str(before), f"{before}-{self.last}") if before > 0 else None

    @property
    def later(self) -> Link | None:
        after = self.last + 1
        return self._link(str(after), f"{self.first or 1}-{after}") if after <= self.pages else None

    @property
    def everything(self) -> Link | None:
        whole = f"1-{self.pages}"
        return self._link(whole, whole) if 0 < self.last < self.pages - 1 else None

    def _link(self, turned: str, grown: str) -> Link:
        href = "?" + urlencode([*self.context, (self.name, turned)])
        return Link(href, urlencode({self.name: grown}))


class View:
    """What is malformed or unknown in it is ignored, since addresses outlive draws."""

    def __init__(self, query: str = "") -> None:
        self.query = query[:LONGEST_VIEW]
        self.asked = dict(parse_qsl(self.query))
        self.search = self.asked.get("q", "").strip()[:LONGEST_SEARCH]

    def window(
        self, name: str, items: Sequence[Item], size: int = PAGE, *, start: int = 1, **context: str
    ) -> Window[Item]:
        """Unless the view says otherwise, it shows page `start`."""
        pages = -(-len(items) // size)
        found = PAGES.fullmatch(self.asked.get(name, ""))
        first, last = (int(found[1]), int(found[2] or found[1])) if found else (start, start)
        if first and pages:
            first = min(first, pages)
            last = min(max(first, last), pages)
        else:
            first = last = 0
        shown = items[(first - 1) * size : last * size] if first else ()
        kept = {"q": self.search} | context if self.search else context
        return Window(name, shown, first, last, pages, tuple(kept.items()))
