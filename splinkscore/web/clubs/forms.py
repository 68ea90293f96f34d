"""Forms for a club and its people."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from splinkscore.models import Club, Profile, Single
from splinkscore.names import NAME_LENGTH
from splinkscore.services.clubs.names import MOST_PEOPLE
from splinkscore.web.edits import EditForm
from splinkscore.web.forms import NameField, Segments


class PeopleForm(forms.Form):
    people = forms.CharField(
        label=_("Names"),
        help_text=_("One on each line, or with commas between them."),
        max_length=MOST_PEOPLE * (NAME_LENGTH + 2),
        widget=forms.Textarea({"rows": 3, "autocapitalize": "words"}),
    )

    def clean_people(self) -> list[str]:
        return [name for name in re.split(r"[,\n]", self.cleaned_data["people"]) if name.strip()]


class NewClubForm(PeopleForm):
    name = NameField(label=_("The club’s name"))
    field_order = ("name", "people")


class ClubNameForm(EditForm):
    name = NameField(label=_("The club’s name"))

    def __init__(self, club: Club, data: Any = None) -> None:
        super().__init__(data)
        self.fields["name"].initial = club.name
        self.remember()


class PersonForm(EditForm):
    name = NameField(label=_("Name"))
    level = forms.TypedChoiceField(
        label=_("How well do they play?"),
        help_text=_("Fair teams and head starts begin from this, and then follow their scores."),
        choices=Single.Level.choices,
        coerce=int,
        empty_value=None,
        required=False,
        widget=Segments,
    )
    retired = forms.BooleanField(
        label=_("Retired"),
        help_text=_("They are no longer offered for a match. Their record stays."),
        required=False,
    )

    def __init__(self, person: Profile, data: Any = None) -> None:
        super().__init__(data)
        for name, field in self.fields.items():
            field.initial = getattr(person, name)
        self.remember()


class KeepForm(forms.Form):
    """Which club a match's players go to, and which earlier matches go with them."""

    name = NameField(label=_("A name for your club"), required=False)

    def __init__(self, clubs: QuerySet[Club], earlier: Sequence[str], data: Any = None) -> None:
        super().__init__(data)
        self.unnamed = self.fields["name"].widget.attrs["placeholder"] = gettext("Our club")
        self.fields["club"] = club_field(clubs, _("Where?"), _("A new club"))
        self.fields["earlier"] = forms.MultipleChoiceField(
            choices=[(public_id, public_id) for public_id in earlier],
            required=False,
            error_messages={
                "invalid_choice": _("One of those has gone to another club meanwhile.")
            },
        )


def club_field(clubs: QuerySet[Club], label: Any, neither: Any) -> "forms.ModelChoiceField[Club]":
    return forms.ModelChoiceField(
        clubs.order_by("name"),
        label=label,
        empty_label=neither,
        to_field_name="public_id",
        required=False,
    )
