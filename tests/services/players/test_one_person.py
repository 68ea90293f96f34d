"""A result belongs to the person who played, and a person is in an event once."""

import datetime

import pytest

from splinkscore.errors import ConfirmationNeeded
from splinkscore.games import get_game
from splinkscore.models import Profile
from splinkscore.queries.players.record import record
from splinkscore.queries.seasons.titles import titles_of
from splinkscore.rosters import RosterEntry
from splinkscore.services.players import claims, records
from splinkscore.services.tournaments import absences, draws, setup, sign_ups, singles
from splinkscore.services.tournaments.entrant_edits import edit_entrant
from tests import factories as f
from tests.seasons import (
    assert_a_rebuild_changes_nothing,
    event,
    join_namesakes,
    player_account,
    profile,
    ratings,
)

pytestmark = pytest.mark.django_db
AT_A_PAGE = f.DIRECTOR.at_a_page()
TWICE = {
    "editing": lambda cup, by: edit_entrant(
        f.entrant(cup, 2), {"players": ["al", "Di"]}, author=by
    ),
    "substitution": lambda cup, by: absences.substitute(f.entrant(cup, 2), 0, "Al", author=by),
    "a waiting single": lambda cup, by: absences.substitute(f.entrant(cup, 2), 0, "Ed", author=by),
    "sign-up": lambda cup, by: sign_ups.sign_up(cup, RosterEntry(("Ed", "Fi")), 2, author=by),
}


@pytest.mark.parametrize("way", TWICE)
def test_the_pages_ask_about_a_name_in_two_teams_and_a_program_is_not_asked(organiser, way):
    cup = event(organiser, "Al+Bo Cy+Di", play=False, sign_up=True)
    singles.add_singles(cup, ["Ed"], 2, author=f.DIRECTOR)
    with pytest.raises(ConfirmationNeeded, match="already entered"):
        TWICE[way](cup, AT_A_PAGE)
    TWICE[way](cup, f.DIRECTOR)


@pytest.mark.parametrize(("typed", "titles"), [("Zed", 0), ("Bob", 0), ("bo", 1), ("Bo Lee", 1)])
def test_a_partner_who_is_typed_over_before_the_draw_wins_nothing(organiser, typed, titles):
    event(organiser, "Cy+Di Al+Bo")
    cup = event(organiser, "Al+Bo Cy+Di", play=False)
    join_namesakes(organiser)
    bo = profile("Bo")
    edit_entrant(f.entrant(cup, 1), {"players": ["Al", typed]})
    draws.start_tournament(cup)
    f.play_out(cup)
    records.catch_up()
    assert len(titles_of([bo], "splink")) == titles
    assert len(titles_of([profile("Al")], "splink")) == 1


def test_a_parent_who_claims_two_children_has_two_people(organiser):
    event(organiser, "Al Bo")
    event(organiser, "Cy Di")
    parent = player_account()
    for name in ("Al", "Cy"):
        claims.claim(parent, profile(name), "My child")
        claims.approve(parent.claims.get())
    assert {each.name for each in Profile.objects.held_by(parent)} == {"Al", "Cy"}


def test_a_pair_has_a_splink_in_each_round_that_either_partner_went_out_in(organiser):
    draws.start_tournament(cup := event(organiser, "Al+Bo Cy+Di", play=False))
    [match] = f.matches_of(cup)
    f.record(match, (9, 0), (5, 2), (1, 3), (1, 3), confirm=True)
    f.record(match, (5, 1), (5, 1), (1, 0), (1, 0), confirm=True)
    f.record(match, (5, 2), (9, 0), (1, 3), (1, 3), confirm=True)
    al, bo, game = profile("Al"), profile("Bo"), get_game("splink")
    assert (record([al, bo], game).clean_percent, record([al], game).clean_percent) == (67, 33)


def test_an_event_typed_in_late_is_rated_at_its_date(organiser):
    may, june = datetime.date(2024, 5, 1), datetime.date(2024, 6, 1)
    event(organiser, "Al Bo", date=june)
    late = event(organiser, "Bo Al", date=may)
    join_namesakes(organiser)
    assert ratings()["Al"] > ratings()["Bo"]  # the later win counts for more
    assert [result.at.date() for result in profile("Al").results.order_by("at")] == [may, june]
    setup.update_tournament(late, {"date": datetime.date(2024, 7, 1)})
    assert ratings()["Al"] < ratings()["Bo"]
    assert_a_rebuild_changes_nothing()


def test_a_level_stands_while_the_rating_is_provisional(organiser):
    event(organiser, "Novice Ace")
    cup = event(organiser, "Y+Z", play=False)
    for name, level in (("Ace", 3), ("Reg", 2), ("Pat", 2), ("Novice", 1)):
        singles.add_singles(cup, [name], level, author=f.DIRECTOR)
    assert singles.make_teams(cup, balanced=True, author=f.DIRECTOR)[0].name == "Ace & Novice"
