"""A fixed number of rounds, each against someone with a similar record."""

from collections import Counter
from collections.abc import Sequence

from splinkscore.brackets.formats.revised_rules import revised_rules_setting
from splinkscore.brackets.formats.round_by_round import MOST_ROUNDS, ByRound
from splinkscore.brackets.formats.swiss_pairing import pair
from splinkscore.brackets.graph import VACANT, FixtureStates
from splinkscore.brackets.records import meetings
from splinkscore.brackets.seeding import bracket_depth
from splinkscore.brackets.states import ResultKind
from splinkscore.brackets.tiebreaks import tiebreaks_setting
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Number, Options


class SwissSettings(Options):
    rounds = Number[int | None](
        label=gettext_noop("Swiss rounds"),
        help=gettext_noop("Leave it empty for as many as a knockout would take."),
        default=None,
        most=MOST_ROUNDS,
    )
    tiebreaks = tiebreaks_setting(
        "head_to_head", "opponents_strength", "score_difference", "recorded_draw"
    )
    revised_rules = revised_rules_setting()


class Swiss(ByRound[SwissSettings]):
    key = "swiss"
    name = gettext_noop("Swiss")
    numbered_round = gettext_noop("Swiss round %d")
    summary = gettext_noop("Nobody is knocked out. Each plays someone who has won as often.")
    settings = SwissSettings

    def rounds(self, count: int, settings: SwissSettings) -> int:
        return settings.rounds or bracket_depth(count)

    def warnings(self, count: int, settings: SwissSettings) -> list[str]:
        rounds, slots = self.rounds(count, settings), count + count % 2
        # While everyone has half the field left to meet, a round without a rematch exists.
        safe = slots - 1 if slots <= 4 else slots // 2
        if rounds >= slots:
            message = _(
                "With %(count)d entrants, %(rounds)d Swiss rounds are sure to bring rematches."
            )
        elif rounds > safe:
            message = _("With %(count)d entrants, %(rounds)d Swiss rounds may bring rematches.")
        else:
            return []
        advice = _("To avoid them, play no more than %d, or play a round robin.") % safe
        return [f"{message % {'count': count, 'rounds': rounds}} {advice}"]

    def seat_round(
        self, seeds: Sequence[int], settings: SwissSettings, states: FixtureStates
    ) -> list[tuple[int, int]]:
        if not states:
            half = len(seeds) // 2
            bye = [(seeds[-1], VACANT)] if len(seeds) % 2 else []
            return [*zip(seeds[:half], seeds[half : 2 * half], strict=True), *bye]
        points = Counter(s for st in states.values() for s in st.playing if st.place_of(s) == 1)
        free = {ResultKind.BYE, ResultKind.WALKOVER} if settings.revised_rules else {ResultKind.BYE}
        byes = Counter(s for st in states.values() if st.kind in free for s in st.playing)
        return pair(seeds, points, byes, meetings(states))
