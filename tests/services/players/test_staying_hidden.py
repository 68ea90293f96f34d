"""Hide and Anonymise, against each way in which a name is kept or copied."""

import pytest
from django.test import Client

from splinkscore.models import Announcement, Attempt, Profile, SignUp, Tournament
from splinkscore.queries.deals import name_of
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.players import masking, privacy, records
from splinkscore.services.players.anonymising import anonymise
from splinkscore.services.players.guests import sign_in_to_room
from splinkscore.services.tournaments import entrants, sign_ups, singles
from splinkscore.services.tournaments.again import run_again
from splinkscore.services.tournaments.announcements import announce
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from splinkscore.services.tournaments.archive.replacing import replace_tournament
from splinkscore.services.tournaments.setup import delete_tournament, update_tournament
from tests import deals
from tests import factories as f
from tests.mixers import BY
from tests.played_rooms import play_out

pytestmark = pytest.mark.django_db
NAME = "Maya Patel"


@pytest.fixture
def cup():
    cup = f.TournamentFactory(size=2, started=False)
    entrants.add_entrants(cup, [RosterEntry((NAME, "Bo"), "Elm Road Juniors")])
    records.catch_up()
    return cup


def hide(cup, **more):
    maya = Profile.objects.get(name=NAME)
    privacy.edit(maya, name=NAME, hidden=True, by=cup.organisers.get(), **more)
    return maya


def open_event(**details):
    return f.TournamentFactory(size=2, started=False, sign_up=True, **details)


def sign_up(event, *names, people=()):
    return sign_ups.sign_up(event, RosterEntry(names, people=people), 2, **BY)


def shown(event):
    return " ".join(str(each) for each in event.entrants.all())


def pair_up(event):
    sign_up(event, "Zoe") if event.sign_up else singles.add_singles(event, ["Zoe"], 2, **BY)
    singles.make_teams(event, balanced=False, author=f.DIRECTOR)


def test_a_partner_who_is_left_alone_is_still_the_same_person(cup):
    maya, event = hide(cup), open_event()
    sign_up(event, NAME, people=(maya.pk,))
    leaver = sign_up(event, "Cy")
    singles.make_teams(event, balanced=False, author=f.DIRECTOR)
    sign_ups.drop_out(leaver, author=f.DIRECTOR)
    pair_up(event)
    assert "Zoe" in shown(event)
    assert "Maya" not in shown(event)
    assert event.appearances.filter(profile=maya).count() == 1


def test_a_full_event_does_not_ask_a_stranger_about_a_hidden_single(cup):
    maya, event = hide(cup), open_event(cap=3)
    sign_up(event, NAME, people=(maya.pk,))
    sign_up(event, "Cy")
    stranger = Author("Sign-up link").at_a_page()
    sign_ups.sign_up(event, RosterEntry(("maya  patel", "Di")), 2, author=stranger)
    assert event.sign_ups.waiting().count() == 1


def test_running_it_again_keeps_a_team_name_hidden(cup):
    hide(cup, teams=[cup.entrants.last().team])
    author = Author.of(cup.organisers.get())
    again = run_again(cup, "Again", None, set(cup.entrants.all()), author=author)
    assert "Elm Road" not in shown(again)
    assert again.entrants.last().team.entered_own_name == "Elm Road Juniors"


def test_hiding_reaches_the_announcement(cup):
    announce(cup, f"{NAME} to the desk, with Bo", author=f.DIRECTOR)
    hide(cup)
    code = cup.entrants.last().team.players[0].name
    assert Announcement.objects.get().text == f"{code} to the desk, with Bo"


def test_anonymising_reaches_the_description(cup):
    update_tournament(cup, {"description": f"Last year {NAME} won."})
    anonymise(Profile.objects.get(name=NAME), confirm=True)
    assert Tournament.objects.get(pk=cup.pk).description.startswith("Last year Anonymous ")


@pytest.fixture
def awaited(cup):
    """The hidden player waits for a partner at one event, and for a place at another."""
    maya, alone, full = hide(cup), open_event(), open_event(cap=2)
    sign_up(alone, NAME, people=(maya.pk,))
    sign_up(full, "Di", NAME, people=(None, maya.pk))
    return alone, full


def let_in(alone, full):
    records.catch_up()
    pair_up(alone)
    update_tournament(full, {"cap": 3})
    assert "Zoe" in shown(alone)
    assert "Di & " in shown(full)
    return shown(alone) + shown(full)


def test_those_who_wait_stay_hidden_through_a_file(awaited):
    copies = [import_tournament(f.UserFactory(), export_tournament(each)) for each in awaited]
    assert "Maya" not in let_in(*copies)


def test_hiding_waits_for_a_list_that_is_moving_up(cup, monkeypatch):
    full, lock = open_event(cap=2), masking.lock_tournament
    sign_up(full, "Di", NAME, people=(None, Profile.objects.get(name=NAME).pk))

    def after_another_writer(event):
        if event == full:
            update_tournament(full, {"cap": 3})
        return lock(event)

    monkeypatch.setattr(masking, "lock_tournament", after_another_writer)
    hide(cup)
    assert "Di & Player " in shown(full)
    assert "Maya" not in shown(full)


def test_someone_who_only_waits_is_not_forgotten(cup, awaited):
    alone, full = awaited
    delete_tournament(cup)
    delete_tournament(alone)
    records.catch_up()
    update_tournament(full, {"cap": 3})
    assert "Di & Player " in shown(full)


def test_a_corrected_file_keeps_the_sign_ups_and_who_they_are(awaited):
    maya = Profile.objects.get(name=NAME)
    sign_up(awaited[0], "Ed", "Flo")
    receipts = {row.key: str(row) for row in SignUp.objects.all()}
    new = [replace_tournament(e, e.organisers.get(), export_tournament(e)) for e in awaited]
    assert [each.sign_up_key for each in new] == [each.sign_up_key for each in awaited]
    assert {row.key: str(row) for row in SignUp.objects.all()} == receipts
    assert "Maya" not in let_in(*new)
    assert maya.appearances.filter(tournament__in=new).count() == 2


def test_hiding_reaches_a_signed_in_try_at_the_daily_deal():
    room, user = deals.begin(Client(), name=NAME), f.UserFactory()
    sign_in_to_room(room, room.attempt.who, user)
    play_out(room)
    profile = Profile.objects.get(user=user)
    privacy.edit(profile, name=NAME, hidden=True, by=user)
    assert "Maya" not in name_of(Attempt.objects.get())
    records.catch_up()
    assert not profile.results.exists()
