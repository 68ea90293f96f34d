"""Only well-formed ids and numbers reach a view, or the database."""

from django.urls.converters import IntConverter, StringConverter

from splinkscore.models import keys


class KeyConverter(StringConverter):
    regex = keys.PATTERN


class NumberConverter(IntConverter):
    regex = "[0-9]{1,9}"
