"""A tournament's logo. Only an upload's pixels are kept: no metadata, and nothing hidden in it."""

from base64 import b64encode
from io import BytesIO

from django.db import transaction
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from splinkscore.errors import InvalidInput, Problem
from splinkscore.models import Logo, Tournament
from splinkscore.models.keys import digest
from splinkscore.services.author import Author
from splinkscore.services.locks import lock_tournament
from splinkscore.services.tournaments.log import note

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MOST_BYTES = 1536 * 1024
"""It leaves room in a request for the rest of the form."""
LONGEST_SIDE = 4096
STORED_SIDE = 512


def encode_logo(data: bytes) -> str:
    """As `Logo.encoded` holds it; or `InvalidInput`. It is slow, so call it before any lock."""
    if len(data) > MOST_BYTES:
        raise _refusal(_("The picture is larger than 1.5 MB. Choose a smaller one."))
    try:
        picture = _pixels(data)
    except Image.DecompressionBombError:
        raise _too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError):
        message = _("That is not a PNG, JPEG, WebP or GIF picture, or it is damaged.")
        raise _refusal(message) from None
    picture.info.clear()
    picture.save(file := BytesIO(), "WEBP", quality=90)
    return b64encode(file.getvalue()).decode()


def _pixels(data: bytes) -> Image.Image:
    with Image.open(BytesIO(data), formats=FORMATS) as upload:
        if max(upload.size) > LONGEST_SIDE:  # Known from the header, before anything is unpacked.
            raise _too_many_pixels()
        picture = ImageOps.exif_transpose(upload).convert("RGBA")
    picture.thumbnail((STORED_SIDE, STORED_SIDE))
    return picture


def _too_many_pixels() -> InvalidInput:
    message = _("The picture is more than %d pixels wide or high. Choose a smaller one.")
    return _refusal(message % LONGEST_SIDE)


def _refusal(message: str) -> InvalidInput:
    return InvalidInput(Problem(message, "logo"))


@transaction.atomic
def set_logo(tournament: Tournament, encoded: str, *, author: Author) -> None:
    """`encoded` comes from `encode_logo`. If it is empty, the logo is removed."""
    tournament = lock_tournament(tournament)
    if encoded or tournament.logo_version:
        store_logo(tournament, encoded)
        note(tournament, author, _("Changed the logo.") if encoded else _("Removed the logo."))


def store_logo(tournament: Tournament, encoded: str) -> None:
    """The tournament must be locked, or new."""
    Logo.objects.filter(tournament=tournament).delete()
    if encoded:
        Logo.objects.create(tournament=tournament, encoded=encoded)
    tournament.logo_version = encoded and digest(encoded)[:12]
    tournament.save(update_fields=["logo_version"])
