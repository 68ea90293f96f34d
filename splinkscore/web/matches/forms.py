"""Forms for starting a casual match and for saying who sits in one."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from splinkscore.errors import InvalidInput
from splinkscore.games.chances import Record
from splinkscore.games.game import Game, shape_of
from splinkscore.models import Club, Match, Single
from splinkscore.rosters import RosterEntry
from splinkscore.web.edits import EditForm
from splinkscore.web.forms import OptionsForm, Segments
from splinkscore.web.people import NAMES_ONLY, PersonField

TEAM_SIZES = [(2, gettext_lazy("Teams of two")), (1, gettext_lazy("Cutthroat (singles)"))]
MOST_SEGMENTS = 8


def head_start_field(label: str) -> forms.IntegerField:
    return forms.IntegerField(
        label=label, required=False, widget=forms.NumberInput({"placeholder": "0"})
    )


class SeatFields(forms.Form):
    """A name and a symbol for each seat. A seat with no name is called by its symbol."""

    game: Game
    offers = NAMES_ONLY

    def add_seats(self, symbols: Sequence[str], team_size: int = 1) -> None:
        self.seat_count, self._team_size = len(symbols), team_size
        choices = [(key, _(name)) for key, name in self.game.symbols.items()]
        for seat, symbol in enumerate(symbols):
            self.fields[f"name_{seat}"] = PersonField(
                self.offers, label=_("Player %d") % (seat + 1), required=False
            )
            self.fields[f"name_{seat}"].widget.attrs["placeholder"] = self._unnamed(symbol)
            self.fields[f"symbol_{seat}"] = forms.ChoiceField(
                label=_("Player %d’s symbol") % (seat + 1),
                choices=choices,
                initial=symbol,
                disabled=not self.game.has_symbols,
            )
            for field in (self.fields[f"name_{seat}"], self.fields[f"symbol_{seat}"]):
                field.widget.attrs["aria-label"] = field.label

    def seat_rows(self) -> list[tuple[forms.BoundField, forms.BoundField, int]]:
        """Each seat's two fields, and its side."""
        return [
            (self[f"name_{at}"], self[f"symbol_{at}"], at // self._team_size)
            for at in range(self.seat_count)
        ]

    def _unnamed(self, symbol: str) -> str:
        name = _(self.game.symbols[symbol])
        return name if self.game.has_symbols else _("Player %s") % name

    def symbols(self, count: int) -> list[str]:
        return [self.cleaned_data[f"symbol_{seat}"] for seat in range(count)]

    def names(self, count: int) -> list[str]:
        return [
            self.cleaned_data[f"name_{seat}"] or self._unnamed(symbol)
            for seat, symbol in enumerate(self.symbols(count))
        ]


class TableForm(OptionsForm):
    """How many play, in what teams, to which options."""

    def __init__(self, game: Game, data: Any = None, *, scored_only: bool = False) -> None:
        super().__init__(game, data, scored_only=scored_only)
        self.fields["team_size"] = forms.TypedChoiceField(
            label=_("How are you playing?"),
            choices=[choice for choice in TEAM_SIZES if choice[0] in game.team_sizes],
            coerce=int,
            initial=game.team_sizes[0],
            widget=Segments if len(game.team_sizes) > 1 else forms.HiddenInput,
        )
        self.fields["players"] = forms.TypedChoiceField(
            label=_("How many players?"),
            choices=[(count, count) for count in range(2, game.most_players + 1)],
            coerce=int,
            initial=4,
            widget=Segments if game.most_players <= MOST_SEGMENTS else forms.Select,
        )

    def clean_players(self) -> int:
        count: int = self.cleaned_data["players"]
        size = self.cleaned_data.get("team_size", 1)
        try:
            self.game.check_shape(shape_of(count, size))
        except InvalidInput as refusal:
            message = _("%(count)d players cannot play in teams. %(why)s")
            raise ValidationError(message % {"count": count, "why": refusal}) from refusal
        return count


class NewMatchForm(TableForm, SeatFields):
    club: Club | None = None
    offers = ""

    def __init__(self, game: Game, data: Any = None) -> None:
        super().__init__(game, data, scored_only=True)
        self.suggestions_url = reverse("suggest-fair-match")
        self.add_seats(game.clean_symbols(game.most_players, None))
        for side in range(game.most_players):
            self.fields[f"head_start_{side}"] = head_start_field(_("Side %d") % (side + 1))
        for seat in range(game.most_players):
            self.fields[f"level_{seat}"] = forms.TypedChoiceField(
                label=_("Player %d") % (seat + 1),
                choices=Single.Level.choices,
                coerce=int,
                empty_value=None,
                required=False,
                widget=Segments,
            )

    def level_fields(self) -> list[forms.BoundField]:
        return [self[f"level_{seat}"] for seat in range(self.game.most_players)]

    def has_levels(self) -> bool:
        return any(field.value() for field in self.level_fields())

    def levels(self) -> list[int | None]:
        return [self.cleaned_data[f"level_{seat}"] for seat in range(self.cleaned_data["players"])]

    def records(self) -> list[Record]:
        return [Record(level) for level in self.levels()]

    def head_start_fields(self) -> list[forms.BoundField]:
        return [self[f"head_start_{side}"] for side in range(self.game.most_players)]

    def has_head_starts(self) -> bool:
        return any(field.value() for field in self.head_start_fields())

    def head_starts(self) -> list[int]:
        return [self.cleaned_data[f"head_start_{side}"] or 0 for side in range(len(self.sides()))]

    def sides(self) -> list[RosterEntry]:
        count, size = self.cleaned_data["players"], self.cleaned_data["team_size"]
        names = self.names(count)
        return [RosterEntry(tuple(names[first : first + size])) for first in range(0, count, size)]


class PlayersForm(SeatFields, EditForm):
    def __init__(self, match: Match, data: Any = None) -> None:
        super().__init__(data)
        self.game = match.game
        self.add_seats([seat.symbol for seat in match.seats], match.shape[0])
        for seat in match.seats:
            field = self.fields[f"name_{seat.position}"]
            field.initial, field.disabled = seat.player.name, match.fixture_id is not None
        self.remember()
