"""Settings, declared by each format so that forms and the API need not know the format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _

Settings = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True)
class Setting:
    """`label`, `help` and the labels in `choices` go through `gettext` where they are shown."""

    key: str
    label: str
    help: str
    default: bool | int | tuple[str, ...] | None
    """A number whose default is None may be left empty."""
    least: int = 1
    most: int = 1
    choices: Mapping[str, str] = field(default_factory=dict)

    @property
    def kind(self) -> Literal["switch", "number", "order"]:
        """An order is a list of some of the `choices`."""
        if self.choices:
            return "order"
        return "switch" if isinstance(self.default, bool) else "number"

    def fault(self, value: object) -> str | None:
        if self.kind == "switch":
            good = isinstance(value, bool)
            message = _("“%(key)s” is either true or false.")
        elif self.kind == "order":
            good = (
                isinstance(value, list | tuple)
                and all(isinstance(item, str) and item in self.choices for item in value)
                and len(set(value)) == len(value)
            )
            message = _("“%(key)s” is a list, without repeats, of any of: %(choices)s.")
        else:
            empty = value is None and self.default is None
            good = empty or (type(value) is int and self.least <= value <= self.most)
            message = _("“%(key)s” is a whole number from %(least)d to %(most)d.")
        details = {"key": self.key, "least": self.least, "most": self.most}
        return None if good else message % (details | {"choices": ", ".join(self.choices)})


def clean_settings(name: str, declared: Sequence[Setting], given: Settings) -> dict[str, Any]:
    """Every setting with its value as JSON holds it, so a stage never follows a later default."""
    values = {setting.key: given.get(setting.key, setting.default) for setting in declared}
    unknown = _("%(name)s has no setting “%(key)s”. Its settings are: %(keys)s.")
    problems = [
        Problem(unknown % {"name": name, "key": key[:40], "keys": ", ".join(values)})
        for key in given
        if key not in values
    ]
    problems += [Problem(fault, s.key) for s in declared if (fault := s.fault(values[s.key]))]
    if problems:
        raise InvalidInput(*problems)
    return {key: list(v) if isinstance(v, tuple) else v for key, v in values.items()}
