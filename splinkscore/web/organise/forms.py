"""The organiser's forms."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from splinkscore.games.game import Game
from splinkscore.models import Tournament
from splinkscore.models.tournaments import TITLE_LENGTH, TOURNAMENT_NAME_LENGTH
from splinkscore.services.tournaments.day_settings import LABELS, DaySettings
from splinkscore.services.tournaments.setup import Details, Rules
from splinkscore.services.tournaments.stages import StageSpec, stage_specs
from splinkscore.web.edits import EditForm
from splinkscore.web.forms import OptionsForm, Segments
from splinkscore.web.matches.forms import TEAM_SIZES, NameField


class DetailsForm(EditForm):
    name = NameField(label=_("Name"), most=TOURNAMENT_NAME_LENGTH)
    date = forms.DateField(
        label=_("Date"), required=False, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    place = NameField(label=_("Place"), most=TOURNAMENT_NAME_LENGTH, required=False)
    title = NameField(label=_("The winner’s title"), most=TITLE_LENGTH, required=False)
    listed = forms.TypedChoiceField(
        label=_("Who can find it?"),
        help_text=_("An unlisted tournament is seen only by people who have its link."),
        choices=[(True, _("Public")), (False, _("Unlisted"))],
        coerce=lambda value: value == "True",
        initial=True,
        widget=Segments,
    )

    def __init__(self, game: Game, data: Any = None, tournament: Tournament | None = None) -> None:
        super().__init__(data, initial=asdict(Details.of(tournament)) if tournament else {})
        self.fields["title"].widget.attrs["placeholder"] = game.title
        self.remember()

    def details(self) -> Details:
        return Details(**{name: self.cleaned_data[name] for name in Details.__dataclass_fields__})


class RulesForm(OptionsForm, EditForm):
    team_size = forms.TypedChoiceField(label=_("Who plays?"), coerce=int, widget=Segments)

    def __init__(self, game: Game, data: Any = None, tournament: Tournament | None = None) -> None:
        initial = {"team_size": game.team_sizes[0]}
        if tournament:
            initial = {**tournament.options, "team_size": tournament.team_size}
        super().__init__(game, data, initial=initial)
        self.stages = stage_specs(tournament) if tournament else [StageSpec.usual(game)]
        field: Any = self.fields["team_size"]
        field.choices = [choice for choice in TEAM_SIZES if choice[0] in game.team_sizes]
        if len(game.team_sizes) == 1:
            field.widget = forms.HiddenInput()
        self.remember()

    def rules(self) -> Rules:
        team_size = self.cleaned_data["team_size"]
        return Rules(team_size=team_size, options=self.options, stages=self.stages)


class DaySettingsForm(EditForm):
    HELP = {
        "sign_up": _("People enter themselves from their phones, until the draw is made."),
        "check_in": _("Only those whom you tick off at the door are drawn."),
        "draft_draws": _("You see each draw first, and can change it before you publish it."),
        "sign_off": _("A result sends nobody on until you have accepted it."),
        "table_count": _("Matches queue for the next free one. Empty means enough for all."),
        "match_minutes": _("After this long a match shows as overdue. Empty means our estimate."),
    }

    def __init__(self, tournament: Tournament, data: Any = None) -> None:
        super().__init__(data, initial=asdict(DaySettings.of(tournament)))
        for name, label in LABELS.items():
            is_switch = isinstance(self.initial[name], bool)
            kind = forms.BooleanField if is_switch else forms.IntegerField
            self.fields[name] = kind(
                label=gettext(label), help_text=self.HELP[name], required=False
            )
        self.remember()

    def extras(self) -> DaySettings:
        return DaySettings(**self.cleaned_data)


class ArchiveForm(forms.Form):
    file = forms.FileField(
        label=_("Tournament file"),
        help_text=_(
            "The .json or .json.gz from a tournament’s Papers tab. Up to 2 MB, or 16 MB unpacked."
        ),
    )


class LinkForm(forms.Form):
    label = NameField(
        label=_("Who is it for?"),
        help_text=_("Shown in the history beside each round that they enter."),
        initial=_("Scorekeepers"),
    )
