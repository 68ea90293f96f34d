"""Forms about entrants."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from splinkscore.models import Entrant, Single, Tournament
from splinkscore.web.edits import ModelEditForm
from splinkscore.web.forms import NameField, Segments
from splinkscore.web.people import PersonField, offering


def level_field(label: Any) -> forms.Field:
    return forms.TypedChoiceField(
        label=label, choices=Single.Level, coerce=int, initial=Single.Level.REGULAR, widget=Segments
    )


class PasteForm(forms.Form):
    lines = forms.CharField(
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
        strip=False,
        error_messages={"required": _("Type or paste at least one line.")},
    )

    def __init__(self, tournament: Tournament, data: Any = None) -> None:
        super().__init__(data)
        field = self.fields["lines"]
        field.widget.attrs |= offering(tournament)
        if tournament.team_size == 1:
            field.label = _("Players, one a line")
            field.help_text = _("Type them, or paste a column from a spreadsheet.")
        else:
            field.label = _("Teams, one a line")
            field.help_text = _(
                "Write “Maya & Theo” or “Quick Fingers: Maya & Theo”, or paste from a spreadsheet."
            )


class EntrantForm(ModelEditForm):
    class Meta(ModelEditForm.Meta):
        model = Entrant
        fields = Entrant.EDITABLE

    def __init__(self, entrant: Entrant, data: Any = None) -> None:
        super().__init__(entrant, data)
        players = entrant.team.players
        self.size = len(players)
        if self.size > 1:
            self.fields["team"] = NameField(
                label=_("Team name"),
                help_text=_("Without one, the team goes by its players’ names."),
                required=False,
                initial=entrant.team.entered_own_name,
            )
        for at, player in enumerate(players):
            label = gettext("Player %d") % (at + 1) if self.size > 1 else gettext("Name")
            self.fields[f"player_{at}"] = PersonField(
                entrant.tournament, label=label, initial=player.entered_name
            )
        if not entrant.tournament.started:
            self.fields["seed"] = forms.IntegerField(label=_("Seed"), initial=entrant.seed)
        self.order_fields([name for name in self.fields if name not in Entrant.EDITABLE])
        self.remember()

    def changes(self) -> dict[str, Any]:
        players = [self.cleaned_data[f"player_{at}"] for at in range(self.size)]
        return self.cleaned_data | {"name": self.cleaned_data.get("team", ""), "players": players}


class SubstituteForm(forms.Form):
    position = forms.TypedChoiceField(label=_("Who leaves?"), coerce=int, widget=Segments)

    def __init__(self, entrant: Entrant, data: Any = None) -> None:
        super().__init__(data, initial={"position": 0})
        self.fields["name"] = PersonField(entrant.tournament, label=_("Who takes their place?"))
        field: Any = self.fields["position"]
        field.choices = list(enumerate(player.entered_name for player in entrant.team.players))


class SinglesForm(forms.Form):
    names = forms.CharField(
        label=_("Players without a partner, one a line"),
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
        strip=False,
    )
    level = level_field(_("How well do they play?"))

    def __init__(self, tournament: Tournament, data: Any = None) -> None:
        super().__init__(data)
        self.fields["names"].widget.attrs |= offering(tournament)
