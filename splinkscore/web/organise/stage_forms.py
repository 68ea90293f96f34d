"""Forms for a stage of any format, and for asking what would fit the day."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from splinkscore.brackets.formats.base import Format
from splinkscore.brackets.formats.shared_tables import MOST_SIDES
from splinkscore.brackets.replanning import CHANGEABLE
from splinkscore.models import Fixture, Tournament
from splinkscore.options import Option, Order
from splinkscore.rosters import MOST_ENTRANTS
from splinkscore.services.tournaments.stages import StageSpec
from splinkscore.web.edits import EditForm
from splinkscore.web.forms import OptionsForm, option_field


class StageOptionsForm(OptionsForm, EditForm):
    """The match options of one stage."""


class StageForm(EditForm):
    def __init__(
        self,
        tournament: Tournament,
        format_: Format[Any],
        spec: StageSpec,
        first: bool,
        data: Any = None,
        *,
        drawn: bool = False,
    ) -> None:
        super().__init__(data)
        self.tournament, self.format, self.stored, self.drawn = tournament, format_, spec, drawn
        game = tournament.game
        if not (first or drawn):
            self.fields["takes"] = forms.IntegerField(
                label=_("How many go through to it?"),
                help_text=_("Group winners first, then runners-up. Empty means everyone."),
                required=False,
                initial=spec.takes,
            )
        usual = StageSpec.usual(game).settings
        known = spec.settings if spec.format == format_.key else {}
        self.declared = [
            each
            for each in format_.settings.declared.values()
            if each.offered and (each.key in CHANGEABLE or not drawn)
        ]
        for setting in self.declared:
            value = known.get(setting.key, usual.get(setting.key, setting.default))
            self.fields |= _fields(setting, value)
        if not format_.has_standings:
            length = game.get_length_option()
            self.fields["final_length"] = forms.IntegerField(
                label=_("The final’s length") if tournament.started else _("A longer final"),
                help_text=gettext("“%s” in the final. Empty plays it like the rest.")
                % gettext(length.label),
                required=False,
                min_value=length.least,
                max_value=length.most,
                initial=spec.final_options.get(length.key),
            )
        initial = {**tournament.options, **spec.options}
        self.match = StageOptionsForm(game, data, initial=initial, prefix="match")
        self.remember()
        self.match.remember()
        self.has_own_options = bool(spec.options)

    def is_valid(self) -> bool:
        return all([super().is_valid(), self.match.is_valid()])

    def plain_fields(self) -> list[forms.BoundField]:
        return [f for f in self.visible_fields() if not f.name.startswith("tiebreaks_")]

    def tiebreak_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("tiebreaks_")]

    def spec(self) -> StageSpec:
        data, usual = self.cleaned_data, self.tournament.options
        length, key = data.get("final_length"), self.tournament.game.length_option
        # Only the API sets the final's other options, and this form must not drop them unseen.
        final = {k: v for k, v in self.stored.final_options.items() if k != key and self.drawn}
        return StageSpec(
            format=self.format.key,
            settings={setting.key: _value(setting, data) for setting in self.declared},
            takes=self.stored.takes if self.drawn else data.get("takes"),
            options={key: v for key, v in self.match.options.items() if v != usual[key]},
            final_options=final | ({key: length} if length else {}),
        )


def _fields(setting: Option[Any], value: Any) -> dict[str, forms.Field]:
    if isinstance(setting, Order):
        choices = [("", gettext("Nothing")), *((k, gettext(v)) for k, v in setting.choices.items())]
        return {
            f"{setting.key}_{at}": forms.ChoiceField(
                label=gettext("Tiebreak %d") % (at + 1),
                choices=choices,
                required=False,
                initial=value[at] if at < len(value) else "",
            )
            for at in range(len(setting.choices))
        }
    return {setting.key: option_field(setting, value)}


def _value(setting: Option[Any], data: dict[str, Any]) -> Any:
    if not isinstance(setting, Order):
        return data[setting.key]
    chosen = (data[f"{setting.key}_{at}"] for at in range(len(setting.choices)))
    return list(dict.fromkeys(filter(None, chosen)))


class FixtureLengthForm(EditForm):
    def __init__(self, fixture: Fixture, data: Any = None) -> None:
        super().__init__(data)
        self.fixture, options = fixture, fixture.match_options
        for key in fixture.stage.tournament.game.scoring.length_options:
            self.fields[key] = option_field(options.declared[key], options[key])
        self.remember()

    def options(self) -> dict[str, Any]:
        """Those that differ from its stage's."""
        usual, chosen = self.fixture.usual_options, self.fixture.options | self.cleaned_data
        return {key: value for key, value in chosen.items() if value != usual[key]}


class PlannerForm(forms.Form):
    count = forms.IntegerField(label=_("Entrants"), min_value=2, max_value=MOST_ENTRANTS)
    tables = forms.IntegerField(label=_("Tables"), min_value=1, max_value=MOST_ENTRANTS // 2)
    hours = forms.FloatField(label=_("Hours"), min_value=0.1, max_value=1000)

    def __init__(self, tournament: Tournament, count: int, data: Any = None) -> None:
        game = tournament.game
        tables = tournament.table_count or max(1, count // game.table_size)
        initial = {"count": max(count, 2), "tables": tables, "hours": 4, "sides": game.table_size}
        super().__init__(data, initial=initial)
        most = min(MOST_SIDES, game.most_players // tournament.team_size)
        self.fields["sides"] = forms.IntegerField(
            label=_("Sides a table"), min_value=2, max_value=most
        )
