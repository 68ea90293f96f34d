"""What a live page shows at one moment, in pieces that can be replaced one by one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString


@dataclass
class Part:
    """A template whose root element has the part's id. It holds nothing about the viewer."""

    template: str
    context: Mapping[str, Any]
    basis: object = None
    """It is sent again when this changes; by default, when the context does."""

    @cached_property
    def html(self) -> SafeString:
        return render_to_string(self.template, self.context)

    def same_as(self, other: "Part | None") -> bool:
        if other is None:
            return False
        return self.context == other.context if self.basis is None else self.basis == other.basis


@dataclass
class Snapshot:
    path: str
    """The socket that follows it."""
    version: int
    parts: Mapping[str, Part]
    details: Mapping[str, Part] = field(default_factory=dict)
    """Pieces inside the parts that change more often than the parts' layout does."""

    def whole(self) -> dict[str, str]:
        return {name: part.html for name, part in self.parts.items()}

    def since(self, old: "Snapshot") -> dict[str, str]:
        changed: dict[str, str] = {
            n: p.html for n, p in self.parts.items() if not p.same_as(old.parts.get(n))
        }
        for name, detail in self.details.items():
            if name in old.details and not detail.same_as(old.details[name]):
                changed[name] = detail.html
        return changed
