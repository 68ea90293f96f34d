"""The known people whom a roster's names may be, as its preview offers them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.http import HttpRequest

from splinkscore.models import Tournament
from splinkscore.models.profiles import namesake_key
from splinkscore.queries.players.known import Offer, people_offered
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.web import access


class NameChoice(NamedTuple):
    name: str
    offers: Sequence[Offer]
    selected: str | None


class RosterPeople:
    def __init__(self, request: HttpRequest, tournament: Tournament) -> None:
        wait_for_records()
        self._sent = set(request.POST.getlist("chosen_lines"))
        self._taken: set[str | None] = set()
        self._named = defaultdict(list)
        for offer in people_offered(access.account(request.user), tournament):
            if not offer.here:
                self._named[namesake_key(offer.name)].append(offer)

    def choices(self, names: Sequence[str]) -> list[NameChoice]:
        """For the names that someone known has. The only one of a name is selected, once."""
        found = []
        for name in names:
            if offers := self._named.get(namesake_key(name)):
                sent = [offer for offer in offers if f"{offer.id} {name}" in self._sent]
                likely = offers if len(offers) == 1 and f"- {name}" not in self._sent else []
                free = (offer.id for offer in sent or likely if offer.id not in self._taken)
                self._taken.add(selected := next(free, None))
                found.append(NameChoice(name, offers, selected))
        return found
