"""What an organiser decides about one fixture."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from splinkscore.brackets.edits import check_ruling
from splinkscore.brackets.states import FixtureState
from splinkscore.errors import Conflict, InvalidInput
from splinkscore.models import Entrant, Fixture
from splinkscore.queries.tournaments.stage_data import StageData, load_stage_part
from splinkscore.services.author import Author
from splinkscore.services.confirmation import require_confirmation
from splinkscore.services.live_updates import announce_matches
from splinkscore.services.locks import lock_tournament
from splinkscore.services.progression.results import advance_from
from splinkscore.services.tournaments.log import write_log


@transaction.atomic
def set_no_shows(
    fixture: Fixture, absent: Sequence[Entrant], *, author: Author, confirm: bool = False
) -> None:
    """Say who did not come, or nobody to take it back. The others get a walkover or play on."""
    stored, fixture, state = _lock(fixture)
    seeds = sorted(set(_seeds(stored, state, absent)))
    if seeds == fixture.no_shows:
        return
    if state.contested and not set(seeds) <= set(fixture.no_shows):
        raise Conflict(_("This match has a result. Undo its last round or its ruling first."))
    fixture.no_shows = seeds
    fixture.save(update_fields=["no_shows"])
    if absent:
        text = _("Marked %(names)s as absent from match %(number)d.")
    else:
        text = _("Took back the no-shows of match %(number)d.")
    _log_decision(fixture, author, text, absent, confirm)


@transaction.atomic
def rule(
    fixture: Fixture, order: Sequence[Entrant], *, author: Author, confirm: bool = False
) -> None:
    """Set the order of all sides, or of the level ones. An empty list takes the ruling back."""
    stored, fixture, state = _lock(fixture)
    ruling = list(check_ruling(state, _seeds(stored, state, order))) if order else []
    if ruling == fixture.ruling:
        return
    match = stored.matches.get(fixture.key)
    fixture.ruling, fixture.signed = ruling, match.leaders if match else []
    fixture.save(update_fields=["ruling", "signed"])
    if order:
        text = _("Ruled the order of match %(number)d: %(names)s.")
    else:
        text = _("Took back the ruling on match %(number)d.")
    _log_decision(fixture, author, text, order, confirm)


@transaction.atomic
def sign_off(fixture: Fixture, *, author: Author, confirm: bool = False) -> None:
    """Let a finished match count. Asking again changes nothing."""
    stored, fixture, _state = _lock(fixture)
    match = stored.matches.get(fixture.key)
    if not match or not match.places:
        raise Conflict(_("This match is not finished, so there is nothing to sign off."))
    if fixture.signed != match.leaders:
        fixture.signed = match.leaders
        fixture.save(update_fields=["signed"])
        _log_decision(fixture, author, _("Signed off match %(number)d."), [], confirm)


def _lock(fixture: Fixture) -> tuple[StageData, Fixture, FixtureState]:
    tournament = lock_tournament(fixture.stage.tournament)
    stage = tournament.stages.filter(fixtures=fixture).first()
    if stage is None:
        raise Conflict(_("That match has been drawn again meanwhile."))
    stored = load_stage_part(stage, [fixture.pk])
    fixture = stored.fixtures[fixture.key]
    if fixture.draft:
        raise Conflict(_("Publish the draw first."))
    if fixture.number is None:
        raise Conflict(_("A bye needs no decision."))
    return stored, fixture, fixture.stored_state


def _seeds(stored: StageData, state: FixtureState, entrants: Sequence[Entrant]) -> list[int]:
    seeds = dict(zip(stored.entrants(state.seeds), state.seeds, strict=True))
    for entrant in entrants:
        if entrant.pk not in seeds:
            raise InvalidInput(_("%s is not in this match.") % entrant)
    return [seeds[entrant.pk] for entrant in entrants]


def _log_decision(
    fixture: Fixture, author: Author, text: str, entrants: Sequence[Entrant], confirm: bool
) -> None:
    # Void matches too: their pages say how the fixture was decided.
    announce_matches(fixture.matches.all())
    details = {"number": fixture.number, "names": ", ".join(map(str, entrants))}
    write_log(fixture.stage.tournament, author, text % details)
    require_confirmation(advance_from(fixture, author), confirm)
