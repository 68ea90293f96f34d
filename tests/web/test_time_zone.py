"""At 8 in the evening in Denver, it is tomorrow in UTC."""

from datetime import UTC, date, datetime

import pytest
from django.utils import timezone

from splinkscore.games import DEFAULT_GAME
from splinkscore.models import ApiToken, Tournament
from splinkscore.services.accounts import issue_token
from splinkscore.storage import backup_folder

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def evening(settings, monkeypatch):
    settings.TIME_ZONE = "America/Denver"
    monkeypatch.setattr(timezone, "now", lambda: datetime(2026, 3, 2, 3, tzinfo=UTC))


def test_a_token_is_dated_by_the_sites_clock():
    issue_token("robot")
    assert str(ApiToken.objects.get()) == "robot, 2026-03-01 20:00"


def test_the_backup_kept_for_a_day_is_that_evenings_last(settings, tmp_path, monkeypatch):
    settings.BACKUP_DIR = tmp_path
    monkeypatch.setattr(backup_folder.backup, "save", lambda path, throttled: path.touch())
    for moment in ("02-27T230000Z", "02-28T040000Z"):
        (tmp_path / f"rolling-2026-{moment}.splinkscore").touch()
    backup_folder.add(kind := backup_folder.BackupKind("rolling", latest=1, days=5))
    assert [path.stem[13:] for path in backup_folder.existing(kind)] == [
        "02-28T040000Z",
        "03-02T030000Z",
    ]


def test_an_event_made_in_the_evening_has_that_days_date(client):
    client.post("/play/", {"how": "cup", "name": "Al", "game": DEFAULT_GAME.key})
    assert Tournament.objects.get().date == date(2026, 3, 1)
