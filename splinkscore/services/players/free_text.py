"""Taking a name out of what people have written."""

import re
from collections.abc import Callable, Collection, Iterable

from splinkscore.models import Announcement, Player, Tournament
from splinkscore.models.venue import NOTE_LENGTH
from splinkscore.names import LONGEST_TEXT


def replacer(names: Collection[str], code: str, spare: Iterable[str] = ()) -> Callable[[str], str]:
    """Whole words only, and longest first, so that erasing Sam spares Samir and Sam Jones."""
    erased = {name.casefold() for name in names}
    spared = {o for o in spare if o.casefold() not in erased}
    spared = {other for other in spared if any(name in other.casefold() for name in erased)}
    options = "|".join(map(re.escape, sorted({*names, *spared}, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{options})(?!\w)", re.IGNORECASE)
    return lambda text: pattern.sub(lambda found: found[0] if found[0] in spared else code, text)


def names_at(event: Tournament) -> list[str]:
    return [player.entered_name for player in Player.objects.filter(appearance__tournament=event)]


def replace_in_public_text(event: Tournament, names: Collection[str], code: str) -> None:
    """The event must be locked, and the caller announces the change."""
    said = Announcement.objects.filter(tournament=event).first()
    others = names_at(event) if said or event.description else []
    if said:
        said.text = replacer(names, code, others)(said.text)[:NOTE_LENGTH]
        said.save(update_fields=["text"])
    # In lasting prose, a first name alone is as likely to be a word, such as May or Will.
    if event.description and (full := [name for name in names if " " in name]):
        event.description = replacer(full, code, others)(event.description)[:LONGEST_TEXT]
        event.save(update_fields=["description"])
