"""What the forms share."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.forms.renderers import TemplatesSetting
from django.utils.translation import gettext as _

from splinkscore.errors import ConfirmationNeeded, InvalidInput, Refusal
from splinkscore.games.game import Game
from splinkscore.names import NAME_LENGTH, clean_name
from splinkscore.options import Choice, Number, Option, Switch


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class NameField(forms.CharField):
    def __init__(self, *, most: int = NAME_LENGTH, **kwargs: Any) -> None:
        # No maxlength attribute: a browser would cut a pasted name short without a word.
        super().__init__(**kwargs)
        self.most = most
        self.widget.attrs |= {"autocomplete": "off", "autocapitalize": "words"}

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        try:
            return clean_name(text, most=self.most) if text else ""
        except InvalidInput as refusal:
            raise ValidationError(str(refusal)) from refusal


class Segments(forms.RadioSelect):
    template_name = "forms/segments.html"


class SuggestedNumber(forms.NumberInput):
    """A number, with the usual values one tap away."""

    template_name = "forms/suggested_number.html"

    def __init__(self, suggestions: Sequence[int], attrs: dict[str, Any]) -> None:
        super().__init__(attrs)
        self.suggestions = suggestions

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {"suggestions": self.suggestions}


class OptionsForm(forms.Form):
    """A form with a field for each of a game's match options."""

    def __init__(self, game: Game, *args: Any, scored_only: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.game = game
        self.declared = [o for o in game.options.declared.values() if o.scored or not scored_only]
        self.fields |= {
            option.key: option_field(option, option.default) for option in self.declared
        }

    def main_options(self) -> list[forms.BoundField]:
        return [self[option.key] for option in self.declared if not option.house_rule]

    def house_options(self) -> list[forms.BoundField]:
        return [self[option.key] for option in self.declared if option.house_rule]

    def house_options_open(self) -> bool:
        return any(
            field.errors or (field.value() or None) != (field.field.initial or None)
            for field in self.house_options()
        )

    @property
    def options(self) -> dict[str, Any]:
        return {option.key: self.cleaned_data[option.key] for option in self.declared}


def option_field(option: Option[Any], initial: object) -> forms.Field:
    """The field for a match option or a format's setting that holds a single value."""
    common: dict[str, Any] = {
        "label": _(option.label),
        "help_text": _(option.help),
        "initial": initial,
    }
    if isinstance(option, Switch):
        return forms.BooleanField(required=False, **common)
    if isinstance(option, Choice):
        choices = [(key, _(label)) for key, label in option.choices.items()]
        # A form from before the option existed does not send it.
        return forms.TypedChoiceField(
            choices=choices, required=False, empty_value=str(initial), **common
        )
    if not isinstance(option, Number):
        raise TypeError(f"No form field is defined for {type(option).__name__}.")
    attrs: dict[str, Any] = {"inputmode": "numeric"}
    if option.default_for_singles:
        attrs |= {"data-for-teams": option.default, "data-for-singles": option.default_for_singles}
    return forms.IntegerField(
        required=not option.may_be_empty,
        min_value=option.least,
        max_value=option.most,
        widget=SuggestedNumber(option.suggestions, attrs),
        **common,
    )


@contextmanager
def refusals_on(
    form: forms.BaseForm,
    default: str | None = None,
    questions: list[str] | None = None,
    renamed: Mapping[str | None, str] | None = None,
) -> Iterator[None]:
    """Put a service's refusal beside the field that caused it, and its questions in `questions`.

    `renamed` gives the form's name for a field that the service calls something else.
    """
    try:
        yield
    except InvalidInput as refusal:
        for problem in refusal.problems:
            names = (
                f"{problem.field}_{problem.seat}",
                (renamed or {}).get(problem.field, problem.field),
            )
            field = next((name for name in names if name in form.fields), default)
            form.add_error(field, problem.message)
    except ConfirmationNeeded as refusal:
        if questions is None:
            raise
        questions += refusal.questions
    except Refusal as refusal:
        form.add_error(default, str(refusal))
