"""Typed options: a game's match options and a format's settings.

Each is declared once, as an attribute of an `Options` class. The forms, the API's schema and the
checks are all made from that declaration.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from types import EllipsisType
from typing import Any, ClassVar, Generic, Self, TypeVar, overload

from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _

T = TypeVar("T")
N = TypeVar("N", bound=int | None)

RawOptions = Mapping[str, Any]
"""Options as they were sent or stored. Some may be missing."""


@dataclass(kw_only=True)
class Option(ABC, Generic[T]):
    """`label` and `help` are translated where they are shown."""

    key: str = field(init=False)
    label: str
    help: str
    default: T
    """For a new match, tournament or stage."""
    old_default: T | EllipsisType = ...
    """For data stored before the option existed, if `default` would change how it behaves."""
    house_rule: bool = True
    """Most tables leave it alone, so a match's form folds it away."""
    scored: bool = True
    """False if it changes only digital play, so a form for real cards leaves it out."""
    offered: bool = True
    """False for a setting that only keeps stored stages as they were, so no page shows it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    @overload
    def __get__(self, options: None, owner: type) -> Self: ...
    @overload
    def __get__(self, options: "Options", owner: type) -> T: ...
    def __get__(self, options: "Options | None", owner: type) -> Any:
        return self if options is None else options[self.key]

    @abstractmethod
    def fault(self, name: str, value: object) -> str | None:
        """The message that refuses this value, or None if it is allowed."""

    @abstractmethod
    def json_schema(self) -> dict[str, Any]:
        """The values that are allowed."""


class Switch(Option[bool]):
    def fault(self, name: str, value: object) -> str | None:
        return None if isinstance(value, bool) else _("“%s” is either true or false.") % name

    def json_schema(self) -> dict[str, Any]:
        return {"type": "boolean"}


@dataclass(kw_only=True)
class Number(Option[N]):
    """A whole number. It may be left empty if it is `optional`, or its default is None."""

    least: int = 1
    most: int
    optional: bool = False
    suggestions: tuple[int, ...] = ()
    default_for_singles: int | None = None
    """What forms offer instead of `default` when everyone plays alone."""

    @property
    def may_be_empty(self) -> bool:
        return self.optional or self.default is None

    def fault(self, name: str, value: object) -> str | None:
        empty = value is None and self.may_be_empty
        if empty or (type(value) is int and self.least <= value <= self.most):
            return None
        message = _("“%(name)s” is a whole number from %(least)d to %(most)d.")
        return message % {"name": name, "least": self.least, "most": self.most}

    def json_schema(self) -> dict[str, Any]:
        number = {"type": "integer", "minimum": self.least, "maximum": self.most}
        return {"anyOf": [number, {"type": "null"}]} if self.may_be_empty else number


@dataclass(kw_only=True)
class Choice(Option[str]):
    """One of the `choices`."""

    choices: Mapping[str, str]
    """Each key's label."""

    def fault(self, name: str, value: object) -> str | None:
        if isinstance(value, str) and value in self.choices:
            return None
        message = _("“%(name)s” is one of: %(choices)s.")
        return message % {"name": name, "choices": ", ".join(self.choices)}

    def json_schema(self) -> dict[str, Any]:
        return {"type": "string", "enum": list(self.choices)}


@dataclass(kw_only=True)
class Order(Option[Sequence[str]]):
    """Some of the `choices`, in an order that matters."""

    choices: Mapping[str, str]
    """Each key's label."""

    def fault(self, name: str, value: object) -> str | None:
        if (
            isinstance(value, list | tuple)
            and all(isinstance(item, str) and item in self.choices for item in value)
            and len(set(value)) == len(value)
        ):
            return None
        message = _("“%(name)s” is a list, without repeats, of any of: %(choices)s.")
        return message % {"name": name, "choices": ", ".join(self.choices)}

    def json_schema(self) -> dict[str, Any]:
        items = {"type": "string", "enum": list(self.choices)}
        return {"type": "array", "items": items, "uniqueItems": True, "maxItems": len(self.choices)}


class Options(dict[str, Any]):
    """A value for every declared option, read as an attribute. Make one with `clean` or `read`.

    It is a dict so that it can be stored and sent as JSON just as it is.
    """

    declared: ClassVar[dict[str, Option[Any]]] = {}
    _old_defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        own = {key: value for key, value in vars(cls).items() if isinstance(value, Option)}
        cls.declared = cls.declared | own
        cls._old_defaults = {
            key: option.default if option.old_default is ... else option.old_default
            for key, option in cls.declared.items()
        }

    @classmethod
    def read(cls, stored: RawOptions) -> Self:
        """Stored options, unchecked. An option that is newer than they are gets its old default."""
        return stored if isinstance(stored, cls) else cls({**cls._old_defaults, **stored})

    @classmethod
    def clean(cls, given: RawOptions, *, format_name: str = "") -> Self:
        """New options with the defaults filled in, or `InvalidInput` with every fault.

        With `format_name`, the messages speak of that format's settings, and name each by its key.
        """
        if format_name:
            unknown = _("%(name)s has no setting “%(key)s”. Its settings are: %(keys)s.")
        else:
            unknown = _("There is no option “%(key)s”. The options are: %(keys)s.")
        details = {"name": format_name, "keys": ", ".join(cls.declared)}
        problems = [
            Problem(unknown % (details | {"key": key[:40]}))
            for key in given
            if key not in cls.declared
        ]
        options = cls()
        for key, option in cls.declared.items():
            value = given.get(key, option.default)
            if fault := option.fault(key if format_name else _(option.label), value):
                problems.append(Problem(fault, key))
            options[key] = list(value) if isinstance(value, list | tuple) else value
        if problems := problems or options.problems():
            raise InvalidInput(*problems)
        return options

    def problems(self) -> list[Problem]:
        """What is wrong with the values together, once each is allowed by itself."""
        return []
