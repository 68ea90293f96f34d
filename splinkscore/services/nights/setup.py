"""How a night is played. A club remembers it from one night to the next."""

import datetime
from dataclasses import asdict, dataclass, field, replace

from splinkscore.brackets.formats.mixer import Mixer
from splinkscore.brackets.formats.qualifying import Qualifying
from splinkscore.brackets.mixing.seating import VARIETY
from splinkscore.games import DEFAULT_GAME, get_game
from splinkscore.games.game import Game
from splinkscore.models import Club
from splinkscore.options import Number, RawOptions
from splinkscore.services.tournaments.setup import Rules, StageSpec

ALONE = "alone"
"""In place of a mixer's pairing: cutthroat, or a game that has no partners."""
CUTTHROAT_TABLE = 4


@dataclass(frozen=True, kw_only=True)
class NightSetup:
    game_key: str = DEFAULT_GAME.key
    pairing: str = VARIETY
    rounds: int | None = None
    """How often everyone is seated. None goes on until someone ends it."""
    closing_time: datetime.time | None = None
    large_tables: bool = False
    table_size: int | None = None
    """For those who play alone. None is what suits the game."""
    options: RawOptions = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return get_game(self.game_key)

    @property
    def in_pairs(self) -> bool:
        return self.pairing != ALONE and Mixer.side_size in self.game.team_sizes

    @property
    def seats_at_a_table(self) -> int:
        return self.table_size or max(self.game.table_size, CUTTHROAT_TABLE)

    @property
    def match_options(self) -> RawOptions:
        numbers = (each for each in self.game.options.declared.values() if isinstance(each, Number))
        alone = {each.key: each.default_for_singles for each in numbers if each.default_for_singles}
        return self.game.clean_options({**({} if self.in_pairs else alone), **self.options})

    @property
    def rules(self) -> Rules:
        settings: RawOptions
        if self.in_pairs:
            key, settings = Mixer.key, {"pairing": self.pairing, "large_tables": self.large_tables}
        else:
            key, settings = Qualifying.key, {"sides": self.seats_at_a_table}
        spec = StageSpec(format=key, settings={**settings, "rounds": self.rounds})
        return Rules(team_size=1, options=self.match_options, stages=[spec])

    @property
    def as_cutthroat(self) -> "NightSetup":
        """Singles score more slowly, so it leaves out the length that was meant for pairs."""
        kept = {key: v for key, v in self.options.items() if key != self.game.length_option}
        return replace(self, pairing=ALONE, options=kept)


def last_setup(club: Club, game: Game | None = None) -> NightSetup:
    """With the closing time as it was in the end. Another game keeps only that."""
    closes = club.tournaments.order_by("-pk").values_list("closing_time", flat=True).first()
    last = NightSetup(**club.night_setup, closing_time=closes)
    if game and game != last.game:
        return NightSetup(game_key=game.key, closing_time=closes)
    return last


def remember(club: Club, setup: NightSetup) -> None:
    stored = asdict(replace(setup, options=dict(setup.options)))
    del stored["closing_time"]
    Club.objects.filter(pk=club.pk).update(night_setup=stored)
