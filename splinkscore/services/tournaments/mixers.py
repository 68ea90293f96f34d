"""A mixer's own actions: resting, keeping two players together or apart, and giving levels.

Arriving and leaving are in `absences.py`, as for any format. Each ends in `seat_again`.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from splinkscore.brackets.formats.mixer import Mixer
from splinkscore.brackets.graph import rounds_drawn
from splinkscore.brackets.states import FixtureKey
from splinkscore.errors import Conflict, InvalidInput, Problem
from splinkscore.models import Entrant, Fixture, Match, Player, Single, Stage, Tournament
from splinkscore.queries.nights.lists import night_stage
from splinkscore.queries.tournaments.seatings import mixer_of
from splinkscore.queries.tournaments.stage_data import StageData, load_stage_data
from splinkscore.services.author import Author
from splinkscore.services.progression.results import log_and_advance
from splinkscore.services.tournaments.draws import save_plans
from splinkscore.services.tournaments.entrants import lock_entrant
from splinkscore.services.tournaments.log import note
from splinkscore.services.tournaments.venue import requeue

SETTLED_AFTER = timedelta(minutes=3)
"""Scores often come only when a match is over, so by now a table is taken to be playing."""
MOST_WISHES = 100


@transaction.atomic
def rest(
    entrant: Entrant, *, number: int | None = None, author: Author, confirm: bool = False
) -> int:
    """Sit out one round: `number`, or else the first that they would play and have not begun.

    Returns the round. Asking again changes nothing.
    """
    entrant = lock_entrant(entrant)
    stage = _resting_in(entrant.tournament)
    stored = load_stage_data(stage)
    seed, facts = stored.seed_of(entrant.pk), stored.facts
    if stage.status != Stage.Status.PLAYING or seed is None or entrant.withdrawn:
        raise Conflict(_("%s has no matches to come, so there is none to rest for.") % entrant)
    row, states = stored.seeds[seed - 1], stored.draw.states(facts)
    latest = rounds_drawn(states)
    theirs = next((k for k, s in states.items() if k.round == latest and seed in s.seeds), None)
    begun, settled = _under_way(stored)
    if not stage.format.mixes:  # Only a mixer seats a round again.
        theirs = theirs or max(states)
        begun.add(theirs)
    if number is None:
        first = latest if theirs and theirs not in begun | settled else latest + 1
        number = next((each for each in row.rests if each >= latest), first)
    if number in row.rests:
        return number
    if number < latest or (number == latest and theirs in begun):
        raise Conflict(_("Their match in mixer round %d has begun.") % number)
    if number > min(latest + 1, stage.settings["rounds"] or stage.format.most_rounds):
        raise Conflict(
            _("Mixer round %d is not planned, or is too far ahead to rest for.") % number
        )
    here = [each for each in stored.seeds if not each.withdrawal and number not in each.rests]
    if len(here) <= 2 * stage.format.side_size:
        raise Conflict(_("Without %s there would be too few for a table.") % entrant)
    row.rests = [*row.rests, number]
    row.save(update_fields=["rests"])
    text = _("Let %(name)s rest in mixer round %(number)d.") % {"name": entrant, "number": number}
    _follow(stage, author, text, confirm)
    return number


@transaction.atomic
def cancel_rest(entrant: Entrant, *, author: Author, confirm: bool = False) -> None:
    """They play again as soon as there is a seat. Asking again changes nothing."""
    entrant = lock_entrant(entrant)
    stage = _resting_in(entrant.tournament)
    latest = max(stage.fixtures.values_list("round", flat=True), default=0)
    for row in entrant.stage_seeds.all():
        if (past := [number for number in row.rests if number < latest]) != row.rests:
            entrant.stage_seeds.update(rests=past)
            _follow(stage, author, _("Took back the rest of %s.") % entrant, confirm)


@transaction.atomic
def keep(
    one: Entrant, other: Entrant, *, together: bool | None, author: Author, confirm: bool = False
) -> None:
    """Keep two players together or apart from now on or, with None, neither."""
    one, other = sorted(map(lock_entrant, (one, other)), key=lambda entrant: entrant.pk)
    tournament = one.tournament
    stage, wishes = _mixer(tournament), tournament.seating_wishes
    if one == other:
        raise InvalidInput(Problem(_("Choose two different players."), "other"))
    own = wishes.filter(one=one, other=other)
    if own.values_list("together", flat=True).first() is together:
        return
    own.delete()
    joined = wishes.filter(Q(one__in=(one, other)) | Q(other__in=(one, other)), together=True)
    if together and (taken := joined.first()):
        message = _("%(one)s and %(other)s are kept together already. Undo that first.")
        raise Conflict(message % {"one": taken.one, "other": taken.other})
    if wishes.count() >= MOST_WISHES:
        raise Conflict(_("At most %d pairs can be kept together or apart.") % MOST_WISHES)
    if together is not None:
        wishes.create(one=one, other=other, together=together)
    text = {
        True: _("Kept %(one)s and %(other)s together."),
        False: _("Kept %(one)s and %(other)s apart."),
        None: _("Let %(one)s and %(other)s mix like everyone else."),
    }[together]
    _follow(stage, author, text % {"one": one, "other": other}, confirm)


@transaction.atomic
def set_level(entrant: Entrant, level: int | None, *, author: Author) -> None:
    """What balanced pairing goes by, from the next seating on, until they have a record."""
    entrant = lock_entrant(entrant)
    _mixer(entrant.tournament)
    if level not in (None, *Single.Level.values):
        message = _("A level is 1 for new, 2 for regular or 3 for strong.")
        raise InvalidInput(Problem(message, "level"))
    [player] = entrant.team.players
    if player.level != level:
        Player.objects.filter(pk=player.pk).update(level=level)
        note(entrant.tournament, author, _("Changed the level of %s.") % entrant)


def seat_again(stage: Stage) -> list[str]:
    """If it is a mixer, fit its round in play to who is here now. Returns the losses.

    The tournament must be locked, and the caller then has the stage advanced.
    """
    format_ = stage.format
    if stage.status != Stage.Status.PLAYING:
        return []
    if not isinstance(format_, Mixer):
        return _drop_round_for_one(stage) if stage.tournament.club_id else []
    stored = load_stage_data(stage)
    facts, (begun, settled) = stored.facts, _under_way(stored)
    states = stored.draw.states(facts)
    plans = format_.reseated(
        stage.size, stage.settings, states, facts, begun=begun, settled=settled
    )
    moved = [
        (stored.fixtures[key], seeds)
        for key, seeds in plans
        if key in states and seeds != states[key].seeds
    ]
    losses = save_plans(stored, plans)
    pinned = stage.seeds.exclude(entrant__pinned_table=None)
    pins = dict(pinned.values_list("seed", "entrant__pinned_table"))
    astray = [f.pk for f, seeds in moved if any(pins[s] != f.table for s in pins if s in seeds)]
    requeue(Fixture.objects.filter(pk__in=astray, status=Fixture.Status.CALLED))
    called = Fixture.objects.filter(pk__in=[f.pk for f, _seeds in moved], called_at__isnull=False)
    called.update(called_at=timezone.now())
    return losses


def _drop_round_for_one(stage: Stage) -> list[str]:
    """The last person left at a night gets no walkover, which could undo what was played."""
    if stage != night_stage(stage.tournament) or stage.seeds.filter(withdrawal=None).count() > 1:
        return []
    stored = load_stage_data(stage)
    latest, (begun, _settled) = max(key.round for key in stored.fixtures), _under_way(stored)
    if latest == 1 or any(key.round == latest for key in begun):
        return []
    return save_plans(stored, [plan for plan in stored.draw.plans if plan.key.round < latest])


def _under_way(stored: StageData) -> tuple[set[FixtureKey], set[FixtureKey]]:
    """The fixtures that have begun, and those that probably have though no score says so."""
    matches = Match.objects.filter(fixture__stage=stored.stage, fixture__result="")
    scored = set(matches.filter(rounds__isnull=False).values_list("fixture", flat=True))
    in_rooms = matches.filter(status=Match.Status.PLAYING).exclude(room=None)
    online, long_ago = (
        set(in_rooms.values_list("fixture", flat=True)),
        timezone.now() - SETTLED_AFTER,
    )
    begun, settled = stored.facts.started, set()
    for key, fixture in stored.fixtures.items():
        at_table = fixture.status == Fixture.Status.CALLED and fixture.table
        if fixture.result or fixture.no_shows or fixture.pk in scored:
            begun.add(key)
        elif fixture.pk in online or (at_table and (fixture.called_at or long_ago) < long_ago):
            settled.add(key)
    return begun, settled


def _mixer(tournament: Tournament) -> Stage:
    if stage := mixer_of(tournament):
        return stage
    raise Conflict(_("This is only for a mixer, where partners change from match to match."))


def _resting_in(tournament: Tournament) -> Stage:
    return (night_stage(tournament) if tournament.club_id else None) or _mixer(tournament)


def _follow(stage: Stage, author: Author, text: str, confirm: bool) -> None:
    log_and_advance(stage.tournament, author, text, losses=seat_again(stage), confirm=confirm)
