"""Match options, declared by each game so that forms and the API need not know the game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _

Options = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Option:
    """A switch if its default is a bool; otherwise a whole number, optional if that is None."""

    key: str
    label: str
    help: str
    default: bool | int | None
    least: int = 1
    most: int = 1
    suggestions: tuple[int, ...] = ()
    default_for_singles: int | None = None
    """What set-up forms offer instead of `default` when everyone plays alone."""
    house: bool = True
    """Most tables leave it alone, so forms tuck it away."""
    scored: bool = True
    """False if it changes only the play, and so means nothing to a score pad."""

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def fault(self, value: object) -> str | None:
        details = {"label": _(self.label), "least": self.least, "most": self.most}
        if self.is_switch:
            if isinstance(value, bool):
                return None
            return _("“%(label)s” is either true or false.") % details
        if value is None and self.default is None:
            return None
        if type(value) is int and self.least <= value <= self.most:
            return None
        return _("“%(label)s” is a whole number from %(least)d to %(most)d.") % details


def clean_options(declared: Sequence[Option], given: Options) -> dict[str, Any]:
    """Every declared option with its value, so a stored match never depends on later defaults."""
    keys = [option.key for option in declared]
    values = {option.key: given.get(option.key, option.default) for option in declared}
    unknown = _("There is no option “%(key)s”. The options are: %(keys)s.")
    problems = [
        Problem(unknown % {"key": key[:40], "keys": ", ".join(keys)})
        for key in given
        if key not in keys
    ]
    problems += [
        Problem(fault, option.key)
        for option in declared
        if (fault := option.fault(values[option.key]))
    ]
    if problems:
        raise InvalidInput(*problems)
    return values
