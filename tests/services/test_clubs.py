"""A club's people, and how its matches reach their records."""

from datetime import timedelta

import pytest
from django.utils import timezone

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput
from splinkscore.games import get_game
from splinkscore.models import Match, Player, Profile, Rating, Result, Room, Team
from splinkscore.queries.clubs.strengths import records_before, records_by_name
from splinkscore.rooms import opening
from splinkscore.rosters import RosterEntry
from splinkscore.services.clubs import people, setup
from splinkscore.services.clubs.names import people_named
from splinkscore.services.clubs.taking_in import count_room_for, take_in
from splinkscore.services.matches import amendments
from splinkscore.services.matches.setup import edit_players, rematch
from splinkscore.services.players import guests, records
from splinkscore.services.rooms.lifecycle import start_room_match
from tests import factories as f
from tests.clubs import family, person, play, shown, start, tallies

pytestmark = pytest.mark.django_db
SPLINK = get_game("splink")


@pytest.fixture
def club():
    return family()


def test_names_find_their_people_and_new_ones_are_added(club):
    f.win(f.fresh(rematch(play(club, "ann v Eve"))), winner=1)
    assert tallies(club) == {"Ann": (2, 1), "Eve": (2, 1)}
    assert club.people.count() == 6


def test_nobody_gets_two_seats_even_under_a_new_name(club):
    with pytest.raises(InvalidInput, match="Ann cannot have two seats"):
        start(club, "Ann v ANN")
    match = start(club, "Ann v Bo")
    people.change_person(club, person(club, "Ann"), {"name": "Annie"})
    with pytest.raises(InvalidInput, match="Annie cannot have two seats"):
        amendments.add_side(match, RosterEntry(("Annie",)), **f.how())


def test_a_latecomer_and_a_leaver_both_get_a_result(club):
    match = f.record(start(club, "Ann v Bo"), (9, 0), (5, 1))
    amendments.add_side(match, RosterEntry(("Gran",)), **f.how())
    amendments.leave(match, 0, **f.how(confirm=True))
    f.win(f.fresh(match), winner=2)
    assert tallies(club) == {"Gran": (1, 1), "Ann": (1, 0), "Bo": (1, 0)}
    assert person(club, "Ann").results.get().place == 3


def test_mending_a_seat_moves_that_match_only(club):
    match = f.win(f.fresh(rematch(play(club, "Ann v Bo"))))
    assert tallies(club) == {"Ann": (2, 2), "Bo": (2, 0)}
    edit_players(match, [seat.symbol for seat in match.seats], ["Cy", "Bo"])
    assert tallies(club) == {"Ann": (1, 1), "Cy": (1, 1), "Bo": (2, 0)}
    edit_players(match, [seat.symbol for seat in match.seats], ["Bo", "Cy"])
    assert tallies(club) == {"Ann": (1, 1), "Cy": (1, 0), "Bo": (2, 1)}


def test_merging_joins_two_records_but_never_two_who_met(club):
    play(club, "Ann v Bo"), play(club, "Annie v Cy")
    ann, annie = person(club, "Ann"), person(club, "Annie")
    with pytest.raises(ConfirmationNeeded):
        people.merge_people(club, ann, annie)
    people.merge_people(club, ann, annie, confirm=True)
    assert tallies(club) == {"Ann": (2, 2), "Bo": (1, 0), "Cy": (1, 0)}
    assert ann.ratings.get().matches == 2
    with pytest.raises(InvalidInput, match="two people"):
        people.merge_people(club, ann, person(club, "Cy"), confirm=True)


def test_people_keep_distinct_names_and_their_matches(club):
    play(club, "Ann v Bo")
    with pytest.raises(InvalidInput, match="merge them"):
        people.change_person(club, person(club, "Cy"), {"name": "bo"})
    with pytest.raises(Conflict, match="Retire or merge"):
        people.remove_person(club, person(club, "Ann"))
    with pytest.raises(InvalidInput, match="at most 200"):
        people_named(club, [f"P{n}" for n in range(196)])


