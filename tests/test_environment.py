import runpy
import sys

import pytest
from django.core.exceptions import ImproperlyConfigured

import splinkscore.settings


@pytest.fixture
def settings_with(monkeypatch):
    def load(**values):
        for name, value in ({"DATABASE_URL": ""} | values).items():
            monkeypatch.setenv(f"SPLINKSCORE_{name}", value)
        return runpy.run_path(splinkscore.settings.__file__)

    return load


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("REDIS_URL", "http://:hunter2@localhost"),
        ("REDIS_URL", "redis://:hunter2@localhost:port"),
        ("DATABASE_URL", "postgresql://someone:hunter2@localhost"),
        ("DATABASE_URL", "sqlite://:memory:"),
        ("TRUSTED_PROXIES", "*"),
        ("TRUSTED_PROXIES", "proxy.example.org"),
        ("BACKUP_MINUTES", "often"),
        ("BACKUP_MINUTES", "-1"),
        ("BACKUP_MINUTES", "nan"),
    ],
)
def test_a_bad_value_is_named(settings_with, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^SPLINKSCORE_{name} ") as caught:
        settings_with(**{name: value})
    assert "hunter2" not in str(caught.value)


def test_a_missing_extra_is_named(settings_with, monkeypatch):
    monkeypatch.setitem(sys.modules, "redis", None)
    with pytest.raises(ImproperlyConfigured, match="`cluster` extra"):
        settings_with(REDIS_URL="redis://localhost")


def test_a_laptop_is_alone_and_trusts_no_proxy(settings_with):
    laptop = settings_with()
    assert (laptop["SEVERAL_PROCESSES"], laptop["TRUSTED_PROXIES"]) == (False, [])


@pytest.mark.parametrize(
    "values", [{"REDIS_URL": "redis://localhost"}, {"DATABASE_URL": "postgresql://localhost/a"}]
)
def test_a_shared_service_means_several_processes(settings_with, values):
    assert settings_with(**values)["SEVERAL_PROCESSES"]
