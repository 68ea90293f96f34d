"""What a live page shows at one moment, in pieces that can be replaced one by one."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from django.template import Context, Engine, Template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

DETAILS_KEPT = 8192


class Detail(NamedTuple):
    """One item of a list, such as a match's card. Every page that shows it shares one rendering."""

    template: str
    name: str
    value: Hashable
    """The template's only variable."""

    @property
    def html(self) -> SafeString:
        return _render(Engine.get_default().get_template(self.template), self.name, self.value)


@lru_cache(DETAILS_KEPT)
def _render(template: Template, name: str, value: Hashable) -> SafeString:
    return template.render(Context({name: value}))


@dataclass
class Part:
    """A template whose root element has the part's id. It holds nothing about the viewer."""

    template: str
    context: Mapping[str, Any]
    basis: object = None
    """It is sent again when this changes; by default, when the context does."""
    details: Mapping[str, Detail] = field(default_factory=dict)
    """By id, the items inside it that can change while its basis stays the same."""

    @cached_property
    def html(self) -> SafeString:
        return render_to_string(self.template, self.context)

    def same_as(self, other: "Part") -> bool:
        if self.basis is None:
            return self.context == other.context
        return self.basis == other.basis and list(self.details) == list(other.details)


@dataclass(eq=False)
class Snapshot:
    path: str
    """The socket that follows it."""
    version: int
    parts: Mapping[str, Part]
    still_true: Callable[[Any], bool] | None = None
    """Given its subject at a later version, a quick way to tell that nothing here has changed."""

    def is_current(self, subject: Any) -> bool:
        return self.version >= subject.version or bool(self.still_true and self.still_true(subject))

    def whole(self) -> dict[str, str]:
        return {name: part.html for name, part in self.parts.items()}

    def since(self, old: "Snapshot") -> dict[str, str]:
        changed: dict[str, str] = {}
        for name, part in self.parts.items():
            if name not in old.parts or not part.same_as(old.parts[name]):
                changed[name] = part.html
                continue
            for id_, detail in part.details.items():
                before = old.parts[name].details[id_]
                if detail != before and detail.html != before.html:
                    changed[id_] = detail.html
        return changed
