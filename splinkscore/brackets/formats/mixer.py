"""Single players, seated in new pairs for each match."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from itertools import count as count_from

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.formats.base import MAIN, Format
from splinkscore.brackets.formats.round_by_round import USUAL_ROUNDS
from splinkscore.brackets.graph import FixturePlan, FixtureStates, Plans, rounds_drawn
from splinkscore.brackets.mixing.history import History, Table
from splinkscore.brackets.mixing.means import mean_records, rank_by_means
from splinkscore.brackets.mixing.reseating import reseat
from splinkscore.brackets.mixing.seating import BALANCED, LADDER, VARIETY, Seater, table_sizes
from splinkscore.brackets.seeding import tables_for
from splinkscore.brackets.standings import Standing
from splinkscore.brackets.states import FixtureKey, FixtureRules
from splinkscore.brackets.tiebreaks import tiebreaks_setting
from splinkscore.errors import Conflict
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Choice, Number, Options, Switch

MOST_ROUNDS = 60


class MixerSettings(Options):
    rounds = Number[int | None](
        label=gettext_noop("Mixer rounds"),
        help=gettext_noop("How often everyone is seated. Leave it empty to play until you finish."),
        default=None,
        most=MOST_ROUNDS,
    )
    pairing = Choice(
        label=gettext_noop("Partners"),
        help=gettext_noop(
            "Balanced goes by ratings and levels. A ladder goes by today’s standings."
        ),
        default=VARIETY,
        choices={
            VARIETY: gettext_noop("Variety: someone new each time"),
            BALANCED: gettext_noop("Balanced: strong with new"),
            LADDER: gettext_noop("Ladder: first with fourth"),
        },
    )
    large_tables = Switch(
        label=gettext_noop("Allow a table of six"),
        help=gettext_noop("Three pairs share one table, so that at most one person sits out."),
        default=False,
    )
    tiebreaks = tiebreaks_setting("score_difference")


class Mixer(Format[MixerSettings]):
    key = "mixer"
    name = gettext_noop("Mixer")
    numbered_round = gettext_noop("Mixer round %d")
    summary = gettext_noop("Everyone enters alone, and gets a new partner for each match.")
    settings = MixerSettings
    has_standings = True
    by_round = True
    side_size = 2
    most_rounds = MOST_ROUNDS

    def sides(self, settings: MixerSettings) -> int:
        return 3 if settings.large_tables else 2

    def warnings(self, count: int, settings: MixerSettings) -> list[str]:
        if count < 4:
            return [_("A mixer needs at least four players.")]
        seats = sum(table_sizes(count, large_tables=settings.large_tables))
        most, warnings = count * (count - 1) // seats, []
        if count - seats > 1:
            message = _(
                "With %(count)d players, %(out)d sit out each time. A table of six would help."
            )
            warnings.append(message % {"count": count, "out": count - seats})
        if settings.pairing == VARIETY and (settings.rounds or 0) > most:
            message = _("With %(count)d players, partners repeat after %(most)d mixer rounds.")
            warnings.append(message % {"count": count, "most": most})
        return warnings

    def draw(self, count: int, settings: MixerSettings) -> list[FixturePlan]:
        return self.next_round(count, settings, {}, StageFacts())

    def next_round(
        self, count: int, settings: MixerSettings, states: FixtureStates, facts: StageFacts
    ) -> list[FixturePlan]:
        """Open fixtures are taken as played, so this also tells what is to come."""
        number = rounds_drawn(states) + 1
        if number > (settings.rounds or MOST_ROUNDS):
            return []
        seeds = self._available(count, settings, states, facts, number)
        tables = enumerate(_seater(settings, states, facts, number).seat(seeds), 1)
        return [FixturePlan(FixtureKey(MAIN, number, at), table) for at, table in tables]

    def reseated(
        self,
        count: int,
        settings: MixerSettings,
        states: FixtureStates,
        facts: StageFacts,
        *,
        begun: Collection[FixtureKey] = (),
        settled: Collection[FixtureKey] = (),
    ) -> list[FixturePlan]:
        """The draw, with its latest round seated again for those who are here now.

        Matches that have begun stay. A `settled` table changes only if it has lost a player.
        """
        number, fixed = rounds_drawn(states), {*facts.started, *facts.no_shows, *begun}
        latest = {key: state for key, state in states.items() if key.round == number}
        open_ = {key.position: state.seeds for key, state in latest.items() if key not in fixed}
        busy = {seed for key in latest.keys() & fixed for seed in latest[key].seeds}
        tables = reseat(
            _seater(settings, states, facts, number),
            open_,
            [s for s in self._available(count, settings, states, facts, number) if s not in busy],
            settled=[key.position for key in settled if key in latest],
            # Once a table has finished, a new one would keep everyone waiting for a whole match.
            may_grow=bool(latest) and not any(state.contested for state in latest.values()),
        )
        plans = [
            FixturePlan(key, tables[key.position] if reseatable else state.seeds)
            for key, state in states.items()
            if not (reseatable := key in latest and key not in fixed) or key.position in tables
        ]
        positions = count_from(max((key.position for key in latest), default=0) + 1)
        added = (table for at, table in tables.items() if at not in open_)
        return plans + [FixturePlan(FixtureKey(MAIN, number, next(positions)), t) for t in added]

    def rules(self, plans: Plans) -> dict[FixtureKey, FixtureRules]:
        return {plan.key: FixtureRules(cut=0, side_size=self.side_size) for plan in plans}

    def standings(
        self, count: int, settings: MixerSettings, states: FixtureStates, facts: StageFacts
    ) -> list[Standing]:
        return rank_by_means(MAIN, mean_records(count, states, facts), settings.tiebreaks, facts)

    def vacancies(
        self, count: int, settings: MixerSettings, plans: Plans, states: FixtureStates
    ) -> Iterator[Plans]:
        """A latecomer is seated afterwards, by `reseated` or with the next round."""
        is_over = all(state.kind for state in states.values())
        if is_over and rounds_drawn(states) >= (settings.rounds or MOST_ROUNDS):
            raise Conflict(
                _("The last mixer round has been played. Add one more, and they can join.")
            )
        yield plans

    def length(self, count: int, settings: MixerSettings, tables: int) -> int:
        return (settings.rounds or USUAL_ROUNDS) * tables_for(count // 4, tables)

    def _available(
        self,
        count: int,
        settings: MixerSettings,
        states: FixtureStates,
        facts: StageFacts,
        number: int,
    ) -> Sequence[int]:
        """Those who can play in a round. For a ladder, best first."""
        seeds = list(range(1, count + 1))
        if settings.pairing == LADDER:
            before = {key: state for key, state in states.items() if key.round < number}
            seeds = [row.seed for row in self.standings(count, settings, before, facts)]
        here = [seed for seed in seeds if seed not in facts.withdrawn]
        willing = [seed for seed in here if number not in facts.wishes.rests.get(seed, ())]
        # Rests must not end the night, as they would if others have left since they were granted.
        return (
            willing if len(willing) >= 4 else [*willing, *(s for s in here if s not in willing)][:4]
        )


def _seater(
    settings: MixerSettings, states: FixtureStates, facts: StageFacts, number: int
) -> Seater:
    seatings: dict[int, list[Table]] = defaultdict(list)
    for key, state in states.items():
        if state.contested or not state.kind:
            seatings[key.round].append(state.playing)
    history = History(seatings[each] for each in range(1, number))
    return Seater(history, facts.wishes, settings.pairing, settings.large_tables, settings.rounds)
