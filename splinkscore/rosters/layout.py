"""What each column of a sheet means."""

from dataclasses import dataclass
from enum import StrEnum

from splinkscore.i18n import gettext as _


class Role(StrEnum):
    IGNORE = "ignore"
    TEAM = "team"
    PLAYER = "player"
    FIRST_NAME = "first_name"
    LAST_NAME = "last_name"
    PARTNER = "partner"
    PARTNER_FIRST_NAME = "partner_first_name"
    PARTNER_LAST_NAME = "partner_last_name"
    PLAYERS = "players"
    """A whole entrant in one cell, as it would be typed: "Ann & Bo"."""
    SEED = "seed"

    @property
    def label(self) -> str:
        return {
            Role.IGNORE: _("Ignore"),
            Role.TEAM: _("Team"),
            Role.PLAYER: _("Player"),
            Role.FIRST_NAME: _("First name"),
            Role.LAST_NAME: _("Last name"),
            Role.PARTNER: _("Partner"),
            Role.PARTNER_FIRST_NAME: _("Partner’s first name"),
            Role.PARTNER_LAST_NAME: _("Partner’s last name"),
            Role.PLAYERS: _("Players in one cell"),
            Role.SEED: _("Seed"),
        }[self]


PEOPLE = (
    (Role.PLAYER, Role.FIRST_NAME, Role.LAST_NAME),
    (Role.PARTNER, Role.PARTNER_FIRST_NAME, Role.PARTNER_LAST_NAME),
)
"""For each person in a row, the roles of their whole, first and last name."""

PLAYER_ROLES = frozenset({Role.PLAYERS, *PEOPLE[0], *PEOPLE[1]})


@dataclass(frozen=True)
class ColumnLayout:
    header: int | None
    """The line of the headings, if there are any. Lines above it are skipped."""
    roles: tuple[Role, ...]
    """One for each column, from the left. Further columns are ignored."""
    warnings: tuple[str, ...] = ()
    """What a guess assumed."""
    doubts: tuple[str, ...] = ()
    """Why the guess is too unsure to use. A layout that a person chose has none."""

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    @property
    def people(self) -> list[tuple[int, ...]]:
        """For each person in a row, the columns that make up their name."""
        people: list[tuple[int, ...]] = []
        for whole, first, last in PEOPLE:
            firsts, lasts = self.columns(first), self.columns(last)
            for n in range(max(len(firsts), len(lasts))):
                people.append((*firsts[n : n + 1], *lasts[n : n + 1]))
            people += [(column,) for column in self.columns(whole)]
        return people


def column_letter(column: int) -> str:
    """As a spreadsheet shows it: 0 is A, 26 is AA."""
    return (column_letter(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)
