import pytest
from django.contrib import admin
from django.urls import reverse

from splinkscore.models import Player, Tournament
from tests.factories import TournamentFactory, open_pairs, play_out

pytestmark = pytest.mark.django_db
FORM = {"name": "Winter Open", "listed": "True", "team_size": 2, "target": 100}


@pytest.fixture
def event(organiser):
    return TournamentFactory(organiser=organiser, size=0, started=False)


def post(desk, name, tournament, *args, **form):
    return desk.post(reverse(name, args=[tournament.public_id, *args]), form, follow=True)


def names(tournament):
    return [entrant.name for entrant in tournament.entrants.all()]


def test_the_extras_are_off_unless_asked_for(desk):
    desk.post(reverse("new-tournament"), FORM)
    tournament = Tournament.objects.get()
    stage = tournament.stages.get()
    assert tournament.title == "SPLINK MASTER"
    assert (stage.settings["third_place"], stage.final_options) == (False, {})


def test_a_final_cannot_be_shorter(desk, event):
    form = {"match-target": 100, "final_length": 50}
    assert "cannot be shorter" in post(desk, "stage", event, 1, **form).text
    assert event.stages.get().final_options == {}


def test_an_unlisted_tournament_is_found_only_by_its_link(client):
    hidden, shown = TournamentFactory(listed=False), TournamentFactory()
    for page in ("home", "tournaments"):
        assert shown.public_id in client.get(reverse(page)).text
        assert hidden.public_id not in client.get(reverse(page)).text
    assert hidden.name in client.get(hidden.get_absolute_url()).text


def test_pasting_a_list_twice_adds_nobody(desk, event):
    for _twice in range(2):
        post(desk, "entrants", event, lines="Owls: Ana & Bo\n\nCy & Di\r\n")
    assert names(event) == ["Owls", "Cy & Di"]


def test_a_bad_line_is_named_and_nothing_is_saved(desk, event):
    page = post(desk, "entrants", event, lines="Ana & Bo\nCy").text
    assert "line 2" in page.lower()
    assert "Ana &amp; Bo\nCy" in page
    assert names(event) == []


def test_names_that_look_alike_need_confirming(desk, event):
    lines = "Ana & Bo\nANA & Cy"
    assert "They are different people" in post(desk, "entrants", event, lines=lines).text
    assert names(event) == []
    post(desk, "entrants", event, lines=lines, confirm="")
    assert len(names(event)) == 2


def test_seeding_by_hand_decides_the_draw(desk, event):
    post(desk, "entrants", event, lines="Al & Bo\nCy & Di\nEd & Flo\nGus & Hal")
    first, *_, last = event.entrants.all()
    post(desk, "move-entrant", event, last.public_id, 1)
    post(desk, "remove-entrant", event, first.public_id, confirm="")
    assert names(event) == ["Gus & Hal", "Cy & Di", "Ed & Flo"]
    assert Player.objects.count() == 6
    post(desk, "start", event)
    assert open_pairs(event) == [[2, 3]]
    assert "seeds are fixed" in post(desk, "shuffle", event).text


def test_a_shuffle_keeps_everyone(desk, organiser):
    event = TournamentFactory(organiser=organiser, size=30, started=False)
    before = names(event)
    post(desk, "shuffle", event, confirm="")
    assert names(event) != before
    assert sorted(names(event)) == sorted(before)


def test_the_winner_gets_the_organisers_title_everywhere(client):
    event = TournamentFactory(title="Queen of Piles")
    assert client.get(reverse("certificate", args=[event.public_id])).status_code == 302
    play_out(event)
    for name in ("tournament", "podium", "certificate"):
        assert "Queen of Piles" in client.get(reverse(name, args=[event.public_id])).text


def test_deleting_asks_first_and_leaves_nothing(desk, organiser):
    event = TournamentFactory(organiser=organiser)
    play_out(event)
    assert "for good" in post(desk, "delete-tournament", event).text
    assert Tournament.objects.exists()
    post(desk, "delete-tournament", event, confirm="")
    assert (Tournament.objects.count(), Player.objects.count()) == (0, 0)


def test_the_admin_holds_no_scores_or_draws():
    own = {m.__name__ for m in admin.site._registry if m._meta.app_label == "splinkscore"}
    assert own == {"User", "ApiToken"}
