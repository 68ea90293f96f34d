import json

import pytest
from django.core.management import CommandError, call_command


def test_prints_what_an_import_would_save(tmp_path, capsys):
    path = tmp_path / "teams.csv"
    path.write_text("Seed,Team,Player 1,Player 2\n1,Otters,Åsa,Bo\n,,Cy,BO\n", encoding="utf-8")
    call_command("roster", path)
    assert json.loads(capsys.readouterr().out) == {
        "entrants": [
            {"name": "Otters", "players": ["Åsa", "Bo"], "seed": 1},
            {"name": "Cy & BO", "players": ["Cy", "BO"], "seed": None},
        ],
        "warnings": ["Line 3: “BO” looks like “Bo” on line 2."],
        "encoding": "UTF-8",
    }


def test_reads_in_the_encoding_given(tmp_path, capsys):
    path = tmp_path / "players.txt"
    path.write_text("김민준\n", encoding="cp949")
    call_command("roster", path, "--encoding", "euc-kr")
    assert json.loads(capsys.readouterr().out)["entrants"][0]["name"] == "김민준"


def test_lists_every_bad_line(tmp_path):
    path = tmp_path / "teams.txt"
    path.write_text("Ann\nBo\n")
    with pytest.raises(CommandError, match=r"Line 1: “Ann” is one name.*\nLine 2: “Bo”"):
        call_command("roster", path, "--team-size", "2")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot open .*absent\.csv"):
        call_command("roster", tmp_path / "absent.csv")
