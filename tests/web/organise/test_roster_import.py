import io
import re
from html import unescape
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from openpyxl import Workbook

from splinkscore.queries.tournaments.entrants import entrant_lines
from splinkscore.rosters import ENCODINGS, Sheet
from splinkscore.web.organise.roster_upload import Upload
from tests.factories import TournamentFactory

pytestmark = pytest.mark.django_db
SIGN_UPS = """Spring Cup

Seed;Team;Player 1;Player 2;E-mail
2;Owls;Zoë;"Roy; Jr";z@example.org
1;Élan;Cy;Di;
"""
SAVED = [("Élan", ("Cy", "Di")), ("Owls", ("Zoë", "Roy; Jr"))]


@pytest.fixture
def event(organiser):
    return TournamentFactory(organiser=organiser, size=0, started=False)


@pytest.fixture
def send(desk, event):
    def post(data=None, **form):
        if data is not None:
            form["file"] = SimpleUploadedFile("list", data)
        return desk.post(reverse("import-roster", args=[event.public_id]), form, follow=True)

    return post


def as_shown(page):
    """The preview's form, as its Save button would send it."""
    form = dict(re.findall(r'name="(sheet|save)" value="([^"]*)"', page.text))
    chosen = re.findall(
        r'<select name="(\w+)"(?:(?!</select).)*?"([^"]*)" selected', page.text, re.S
    )
    return {name: unescape(value) for name, value in [*form.items(), *chosen]}


def saved(event):
    return [(line.name, line.players) for line in entrant_lines(event)]


def workbook():
    book, file = Workbook(), io.BytesIO()
    for row in (
        ["Team", "Name"],
        ["Élan", "Cy"],
        ["Élan", "Di"],
        ["Owls", "Zoë"],
        ["Owls", "Roy; Jr"],
    ):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [SIGN_UPS.encode("cp1252"), SIGN_UPS.encode("utf-16"), workbook()],
    ids=["ansi", "utf-16", "xlsx"],
)
def test_what_is_previewed_is_saved_and_a_second_import_adds_nobody(send, event, data):
    preview = send(data)
    assert saved(event) == []
    send(**as_shown(preview))
    assert saved(event) == SAVED
    assert send(data).text.count("Already entered") == 2
    send(**as_shown(preview))
    assert saved(event) == SAVED


def test_a_changed_column_is_previewed_before_it_is_saved(send, event):
    changed = send(**as_shown(send(lines=SIGN_UPS)) | {"role_1": "ignore"})
    assert saved(event) == []
    send(**as_shown(changed))
    assert [name for name, _players in saved(event)] == ["Cy & Di", "Zoë & Roy; Jr"]


def test_another_encoding_is_chosen_without_uploading_again(send, event):
    preview = send("Player 1,Player 2,Team\n김민준,이서연,Owls\n".encode("cp949"))
    assert "EUC-KR: 김민준,이서연" in preview.text
    by_hand = send(**as_shown(preview) | {"role_2": "ignore"})
    mended = send(**as_shown(by_hand) | {"encoding": "EUC-KR"})
    assert "Read as EUC-KR" in mended.text
    assert saved(event) == []
    send(**as_shown(mended))
    assert saved(event) == [("김민준 & 이서연", ("김민준", "이서연"))]


def test_an_encoding_that_does_not_fit_keeps_the_preview(send, event):
    refused = send(**as_shown(send(SIGN_UPS.encode("cp1252"))) | {"encoding": "UTF-8"})
    assert "is not UTF-8 text" in refused.text
    send(**as_shown(send(**as_shown(refused))))
    assert saved(event) == SAVED


def test_only_text_files_have_an_encoding(send):
    assert as_shown(send(SIGN_UPS.encode()))["encoding"] == "UTF-8"
    assert "encoding" not in as_shown(send(workbook())) | as_shown(send(lines=SIGN_UPS))


def test_the_api_names_the_encoding_and_takes_another(api, event):
    def post(route, expect=200):
        data = "Player,Partner\n김민준,이서연".encode("cp949")
        return api("post", f"/tournaments/{event.public_id}/{route}", data, expect)

    assert post("roster/preview")["encoding"] in ENCODINGS.values()
    assert post("roster/preview?encoding=cp949")["encoding"] == "EUC-KR"
    assert "not a known encoding" in post("roster?encoding=rot13", 422)["detail"]
    post("roster?encoding=EUC-KR")
    assert saved(event) == [("김민준 & 이서연", ("김민준", "이서연"))]


