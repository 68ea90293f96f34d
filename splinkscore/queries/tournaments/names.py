"""Finding entrants by name, and putting them in alphabetical order."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache

from splinkscore.models.profiles import search_key
from splinkscore.queries.tournaments.entrants import EntrantLine

SEARCHES_KEPT = 4096


@lru_cache(8192)
def _plain(text: str) -> str:
    return re.sub("['`]", "", search_key(text))


class NameIndex:
    """It gives entrants' primary keys, so it lasts until a name changes."""

    def __init__(self, entrants: Iterable[EntrantLine]) -> None:
        self._entrants = list(entrants)
        # Each phone on Find me asks again after every result.
        self.find = lru_cache(SEARCHES_KEPT)(self._find)

    @cached_property
    def _keys(self) -> dict[int, str]:
        return {
            line.pk: " ".join(map(_plain, (line.name, *line.players)))
            for line in sorted(self._entrants, key=lambda line: _plain(line.name))
        }

    def _find(self, typed: str) -> list[int]:
        """In alphabetical order, those whose names hold every word. Nothing typed finds all."""
        found = list(self._keys)
        for word in typed.split():
            plain = _plain(word)
            found = [pk for pk in found if plain in self._keys[pk]]
        return found
