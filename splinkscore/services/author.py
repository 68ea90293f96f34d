"""Who makes a change."""

from dataclasses import dataclass, replace

from splinkscore.models import User


@dataclass(frozen=True)
class Author:
    """Who made a change, as the history will show it."""

    label: str
    user: User | None = None
    in_person: bool = False
    """At a page or a pad. A script is asked only about the loss of rounds and berths."""

    @classmethod
    def of(cls, user: User) -> "Author":
        return cls(user.get_username(), user)

    def at_a_page(self) -> "Author":
        return replace(self, in_person=True)
