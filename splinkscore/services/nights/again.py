"""Run it again, for a night: the next one starts from an earlier one's set-up."""

from splinkscore.brackets.formats.mixer import Mixer
from splinkscore.brackets.formats.qualifying import Qualifying
from splinkscore.models import Tournament
from splinkscore.services.nights.setup import ALONE, NightSetup
from splinkscore.services.tournaments.again import rules_to_copy


def setup_like(night: Tournament) -> NightSetup | None:
    """As it was when it began. None if it was not one that **Start a night** could make."""
    rules = rules_to_copy(night)
    [stage, *later] = rules.stages
    if later or rules.team_size != 1 or stage.format not in (Mixer.key, Qualifying.key):
        return None
    return NightSetup(
        game_key=night.game_key,
        pairing=stage.settings.get("pairing", ALONE),
        rounds=stage.settings["rounds"],
        closing_time=night.closing_time,
        large_tables=stage.settings.get("large_tables", False),
        table_size=stage.settings.get("sides"),
        options={**rules.options, **stage.options},
    )
