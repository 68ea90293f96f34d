from django.db import connection

from splinkscore.storage.locks import Presence
from tests.server import Server


def test_servers_on_one_sqlite_file_know_of_each_other_while_they_live(tmp_path, monkeypatch):
    monkeypatch.setitem(connection.settings_dict, "NAME", tmp_path / "data" / "db.sqlite3")
    here = Presence()
    assert not here.has_others()
    with Server(tmp_path):
        assert here.has_others()
    assert not here.has_others()
