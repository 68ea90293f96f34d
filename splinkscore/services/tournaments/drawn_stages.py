"""Changing a stage that has been drawn, in what it has not played."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from splinkscore.brackets.progress import Draw
from splinkscore.brackets.replanning import change_settings
from splinkscore.errors import Conflict
from splinkscore.models import Fixture, Match, RemovedMatch, Round, Stage
from splinkscore.queries.tournaments.next_stage import has_begun
from splinkscore.queries.tournaments.planning import describe_changes
from splinkscore.queries.tournaments.stage_data import StageData, load_stage_data
from splinkscore.services.progression.notices import Notice
from splinkscore.services.tournaments.draws import save_plans
from splinkscore.services.tournaments.match_terms import update_matches_to_come

CHANGED = ("settings", "options", "final_options")


def changes_between(stage: Stage, wanted: Stage) -> list[str]:
    """A sentence for each thing that `wanted` does otherwise."""
    lines = describe_changes(str(stage), stage.settings, wanted.settings)
    to_come = _("%s, matches that have not begun") % stage
    lines += describe_changes(to_come, stage.match_options, wanted.match_options)
    if stage.final_options != wanted.final_options and not stage.format.has_standings:
        lines += describe_changes(
            _("The final"), stage.final_match_options, wanted.final_match_options
        )
    return lines


def change_drawn_stage(stage: Stage, wanted: Stage) -> list[str]:
    """Give it the settings and options of `wanted`. Returns the losses. `advance` must follow."""
    if all(getattr(stage, name) == getattr(wanted, name) for name in CHANGED):
        return []
    following = stage.tournament.stages.filter(position=stage.number).first()
    if following and has_begun(following):
        message = _("Stage %(next)d has begun, so stage %(number)d can no longer be changed.")
        raise Conflict(message % {"next": following.number, "number": stage.number})
    stored = load_stage_data(stage)
    draw = change_settings(stored.draw, stored.facts, wanted.settings, stage.latecomers)
    kept = dict(draw.plans)
    dropped = [fixture for key, fixture in stored.fixtures.items() if key not in kept]
    if Round.objects.filter(match__fixture__in=dropped).exists():
        raise Conflict(_("That would leave out a match that has scores in its history."))
    losses = _reordered(stored, draw) + save_plans(stored, draw.plans, RemovedMatch.Reason.LEFT_OUT)
    _put_in_playing_order(stored, draw)
    for name in CHANGED:
        setattr(stage, name, getattr(wanted, name))
    stage.save(update_fields=CHANGED)
    update_matches_to_come(stage)
    return losses


def _put_in_playing_order(stored: StageData, draw: Draw) -> None:
    """Tables are given out in the order of the rows, and a third-place match precedes the final."""
    added = [key for key, row in stored.fixtures.items() if row.state is None]
    if not added:
        return
    order = [
        plan.key for plan in draw.format.draw(draw.count - stored.stage.latecomers, draw.settings)
    ]
    rows = [stored.fixtures[key] for key in order[order.index(added[0]) :]]
    if not Match.objects.filter(fixture__in=rows).exists():
        Fixture.objects.filter(pk__in=[row.pk for row in rows]).delete()
        for row in rows:
            row.pk = None
        Fixture.objects.bulk_create(rows)


def _reordered(stored: StageData, draw: Draw) -> list[str]:
    """What other tiebreaks do to the standings."""
    if list(draw.format.tiebreaks(draw.settings)) == list(stored.stage.tiebreaks) or draw.count < 2:
        return []
    facts = stored.facts
    states = stored.draw.states(facts)
    before, after = (
        {(row.seed, row.rank) for row in draw.format.standings(draw.count, each, states, facts)}
        for each in (stored.stage.settings, draw.settings)
    )
    if not (moved := len(after - before)):
        return [Notice(_("Nobody moves in the standings so far."))]
    message = ngettext(
        "%d entrant moves in the standings.", "%d entrants move in the standings.", moved
    )
    return [Notice(message % moved)]
