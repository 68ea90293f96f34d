"""The changes of plan that would shorten the day, and by how much."""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from splinkscore.brackets.formats.base import MAIN
from splinkscore.brackets.replanning import CHANGEABLE, change_settings, planned_rounds
from splinkscore.brackets.states import FixtureKey
from splinkscore.errors import Conflict
from splinkscore.models import Stage
from splinkscore.options import Switch
from splinkscore.queries.tournaments.forecast import Forecast, roughly
from splinkscore.queries.tournaments.next_stage import has_begun
from splinkscore.queries.tournaments.planning import describe_changes
from splinkscore.queries.tournaments.stage_data import load_stage_data


class Saving(NamedTuple):
    key: str
    title: str
    detail: str
    stages: Sequence[Stage]
    """The whole chain as it would be. Nothing is saved."""
    minutes: int = 0
    gives_an_end: bool = False


def savings(forecast: Forecast) -> list[Saving]:
    """The smallest first. Those that save no time are left out, unless they give the day an end."""
    stages = forecast.stages
    ideas = [*_shorter_matches(forecast), *_without_last_stage(stages)]
    for stage, size in zip(stages, forecast.sizes(stages), strict=True):
        if not stage.over:
            ideas += _fewer_matches(stages, stage, size)
    left = forecast.minutes_with(stages)
    timed = (s._replace(minutes=roughly(left - forecast.minutes_with(s.stages))) for s in ideas)
    return sorted((s for s in timed if s.minutes > 0 or s.gives_an_end), key=lambda s: s.minutes)


def _changed(stage: Stage, **values: Any) -> Stage:
    changed = copy(stage)
    for name, value in values.items():
        setattr(changed, name, value)
    return changed


def _fewer_matches(stages: Sequence[Stage], stage: Stage, size: int) -> Iterator[Saving]:
    stored = load_stage_data(stage)
    ideas: list[tuple[str, Any, str]] = [
        (key, False, _("Leave out “%s”") % _(setting.label))
        for key, setting in stage.settings.declared.items()
        if key in CHANGEABLE and isinstance(setting, Switch) and stage.settings[key]
    ]
    rounds = planned_rounds(stage.format, size, stage.settings)
    if stage.format.by_round:
        in_play = max((key.round for key in stored.fixtures), default=0)
        for last in ({rounds - 1, min(in_play, rounds - 1)} if rounds else {in_play}) - {0}:
            name = stage.format.round_name(size, FixtureKey(MAIN, last, 1))
            ideas.append(("rounds", last, _("Make “%s” the last") % name))
    for key, value, title in ideas:
        changed = _changed(stage, settings={**stage.settings, key: value})
        try:
            if stage.drawn:
                change_settings(stored.draw, stored.facts, changed.settings, stage.latecomers)
        except Conflict:
            continue
        (detail,) = describe_changes(str(stage), stage.settings, changed.settings)
        chain = [changed if each is stage else each for each in stages]
        yield Saving(
            f"{stage.number}-{key}-{value}",
            title,
            detail,
            chain,
            gives_an_end=key == "rounds" and not rounds,
        )


def _shorter_matches(forecast: Forecast) -> Iterator[Saving]:
    stages = forecast.stages
    to_come = [stage for stage in stages if not stage.over]
    if not to_come:
        return
    length, first, last = forecast.tournament.game.get_length_option(), to_come[0], to_come[-1]
    message = _("“%(label)s” goes from %(old)d to %(new)d in matches that have not begun.")

    def detail(old: int, new: int) -> str:
        return message % {"label": _(length.label), "old": old, "new": new}

    usual = first.match_options[length.key]
    lengths = {n for n in (*length.suggestions, usual // 2) if length.least <= n < usual}
    for shorter in sorted(lengths, reverse=True):
        chain = [
            _changed(stage, options=stage.options | {length.key: shorter})
            if not stage.over and stage.match_options[length.key] > shorter
            else stage
            for stage in stages
        ]
        if forecast.match_minutes(chain[first.position]) < forecast.match_minutes(first):
            yield Saving(f"matches-{shorter}", _("Shorter matches"), detail(usual, shorter), chain)
            break
    final, rest = last.final_match_options[length.key], last.match_options[length.key]
    if final > rest:
        options = {key: value for key, value in last.final_options.items() if key != length.key}
        chain = [*stages[:-1], _changed(last, final_options=options)]
        yield Saving("final", _("A final no longer than the rest"), detail(final, rest), chain)


def _without_last_stage(stages: Sequence[Stage]) -> Iterator[Saving]:
    last = stages[-1]
    if last.position and not has_begun(last):
        title = _("Leave out stage %(number)d, %(name)s") % {"number": last.number, "name": last}
        detail = _("The stage before it decides the places.")
        yield Saving(f"{last.number}-stage", title, detail, stages[:-1])
