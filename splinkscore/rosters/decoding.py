"""Bytes to text, whatever saved them."""

import codecs
import re
import unicodedata

import charset_normalizer

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.rosters.report import on_line

# UTF-32 first: its little-endian mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WESTERN = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "DOS 850"}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b]")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_SAMPLE = 50_000


def decode(data: bytes) -> tuple[str, tuple[str, ...]]:
    """The text, and a warning if its encoding had to be guessed."""
    warnings: tuple[str, ...] = ()
    if wide := _wide_encoding(data):
        text = _attempt(data, wide)
    elif (text := _attempt(data, "utf-8")) is None:
        text, encoding = _legacy(data.removeprefix(codecs.BOM_UTF8))
        message = _(
            "The file is not UTF-8 and was read as %s. If accents look wrong, save it as CSV UTF-8."
        )
        warnings = (message % encoding,)
    if text is None:
        raise InvalidInput(
            _("The file is damaged or is not a list. Save it as CSV UTF-8 or .xlsx.")
        )
    text = _COLOUR.sub("", text.rstrip("\x00\x1a"))
    if control := _CONTROL.search(text):
        message = _(
            "There is a control character (code %d), so the file is damaged or is not a list. "
            "Save it as CSV UTF-8 or .xlsx."
        )
        line = text.count("\n", 0, control.start()) + 1
        raise InvalidInput(on_line(line, message % ord(control[0])))
    return text, warnings


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero beside every Latin letter and separator.
    start = data[:2000].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if 8 * abs(even - odd) > len(start):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _legacy(data: bytes) -> tuple[str | None, str]:
    if (mixed := _mixed(data)) is not None:
        return mixed, "UTF-8 + Windows-1252"
    # Nearly any bytes decode as Windows-1252, so what comes out has to look like words too.
    readings = {name: text for codec, name in _WESTERN.items() if (text := _attempt(data, codec))}
    for name, text in readings.items():
        if _looks_western(text[:_SAMPLE]):
            return text, name
    if match := charset_normalizer.from_bytes(data[:_SAMPLE].rpartition(b"\n")[0] or data).best():
        return _attempt(data, match.encoding), match.encoding
    return _attempt(data, "cp1252"), "Windows-1252"


def _mixed(data: bytes) -> str | None:
    """Two files pasted together: some lines are UTF-8 and the others are not."""
    if not re.search(rb"[\xc3-\xc5][\x80-\xbf]", data):
        return None
    lines = data.split(b"\n")
    modern = [_attempt(line, "utf-8") for line in lines]
    if not any(text and not text.isascii() and _looks_western(text) for text in modern):
        return None
    pairs = zip(modern, lines, strict=True)
    return "\n".join(text or line.decode("cp1252", "replace") for text, line in pairs)


def _looks_western(text: str) -> bool:
    foreign = [n for n, char in enumerate(text) if not char.isascii()]
    odd = sum(_is_odd(text[max(n - 2, 0) : n], text[n], text[n + 1 : n + 2]) for n in foreign)
    return 5 * odd <= len(foreign)


def _is_odd(before: str, char: str, after: str) -> bool:
    previous = before[-1:]
    if unicodedata.category(char) not in ("Ll", "Lu"):
        if char in "’´–—\xa0":
            return False
        return previous.isalpha() and (after.isalpha() or char not in "”»…®™°ºª")
    if char.isupper() and (previous.islower() or (previous.isupper() and after.islower())):
        return True
    return len(before) == 2 and not any(earlier.isascii() for earlier in before)
