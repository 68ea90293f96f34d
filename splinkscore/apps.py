from django.apps import AppConfig
from django.urls import register_converter
from django.utils.translation import gettext

from splinkscore import i18n


class SplinkscoreConfig(AppConfig):
    name = "splinkscore"

    def ready(self) -> None:
        from splinkscore.web import url_converters  # it needs the models, which are loaded only now

        i18n.use(gettext)
        register_converter(url_converters.KeyConverter, "key")
        register_converter(url_converters.NumberConverter, "number")
