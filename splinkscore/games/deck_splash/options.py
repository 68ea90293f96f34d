"""What a table can agree on before a Deck Splash match."""

from splinkscore.i18n import gettext_noop as _
from splinkscore.options import Number, Options

MOST_LAPS = 3


class DeckSplashOptions(Options):
    rounds = Number[int](
        label=_("Rounds"),
        help=_("The lowest total after this many rounds wins."),
        default=5,
        most=100,
        suggestions=(3, 5, 7, 10),
        house_rule=False,
    )
    laps = Number[int](
        label=_("Turns for each player"),
        help=_("The printed rules give everyone one turn a round."),
        default=1,
        most=MOST_LAPS,
    )
    turn_seconds = Number[int | None](
        label=_("Seconds for a turn"),
        help=_("A player who runs out of time keeps their card. Leave it empty for no timer."),
        default=None,
        least=5,
        most=300,
        scored=False,
    )
