"""Changing several things about one entrant at once, as their page and the API do."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from splinkscore.models import Entrant
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.live_updates import announce_tournament
from splinkscore.services.model_fields import clean_values
from splinkscore.services.players.records.steps import lock_records
from splinkscore.services.tournaments import absences, entrants, lineups, venue
from splinkscore.services.tournaments.log import APP


@transaction.atomic
def edit_entrant(
    entrant: Entrant, changes: Mapping[str, Any], *, author: Author = APP, confirm: bool = False
) -> None:
    """`changes` may hold `name`, `players`, `people`, `seed`, `checked_in` and any `EDITABLE`."""
    lock_records()
    entrant = entrants.lock_entrant(entrant)
    old = entrant.team.entered
    players, people = tuple(changes.get("players", old.players)), tuple(changes.get("people", ()))
    entry = RosterEntry(players, changes.get("name", old.team), people=people)
    lineups.retype(entrant, entry, author=author, confirm=confirm)
    if changes.get("seed") not in (None, entrant.seed):
        entrants.move_entrant(entrant, changes["seed"])
    if "pinned_table" in changes:
        venue.pin(entrant, changes["pinned_table"], author=author)
    if plain := clean_values(Entrant, changes, set(Entrant.EDITABLE) - {"pinned_table"}):
        Entrant.objects.filter(pk=entrant.pk).update(**plain)
        announce_tournament(entrant.tournament)
    if "checked_in" in changes:
        absences.check_in(entrant, present=changes["checked_in"], author=author)