def test_a_match_and_its_rematch_can_go_to_different_clubs(club):
    first = play(None, "Ann v Bo")
    second, other = f.win(f.fresh(rematch(first)), winner=1), setup.create_club("Other")
    take_in(club, [first]), take_in(other, [second])
    assert tallies(club) == {"Ann": (1, 1), "Bo": (1, 0)}
    assert tallies(other) == {"Ann": (1, 0), "Bo": (1, 1)}
    with pytest.raises(Conflict, match="somewhere else"):
        take_in(other, [first])


def test_a_room_counts_for_its_club_and_for_no_account(club):
    room = opening.for_friends(SPLINK, "a", "Ann")
    count_room_for(club, room)
    for who in "ab":
        guests.sign_in_to_room(room, who, f.UserFactory())
    sides = [[("Bot", 2)], [("Ann", None)], [("Bo", None)]]
    match = start_room_match(room, 0, {"target": 30}, sides, list(SPLINK.symbols)[:3])
    guests.link_seats_to_profiles(room, match, ["", "a", "b"])
    f.win(f.fresh(match))
    assert tallies(club) == {"Ann": (1, 1), "Bo": (1, 0)}
    assert Profile.objects.count() == 5


def test_a_seat_that_was_never_named_is_none_of_the_clubs_people(club):
    count_room_for(club, room := opening.for_friends(SPLINK, "a", "Host"))
    sides = [[(name, None)] for name in ("Ann", "Host", "Player 3", "Player One")]
    f.win(f.fresh(start_room_match(room, 0, {"target": 30}, sides, list(SPLINK.symbols)[:4])))
    assert tallies(club) == {"Ann": (1, 1), "Player One": (1, 0)}
    assert club.people.count() == 6


def test_a_deleted_match_leaves_the_records_and_its_rematch_stays(club):
    first = play(club, "Ann v Bo")
    f.win(f.fresh(rematch(first)), winner=1)
    records.catch_up()
    setup.delete_match(first, confirm=True)
    assert tallies(club) == {"Bo": (1, 1), "Ann": (1, 0)}
    assert person(club, "Bo").ratings.get().matches == 1


def test_deleting_leaves_no_name_behind(club):
    play(club, "Ann v Bo")
    count_room_for(club, opening.for_friends(SPLINK, "a", "Ann"))
    records.catch_up()
    with pytest.raises(ConfirmationNeeded, match="1 match"):
        setup.delete_club(club)
    setup.delete_club(club, confirm=True)
    assert not any(m.objects.exists() for m in (Match, Player, Team, Profile, Result, Rating, Room))


def test_highlights(club):
    for _match in range(3):
        old = play(club, "Ann Bo v Cy Di")
        Match.objects.filter(pk=old.pk).update(finished_at=timezone.now() - timedelta(days=400))
    play(club, "Cy Bo v Ann Di")
    best = f.record(start(club, "Cy v Di"), (38, 0), (3, 1), confirm=True)
    found = shown(club)

    def told(feat):
        return [each.name for each in feat.people], feat.value

    assert told(found.leader) == told(found.longest_streak) == told(found.streak) == (["Bo"], 4)
    assert told(found.year_leader) == (["Cy"], 2)
    assert (told(found.best_round), found.best_round.match) == ((["Cy"], 38), best.public_id)
    assert list(map(str, found.partnership)) == ["Ann", "Bo", "3", "0"]
    assert list(map(str, found.rivalries[0])) == ["Bo", "Di", "4", "0"]
    assert [line.rank for line in found.all_time] == [1, 2, 3, 4, 0]


def test_strengths_come_from_earlier_matches_and_remembered_levels(club):
    first = play(club, "Ann v Bo", levels=[None, 1])
    records.catch_up()
    ann, bo, new = records_by_name(club, SPLINK, [1, 1], ["Ann", "Bo", "Zed"])
    assert (ann.scores, bo.scores, bo.level, new.scores) == ([35], [10], 1, ())
    [crowded] = records_by_name(club, SPLINK, [1] * 5, ["Ann"])
    assert 0 < crowded.scores[0] < 35
    assert records_before(first)[0][0].scores == []
    assert records_before(start(club, "Ann v Bo"))[0][0].scores == [35]
