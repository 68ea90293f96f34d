"""Turns a text file's bytes into text."""

import chardet

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _
from splinkscore.names import likeness
from splinkscore.rosters.limits import MOST_BYTES
from splinkscore.rosters.report import excerpt

ENCODINGS = {
    "utf-8": "UTF-8",
    **{f"cp{page}": f"Windows-{page}" for page in (*range(1250, 1258), 874)},
    "mac-roman": "Mac Roman",
    "cp850": "DOS 850",
    "cp932": "Shift JIS",
    "gb18030": "GBK",
    "cp949": "EUC-KR",
    "big5hkscs": "Big5",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16LE",
    "utf-16-be": "UTF-16BE",
    "utf-32": "UTF-32",
}
"""Those that spreadsheets save: Python's codec, and the name that people know."""


def detect_encoding(data: bytes) -> str:
    """The name of the likeliest encoding. Plain ASCII, and what is not text, count as UTF-8."""
    # Korean has to be chosen: with it, four in ten short Chinese lists are taken for Korean.
    among = ["ascii", "utf-8-sig", *(codec for codec in ENCODINGS if codec != "cp949")]
    found = chardet.detect(data, include_encodings=among, compat_names=False, max_bytes=MOST_BYTES)
    return ENCODINGS.get(found["encoding"] or "", "UTF-8")


def decode(data: bytes, encoding: str) -> tuple[str, str]:
    """The text, and the usual name of `encoding`, which may be given by either of its names."""
    for codec, name in ENCODINGS.items():
        if likeness(encoding) in (codec, likeness(name)):
            try:
                return data.decode(codec), name
            except UnicodeError as error:
                message = _("The file is damaged or is not %s text. Save it as CSV UTF-8 or .xlsx.")
                raise InvalidInput(message % name) from error
    message = _("“%(name)s” is not a known encoding. Use one of %(known)s.")
    raise InvalidInput(
        message % {"name": excerpt(encoding), "known": ", ".join(ENCODINGS.values())}
    )
