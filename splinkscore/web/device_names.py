"""A name for a device that a person can say and remember, such as "Jolly Otter"."""

import re
from zlib import crc32

from django.utils.translation import gettext as _

# Histories store these names, so neither list may change its order or its length.
MOODS = """Bold Brave Breezy Bright Calm Cheery Clever Cosy Dapper Eager Fancy Gentle Glad Golden
Grand Happy Jolly Keen Kind Lively Lucky Merry Mighty Nimble Noble Plucky Proud Quick Silver Snug
Sunny Witty""".split()  # noqa: SIM905
ANIMALS = """Badger Beaver Bison Camel Crane Dolphin Falcon Finch Gecko Hedgehog Heron Koala Lemur
Llama Lynx Magpie Meerkat Moose Newt Otter Panda Parrot Pelican Penguin Puffin Rabbit Seal Squirrel
Tiger Toucan Walrus Zebra""".split()  # noqa: SIM905

CODED = re.compile(r"(?:^|(?<=, ))device ([A-Z0-9_-]{4})$")
"""How release 0.1.0 named a device in a history."""


def device_name(code: str) -> str:
    if not code:
        return _("A guest")
    mood, animal = divmod(crc32(code.encode()), len(ANIMALS))
    return f"{MOODS[mood % len(MOODS)]} {ANIMALS[animal]}"


def friendly(author: str) -> str:
    """A stored author, with a device's code turned into the name that the device has now."""
    return CODED.sub(lambda found: device_name(found[1]), author)
