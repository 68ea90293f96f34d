"""The registry of tiebreaks. Each implements `base.Tiebreak`."""

from splinkscore.brackets.tiebreaks.base import Tiebreak
from splinkscore.brackets.tiebreaks.head_to_head import HeadToHead
from splinkscore.brackets.tiebreaks.opponents_strength import OpponentsStrength
from splinkscore.brackets.tiebreaks.recorded_draw import RecordedDraw
from splinkscore.brackets.tiebreaks.score_difference import ScoreDifference
from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Order

TIEBREAKS: dict[str, Tiebreak] = {
    tiebreak.key: tiebreak
    for tiebreak in (HeadToHead(), ScoreDifference(), OpponentsStrength(), RecordedDraw())
}


def get_tiebreak(key: str) -> Tiebreak:
    if key not in TIEBREAKS:
        message = _("There is no tiebreak “%(key)s”. The tiebreaks are: %(keys)s.")
        details = {"key": key[:40], "keys": ", ".join(TIEBREAKS)}
        raise InvalidInput(Problem(message % details, "tiebreaks"))
    return TIEBREAKS[key]


def tiebreaks_setting(*default: str) -> Order:
    """The `tiebreaks` setting of a format that has standings."""
    return Order(
        label=gettext_noop("Tiebreaks"),
        help=gettext_noop("What parts entrants who are level on points, in order."),
        default=[get_tiebreak(key).key for key in default],
        choices={key: tiebreak.name for key, tiebreak in TIEBREAKS.items()},
    )
