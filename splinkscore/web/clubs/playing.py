"""Starting a club's match: the usual form, filled in with those who are here."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from splinkscore.games import GAMES
from splinkscore.games.chances import Record
from splinkscore.games.game import Game, shape_of
from splinkscore.models import Club, Match, Profile
from splinkscore.options import Number
from splinkscore.queries.clubs.matches import symbols_by_person
from splinkscore.queries.clubs.strengths import records_by_name
from splinkscore.rooms import opening
from splinkscore.services.clubs.taking_in import count_room_for
from splinkscore.services.players.records.worker import wait_for_records
from splinkscore.web import access
from splinkscore.web.clubs.pages import game_asked
from splinkscore.web.matches import casual, fairness
from splinkscore.web.matches.forms import NewMatchForm
from splinkscore.web.people import NAMES_ONLY
from splinkscore.web.rooms.pages import ROOMS_A_NETWORK, ROOMS_A_VISITOR

MATCHES_RECALLED = 10


class ClubMatchForm(NewMatchForm):
    offers = NAMES_ONLY

    def __init__(self, club: Club, game: Game, data: Any = None) -> None:
        super().__init__(game, data)
        self.club: Club = club
        self.suggestions_url = reverse("club-fair-match", args=[club.public_id])
        rated = club.people.filter(ratings__game_key=game.key)
        self.with_record = list(rated.values_list("name", flat=True))

    def clean(self) -> dict[str, Any]:
        for seat in range(self.cleaned_data.get("players", 0)):
            if self.cleaned_data.get(f"name_{seat}") == "":
                self.add_error(f"name_{seat}", _("Give a name, so that the club can keep count."))
        return self.cleaned_data

    def levels(self) -> list[int | None]:
        """The form does not ask about those who have a record."""
        given = zip(self.names(self.cleaned_data["players"]), super().levels(), strict=True)
        return [None if name in self.with_record else level for name, level in given]

    def records(self) -> list[Record]:
        count = self.cleaned_data["players"]
        shape = shape_of(count, self.cleaned_data["team_size"])
        return records_by_name(self.club, self.game, shape, self.names(count), self.levels())

    def fill_in(self, here: Sequence[Profile]) -> None:
        """With last time's seats, symbols and rules, as far as they fit."""
        played = self.club.matches.filter(game_key=self.game.key).order_by("-pk")
        recent = list(played.with_sides()[:MATCHES_RECALLED])
        count = max(len(here), 2)
        sizes = [size for size in self.game.team_sizes if count % size == 0 and count > size]
        alike = [match for match in recent if len(match.seats) == count]
        size = next((m.shape[0] for m in [*alike, *recent] if m.shape[0] in sizes), sizes[0])
        last = next((match for match in recent if match.shape[0] == size), None)
        self.initial.update(self._options(last, size), players=count, team_size=size)

        held = symbols_by_person(recent[0] if recent else None)
        order = {person: seat for seat, person in enumerate(held)}
        here = sorted(here, key=lambda person: order.get(person.pk, len(order)))
        kept = [held[p.pk] for p in here if p.pk in held] if self.game.has_symbols else []
        symbols = [*kept, *(key for key in self.game.symbols if key not in kept)]
        for seat in range(self.seat_count):
            self.fields[f"symbol_{seat}"].initial = symbols[seat]
        for seat, person in enumerate(here):
            self.initial.update({f"name_{seat}": person.name, f"level_{seat}": person.level})

    def _options(self, last: Match | None, size: int) -> dict[str, Any]:
        if last:
            return dict(last.options)
        numbers = [option for option in self.declared if isinstance(option, Number) and size == 1]
        return {option.key: option.default_for_singles or option.default for option in numbers}


def new_match(request: HttpRequest, public_id: str) -> HttpResponse:
    form = _form(request, public_id, request.POST or None)
    if started := casual.start(request, form):
        return started
    wanted = request.GET.getlist("who")
    here = [each for each in form.club.people.order_by("search_key") if each.public_id in wanted]
    if not form.is_bound:
        form.fill_in(here[: form.game.most_players])
    context = {"club": form.club, "form": form, "games": GAMES.values()}
    return render(request, "matches/new.html", context | {"left_out": here[form.seat_count :]})


@require_safe
def suggest(request: HttpRequest, public_id: str) -> HttpResponse:
    return fairness.suggestion(request, _form(request, public_id, request.GET))


@require_POST
def open_room(request: HttpRequest, public_id: str) -> HttpResponse:
    visitor = access.Visitor.of(request)
    club, device = access.club_to_keep(visitor, public_id), visitor.device
    ROOMS_A_NETWORK.spend(request)
    ROOMS_A_VISITOR.spend(request, who=device.identify())
    with transaction.atomic():
        room = opening.for_friends(
            game_asked(request, club), device.who, device.player_name or _("Host")
        )
        count_room_for(club, room)
    return redirect(room)


def _form(request: HttpRequest, public_id: str, data: Any) -> ClubMatchForm:
    club = access.club_to_keep(access.Visitor.of(request), public_id)
    wait_for_records()
    return ClubMatchForm(club, game_asked(request, club), data)
