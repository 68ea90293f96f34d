"""The one way in which names typed by people are tidied and compared."""

import re
import unicodedata

from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _

NAME_LENGTH = 60
"""The most characters in a player's or team's name."""
LONGEST_TEXT = 2000
"""The most characters in any text before it is tidied."""
_PIECE = 500
"""Text is normalised in pieces of this length, as a long run of accents takes quadratic time."""

# Direction overrides would reorder the text around a name. Joiners stay: emoji and some scripts
# need them.
_INVISIBLE = dict.fromkeys(
    [0x00AD, 0x200B, 0xFEFF, 0xFFFE, 0xFFFF, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)


def tidy(text: str) -> str:
    """Compose accents, drop control characters and collapse white space."""
    spaced = " ".join(text.translate(_INVISIBLE).split())
    kept = "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cs"))
    kept = " ".join(kept.split())
    pieces = (kept[start : start + _PIECE] for start in range(0, len(kept), _PIECE))
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)


def tidy_paragraphs(text: str) -> str:
    """`tidy` for each line. Line breaks stay, with at most one empty line together."""
    return re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip()


def clean_name(
    text: str, *, field: str | None = None, seat: int | None = None, most: int = NAME_LENGTH
) -> str:
    """A tidy name, or `InvalidInput` if it is blank or too long."""
    name = text if len(text) > LONGEST_TEXT else tidy(text)
    if len(name) > most:
        message = _("“%(start)s…” has %(length)d characters. The limit is %(most)d.")
        details = {"start": tidy(name[:20]), "length": len(name), "most": most}
        raise InvalidInput(Problem(message % details, field, seat))
    if all(unicodedata.category(char)[0] in "CZM" for char in name):
        raise InvalidInput(Problem(_("A name cannot be blank."), field, seat))
    return name


def likeness(name: str) -> str:
    """A key for comparing names: the same for two that differ only in case or spaces."""
    return tidy(name[:LONGEST_TEXT])[:_PIECE].casefold().replace(" ", "")
