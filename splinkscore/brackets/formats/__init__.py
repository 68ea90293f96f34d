"""The registry of formats. Each implements `base.Format`."""

from typing import Any

from splinkscore.brackets.formats.base import Format
from splinkscore.brackets.formats.double_elimination import DoubleElimination
from splinkscore.brackets.formats.heats import Heats
from splinkscore.brackets.formats.mixer import Mixer
from splinkscore.brackets.formats.qualifying import Qualifying
from splinkscore.brackets.formats.round_robin import RoundRobin
from splinkscore.brackets.formats.single_elimination import SingleElimination
from splinkscore.brackets.formats.swiss import Swiss
from splinkscore.errors import InvalidInput, Problem
from splinkscore.i18n import gettext as _

FORMATS: dict[str, Format[Any]] = {
    format_.key: format_
    for format_ in (
        SingleElimination(),
        DoubleElimination(),
        RoundRobin(),
        Swiss(),
        Heats(),
        Qualifying(),
        Mixer(),
    )
}


def get_format(key: str) -> Format[Any]:
    if key not in FORMATS:
        message = _("There is no format “%(key)s”. The formats are: %(keys)s.")
        details = {"key": key[:40], "keys": ", ".join(FORMATS)}
        raise InvalidInput(Problem(message % details, "format"))
    return FORMATS[key]
