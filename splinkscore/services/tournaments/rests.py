"""Keeping the rests on a single table when someone joins or leaves a round robin."""

from collections import defaultdict

from django.utils.translation import gettext as _

from splinkscore.brackets.graph import FixturePlan
from splinkscore.brackets.rests import order_with_rests
from splinkscore.models import Fixture, Stage
from splinkscore.queries.tournaments.stage_data import load_stage_data
from splinkscore.services.author import Author
from splinkscore.services.progression.results import log_and_advance
from splinkscore.services.tournaments.draws import save_plans


def restore_rests(stage: Stage, author: Author) -> None:
    """Pairs that still wait change places within their group. The stage must be up to date."""
    if not stage.format.any_order or stage.tournament.table_count != 1:
        return
    stored = load_stage_data(stage)
    plans = {key: fixture.plan for key, fixture in stored.fixtures.items()}
    last: dict[str, Fixture] = {}
    movable: dict[str, list[Fixture]] = defaultdict(list)
    for fixture in sorted(stored.fixtures.values(), key=lambda fixture: fixture.pk):
        if fixture.result and fixture.called_at is None:
            continue  # a bye or a walkover, which takes no turn on the table
        if fixture.status != Fixture.Status.WAITING or fixture.key in stored.matches:
            # Nothing moves ahead of a match that its players have been told of.
            last[fixture.section], movable[fixture.section] = fixture, []
        elif not (fixture.options or fixture.no_shows or fixture.ruling):
            movable[fixture.section].append(fixture)
    for section, fixtures in movable.items():
        resting = last[section].stored_state.seeds if section in last else ()
        order = order_with_rests([fixture.stored_state.seeds for fixture in fixtures], resting)
        for fixture, at in zip(fixtures, order, strict=True):
            plans[fixture.key] = FixturePlan(fixture.key, fixtures[at].plan.sources)
    if any(plans[key] != fixture.plan for key, fixture in stored.fixtures.items()):
        save_plans(stored, list(plans.values()))
        text = _("Put the later matches in a new order, so that people rest between theirs.")
        log_and_advance(stage.tournament, author, text, confirm=True)
