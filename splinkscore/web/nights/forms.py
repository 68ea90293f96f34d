"""Forms for starting a night, its closing time, and a table's score."""

from datetime import UTC, datetime, time, timedelta
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from splinkscore.brackets.formats.mixer import Mixer, MixerSettings
from splinkscore.brackets.formats.qualifying import Qualifying
from splinkscore.brackets.mixing.seating import VARIETY
from splinkscore.models import Club, Match
from splinkscore.queries.nights.timetable import next_time
from splinkscore.services.nights.setup import ALONE, NightSetup
from splinkscore.web.clubs.forms import PeopleForm
from splinkscore.web.forms import OptionsForm, Segments, option_field
from splinkscore.web.organise.sheet_forms import TotalsForm

MINUTES_A_DAY = 24 * 60
MOST_ROUNDS = Qualifying.most_rounds


class ClosingForm(forms.Form):
    """The time is typed by the phone's clock, which `closing_time.js` gives the offset of."""

    closing_time = forms.TimeField(
        label=_("The hall closes at"),
        help_text=_("The night then says how many more matches fit. It can stay empty."),
        required=False,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )
    utc_offset = forms.IntegerField(
        required=False, min_value=-MINUTES_A_DAY, max_value=MINUTES_A_DAY
    )

    def __init__(self, *args: Any, at: datetime | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if at and not self.is_bound:
            self.initial["closing_time"] = timezone.localtime(at).time()
            self.fields["closing_time"].widget.attrs["data-at"] = at.isoformat()

    def site_time(self) -> time | None:
        typed: time | None = self.cleaned_data["closing_time"]
        if typed is None or (offset := self.cleaned_data["utc_offset"]) is None:
            return typed
        moment = datetime.combine(timezone.localdate(), typed, UTC) - timedelta(minutes=offset)
        return timezone.localtime(moment).time()


class NightForm(OptionsForm, ClosingForm, PeopleForm):
    seatings = forms.IntegerField(
        label=_("How many matches each?"),
        help_text=_("Leave it empty to play until you say that one is the last."),
        required=False,
        min_value=1,
        max_value=MOST_ROUNDS,
        widget=forms.NumberInput({"inputmode": "numeric"}),
    )

    def __init__(self, club: Club, last: NightSetup, data: Any = None) -> None:
        at = last.closing_time and next_time(last.closing_time, timezone.now())
        super().__init__(last.game, data, scored_only=True, at=at)
        self.initial.update(last.match_options, seatings=last.rounds)
        people = self.fields["people"]
        people.label, people.required = _("New faces"), False
        people.widget.attrs["rows"] = 1
        self.regulars = list(club.people.filter(retired=False).order_by("search_key"))
        self.fields["who"] = forms.MultipleChoiceField(
            choices=[(person.public_id, person.name) for person in self.regulars],
            required=False,
            error_messages={"invalid_choice": _("One of those has left the club meanwhile.")},
        )
        self.fields["table_size"] = forms.TypedChoiceField(
            label=_("Most at a table"),
            choices=[(size, size) for size in range(3, min(last.game.most_players, 8) + 1)],
            coerce=int,
            initial=last.seats_at_a_table,
            widget=Segments,
        )
        if Mixer.side_size in last.game.team_sizes:
            self._offer_partners(last)

    def _offer_partners(self, last: NightSetup) -> None:
        self.fields["team_size"] = forms.ChoiceField(
            label=_("How do you play?"),
            choices=[("2", _("In pairs")), ("1", _("Cutthroat"))],
            initial="2" if last.in_pairs else "1",
            widget=Segments,
        )
        declared, pairing = MixerSettings.declared, last.pairing if last.in_pairs else VARIETY
        self.fields["pairing"] = option_field(declared["pairing"], pairing)
        self.fields["large_tables"] = option_field(declared["large_tables"], last.large_tables)

    def names(self) -> list[str]:
        ticked = [each.name for each in self.regulars if each.public_id in self.cleaned_data["who"]]
        return [*ticked, *self.cleaned_data["people"]]

    def setup(self) -> NightSetup:
        given = self.cleaned_data
        return NightSetup(
            game_key=self.game.key,
            pairing=given["pairing"] if given.get("team_size") == "2" else ALONE,
            rounds=given["seatings"],
            closing_time=self.site_time(),
            large_tables=given.get("large_tables", False),
            table_size=given["table_size"],
            options=self.options,
        )

    def setup_has_errors(self) -> bool:
        return bool(self.errors.keys() - {"who", "people", "closing_time", "__all__"})


class TableForm(TotalsForm):
    def __init__(self, match: Match, data: Any = None) -> None:
        super().__init__(match, data)
        for at, (field, side) in enumerate(
            zip(self.fields.values(), match.sides.all(), strict=True)
        ):
            # With no `inputmode`, a phone shows figures and keeps its minus.
            field.widget = forms.NumberInput({"autocomplete": "off", "autofocus": not at})
            field.initial = side.total if match.rounds_played else None
