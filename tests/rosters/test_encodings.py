import pytest

from splinkscore.errors import InvalidInput
from splinkscore.rosters import ENCODINGS, read_file

WESTERN = ["Renée Lefèvre", "Jürgen Groß", "Åsa Løv", "João Muñoz"]
LISTS = [
    ("cp1250", "Windows-1250", ["Łukasz Wójcik", "Małgorzata Dąbrowska", "Jiří Dvořák"]),
    ("cp1251", "Windows-1251", ["Анна Смирнова", "Борис Кузнецов", "Вера Соколова"]),
    ("cp1252", "Windows-1252", WESTERN),
    ("cp1253", "Windows-1253", ["Γιώργος Παπαδόπουλος", "Ελένη Νικολάου", "Μαρία Δήμου"]),
    ("mac_roman", "Mac Roman", WESTERN),
    ("shift_jis", "Shift JIS", ["佐藤 花子", "鈴木 太郎", "高橋 さくら"]),
    ("gbk", "GBK", ["王伟", "李秀英", "张敏", "刘洋"]),
    ("utf-8", "UTF-8", [*WESTERN, "王伟"]),
    ("utf-16", "UTF-16", [*WESTERN, "王伟"]),
]


@pytest.mark.parametrize("heading", [[], ["Name"]])
@pytest.mark.parametrize(("codec", "name", "names"), LISTS, ids=[row[0] for row in LISTS])
def test_a_short_list_is_read_as_it_was_saved(codec, name, names, heading):
    roster = read_file("\r\n".join([*heading, *names]).encode(codec))
    assert [entry.name for entry in roster.entries] == names
    assert roster.encoding == name


def test_an_accent_far_down_the_file_counts():
    roster = read_file(b"Name,Notes\n" + (b"Ann," + b"x" * 400 + b"\n") * 600 + b"Ren\xe9e,")
    assert roster.entries[-1].name == "Renée"


@pytest.mark.parametrize("codec", ENCODINGS)
def test_an_encoding_is_chosen_by_either_name_and_needs_no_warning(codec):
    for given in (codec, ENCODINGS[codec].lower()):
        roster = read_file("Ann".encode(codec), encoding=given)
        assert (roster.entries[0].name, roster.encoding) == ("Ann", ENCODINGS[codec])
        assert roster.warnings == ()


@pytest.mark.parametrize(
    ("encoding", "said"), [("utf-8", "is not UTF-8 text"), ("zlib", "Use one of UTF-8, Windows")]
)
def test_a_wrong_choice_is_refused(encoding, said):
    with pytest.raises(InvalidInput, match=said):
        read_file(b"Ren\xe9e", encoding=encoding)
