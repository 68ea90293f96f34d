"""Making the draw, editing and publishing it, and taking it back."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.brackets import edits
from splinkscore.brackets.chain import check_chain
from splinkscore.brackets.graph import Plan
from splinkscore.errors import Conflict, Impossible, Unusual
from splinkscore.models import Entrant, Fixture, Match, Round, Stage, Tournament
from splinkscore.models.fixtures import stored_sources
from splinkscore.queries.handover import has_begun
from splinkscore.queries.ledger import Ledger, load_ledger
from splinkscore.services.advancing import advance, conclude
from splinkscore.services.changes import Author, announce_matches, lock_tournament, update_rows
from splinkscore.services.handing_on import clear_stages, draw_missing_lots, open_stage
from splinkscore.services.log import APP, note
from splinkscore.services.stepping import new_fixture
from splinkscore.services.submissions import ask

MOST_NAMED = 20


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
    check_chain([stage.link for stage in stages], len(field))
    if not confirm and (questions := _left_out(tournament)):
        raise Unusual(questions)
    open_stage(stages[0], field)
    tournament.status = Tournament.Status.PLAYING
    tournament.save(update_fields=["status"])
    conclude(tournament, author, _("Made the draw for %d entrants.") % len(field))


def _left_out(tournament: Tournament) -> list[str]:
    absent = tournament.entrants.filter(checked_in=False).values_list("team__name", flat=True)
    lists = {
        _("Not checked in, so left out of the draw: %s."): absent if tournament.check_in else [],
        _("Still without a partner: %s."): tournament.singles.values_list("name", flat=True),
    }
    return [message % _some(list(names)) for message, names in lists.items() if names]


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:MOST_NAMED]) + (", …" if names[MOST_NAMED:] else "")


@transaction.atomic
def undo_start(tournament: Tournament, *, author: Author = APP) -> None:
    """Go back to set-up, for the team that was forgotten."""
    tournament = lock_tournament(tournament)
    if Round.objects.filter(match__fixture__stage__tournament=tournament).exists():
        raise Conflict(_("Rounds have been entered, so the draw can no longer be taken back."))
    clear_stages(list(tournament.stages.all()))
    tournament.entrants.update(place=None, withdrawn=False)
    tournament.status = Tournament.Status.SETUP
    tournament.save(update_fields=["status"])
    note(tournament, author, _("Took the draw back."))


@transaction.atomic
def publish_draw(tournament: Tournament, *, author: Author) -> None:
    """Asking again changes nothing."""
    tournament = lock_tournament(tournament)
    if Fixture.objects.filter(stage__tournament=tournament, draft=True).update(draft=False):
        conclude(tournament, author, _("Published the draw."))


@transaction.atomic
def swap_entrants(one: Entrant, other: Entrant, *, author: Author) -> None:
    """In the latest stage that is drawn."""
    tournament = lock_tournament(one.tournament)
    ledger = load_ledger(current_stage(tournament))
    seeds = (ledger.seed_of(entrant.pk) or 0 for entrant in (one, other))
    save_plans(ledger, edits.swap(ledger.draw, ledger.facts, *seeds).plans)
    text = _("Swapped %(one)s and %(other)s in the draw.") % {"one": one, "other": other}
    conclude(tournament, author, text)


@transaction.atomic
def draw_again(tournament: Tournament, *, author: Author) -> None:
    """Draw the latest round, or a stage that has not begun, from the results as they are now."""
    tournament = lock_tournament(tournament)
    stage = current_stage(tournament)
    if stage.position and not has_begun(stage):
        clear_stages([stage])
    else:
        ledger = load_ledger(stage)
        save_plans(ledger, edits.take_back_round(ledger.draw, ledger.facts).plans)
    conclude(tournament, author, _("Had the latest round drawn again."))


@transaction.atomic
def draw_lots(
    stage: Stage,
    level: Sequence[Entrant],
    *,
    author: Author,
    in_order: bool = False,
    confirm: bool = False,
) -> None:
    """Part level entrants: at random or, with `in_order`, as they drew at the desk."""
    tournament = lock_tournament(stage.tournament)
    ledger = load_ledger(tournament.stages.get(position=stage.position))
    seeds = [ledger.seed_of(entrant.pk) or 0 for entrant in level]
    if len(set(seeds)) < max(len(seeds), 2) or not all(seeds):
        raise Impossible(_("Name two or more entrants of this stage, each once."))
    draw_missing_lots(ledger, seeds, author, in_order=in_order)
    ask(advance(stage), confirm)


def current_stage(tournament: Tournament) -> Stage:
    if stage := tournament.stages.exclude(status=Stage.Status.PLANNED).last():
        return stage
    raise Conflict(_("The draw has not been made yet."))


def save_plans(ledger: Ledger, plans: Sequence[Plan]) -> None:
    """Make the stored draw equal an edited one."""
    wanted = dict(plans)
    dropped = [fixture.pk for key, fixture in ledger.fixtures.items() if key not in wanted]
    if Round.objects.filter(match__fixture__in=dropped).exists():
        raise Conflict(_("This round has scores in its history, so it cannot be drawn again."))
    announce_matches(Match.objects.filter(fixture__in=dropped))
    Fixture.objects.filter(pk__in=dropped).delete()

    changed = [f for k, f in ledger.fixtures.items() if k in wanted and f.plan.sources != wanted[k]]
    for fixture in changed:
        fixture.sources = stored_sources(wanted[fixture.key])
    update_rows(Fixture, changed, ["sources"])
    draft = any(fixture.draft for fixture in ledger.fixtures.values())
    added = [
        new_fixture(ledger.stage, p, draft=draft) for p in plans if p.key not in ledger.fixtures
    ]
    ledger.fixtures |= {fixture.key: fixture for fixture in Fixture.objects.bulk_create(added)}
