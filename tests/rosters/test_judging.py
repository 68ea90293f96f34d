"""Columns are judged by what they hold, and headings by their words."""

import pytest

from splinkscore.errors import InvalidInput
from splinkscore.rosters import read_file

FOUR = ["Ann Roy", "Bo Finch", "Cy Moss", "Di Hale"]
SINGLES = [(name,) for name in FOUR]
PAIRS = [tuple(FOUR[:2]), tuple(FOUR[2:])]


def read(text, size=None):
    roster = read_file(text.format(*FOUR).encode(), team_size=size)
    return [entry.players for entry in roster.entries], " ".join(roster.warnings)


@pytest.mark.parametrize("size", [None, 1])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Player,Name\n1,{}\n2,{}\n3,{}\n4,{}", "“Player” holds values such as “1”"),
        ("Member,Name\nM-101,{}\nM-102,{}\nM-103,{}\nM-104,{}", "“Member” holds"),
        ("Name,Member\n{},Full\n{},Junior\n{},Full\n{},Full", "“Member” holds"),
        ("Name,Partner?\n{},yes\n{},no\n{},no\n{},yes", "“Partner?” holds"),
        ("71,{},Year 9\n72,{},Year 9\n73,{},Year 10\n74,{},Year 9", "Column C holds"),
        ("{},Year 7\n{},Year 8\n{},Year 9\n{},Year 10", "Column B holds"),
        ("{},Leeds\n{},Leeds\n{},York\n{},Leeds", "Column B holds"),
        ("7.1E+03,{}\n7.2E+03,{}\n7.3E+03,{}\n7.4E+03,{}", "ignored: A"),
        ("new,{},Year 9\n72,{},Year 9\n73,{},Year 10\n74,{},Year 9", "Column C holds"),
        ('Club night\n""\nPupil name\n{}\n{}\n{}\n{}', "“Club night” was skipped"),
        ("# From the office\nPupil name\n{}\n{}\n{}\n{}", "“Pupil name” was taken"),
        ("{},7A\n{},8B\n{},9C\n{},10A", "ignored: B"),
        ("Student Name\n{}\n{}\n{}\n{}", "“Student Name” was taken to mean “Player”"),
        ("Chess club\n\nName of pupil\n{}\n{}\n{}\n{}", "“Name of pupil” was taken"),
        ("Registered players\n{}\n{}\n{}\n{}", "“Registered players” was taken"),
        ("Registered players\nName\n{}\n{}\n{}\n{}", "“Registered players” was skipped"),
        ("School name,Pupil name\nElm,{}\nElm,{}\nElm,{}\nOak,{}", "ignored: “School name”"),
        ("Parent name,Name\nEd,{}\nFlo,{}\nGus,{}\nHal,{}", "“Parent name” may name players"),
        ("Pupil first name,Pupil surname\nAnn,Roy\nBo,Finch\nCy,Moss\nDi,Hale", "“Last name”"),
        ('Name\n{}\n"Bo\nFinch"\nCy Moss\nDi Hale', "Line 3: “Bo Finch” was read as one name"),
    ],
)
def test_single_players(text, said, size):
    players, warnings = read(text, size)
    assert players == SINGLES
    assert said in warnings


@pytest.mark.parametrize("size", [None, 2])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Doubles partner\n{},{}\n{},{}", "“Doubles partner” was taken to mean “Partner”"),
        ("Level1,Player1,Name1,Player2,Name2\n4,11,{},12,{}\n5,13,{},14,{}", "“Player2” holds"),
        ("team_name,speaker1_name,speaker2_name\nOwls,{},{}\nKites,{},{}", "“speaker2_name”"),
        ("Player,Partner,Partner's club name\n{},{},Elm\n{},{},Oak", "ignored: “Partner's club"),
        ("Команда;Игрок 1;Игрок 2\nСовы;{};{}\nЛисы;{};{}", "was read as headings"),
        ("Lag,Namn\nOwls,{}\nOwls,{}\nKites,{}\nKites,{}", "was read as headings"),
        ("Dream Team,{},{}\nNo Name,{},{}", "A: Team, B: Player, C: Partner"),
    ],
)
def test_pairs(text, said, size):
    players, warnings = read(text, size)
    assert players == PAIRS
    assert said in warnings


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1,Year 9\n2,Year 9\n3,Year 9", "not clear which parts"),
        ("Player1,Player2,Name2\n1,2,{}\n3,4,{}", "only partners are left"),
    ],
)
def test_a_list_that_has_lost_its_names_is_refused(text, said):
    with pytest.raises(InvalidInput, match=said):
        read(text)


def test_one_word_over_full_names_is_a_heading_in_two_columns_and_a_doubt_in_one():
    players, _warnings = read("Игрок,Партнёр\nАнна Ким,Ян Ли\nВера Цой,Лев Пак\nОля Ан,Ия Эм")
    assert len(players) == 3
    players, warnings = read("Cher\n{}\n{}\n{}")
    assert players[0] == ("Cher",)
    assert "Check that it is not a heading" in warnings


@pytest.mark.parametrize("first", ["Gary Player", "Eva List", "Dream Team", "Best Partner"])
def test_a_name_that_ends_like_a_heading_is_kept(first):
    players, warnings = read(first + "\n{}\n{}")
    assert players == [(first,), *SINGLES[:2]]
    assert "Check that it is not a heading" in warnings


def test_numbers_with_no_names_beside_them_are_kept_and_doubted():
    players, warnings = read("Player\n101\n102")
    assert players == [("101",), ("102",)]
    assert "Check that they are names" in warnings


def test_a_seed_in_scientific_form():
    entries = read_file(b"Seed,Player\n2E+00,Ann\n1.20E+01,Bo").entries
    assert [entry.seed for entry in entries] == [2, 12]


@pytest.mark.parametrize(
    "note", ["(comes late and leaves early)", "- late, sorry", "(Paid, by card)"]
)
def test_a_note_makes_no_team(note):
    assert read(f"{{}}\n{{}} {note}\n{{}}")[0][1] == (f"Bo Finch {note}",)


def test_a_note_on_a_pair_is_not_its_players():
    assert read("{} & {} (come late and leave early)")[0][0][0] == "Ann Roy"


@pytest.mark.parametrize("heading", ["Name", "Student Name", "Name of pupil", "Pupil name,Class"])
def test_a_heading_alone_is_no_entrant(heading):
    with pytest.raises(InvalidInput):
        read(heading + "\n")


def test_a_name_alone_that_ends_like_a_heading_is_kept():
    assert read("Card Players")[0] == [("Card Players",)]
