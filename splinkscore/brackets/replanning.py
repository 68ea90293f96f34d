"""Changing a stage's settings after its draw. Only what has not been played is touched."""

from dataclasses import replace
from typing import Any

from splinkscore.brackets.facts import StageFacts
from splinkscore.brackets.formats.base import Format
from splinkscore.brackets.formats.round_by_round import ByRound
from splinkscore.brackets.graph import FixturePlan
from splinkscore.brackets.progress import Draw
from splinkscore.errors import Conflict
from splinkscore.i18n import gettext as _
from splinkscore.options import Options

CHANGEABLE = (
    "rounds",
    "tiebreaks",
    "third_place",
    "plate",
    "second_final",
    "pairing",
    "large_tables",
)
"""Settings that move nobody in a draw. At most they add fixtures at its end, or take some away."""


def planned_rounds(format_: Format[Any], count: int, settings: Options) -> int | None:
    """None if it is not drawn round by round, or goes on until it is finished."""
    return (
        format_.rounds(count, settings) if isinstance(format_, ByRound) else settings.get("rounds")
    )


def replanned(draw: Draw, settings: Options, latecomers: int = 0) -> list[FixturePlan]:
    """The fixtures of `draw` that other settings keep, followed by those that they add."""
    format_, first_count = draw.format, draw.count - latecomers
    if format_.by_round or first_count < 2:
        last = planned_rounds(format_, draw.count, settings)
        return [plan for plan in draw.plans if not last or plan.key.round <= last]
    old, new = (dict(format_.draw(first_count, each)) for each in (draw.settings, settings))
    kept = [plan for plan in draw.plans if plan.key in new or plan.key not in old]
    return kept + [FixturePlan(key, sources) for key, sources in new.items() if key not in old]


def change_settings(draw: Draw, facts: StageFacts, settings: Options, latecomers: int = 0) -> Draw:
    """The draw under other settings, or `Conflict` if that would undo any play."""
    for key, setting in settings.declared.items():
        if key not in CHANGEABLE and settings[key] != draw.settings[key]:
            message = _("“%s” can no longer be changed, because the stage has been drawn.")
            raise Conflict(message % _(setting.label))
    plans = replanned(draw, settings, latecomers)
    if lost := facts.started - {plan.key for plan in plans}:
        name = draw.format.round_name(draw.count, max(lost, key=lambda key: key.round))
        raise Conflict(_("“%s” has begun, so it can no longer be left out.") % name)
    return replace(draw, settings=settings, plans=plans)
