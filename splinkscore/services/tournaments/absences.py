"""Coming late, leaving early, and coming back."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.brackets import edits
from splinkscore.brackets.early_leavers import early_leavers
from splinkscore.brackets.states import FixtureKey
from splinkscore.errors import Conflict
from splinkscore.models import Entrant, Match, Seat, Side, Stage, Tournament
from splinkscore.queries.nights.lists import waits_for_people
from splinkscore.queries.tournaments.next_stage import has_begun
from splinkscore.queries.tournaments.stage_data import StageData, load_stage_data
from splinkscore.rosters import Person, RosterEntry, chosen_in
from splinkscore.services.author import Author
from splinkscore.services.live_updates import announce_matches
from splinkscore.services.locks import lock_tournament
from splinkscore.services.players.links import lock_people
from splinkscore.services.players.teams import delete_unused_teams, team_with_substitute
from splinkscore.services.progression.results import log_and_advance
from splinkscore.services.progression.sides import new_sides
from splinkscore.services.rooms.seat_links import create_seat_links
from splinkscore.services.tournaments.draws import current_stage, save_plans
from splinkscore.services.tournaments.entrants import add_entrants, enter, lock_entrant
from splinkscore.services.tournaments.lineups import substitute_for
from splinkscore.services.tournaments.log import note
from splinkscore.services.tournaments.mixers import seat_again
from splinkscore.services.tournaments.rests import restore_rests


@transaction.atomic
def check_in(entrant: Entrant, *, present: bool = True, author: Author) -> None:
    """After the draw, someone who was left out of it joins as a latecomer."""
    entrant = lock_entrant(entrant)
    tournament, drawn = entrant.tournament, entrant.stage_seeds.exists()
    if drawn and not present:
        raise Conflict(_("%s is in the draw. Withdraw them instead.") % entrant)
    if entrant.checked_in != present:
        Entrant.objects.filter(pk=entrant.pk).update(checked_in=present)
        text = _("Checked in %s.") if present else _("Undid the check-in of %s.")
        note(tournament, author, text % entrant)
    if present and tournament.started and not drawn:
        _admit(tournament, entrant, author)


@transaction.atomic
def check_in_everyone(tournament: Tournament, *, author: Author) -> None:
    tournament = lock_tournament(tournament)
    if tournament.started:
        raise Conflict(_("The draw is made, so check latecomers in one by one."))
    tournament.entrants.update(checked_in=True)
    note(tournament, author, _("Checked everyone in."))


@transaction.atomic
def enter_now(
    tournament: Tournament, entries: Sequence[RosterEntry], *, author: Author, confirm: bool = False
) -> list[Entrant]:
    """Enter all of them, or none. After the draw they are latecomers, who move nobody."""
    lock_people(chosen_in(entries))
    tournament = lock_tournament(tournament)
    if not tournament.started:
        return add_entrants(tournament, entries, author=author, confirm=confirm)
    added = enter(tournament, entries, author=author, confirm=confirm, checked_in=True)
    for entrant in added:
        _admit(tournament, entrant, author)
    return added


def _admit(tournament: Tournament, entrant: Entrant, author: Author) -> None:
    stage = current_stage(tournament)
    # A mixer or a night that ran out of players goes on when another comes.
    may_go_on = (
        not tournament.finished_early if stage.format.mixes else waits_for_people(tournament)
    )
    if stage.position or (stage.over and not may_go_on):
        raise Conflict(_("The first stage is over, so nobody can join any more."))
    stored = load_stage_data(stage)
    late_entry = edits.best_late_entry(stored.draw, stored.facts)
    stage.size, stage.latecomers = late_entry.draw.count, stage.latecomers + 1
    stage.save(update_fields=["size", "latecomers"])
    stage.seeds.create(entrant=entrant, seed=stage.size)
    save_plans(stored, late_entry.draw.plans)
    _mark_missed(stored, stage.size, late_entry.missed)
    text = _("Let %s in after the draw.") % entrant
    log_and_advance(tournament, author, text, losses=seat_again(stage))
    restore_rests(stage, author)


@transaction.atomic
def withdraw(entrant: Entrant, *, author: Author, confirm: bool = False) -> bool:
    """Played results stay on record, and everything else becomes a walkover.

    Returns whether this takes their results out of the standings.
    """
    entrant = lock_entrant(entrant)
    if entrant.withdrawn:
        return False
    if entrant.tournament.finished_early:
        raise Conflict(_("The tournament has been finished, so there is nothing to withdraw from."))
    if not (stages := _stages_of(entrant)):
        raise Conflict(_("%s is not in the draw. Remove them from the list instead.") % entrant)
    for stored, seed in stages:
        row = stored.seeds[seed - 1]
        row.behind = sorted(edits.withdraw(stored.draw, stored.facts, seed))
        row.withdrawal = max(other.withdrawal or 0 for other in stored.seeds) + 1
        row.save(update_fields=["behind", "withdrawal"])
    Entrant.objects.filter(pk=entrant.pk).update(withdrawn=True)
    online = Match.objects.filter(sides__entrant=entrant, status=Match.Status.PLAYING)
    message = _("%(name)s loses the round in play, if there is one, in the room of %(match)s.")
    losses = [
        message % {"name": entrant, "match": match}
        for match in online.exclude(room=None).with_sides()
        if author.in_person and not stages[0][0].stage.format.mixes
    ]
    losses += seat_again(stages[0][0].stage)
    text = _("Withdrew %s.") % entrant
    if left_out := _is_left_out(*stages[-1]):
        text += " " + _("They had played under half, so the standings leave out their results.")
    log_and_advance(entrant.tournament, author, text, losses=losses, confirm=confirm)
    restore_rests(current_stage(entrant.tournament), author)
    return left_out


def _is_left_out(stored: StageData, seed: int) -> bool:
    draw, facts = stored.draw, stored.facts
    if draw.settings.get("early_leavers") != "ignored":
        return False
    return seed in early_leavers(draw.states(facts), facts)


@transaction.atomic
def reinstate(entrant: Entrant, *, author: Author, confirm: bool = False) -> None:
    """Undo a withdrawal. A broken-off match resumes; walkovers that play has built on stay."""
    entrant = lock_entrant(entrant)
    if not entrant.withdrawn:
        return
    stages = _stages_of(entrant)
    following = entrant.tournament.stages.filter(position=len(stages)).first()
    if following and has_begun(following):
        message = _("Stage %(number)d has begun without %(name)s, so the withdrawal stands.")
        raise Conflict(message % {"number": following.number, "name": entrant})
    for stored, seed in stages:
        _mark_missed(stored, seed, edits.reinstate(stored.draw, stored.facts, seed))
    entrant.stage_seeds.update(withdrawal=None, behind=[])
    Entrant.objects.filter(pk=entrant.pk).update(withdrawn=False)
    text = _("Undid the withdrawal of %s.") % entrant
    losses = seat_again(stages[0][0].stage) if stages else []
    log_and_advance(entrant.tournament, author, text, losses=losses, confirm=confirm)
    if stages:
        restore_rests(current_stage(entrant.tournament), author)


@transaction.atomic
def substitute(
    entrant: Entrant,
    position: int,
    name: str,
    person: Person = None,
    *,
    author: Author,
    confirm: bool = False,
) -> None:
    """A new player takes one's place from now on. Finished matches keep who played them."""
    lock_people([person])
    entrant = lock_entrant(entrant)
    old = entrant.team
    joining = substitute_for(entrant, position, name, person, author=author, confirm=confirm)
    leaving, team = old.players[position], team_with_substitute(old, position, joining)
    Entrant.objects.filter(pk=entrant.pk).update(team=team)
    sides = Side.objects.of(entrant).filter(place=None).exclude(match__status="void")
    Seat.objects.filter(side__in=sides, player=leaving).update(player=joining)
    unused = [old.pk, *sides.values_list("team", flat=True)]
    for side in sides:
        Side.objects.filter(pk=side.pk).update(team=new_sides([side.entrant_ids])[0].team_id)
    announce_matches(Match.objects.filter(sides__in=Side.objects.of(entrant)))
    delete_unused_teams(unused)
    create_seat_links(entrant.tournament)
    text = _("Put %(new)s in for %(old)s of %(team)s.")
    details = {"new": joining, "old": leaving, "team": old}
    log_and_advance(entrant.tournament, author, text % details)


def _stages_of(entrant: Entrant) -> list[tuple[StageData, int]]:
    """Each stage that they are drawn in, with their seed there."""
    seeds = dict(entrant.stage_seeds.values_list("stage", "seed"))
    stages: Iterable[Stage] = entrant.tournament.stages.filter(pk__in=seeds)
    return [(load_stage_data(stage), seeds[stage.pk]) for stage in stages]


def _mark_missed(stored: StageData, seed: int, keys: Iterable[FixtureKey]) -> None:
    for key in keys:
        fixture = stored.fixtures[key]
        fixture.no_shows = sorted({*fixture.no_shows, seed})
        fixture.save(update_fields=["no_shows"])
