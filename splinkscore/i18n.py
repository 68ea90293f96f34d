"""Translation for the packages that must not import Django.

They call `gettext` here; the Django app plugs its own in when it starts.
"""

from collections.abc import Callable

_translate: Callable[[str], str] = str


def use(translate: Callable[[str], str]) -> None:
    global _translate
    _translate = translate


def gettext(message: str) -> str:
    return _translate(message)


def gettext_noop(message: str) -> str:
    """Mark a constant for translation; pass it to `gettext` where it is shown."""
    return message