@pytest.mark.parametrize("text", ["", "[]", '{"rows": [[1, [2]]], "warnings": []}'], ids=len)
def test_a_damaged_preview_is_refused(send, text):
    assert "preview is damaged" in send(sheet=text).text


def test_a_sheet_survives_the_previews_form():
    upload = Upload.of_file('Team;Players\n\nOtters;"Åsa\nBo"'.encode("cp1252"), 2, "cp1252")
    assert [row.line for row in upload.sheet.rows] == [1, 3]
    for sent in (upload, Upload(Sheet(upload.sheet.rows, ("A warning",)))):
        assert Upload.loads(sent.dumps(), 2) == sent


def test_a_table_that_cannot_be_guessed_is_mapped_by_hand(send, event):
    preview = send(lines="Ann\tLeeds\tBo\tYork\tOwls\nCy\tBath\tDi\tHull\tFoxes")
    assert "save" not in as_shown(preview)
    roles = {f"role_{at}": "ignore" for at in (1, 3)}
    roles |= {"role_0": "player", "role_2": "partner", "role_4": "team"}
    send(**as_shown(send(**as_shown(preview) | roles)))
    assert saved(event) == [("Owls", ("Ann", "Bo")), ("Foxes", ("Cy", "Di"))]


def test_a_bad_row_is_named_and_nothing_can_be_saved(send, event):
    preview = send(f"{SIGN_UPS}3;Foxes;Ed;;\n".encode())
    assert "Line 6" in preview.text
    assert "save" not in as_shown(preview)


def test_look_alikes_are_saved_only_once_confirmed(send, event):
    preview = send(lines="Ann & Bo\nANN & Cy")
    assert "“ANN” looks like “Ann” on line 1" in preview.text
    send(**as_shown(preview))
    assert saved(event) == []
    send(**as_shown(preview), confirm="on")
    assert len(saved(event)) == 2


@pytest.mark.parametrize(
    ("sample", "tries"), [(SIGN_UPS.encode(), 60), (workbook(), 15)], ids=["text", "xlsx"]
)
def test_a_spoilt_upload_gets_a_preview_or_a_reason(send, event, sample, tries):
    random = Random(1)
    for _try in range(tries):
        data = bytearray(sample)
        for _flip in range(random.randint(1, 4)):
            at = random.randrange(len(data))
            data[at : at + random.choice([0, 1, 9])] = random.choice(
                [b"", b"\0", b'"', b"\n", b";", b"\xff"]
            )
        page = send(bytes(data))
        assert page.status_code == 200
        assert "save" in as_shown(page) or "notice error" in page.text
    assert saved(event) == []


def test_the_preview_says_each_thing_once_and_offers_only_what_helps(send):
    first = send(SIGN_UPS.encode("cp1252"))
    assert first.text.lower().count("read as windows-1252") == 1
    send(**as_shown(first))
    again = send(SIGN_UPS.encode("cp1252")).text
    assert "Everyone on this list is entered already" in again
    assert "these columns" not in again


def test_a_doubt_is_shown_even_beside_a_refusal(send):
    page = send(b"Name,Friend's name\nAnn,Bo\nCy,Di")
    assert "may name players too" in page.text
    assert "is one name" in page.text


@pytest.mark.parametrize("data", [SIGN_UPS.encode(), workbook()], ids=["text", "xlsx"])
def test_the_list_comes_back_as_text_that_reads_the_same(send, data):
    preview = send(data)
    again = send(lines=preview.context["change"]["lines"].value())
    assert again.context["preview"].lines == preview.context["preview"].lines != []


def test_a_roster_that_passes_the_cap_says_so_and_can_still_be_saved(send, event):
    event.cap = 2
    event.save()
    assert "past the cap" not in send(SIGN_UPS.encode()).text
    page = send(f"{SIGN_UPS}3;Foxes;Ed;Flo;\n".encode())
    assert "This makes 3 entrants, past the cap of 2." in page.text
    send(**as_shown(page))
    assert len(saved(event)) == 3
