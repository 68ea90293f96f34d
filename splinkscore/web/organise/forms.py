"""The organiser's forms."""

from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from splinkscore.games.game import Game
from splinkscore.models import Tournament
from splinkscore.services.tournaments.day_settings import SIGN_UP_LABEL
from splinkscore.services.tournaments.logos import encode_logo
from splinkscore.services.tournaments.setup import Rules
from splinkscore.services.tournaments.stages import StageSpec, stage_specs
from splinkscore.web.edits import EditForm, ModelEditForm
from splinkscore.web.forms import NameField, OptionsForm, Segments
from splinkscore.web.matches.forms import TEAM_SIZES


class DetailsForm(ModelEditForm):
    class Meta(ModelEditForm.Meta):
        model = Tournament
        fields = Tournament.DETAILS
        widgets = {"listed": Segments}

    def __init__(self, game: Game, data: Any = None, tournament: Tournament | None = None) -> None:
        super().__init__(tournament, data)
        if tournament and tournament.club_id:
            del self.fields["listed"]
        else:
            self.fields["title"].widget.attrs["placeholder"] = game.title
        if tournament is None:  # These can wait, and the first form stays short.
            del self.fields["start_time"], self.fields["description"]
        else:
            zone = timezone.get_default_timezone_name().replace("_", " ")
            self.fields["start_time"].help_text = _("In this site’s time zone, %s.") % zone
        self.remember()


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


class DaySettingsForm(ModelEditForm):
    sign_up = forms.BooleanField(
        label=SIGN_UP_LABEL,
        help_text=_("People enter themselves from their phones, until the draw is made."),
        required=False,
    )

    class Meta(ModelEditForm.Meta):
        model = Tournament
        fields = ("sign_up", *Tournament.DAY_SETTINGS)

    def __init__(self, tournament: Tournament, data: Any = None) -> None:
        super().__init__(tournament, data)
        if tournament.club_id:  # A night takes no strangers.
            del self.fields["sign_up"], self.fields["sign_up_button"], self.fields["cap"]
        self.remember()


class LogoForm(forms.Form):
    logo = forms.FileField(
        label=_("Logo"),
        help_text=_("PNG, JPEG, WebP or GIF. Up to 1.5 MB, and 4,096 pixels a side."),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif"}),
        required=False,
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)

    def change(self) -> str | None:
        """What to give `set_logo`, or None to leave it as it is."""
        if file := self.cleaned_data["logo"]:
            return encode_logo(file.read())
        return "" if self.cleaned_data["remove_logo"] else None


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
