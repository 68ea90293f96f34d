"""What a table can agree on before a Deck Splash match."""

from splinkscore.games.options import Option
from splinkscore.i18n import gettext_noop as _

MOST_LAPS = 3

OPTIONS = (
    Option(
        key="rounds",
        label=_("Rounds"),
        help=_("The lowest total after this many rounds wins."),
        default=5,
        most=100,
        suggestions=(3, 5, 7, 10),
        house=False,
    ),
    Option(
        key="laps",
        label=_("Turns for each player"),
        help=_("The printed rules give everyone one turn a round."),
        default=1,
        most=MOST_LAPS,
    ),
    Option(
        key="turn_seconds",
        label=_("Seconds for a turn"),
        help=_("A player who runs out of time keeps their card. Leave it empty for no timer."),
        default=None,
        least=5,
        most=300,
        scored=False,
    ),
)
