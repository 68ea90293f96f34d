"""Run it again: a new event with an old one's set-up, and those of its people who come."""

import datetime
from collections.abc import Collection, Sequence
from dataclasses import replace

from django.db.models import QuerySet

from splinkscore.brackets.formats import get_format
from splinkscore.models import Entrant, Logo, Tournament, User
from splinkscore.options import Options, RawOptions
from splinkscore.queries.players.public_names import lineups_of
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.model_fields import values_of
from splinkscore.services.players import records
from splinkscore.services.seasons.leagues import count_night
from splinkscore.services.submissions import creation_key
from splinkscore.services.tournaments.entrants import add_entrants
from splinkscore.services.tournaments.logos import store_logo
from splinkscore.services.tournaments.setup import Rules, StageSpec, create_tournament
from splinkscore.services.tournaments.stages import stage_specs


def rules_to_copy(tournament: Tournament) -> Rules:
    """As they were at the draw, less the settings that only keep an old event on its old rules."""
    planned = [StageSpec(**spec) for spec in tournament.planned_stages] or stage_specs(tournament)
    options = tournament.options_class
    stages = [
        replace(
            spec,
            settings=_offered(get_format(spec.format).settings, spec.settings),
            options=_offered(options, spec.options),
            final_options=_offered(options, spec.final_options),
        )
        for spec in planned
    ]
    return Rules(
        team_size=tournament.team_size, options=_offered(options, tournament.options), stages=stages
    )


def _offered(kind: type[Options], values: RawOptions) -> RawOptions:
    dropped = {key for key, option in kind.declared.items() if not option.offered}
    return {key: value for key, value in values.items() if key not in dropped}


def regulars_of(tournament: Tournament) -> dict[Entrant, RosterEntry]:
    """Its entrants as they would enter again, but for bots and the anonymised. In seed order."""
    entrants: QuerySet[Entrant] = tournament.entrants.select_related("team").order_by("seed")
    lineups = lineups_of(entrants, reveal=True)
    return {
        entrant: RosterEntry(
            tuple(profile.name for profile in lineup.profiles),
            entrant.team.entered_own_name,
            people=tuple(profile.pk for profile in lineup.profiles),
        )
        for entrant in entrants
        if (lineup := lineups.get(entrant.pk)) and not any(p.anonymised for p in lineup.profiles)
    }


@records.editing()
def run_again(
    old: Tournament,
    name: str,
    date: datetime.date | None,
    coming: Collection[Entrant],
    *,
    author: Author,
    submission: str | None = None,
) -> Tournament:
    """The copy is not drawn. It has no staff but its maker, and no season but a club's league."""
    organiser: User | None = None if old.club else author.user
    submission = submission and f"{old.public_id}:{submission}"
    key = creation_key(organiser, submission)
    if key and (made := Tournament.objects.filter(submission=key).first()):
        return made
    details = {**values_of(old, (*Tournament.EDITABLE, "sign_up")), "name": name, "date": date}
    new = create_tournament(
        organiser,
        old.game,
        details,
        rules_to_copy(old),
        submission=submission,
        is_demo=old.is_demo,
        club=old.club,
    )
    Tournament.objects.filter(pk=new.pk).update(**values_of(old, ("online", "closing_time")))
    if logo := Logo.objects.filter(tournament=old).first():
        store_logo(new, logo.encoded)
    regulars = {each: entry for each, entry in regulars_of(old).items() if each in coming}
    added = add_entrants(new, list(regulars.values()), author=author, confirm=True)
    _copy_needs(list(regulars), added)
    if old.club:
        count_night(old.club, new)
    new.refresh_from_db()
    return new


def _copy_needs(before: Sequence[Entrant], added: Sequence[Entrant]) -> None:
    """Someone who could not move between tables still cannot, and a hidden team stays hidden."""
    for old, new in zip(before, added, strict=True):
        if old.team.private_name:
            new.team.set_own_name(old.team.private_name, hidden=True)
            new.team.save(update_fields=["name", "own_name", "private_name"])
        if any((values := values_of(old, Entrant.EDITABLE)).values()):
            Entrant.objects.filter(pk=new.pk).update(**values)
