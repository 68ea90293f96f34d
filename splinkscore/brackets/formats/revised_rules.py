"""The setting that lets stored stages keep the rules that they were drawn under."""

from splinkscore.i18n import gettext_noop
from splinkscore.options import Switch


def revised_rules_setting() -> Switch:
    return Switch(
        label=gettext_noop("Revised rules"),
        help=gettext_noop(
            "Absences and walkovers do not bend the standings or the draw. It is off only in "
            "stages that were set up before these rules."
        ),
        default=True,
        old_default=False,
        offered=False,
    )
