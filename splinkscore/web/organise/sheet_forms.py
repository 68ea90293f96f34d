"""The two ways to type in a paper sheet: box by box, or only its totals."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from splinkscore.games.game import by_side
from splinkscore.models import Match
from splinkscore.services.matches import sheets
from splinkscore.services.matches.sheet_checks import box_name, total_name

SPARE_ROUNDS = 30
"""The most empty rows. The page shows one of them at a time."""
BOX = {"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}


class SheetForm(forms.Form):
    ended_early = forms.BooleanField(
        label=gettext_lazy("Time was called: it ends on these rounds"), required=False
    )

    def __init__(self, match: Match, data: Any = None) -> None:
        scoring, options = match.game.scoring, match.options
        initial: dict[str, Any] = {
            box_name(round_.number, seat): scoring.write_box(options, facts)
            for round_ in match.counted_rounds
            for seat, facts in enumerate(round_.facts)
            if facts
        }
        initial["ended_early"] = bool(match.stopped_after) and not match.has_final_totals
        super().__init__(data, initial=initial)
        self.match, self.seats = match, match.seats
        most = match.rounds_played + SPARE_ROUNDS
        fixed = None if scoring.goal(options) else scoring.last_round(options)
        self.numbers = range(1, min(fixed or most, most) + 1)
        for number in self.numbers:
            for seat in self.seats:
                label = _("Round %(round)d, %(name)s") % {"round": number, "name": seat}
                widget = forms.TextInput(BOX | {"aria-label": label})
                field = forms.CharField(required=False, max_length=20, widget=widget)
                self.fields[box_name(number, seat.position)] = field

    @property
    def rows(self) -> Iterator[list[forms.BoundField]]:
        for number in self.numbers:
            yield [self[box_name(number, seat.position)] for seat in self.seats]

    @property
    def rows_by_side(self) -> list[list[list[forms.BoundField]]]:
        return [by_side(self.match.shape, row) for row in self.rows]

    def save(self, **how: Any) -> None:
        rounds = [[self.cleaned_data[box.name] for box in row] for row in self.rows]
        while rounds and not any(rounds[-1]):
            rounds.pop()
        sheets.enter_sheet(self.match, rounds, ended_early=self.cleaned_data["ended_early"], **how)


class TotalsForm(forms.Form):
    def __init__(self, match: Match, data: Any = None) -> None:
        super().__init__(data)
        self.match = match
        for side in match.sides.all():
            fault = _("%s: Type the total, as a whole number.") % side.name
            self.fields[total_name(side.position)] = forms.IntegerField(
                label=side.name,
                initial=side.total if match.has_final_totals else None,
                error_messages={"required": fault, "invalid": fault},
                # A phone's number pad may have no minus.
                widget=forms.TextInput(BOX),
            )

    def save(self, **how: Any) -> None:
        sheets.enter_totals(self.match, [self.cleaned_data[name] for name in self.fields], **how)
