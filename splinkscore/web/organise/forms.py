"""The organiser's forms."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from splinkscore.games.game import Game
from splinkscore.models import Entrant, Tournament
from splinkscore.models.tournaments import TITLE_LENGTH, TOURNAMENT_NAME_LENGTH
from splinkscore.rosters import Entry
from splinkscore.services.tournaments import Details, Rules, StageSpec
from splinkscore.web.forms import OptionsForm, Segments, submission_field
from splinkscore.web.matches.forms import TEAM_SIZES, NameField


class DetailsForm(forms.Form):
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
    submission = submission_field()

    def __init__(self, game: Game, data: Any = None, tournament: Tournament | None = None) -> None:
        initial = {name: getattr(tournament, name) for name in self._names()} if tournament else {}
        super().__init__(data, initial=initial)
        self.fields["title"].widget.attrs["placeholder"] = game.title

    def details(self) -> Details:
        return Details(**{name: self.cleaned_data[name] for name in self._names()})

    @staticmethod
    def _names() -> list[str]:
        return list(Details.__dataclass_fields__)


class RulesForm(OptionsForm):
    team_size = forms.TypedChoiceField(
        label=_("Who plays?"), choices=TEAM_SIZES, coerce=int, initial=2, widget=Segments
    )
    third_place = forms.BooleanField(
        label=_("Play a third-place match"),
        help_text=_("Otherwise the two beaten semi-finalists share third."),
        required=False,
    )
    final_length = forms.IntegerField(
        label=_("A longer final"),
        help_text=_("The final’s own target. Leave it empty to play it like the rest."),
        required=False,
    )

    def __init__(self, game: Game, data: Any = None, tournament: Tournament | None = None) -> None:
        initial: dict[str, Any] = {}
        if tournament:
            stage = tournament.stages.get()
            initial = {
                **tournament.options,
                **stage.settings,
                "team_size": tournament.team_size,
                "final_length": stage.final_options.get(game.length_option),
            }
        super().__init__(game, data, initial=initial)

    def clean_final_length(self) -> int | None:
        length: int | None = self.cleaned_data["final_length"]
        if length is not None:
            self.fields[self.game.length_option].run_validators(length)
        return length

    def rules(self) -> Rules:
        length = self.cleaned_data["final_length"]
        stage = StageSpec(
            settings={"third_place": self.cleaned_data["third_place"]},
            final_options={self.game.length_option: length} if length else {},
        )
        return Rules(team_size=self.cleaned_data["team_size"], options=self.options, stages=[stage])


class PasteForm(forms.Form):
    lines = forms.CharField(
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
        strip=False,
        error_messages={"required": _("Type or paste at least one line.")},
    )

    def __init__(self, tournament: Tournament, data: Any = None) -> None:
        super().__init__(data)
        field = self.fields["lines"]
        if tournament.team_size == 1:
            field.label = _("Players, one a line")
            field.help_text = _("Type them, or paste a column from a spreadsheet.")
        else:
            field.label = _("Teams, one a line")
            field.help_text = _(
                "Write “Maya & Theo” or “Quick Fingers: Maya & Theo”, or paste from a spreadsheet."
            )


class EntrantForm(forms.Form):
    def __init__(self, entrant: Entrant, data: Any = None) -> None:
        super().__init__(data)
        players = entrant.team.players
        self.size = len(players)
        if self.size > 1:
            self.fields["team"] = NameField(
                label=_("Team name"),
                help_text=_("Without one, the team goes by its players’ names."),
                required=False,
                initial=entrant.team.own_name,
            )
        for at, player in enumerate(players):
            label = gettext("Player %d") % (at + 1) if self.size > 1 else gettext("Name")
            self.fields[f"player_{at}"] = NameField(label=label, initial=player.name)
        if not entrant.tournament.started:
            self.fields["seed"] = forms.IntegerField(label=_("Seed"), initial=entrant.seed)

    def entry(self) -> Entry:
        players = tuple(self.cleaned_data[f"player_{at}"] for at in range(self.size))
        return Entry(players, self.cleaned_data.get("team", ""), self.cleaned_data.get("seed"))


class LinkForm(forms.Form):
    label = NameField(
        label=_("Who is it for?"),
        help_text=_("Shown in the history beside each round that they enter."),
        initial=_("Scorekeepers"),
    )
