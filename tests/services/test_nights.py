import datetime

import pytest

from splinkscore.errors import ConfirmationNeeded, InvalidInput
from splinkscore.games import get_game
from splinkscore.models import Match, Player, Profile, Team, Tournament
from splinkscore.queries.nights.evening import evening_of
from splinkscore.queries.tournaments.forecast import Forecast
from splinkscore.rosters import RosterEntry
from splinkscore.services.clubs.setup import delete_club
from splinkscore.services.nights.again import setup_like
from splinkscore.services.nights.arrivals import arrive, leave
from splinkscore.services.nights.closing import end_night
from splinkscore.services.nights.setup import NightSetup, last_setup
from splinkscore.services.nights.starting import start_night
from splinkscore.services.players import records
from splinkscore.services.tournaments import absences
from splinkscore.services.tournaments.archive import export_tournament, import_tournament
from splinkscore.services.tournaments.setup import update_tournament
from tests import clubs, nights
from tests import factories as f
from tests.mixers import BY

pytestmark = pytest.mark.django_db
TEN = datetime.time(22)


def test_a_night_counts_for_the_clubs_own_people_only():
    club = clubs.family()
    night = nights.start(club, 4, rounds=2)
    absences.enter_now(night, [RosterEntry(("gran",))], **BY)
    absences.substitute(night.entrants.get(team__name="Di"), 0, "Zed", **BY)
    nights.play_round(night)

    assert sum(matches for matches, _wins in clubs.tallies(club).values()) == 4
    assert {p.name for p in Profile.objects.all()} == {*clubs.FAMILY, "Zed"}
    assert not Profile.objects.filter(club=None).exists()
    assert not Profile.objects.public().exists()


def test_a_night_cannot_be_listed_opened_to_sign_up_or_given_the_games_title():
    night = nights.start(clubs.family())
    update_tournament(night, {"listed": True, "sign_up": True, "title": "Splink Master"})
    night.refresh_from_db()
    assert (night.listed, night.sign_up, night.title) == (False, False, "Winner of the night")


def test_an_imported_night_is_unlisted_and_on_no_public_record():
    night = nights.start(clubs.family(), rounds=1, closing_time=TEN)
    nights.play_round(night)
    copy = import_tournament(None, export_tournament(night))
    records.catch_up()
    assert (copy.status, copy.listed, copy.club) == ("finished", False, None)
    assert (copy.title, copy.closing_time) == ("Winner of the night", TEN)
    assert not Profile.objects.public().exists()


def test_deleting_a_club_leaves_nothing_of_its_nights():
    club = clubs.family()
    nights.play_round(nights.start(club))
    records.catch_up()
    delete_club(club, confirm=True)
    assert not any(model.objects.exists() for model in (Tournament, Match, Team, Player, Profile))


def test_the_club_remembers_the_set_up_and_another_game_keeps_only_the_closing_time():
    club = clubs.family()
    how = {"pairing": "ladder", "rounds": 4, "closing_time": TEN, "options": {"target": 50}}
    nights.start(club, **how)
    club.refresh_from_db()
    assert last_setup(club) == NightSetup(**how)
    other = last_setup(club, get_game("deck_splash"))
    assert other == NightSetup(game_key="deck_splash", closing_time=TEN)


def test_three_are_too_few_for_partners_and_can_play_cutthroat():
    club = clubs.family()
    with pytest.raises(InvalidInput, match="at least two"):
        nights.start(club, 1)
    with pytest.raises(ConfirmationNeeded, match="the 3 of you play cutthroat"):
        start_night(club, clubs.FAMILY[:3], NightSetup(), author=f.DIRECTOR)
    [match] = f.matches_of(nights.start(club, 3, options={"target": 100}))
    club.refresh_from_db()
    assert last_setup(club).in_pairs
    assert (list(match.shape), match.options["target"]) == ([1, 1, 1], 50)


def test_a_new_night_asks_before_it_ends_one_that_was_left_in_play():
    club = clubs.family()
    nights.play_round(old := nights.start(club))
    with pytest.raises(ConfirmationNeeded, match="still in play"):
        start_night(club, clubs.FAMILY, NightSetup(), author=f.DIRECTOR)
    assert club.tournaments.get().status == "playing"

    new = start_night(club, clubs.FAMILY, NightSetup(), submission="s", **BY)
    assert start_night(club, clubs.FAMILY, NightSetup(), submission="s", **BY) == new
    assert dict(club.tournaments.values_list("pk", "status")) == {
        old.pk: "finished",
        new.pk: "playing",
    }


@pytest.mark.parametrize(("count", "pairing"), [(4, "variety"), (2, "alone")])
def test_a_night_that_waits_for_people_is_in_play_and_has_no_winner(count, pairing):
    night = nights.start(clubs.family(), count, pairing=pairing)
    counting = night.club.seasons.get().events.counting
    nights.play_round(night)
    leave(night.entrants.get(team__name="Ann"), **BY)
    night.refresh_from_db()
    assert (night.status, any(f.places(night)), counting().count()) == ("playing", False, 0)

    late = arrive(night, "Zed", author=f.DIRECTOR)
    assert len(f.matches_of(night, status="playing")) == 1
    leave(late, **BY)
    end_night(night, **BY)
    night.refresh_from_db()
    assert (night.status, 1 in f.places(night), counting().count()) == ("finished", True, 1)


@pytest.mark.parametrize("rounds", [None, 30])
def test_a_night_of_singles_can_have_no_fixed_number_of_matches(rounds):
    night = nights.start(clubs.family(), 4, pairing="alone", rounds=rounds)
    nights.play_round(night)
    assert (setup_like(night).rounds, Forecast(night).open_ended) == (rounds, rounds is None)
    assert import_tournament(None, export_tournament(night)).stages.get().settings.rounds == rounds


@pytest.mark.parametrize("leaver", [0, 1])
def test_when_one_of_two_leaves_the_only_match_decides_and_they_can_come_back(leaver):
    night = nights.start(clubs.family(), 2)
    [match] = f.matches_of(night)
    nights.play_round(night)
    sides = list(f.fresh(match).sides.order_by("place"))
    leave(sides[leaver].entrant, **BY)
    lines = evening_of(night, night.stages.get()).standings
    assert [(line.entrant.pk, line.wins) for line in lines] == [
        (sides[0].entrant_id, 1),
        (sides[1].entrant_id, 0),
    ]
    arrive(night, sides[leaver].name, author=f.DIRECTOR)
    assert len(f.matches_of(night, status="playing")) == 1
