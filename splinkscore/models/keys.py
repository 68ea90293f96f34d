"""Identifiers that cannot be guessed."""

import hashlib

from django.db import models
from django.utils.crypto import get_random_string

# Nothing that is misread on paper or mangled by a chat app.
ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
PATTERN = f"[{ALPHABET}]{{12,26}}"


def new_public_id() -> str:
    """59 bits: enough for an address that only lets people watch."""
    return get_random_string(12, ALPHABET)


def new_secret() -> str:
    """128 bits, for an address or token that grants something."""
    return get_random_string(26, ALPHABET)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "surrogatepass")).hexdigest()


class Public(models.Model):
    public_id = models.CharField(max_length=12, unique=True, default=new_public_id, editable=False)

    class Meta:
        abstract = True
