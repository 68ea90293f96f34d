"""Compressing a tournament file, and reading its bytes into a checked `Archive`."""

import gzip
import io
import zlib

from django.utils.translation import gettext as _
from pydantic import BaseModel, ValidationError

from splinkscore.bounds import MOST_ITEMS
from splinkscore.errors import InvalidInput
from splinkscore.names import tidy
from splinkscore.services.tournaments.archive.schema import FORMAT, VERSION, Archive

MEGABYTE = 1024 * 1024
MOST_UNPACKED_BYTES = 16 * MEGABYTE
LARGEST_PLAIN = MEGABYTE


class _Heading(BaseModel):
    format: str
    version: int


def pack(data: bytes) -> bytes:
    """Gzipped if it is large, so that it fits in an upload."""
    return gzip.compress(data) if len(data) > LARGEST_PLAIN else data


def is_packed(data: bytes) -> bool:
    return data.startswith(b"\x1f\x8b")


def damaged(cause: str) -> InvalidInput:
    return InvalidInput(_("This file is damaged, so nothing was imported. %s") % tidy(cause[:400]))


def read_archive(data: bytes) -> Archive:
    text = _as_utf8(_unpacked(data))
    try:
        heading = _Heading.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        if fault["type"] == "json_invalid" and FORMAT.encode() in text[:200]:
            raise damaged(f"{fault['msg']}.") from None
        heading = None
    if heading is None or heading.format != FORMAT:
        raise InvalidInput(
            _("This is not a tournament file. Choose the .json or .json.gz of an export.")
        )
    if heading.version != VERSION:
        message = _(
            "This file is of version %(theirs)s, and this splinkscore reads version %(ours)d."
        )
        raise InvalidInput(message % {"theirs": str(heading.version)[:10], "ours": VERSION})
    try:
        return Archive.model_validate_json(text)
    except ValidationError as error:
        if error.error_count() > MOST_ITEMS:  # Even the first cannot be had without listing all.
            raise damaged(_("It has %d faults.") % error.error_count()) from None
        fault = error.errors(include_input=False)[0]
        raise damaged(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}.") from None


def _unpacked(data: bytes) -> bytes:
    if is_packed(data):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MOST_UNPACKED_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise damaged(_("It cannot be unpacked.")) from None
    if len(data) > MOST_UNPACKED_BYTES:
        message = _("Unpacked, this file is larger than the limit of %d MB.")
        raise InvalidInput(message % (MOST_UNPACKED_BYTES // MEGABYTE))
    return data


def _as_utf8(data: bytes) -> bytes:
    """Notepad adds a byte-order mark, and PowerShell saves a download as UTF-16."""
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    try:
        return data.decode(encoding).encode()
    except UnicodeError:
        if FORMAT.encode() not in data[:200]:
            return b""
        raise damaged(_("It has been saved in an encoding other than UTF-8.")) from None
