import runpy
import sys

import pytest
import tzlocal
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
        ("TIME_ZONE", "Narnia/Lamp_Post"),
        ("TIME_ZONE", "../../etc"),
        ("BACKUP_MINUTES", "often"),
        ("BACKUP_MINUTES", "-1"),
        ("BACKUP_MINUTES", "nan"),
    ],
)
def test_a_bad_value_is_named(settings_with, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^SPLINKSCORE_{name} ") as caught:
        settings_with(**{name: value})
    assert "hunter2" not in str(caught.value)


def test_the_time_zone_is_the_machines_unless_one_is_given(settings_with, monkeypatch):
    monkeypatch.setattr(tzlocal, "get_localzone_name", lambda: "America/Denver")
    assert settings_with(TIME_ZONE="")["TIME_ZONE"] == "America/Denver"
    assert settings_with(TIME_ZONE="Asia/Tokyo")["TIME_ZONE"] == "Asia/Tokyo"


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
