"""Tells kinds of file apart, and says what to do with those that cannot be read."""

import re

from splinkscore.errors import InvalidInput
from splinkscore.i18n import gettext as _

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
WORKBOOK = (*ZIP, b"\xd0\xcf\x11\xe0")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a")
_MARKUP = re.compile(r"\s*+(?:<\?xml|<!doctype|<html|<table|\{\\rtf|\[?\s*+\{\s*+\")", re.I)


def refuse_other_files(data: bytes) -> None:
    if "EncryptedPackage".encode("utf-16-le") in data:
        raise InvalidInput(_("The workbook has a password. Save a copy without one."))
    if data.startswith(b"%PDF-"):
        raise InvalidInput(_("A PDF cannot be read. Copy the names from it and paste them."))
    if data.startswith(_PICTURES) or data[4:12] in (b"ftypheic", b"WEBPVP8 "):
        raise InvalidInput(_("A picture cannot be read. Type or paste the names."))


def refuse_markup(text: str) -> None:
    if _MARKUP.match(text.lstrip("\ufeff")):
        message = _(
            "This is a web page, XML, JSON or rich text, not a plain list. "
            "Open it and paste the names, or save it as .xlsx or CSV."
        )
        raise InvalidInput(message)


def refuse_other_archives(names: list[str]) -> None:
    if any(name.endswith((".iwa", "Index.zip")) for name in names):
        raise InvalidInput(_("This is a Numbers or Pages file. Export it to Excel or CSV."))
    if "word/document.xml" in names:
        raise InvalidInput(_("A Word document cannot be read. Copy the names and paste them."))
    if "[Content_Types].xml" not in names and "content.xml" not in names:
        raise InvalidInput(_("This is a zip archive. Unpack it and choose the list inside."))
