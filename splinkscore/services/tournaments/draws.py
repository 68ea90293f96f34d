"""Making the draw, editing and publishing it, and taking it back."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.brackets import edits
from splinkscore.brackets.chain import check_chain
from splinkscore.brackets.graph import FixturePlan
from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput
from splinkscore.models import Entrant, Fixture, RemovedMatch, Round, Stage, Tournament
from splinkscore.models.fixtures import stored_sources
from splinkscore.queries.tournaments.next_stage import has_begun
from splinkscore.queries.tournaments.stage_data import StageData, load_stage_data
from splinkscore.services.author import Author
from splinkscore.services.bulk import update_rows
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.locks import lock_tournament
from splinkscore.services.progression.fixtures import new_fixture
from splinkscore.services.progression.next_stage import clear_stages, draw_missing_lots, open_stage
from splinkscore.services.progression.notices import some
from splinkscore.services.progression.results import advance, log_and_advance
from splinkscore.services.progression.void_matches import remove_fixtures
from splinkscore.services.tournaments.log import APP
from splinkscore.services.tournaments.waiting_list import move_up

Reason = RemovedMatch.Reason


@transaction.atomic
def start_tournament(tournament: Tournament, *, author: Author = APP, confirm: bool = True) -> None:
    """Make the first draw. Asking again changes nothing.

    Without `confirm`, it asks before leaving anyone out.
    """
    tournament = lock_tournament(tournament)
    if tournament.started:
        return
    entrants = tournament.entrants.all()
    present = entrants.filter(checked_in=True) if tournament.check_in else entrants
    field = list(present.values_list("pk", flat=True))
    if len(field) < 2:
        if tournament.check_in:
            raise Conflict(_("A tournament needs at least two entrants who have checked in."))
        raise Conflict(_("A tournament needs at least two entrants."))
    stages = list(tournament.stages.all())
    if stages[0].format.mixes and len(field) < 4:
        raise Conflict(_("A mixer needs at least four players."))
    check_chain([stage.plan for stage in stages], len(field))
    if not confirm and (questions := _left_out(tournament)):
        raise ConfirmationNeeded(questions)
    open_stage(stages[0], field)
    tournament.status = Tournament.Status.PLAYING
    tournament.save(update_fields=["status"])
    log_and_advance(tournament, author, _("Made the draw for %d entrants.") % len(field))


def _left_out(tournament: Tournament) -> list[str]:
    absent = tournament.entrants.filter(checked_in=False).values_list("team__name", flat=True)
    lists = {
        _("Not checked in, so left out of the draw: %s."): absent if tournament.check_in else [],
        _("Still without a partner: %s."): tournament.singles.values_list("name", flat=True),
    }
    return [message % some(names) for message, names in lists.items() if names]


@transaction.atomic
def undo_start(tournament: Tournament, *, author: Author = APP, confirm: bool = False) -> None:
    """Go back to set-up, for the team that was forgotten."""
    tournament = lock_tournament(tournament)
    if Round.objects.filter(match__fixture__stage__tournament=tournament).exists():
        raise Conflict(_("Rounds have been entered, so the draw can no longer be taken back."))
    losses = clear_stages(list(tournament.stages.all()), Reason.TAKEN_BACK)
    if left := tournament.entrants.filter(withdrawn=True).values_list("team__name", flat=True):
        losses.insert(0, _("The withdrawal of %s is undone.") % some(left))
    tournament.entrants.update(place=None, withdrawn=False)
    tournament.status = Tournament.Status.SETUP
    tournament.calls_held = tournament.finished_early = False
    tournament.save(update_fields=["status", "calls_held", "finished_early"])
    text = _("Took the draw back.")
    log_and_advance(tournament, author, text, losses=losses, confirm=_confirmed(author, confirm))
    move_up(tournament)


@transaction.atomic
def publish_draw(tournament: Tournament, *, author: Author) -> None:
    """Asking again changes nothing."""
    tournament = lock_tournament(tournament)
    if Fixture.objects.filter(stage__tournament=tournament, draft=True).update(draft=False):
        log_and_advance(tournament, author, _("Published the draw."))


@transaction.atomic
def swap_entrants(one: Entrant, other: Entrant, *, author: Author, confirm: bool = False) -> None:
    """In the latest stage that is drawn."""
    tournament = lock_tournament(one.tournament)
    stored = load_stage_data(current_stage(tournament))
    seeds = [stored.seed_of(entrant.pk) or 0 for entrant in (one, other)]
    plans = edits.swap(stored.draw, stored.facts, *seeds).plans
    moved = [stored.fixtures[p.key] for p in plans if p != stored.fixtures[p.key].plan]
    for fixture in moved:
        fixture.swapped = sorted({*fixture.swapped, *seeds})
    update_rows(Fixture, moved, ["swapped"])
    save_plans(stored, plans)
    text = _("Swapped %(one)s and %(other)s in the draw.") % {"one": one, "other": other}
    log_and_advance(tournament, author, text, confirm=_confirmed(author, confirm))


@transaction.atomic
def draw_again(tournament: Tournament, *, author: Author, confirm: bool = False) -> None:
    """Draw the latest round, or a stage that has not begun, from the results as they are now."""
    tournament = lock_tournament(tournament)
    stage = current_stage(tournament)
    if stage.position and not has_begun(stage):
        losses = clear_stages([stage], Reason.DRAWN_AGAIN)
    else:
        stored = load_stage_data(stage)
        losses = save_plans(stored, edits.take_back_round(stored.draw, stored.facts).plans)
    text = _("Had the latest matches drawn again.")
    log_and_advance(tournament, author, text, losses=losses, confirm=_confirmed(author, confirm))


def _confirmed(author: Author, confirm: bool) -> bool:
    """The API's edits of a draw take no `confirm`, so only someone at a page is asked."""
    return confirm or not author.in_person


