from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from splinkscore.models.profiles import NOTE_LENGTH, Profile
from splinkscore.names import NAME_LENGTH
from splinkscore.queries.players.matching import Arrival
from splinkscore.web.edits import EditForm


class ProfileForm(EditForm):
    name = forms.CharField(
        label=_("Name"),
        max_length=NAME_LENGTH,
        help_text=_("A first name or a nickname is enough. Past events keep the name as entered."),
    )
    hidden = forms.BooleanField(
        label=_("Hide this profile"),
        required=False,
        help_text=_("It leaves the ratings and everyone’s records. Season points still count."),
    )


class ClaimForm(forms.Form):
    note = forms.CharField(
        label=_("How will the organiser know that it is you?"),
        max_length=NOTE_LENGTH,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("Say where you played and who with. Leave out addresses and phone numbers."),
    )


class MatchingForm(forms.Form):
    """A question for each player who may be a known one."""

    def __init__(self, arrivals: Sequence[Arrival], data: Any = None) -> None:
        super().__init__(data)
        self.doubtful = {
            f"is_{each.profile.public_id}": each for each in arrivals if each.suggestions
        }
        for name, arrival in self.doubtful.items():
            choices = [(other.public_id, other.name) for other in arrival.suggestions]
            self.fields[name] = forms.ChoiceField(
                choices=[("", ""), *choices],
                required=False,
                initial=arrival.likely.public_id if arrival.likely else "",
            )

    def questions(self) -> list[tuple[Arrival, forms.BoundField]]:
        return [(arrival, self[name]) for name, arrival in self.doubtful.items()]

    def pairs(self) -> list[tuple[Profile, Profile]]:
        return [
            (known, arrival.profile)
            for name, arrival in self.doubtful.items()
            for known in arrival.suggestions
            if known.public_id == self.cleaned_data[name]
        ]
