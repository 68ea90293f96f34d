"""Seeding, formats and standings, in pure Python."""

from splinkscore.brackets.double_elimination import DoubleElimination
from splinkscore.brackets.format import Format
from splinkscore.brackets.heats import Heats
from splinkscore.brackets.qualifying import Qualifying
from splinkscore.brackets.round_robin import RoundRobin
from splinkscore.brackets.single_elimination import SingleElimination
from splinkscore.brackets.swiss import Swiss
from splinkscore.errors import Impossible, Problem
from splinkscore.i18n import gettext as _

FORMATS: dict[str, Format] = {
    format_.key: format_
    for format_ in (
        SingleElimination(),
        DoubleElimination(),
        RoundRobin(),
        Swiss(),
        Heats(),
        Qualifying(),
    )
}


def get_format(key: str) -> Format:
    if key not in FORMATS:
        message = _("There is no format “%(key)s”. The formats are: %(keys)s.")
        details = {"key": key[:40], "keys": ", ".join(FORMATS)}
        raise Impossible(Problem(message % details, "format"))
    return FORMATS[key]