@transaction.atomic
def draw_lots(
    stage: Stage,
    level: Sequence[Entrant],
    *,
    author: Author,
    in_order: bool = False,
    confirm: bool = False,
) -> None:
    """Break a tie by lots: at random or, with `in_order`, as they were drawn at the desk."""
    tournament = lock_tournament(stage.tournament)
    stored = load_stage_data(tournament.stages.get(position=stage.position))
    seeds = [stored.seed_of(entrant.pk) or 0 for entrant in level]
    if len(set(seeds)) < max(len(seeds), 2) or not all(seeds):
        raise InvalidInput(_("Name two or more entrants of this stage, each once."))
    draw_missing_lots(stored, seeds, author, in_order=in_order)
    require_confirmation(advance(stage, author), confirm)


def current_stage(tournament: Tournament) -> Stage:
    if stage := tournament.stages.exclude(status=Stage.Status.PLANNED).last():
        return stage
    raise Conflict(_("The draw has not been made yet."))


def save_plans(
    stored: StageData, plans: Sequence[FixturePlan], reason: str = Reason.DRAWN_AGAIN
) -> list[str]:
    """Make the stored draw equal an edited one. Returns a line for each thing lost."""
    wanted = dict(plans)
    dropped = [fixture.pk for key, fixture in stored.fixtures.items() if key not in wanted]
    if Round.objects.filter(match__fixture__in=dropped).exists():
        raise Conflict(_("These matches have had scores, so they cannot be drawn again."))
    losses = remove_fixtures(Fixture.objects.filter(pk__in=dropped), reason)

    changed = [f for k, f in stored.fixtures.items() if k in wanted and f.plan.sources != wanted[k]]
    for fixture in changed:
        fixture.sources = stored_sources(wanted[fixture.key])
    update_rows(Fixture, changed, ["sources"])
    draft = any(fixture.draft for fixture in stored.fixtures.values())
    added = [
        new_fixture(stored.stage, p, draft=draft) for p in plans if p.key not in stored.fixtures
    ]
    stored.fixtures |= {fixture.key: fixture for fixture in Fixture.objects.bulk_create(added)}
    return losses
