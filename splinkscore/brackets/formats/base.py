"""What a tournament format must provide."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import Generic, TypeVar

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.graph import FixturePlan, FixtureStates, Plans, fixture_states
from splinkscore.brackets.rematches import Closeness, same_part
from splinkscore.brackets.schedule import schedule_length
from splinkscore.brackets.standings import Standing
from splinkscore.brackets.states import FixtureKey, FixtureRules
from splinkscore.i18n import gettext as _
from splinkscore.i18n import gettext_noop
from splinkscore.options import Options, RawOptions

Settings = TypeVar("Settings", bound=Options)

MAIN = "main"
FINAL = "final"


class DrawLayout(StrEnum):
    TREE = "tree"
    """Drawn with lines from each match to the next."""
    TABLE = "table"
    """Standings, where the format has them, and a list of rounds."""


class Format(ABC, Generic[Settings]):
    """`count` is the number of entrants. `name` and `summary` are translated where shown."""

    key: str
    name: str
    summary: str
    numbered_round = gettext_noop("Stage round %d")
    settings: type[Settings]
    layout = DrawLayout.TABLE
    has_standings = False
    """Entrants play for points. Otherwise they are knocked out, until a final."""
    any_order = False
    """Whether the matches of a section could be played in any order."""
    by_round = False
    """Each round is drawn when the one before it is over."""
    most_rounds = 30
    side_size = 1
    """How many entrants make up one side of a match."""

    @property
    def mixes(self) -> bool:
        """Single players are seated in new pairs for each match."""
        return self.side_size > 1

    def clean(self, given: RawOptions) -> Settings:
        """Every setting with its value, or `InvalidInput`."""
        return self.settings.clean(given, format_name=_(self.name))

    def warnings(self, count: int, settings: Settings) -> list[str]:
        """What the organiser should know before the draw; `InvalidInput` if there can be none."""
        return []

    def sides(self, settings: Settings) -> int:
        """The most sides in one match."""
        return int(settings.get("sides", 2))

    def tiebreaks(self, settings: Settings) -> Sequence[str]:
        """The keys of the tiebreaks that its standings use, in order."""
        return tuple(settings.get("tiebreaks", ()))

    @abstractmethod
    def draw(self, count: int, settings: Settings) -> list[FixturePlan]:
        """The fixtures known at the start in playing order, each after those that fill it."""

    def next_round(
        self, count: int, settings: Settings, states: FixtureStates, facts: StageFacts
    ) -> list[FixturePlan]:
        """The fixtures to add once all the others are decided."""
        return []

    def rules(self, plans: Plans) -> dict[FixtureKey, FixtureRules]:
        """How many advance from each fixture and, in a knockout, the places of those who go out."""
        return {}

    def standings(
        self, count: int, settings: Settings, states: FixtureStates, facts: StageFacts
    ) -> list[Standing]:
        """Section by section, best first. Empty where the fixtures alone decide the places."""
        return []

    @abstractmethod
    def vacancies(
        self, count: int, settings: Settings, plans: Plans, states: FixtureStates
    ) -> Iterator[Plans]:
        """Each draw that has room for one more seed, best first. The caller drops those too late.

        If the new seed is in none of its fixtures, they join when the next round is drawn.
        """

    def closeness(self, count: int, settings: Settings) -> Closeness:
        """How soon two seeds can meet: more is sooner. It keeps qualifiers from one group apart."""
        plans = self.draw(count, settings)
        return same_part([s for s in plan.sources if isinstance(s, int)] for plan in plans)

    def length(self, count: int, settings: Settings, tables: int) -> int:
        """How many matches long the stage is, if all take equally long and tables are kept busy."""
        plans = self.draw(count, settings)
        return schedule_length(
            plans, fixture_states(plans, count, StageFacts(), self.rules(plans)), tables
        )

    def is_final(self, count: int, key: FixtureKey) -> bool:
        return key.section == FINAL

    def section_name(self, section: str) -> str:
        """Empty where the section needs no heading."""
        return ""

    def round_name(self, count: int, key: FixtureKey) -> str:
        """Never "Round 2" alone, which is a deal of the cards."""
        return _(self.numbered_round) % key.round

    def exported_round_name(self, shown: str, key: FixtureKey) -> str:
        """For the API and spreadsheets, whose readers may depend on the plain "Round 2"."""
        return _("Round %d") % key.round if self.has_standings else shown
