"""Keeps a form that has been open for a while from undoing a newer change."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _

from splinkscore.errors import Conflict
from splinkscore.models.keys import digest
from splinkscore.services.model_fields import values_of
from splinkscore.web.forms import NameField


class EditForm(forms.Form):
    """A form whose initial values are stored ones. Call `remember()` once it has all its fields.

    It carries the values that it showed. A field that comes back as it was shown takes the value
    that is stored now, and one that was edited in both places is not saved until sent again.
    """

    _name = ""
    _clashes: Mapping[str, str] = {}

    def remember(self) -> None:
        # Several forms can share one <form> element.
        self._name = f"seen_{type(self).__name__}"
        stored = {field.name: _text(field.field, field.initial) for field in self}
        self.fields[self._name] = forms.CharField(
            widget=forms.HiddenInput, initial=json.dumps(stored), required=False
        )
        if self.is_bound:
            self._keep_newer(stored)

    @property
    def was_shown(self) -> bool:
        """Whether the page that was sent had this form on it."""
        return any(field.html_name in self.data for field in self)

    @property
    def edited(self) -> bool:
        """Whether saving it would change anything."""
        return self.is_bound and any(
            _text(field.field, field.data) != _text(field.field, field.initial)
            for field in self.visible_fields()
        )

    def _keep_newer(self, stored: dict[str, str]) -> None:
        try:
            seen = dict(json.loads(self[self._name].data))
        except (TypeError, ValueError):
            return
        data = self.data.copy()  # type: ignore[attr-defined]
        self._clashes = clashes = dict[str, str]()
        for name, now in stored.items():
            field = self[name]
            sent, shown = _text(field.field, field.data), seen.get(name, now)
            if sent == shown or (name not in seen and field.data is None):
                data[field.html_name] = now
            elif now not in (shown, sent):
                clashes[name] = _label(field.field, now)
        data[self[self._name].html_name] = json.dumps(stored)
        self.data = data

    def clean(self) -> dict[str, Any]:
        for name, now in self._clashes.items():
            message = _("Someone has just changed this to “%s”. Save again to use yours instead.")
            self.add_error(name, message % now)
        self.cleaned_data.pop(self._name, None)
        return self.cleaned_data


class ParagraphsField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser sends each line break as two characters."""
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        """No maxlength: a browser would cut pasted text short without a word."""
        return {}


def _form_field(field: Any, **kwargs: Any) -> Any:
    if isinstance(field, models.CharField) and field.max_length and not field.choices:
        texts = {"label": field.verbose_name, "help_text": field.help_text}
        return NameField(most=field.max_length, required=not field.blank, **texts)
    if field.get_internal_type() == "DateField":
        kwargs["widget"] = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    if field.get_internal_type() == "TimeField":
        kwargs["widget"] = forms.TimeInput({"type": "time"}, "%H:%M")
    if field.get_internal_type() == "TextField":
        kwargs |= {"form_class": ParagraphsField, "widget": forms.Textarea({"rows": 4})}
    return field.formfield(**kwargs)


class ModelEditForm(EditForm, forms.ModelForm[Any]):
    """An EditForm with a model's fields. A service saves its `cleaned_data`.

    It gets no `instance`, which validation would overwrite with values that may yet be refused.
    """

    class Meta:
        formfield_callback = _form_field

    def __init__(self, row: models.Model | None, data: Any = None) -> None:
        super().__init__(data, initial=values_of(row, self.base_fields) if row else {})


def _text(field: forms.Field, value: object) -> str:
    """Equal for a stored value and for what a browser sends back for it."""
    text: object = "" if value is None else str(value)
    with suppress(ValidationError):
        text = field.to_python(text)
    return "" if text is None else str(text)


def _label(field: forms.Field, text: str) -> str:
    choices = {str(value): str(label) for value, label in getattr(field, "choices", ())}
    return choices.get(text, text)


@contextmanager
def saving(request: HttpRequest) -> Iterator[bool]:
    """One transaction round a POST, so that a lock can be held from the reading to the saving."""
    if request.method != "POST":
        yield False
        return
    with transaction.atomic():
        yield True


def fingerprint(*state: object) -> str:
    """A digest of what a page shows, for its hidden field `seen`. See `check_unchanged`."""
    return digest(repr(state))[:16]


def check_unchanged(request: HttpRequest, now: str, message: str) -> None:
    """Refuse a POST whose page showed something other than the fingerprint `now`."""
    if request.POST.get("seen", now) != now:
        raise Conflict(message)
