from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from splinkscore.models import User
from splinkscore.models.profiles import NOTE_LENGTH, Profile
from splinkscore.names import NAME_LENGTH
from splinkscore.queries.players.matching import EnteredPlayer
from splinkscore.web.edits import EditForm
from splinkscore.web.forms import Segments


class ProfileForm(EditForm):
    name = forms.CharField(
        label=_("Name"),
        max_length=NAME_LENGTH,
        help_text=_("A first name or a nickname is enough. Past events keep the name as entered."),
    )
    unlisted = forms.BooleanField(
        label=_("Keep off the lists"),
        required=False,
        help_text=_("It leaves the ratings and everyone’s records. Season points still count."),
    )
    hidden = forms.BooleanField(
        label=_("Hide the name everywhere"),
        required=False,
        help_text=_("The public sees a code in events and rooms too. Staff can tell who is who."),
    )


class ClaimForm(forms.Form):
    who = forms.ChoiceField(
        label=_("Whose record is it?"), required=False, widget=Segments({"required": True})
    )
    note = forms.CharField(
        label=_("How will the organiser know that it is true?"),
        max_length=NOTE_LENGTH,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("Say where you played and who with. Leave out addresses and phone numbers."),
    )

    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(data)
        people = Profile.objects.held_by(user).order_by("pk")
        self.people = {"me" if each.user_id else each.public_id: each for each in people}
        wards = [(key, each.name) for key, each in self.people.items() if key != "me"]
        choices = [("me", _("Mine")), *wards, ("ward", _("Someone I look after"))]
        self.fields["who"].choices = choices  # type: ignore[attr-defined]

    def claim(self) -> dict[str, Any]:
        who, note = self.cleaned_data["who"], self.cleaned_data["note"]
        as_guardian = who not in ("me", "")
        return {"note": note, "as_guardian": as_guardian, "same_as": self.people.get(who)}


class MatchingForm(forms.Form):
    """Asks of each entered player who resembles an earlier one whether they are the same person."""

    def __init__(self, entered_players: Sequence[EnteredPlayer], data: Any = None) -> None:
        super().__init__(data)
        self.doubtful = {
            f"is_{each.profile.public_id}": each for each in entered_players if each.suggestions
        }
        for name, entered in self.doubtful.items():
            choices = [(other.public_id, other.name) for other in entered.suggestions]
            self.fields[name] = forms.ChoiceField(
                choices=[("", ""), *choices],
                required=False,
                initial=entered.likely.public_id if entered.likely else "",
            )

    def questions(self) -> list[tuple[EnteredPlayer, forms.BoundField]]:
        return [(entered, self[name]) for name, entered in self.doubtful.items()]

    def pairs(self) -> list[tuple[Profile, Profile]]:
        return [
            (known, entered.profile)
            for name, entered in self.doubtful.items()
            for known in entered.suggestions
            if known.public_id == self.cleaned_data[name]
        ]

    def namesakes(self) -> list[tuple[Profile, Profile]]:
        """Where the likely one was turned down. No other "Someone new" need have been tapped."""
        return [
            (entered.likely, entered.profile)
            for name, entered in self.doubtful.items()
            if entered.likely and self.data.get(name) == ""
        ]
