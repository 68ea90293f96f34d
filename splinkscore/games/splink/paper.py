"""A box of a paper score sheet: the points, a minus, and the deduction."""

import re

from splinkscore.errors import InvalidInput
from splinkscore.games.scoring import ScoreFacts
from splinkscore.games.splink import counting
from splinkscore.games.splink.options import SplinkOptions
from splinkscore.i18n import gettext as _

BOX = re.compile(r"([0-9]{1,3}) *(?:[-−–] *([0-9]{1,3}))?")


def read_box(text: str) -> ScoreFacts:
    if not (found := BOX.fullmatch(text.strip())):
        raise InvalidInput(_("Type the points, a minus and the deduction, such as 12-7."))
    return {"points": int(found[1]), "deduction": int(found[2] or 0)}


def write_box(options: SplinkOptions, facts: ScoreFacts) -> str:
    deduction = counting.deduction(options, facts)
    return f"{facts['points']}-{deduction}" if deduction else str(facts["points"])
