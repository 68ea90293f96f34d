"""What a table can agree on before a SPLINK match."""

from splinkscore.i18n import gettext_noop as _
from splinkscore.options import Number, Options, Switch


class SplinkOptions(Options):
    target = Number[int](
        label=_("Play to"),
        help=_("Teams reach 100 in five or six rounds. Singles score about a third as fast."),
        default=100,
        default_for_singles=50,
        most=2000,
        suggestions=(30, 50, 100, 300, 500),
        house_rule=False,
    )
    round_limit = Number[int | None](
        label=_("Round limit"),
        help=_("End after this many rounds, even if nobody has reached the target."),
        default=None,
        most=100,
    )
    card_cost = Number[int | None](
        label=_("Flat cost for each card left"),
        help=_("Leave it empty for the printed rule: 1 to 4 cost their number, the rest cost 1."),
        default=None,
        most=9,
    )
    special_cards = Switch(
        label=_("Play with WILD and FREEZE"),
        help=_("Without them a deck has 40 cards."),
        default=True,
    )
    board = Switch(
        label=_("Play on the board"),
        help=_("At most 10 open piles, or 12 for six or more players."),
        default=False,
        scored=False,
    )
    pile_limit = Number[int | None](
        label=_("Agreed pile limit"),
        help=_("The most piles open at once. It replaces the board’s limit."),
        default=None,
        least=4,
        most=40,
        scored=False,
    )
