"""Offering known people wherever a name is typed, and reading which were chosen.

`people.js` offers them on any field with `data-people`. For each name in the field it sends a
value of `chosen_<field>`: a person's id, “new” or “-”, then a space and the name.
"""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from splinkscore.errors import InvalidInput, Problem
from splinkscore.models import Profile, Tournament, User
from splinkscore.names import likeness, tidy
from splinkscore.queries.players import known
from splinkscore.rosters import SOMEONE_NEW, Person, RosterEntry
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.web import access
from splinkscore.web.forms import NameField

NEW, NOBODY = "new", "-"
NAMES_ONLY = "names"


def offering(where: Tournament | str = "") -> dict[str, str]:
    """A field's attributes, for a tournament, a casual match, or `NAMES_ONLY`."""
    return {"data-people": where if isinstance(where, str) else where.public_id}


class PersonField(NameField):
    def __init__(self, where: Tournament | str = "", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.widget.attrs |= offering(where)
        if self.initial:
            self.widget.attrs["data-stored"] = self.initial


@require_safe
@never_cache
def offered(request: HttpRequest) -> HttpResponse:
    visitor, where = access.Visitor.of(request), tidy(request.GET.get("for", "")[:40])
    if where == NAMES_ONLY:
        people = known.own_names(visitor.user)
    else:
        if visitor.user:
            wait_for_records()
        tournament = Tournament.objects.filter(public_id=where).first()
        people = known.people_offered(visitor.user, tournament)
    people = known.with_names(people, visitor.clubs(), visitor.device.matches)
    return JsonResponse({"people": [asdict(each) | {"key": each.key} for each in people]})


def people_by_id(
    user: User | None, ids: Sequence[str | None], tournament: Tournament | None = None
) -> tuple[Person, ...]:
    """Someone whom the user does not know is refused just as a made-up id is."""
    wanted = {each for each in ids if each and each != NEW}
    named = Profile.objects.filter(public_id__in=[each for each in wanted if each.isalnum()])
    pks = {
        key: merged or pk for key, pk, merged in named.values_list("public_id", "pk", "merged_into")
    }
    allowed = known.known_people(user, tournament).filter(pk__in=pks.values())
    if len(pks) < len(wanted) or {*pks.values()} - {*allowed.values_list("pk", flat=True)}:
        message = _("One of those who were chosen is not among your players. Choose again.")
        raise InvalidInput(Problem(message, "people"))
    return tuple(SOMEONE_NEW if each == NEW else pks.get(each or "") for each in ids)


def chosen(
    request: HttpRequest, typed: Sequence[tuple[str, str]], tournament: Tournament | None = None
) -> tuple[Person, ...]:
    """For each (field, name). A choice counts only for the name that it was made for."""
    sent: dict[tuple[str, str], deque[str]] = defaultdict(deque)
    for field in {field for field, _name in typed}:
        for value in request.POST.getlist(f"chosen_{field}"):
            choice, _space, name = value.partition(" ")
            sent[field, likeness(name)].append(choice)
    queues = (sent[field, likeness(name)] for field, name in typed)
    ids = [queue.popleft() if queue else NOBODY for queue in queues]
    user = access.account(request.user)
    return people_by_id(user, [None if each == NOBODY else each for each in ids], tournament)


def with_chosen(
    request: HttpRequest,
    entries: Sequence[RosterEntry],
    fields: str | Sequence[str],
    tournament: Tournament | None = None,
) -> list[RosterEntry]:
    """`fields` is the one field that all the names were typed in, or each name's."""
    names = [name for entry in entries for name in entry.players]
    fields = [fields] * len(names) if isinstance(fields, str) else fields
    people = iter(chosen(request, list(zip(fields, names, strict=False)), tournament))
    return [replace(e, people=tuple(next(people) for _name in e.players)) for e in entries]
