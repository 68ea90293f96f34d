"""How long a tournament will take, and what else would fit the day."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from splinkscore.brackets.chain import StagePlan, check_chain, field_sizes
from splinkscore.brackets.seeding import tables_for
from splinkscore.brackets.suggestions import Suggestion, estimate, suggest
from splinkscore.errors import InvalidInput
from splinkscore.models import Stage, Tournament
from splinkscore.options import Choice, Number, Option, Options, Order, Switch
from splinkscore.queries.tournaments.desk import match_minutes


class Outlook(NamedTuple):
    warnings: list[str]
    minutes: int | None = None


def outlook(tournament: Tournament, stages: Sequence[Stage], count: int) -> Outlook:
    chain = [stage.plan for stage in stages]
    if count < 2:
        return Outlook([])
    try:
        warnings = check_chain(chain, count)
    except InvalidInput as refusal:
        return Outlook([str(refusal)])
    tables = tournament.table_count or tables_for(count, 2)
    minutes = sum(
        estimate([stage.plan], size, tables=tables, match_minutes=match_minutes(tournament, stage))
        for stage, size in zip(stages, field_sizes(chain, count), strict=True)
    )
    return Outlook(warnings, minutes)


def suggestions(
    tournament: Tournament, count: int, *, tables: int, hours: float, sides: int
) -> list[Suggestion]:
    shape = [tournament.team_size] * sides
    tournament.game.check_shape(shape)
    minutes = tournament.match_minutes or tournament.game.scoring.minutes(tournament.options, shape)
    return suggest(count, tables=tables, hours=hours, match_minutes=minutes, sides=sides)


def describe(plan: StagePlan) -> list[str]:
    """A stage's settings as short phrases, without its tiebreaks."""
    phrases = [_("The best %d") % plan.takes] if plan.takes else []
    for key, setting in plan.settings.declared.items():
        value = plan.settings[key]
        if not setting.offered:
            continue
        if isinstance(setting, Choice) and value != setting.default:
            phrases.append(f"{_(setting.label)}: {_(setting.choices[value])}")
        elif value and isinstance(setting, Switch):
            phrases.append(_(setting.label))
        elif value and isinstance(setting, Number) and not value == setting.default == 1:
            phrases.append(f"{_(setting.label)}: {value}")
    return phrases


def describe_changes(subject: str, before: Options, after: Options) -> list[str]:
    """A sentence for each setting or match option that differs."""
    message = _("%(subject)s: “%(label)s” goes from %(old)s to %(new)s.")
    return [
        message
        % {
            "subject": subject,
            "label": _(option.label),
            "old": _in_words(option, before[key]),
            "new": _in_words(option, after[key]),
        }
        for key, option in after.declared.items()
        if before[key] != after[key]
    ]


def _in_words(option: Option[Any], value: Any) -> str:
    if isinstance(option, Switch):
        return _("on") if value else _("off")
    if isinstance(option, Choice | Order):
        keys = [value] if isinstance(option, Choice) else value
        return _("“%s”") % ", ".join(_(option.choices[key]) for key in keys) if keys else _("none")
    return _("empty") if value is None else str(value)


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if not hours:
        return _("%d min") % rest
    if not rest:
        return ngettext("%d hour", "%d hours", hours) % hours
    return _("%(hours)d h %(minutes)d min") % {"hours": hours, "minutes": rest}
