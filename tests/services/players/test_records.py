import datetime
from io import StringIO

import pytest
from django.core.management import call_command

from splinkscore.errors import Conflict
from splinkscore.games import get_game
from splinkscore.models import Appearance, Checkpoint, Single
from splinkscore.models.profiles import Profile
from splinkscore.models.records import Result
from splinkscore.queries.players.record import games_played, record
from splinkscore.services.matches import rounds
from splinkscore.services.players import guests, records, seeding
from splinkscore.services.rooms import bots, lifecycle
from splinkscore.services.tournaments import absences, draws, singles
from splinkscore.services.tournaments.entrant_edits import edit_entrant
from splinkscore.services.tournaments.setup import delete_tournament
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
SPLINK, DECK_SPLASH = get_game("splink"), get_game("deck_splash")


def started(organiser, names, **details):
    draws.start_tournament(cup := event(organiser, names, play=False, **details))
    return cup


def test_side_scores_count_for_wins_and_ratings_but_not_for_own_rounds():
    match = f.MatchFactory(options={"target": 30})
    people = [Profile.objects.create(name=str(seat)) for seat in match.seats]
    for seat, person in zip(match.seats, people, strict=True):
        Appearance.objects.create(player=seat.player, profile=person)
    Checkpoint.objects.create(match=match)
    rounds.record_round(match, 1, [{"side_score": 33}, {"side_score": 4}], **f.how())
    records.catch_up()
    winner, loser = record(people[:1], SPLINK), record(people[3:], SPLINK)
    assert (winner.wins, winner.rounds, winner.best_round, loser.wins) == (1, 0, None, 0)
    assert winner.rating > loser.rating
    assert record(people[:2], SPLINK).best_round == 33


def test_a_record_adds_up_what_was_counted(organiser):
    [match] = f.matches_of(started(organiser, "Owls:Al+Bo Cy+Di"))
    f.record(match, (4, 3), (6, 0), (9, 0), (5, 0))
    f.record(match, (21, 0), (11, 0), (2, 9), (3, 1))
    al, bo = profile("Al"), profile("Bo")
    own, team = record([al], SPLINK), record([al, bo], SPLINK)
    assert (own.matches, own.wins, own.rounds, own.best_round) == (1, 1, 2, 21)
    assert (own.mean_points, own.mean_deduction, own.clean_percent) == (12.5, 1.5, 50)
    assert (team.mean_points, team.clean_percent, team.best_round) == (10.5, 100, 32)
    assert [(each.lineup.name, each.wins) for each in own.partners] == [("Bo", 1)]
    assert [(each.lineup.name, each.wins, each.losses) for each in team.rivals] == [
        ("Cy & Di", 1, 0)
    ]
    assert own.form.values == [1000, own.rating]
    assert own.rating > 1000 > ratings()["Cy"]


def test_the_lowest_total_is_credited_and_each_game_is_kept_apart(organiser):
    event(organiser, "Cy Al")
    [match] = f.matches_of(started(organiser, "Al Bo Cy", game="deck_splash"))
    cards = {"Al": "2", "Bo": "7", "Cy": "Q"}
    facts = [{"card": cards[seat.player.name], "jokers_given": 0} for seat in match.seats]
    rounds.record_round(match, 1, facts, **f.how())
    join_namesakes(organiser)
    splash, al = ratings("deck_splash"), profile("Al")
    assert splash["Al"] > splash["Bo"] > splash["Cy"]
    assert ratings()["Al"] < ratings()["Cy"]
    assert [record([al], game).wins for game in games_played([al])] == [0, 1]
    assert [(r.lineup.name, r.wins) for r in record([al], DECK_SPLASH).rivals] == [
        ("Cy", 1),
        ("Bo", 1),
    ]


def test_bots_walkovers_and_anonymous_matches_do_not_count(organiser):
    f.win(f.MatchFactory())
    bots.start_bot_cup(SPLINK, "Visitor")
    against_a_bot = event(organiser, "Al", play=False)
    bots.enter_bots(against_a_bot, [1])
    draws.start_tournament(against_a_bot)
    f.play_out(against_a_bot)
    broken_off = started(organiser, "Bo Cy")
    f.record(f.matches_of(broken_off)[0], (9, 0), (3, 1))
    absences.withdraw(f.entrant(broken_off, 2), author=f.DIRECTOR, confirm=True)
    assert f.places(broken_off) == [1, 2]
    assert ratings() == {}
    assert sorted(Profile.objects.values_list("name", flat=True)) == ["Al", "Bo", "Cy"]


def test_a_correction_drops_the_match_that_it_voids(organiser):
    cup = event(organiser, "Al Bo Cy Di")
    assert record([profile("Al")], SPLINK).wins == 2
    rounds.correct_round(f.match_of(cup, 1, 4), 1, f.scores((3, 1), (35, 0)), **f.how(confirm=True))
    assert ratings()["Di"] == ratings()["Bo"] > ratings()["Al"] == ratings()["Cy"]
    assert_a_rebuild_changes_nothing()


def test_later_ratings_follow_an_undone_round_and_a_deleted_event(organiser):
    first, second, _third = (event(organiser, "Al Bo") for _each in range(3))
    join_namesakes(organiser)
    thrice = ratings()["Al"]
    rounds.undo_round(f.matches_of(second)[0], 1, **f.how(confirm=True))
    twice = ratings()["Al"]
    assert_a_rebuild_changes_nothing()
    delete_tournament(first)
    assert thrice > twice > ratings()["Al"] > 1000
    assert_a_rebuild_changes_nothing()


def test_matches_that_ended_at_the_same_moment_keep_one_order(organiser):
    cups = [event(organiser, names) for names in ("Al Bo", "Bo Al", "Al Bo", "Bo Al")]
    moment = datetime.datetime(2030, 1, 1, tzinfo=datetime.UTC)
    f.Match.objects.exclude(pk=f.matches_of(cups[-1])[0].pk).update(
        finished_at=moment.replace(2020)
    )
    join_namesakes(organiser)
    rounds.correct_round(f.matches_of(cups[-1])[0], 1, f.scores((36, 0), (1, 1)), **f.how())
    assert_a_rebuild_changes_nothing()


def test_deleting_an_event_forgets_those_who_played_only_there(organiser):
    cup = event(organiser, "Al Bo")
    assert len(ratings()) == 2
    delete_tournament(cup)
    assert (ratings(), Profile.objects.count(), Result.objects.count()) == ({}, 0, 0)


def test_a_substitute_and_the_one_replaced_each_keep_their_own_matches(organiser):
    cup = started(organiser, "Al+Bo Cy+Di Ed+Fi Gus+Hal")
    f.beat(cup, 1, 4)
    absences.substitute(f.entrant(cup, 1), 1, "Sub", author=f.DIRECTOR)
    f.play_out(cup)
    assert [record([profile(n)], SPLINK).matches for n in ("Al", "Bo", "Sub")] == [2, 1, 1]


def test_a_profile_follows_a_mended_name(organiser):
    cup = event(organiser, "Mya Bo")
    mya = profile("Mya")
    edit_entrant(f.entrant(cup, 1), {"players": ["Maya"]})
    assert profile("Maya") == mya


def test_reading_costs_one_query_when_nothing_has_changed(organiser, django_assert_num_queries):
    event(organiser, "Al Bo Cy")
    call_command("rebuild_ratings", stdout=(said := StringIO()))
    assert said.getvalue() == "Rebuilt 3 ratings from 2 matches.\n"
    with django_assert_num_queries(1):
        records.catch_up()


@pytest.mark.parametrize(
    ("accounts", "counts"),
    [("ab", True), ("ab-", True), ("a?", False), ("ab?", False), ("a-", False), ("aa", False)],
)
def test_an_online_match_counts_if_every_person_is_signed_in(accounts, counts):
    """A letter is an account, ? a guest and - a bot."""
    room, users = lifecycle.open_room(SPLINK, {}), {name: player_account(name) for name in "ab"}
    sitters = ["" if mark == "-" else f"device {at}" for at, mark in enumerate(accounts)]
    for who, mark in zip(sitters, accounts, strict=True):
        if mark in users:
            guests.sign_in_to_room(room, who, users[mark])
    sides = [[(f"P{at}", None if who else 1)] for at, who in enumerate(sitters)]
    match = lifecycle.start_room_match(
        room, 0, {"target": 30}, sides, list(SPLINK.symbols)[: len(sides)]
    )
    guests.link_seats_to_profiles(room, match, sitters)
    f.win(f.fresh(match))
    assert sorted(ratings()) == (["P0", "P1"] if counts else [])
    assert not Profile.objects.public().exists()


def test_a_win_from_a_head_start_earns_less_and_leaves_round_figures_alone():
    for names, head_start in (("AB", 0), ("CD", 20), ("EF", -4)):
        room = lifecycle.open_room(SPLINK, {})
        for name in names:
            guests.sign_in_to_room(room, name, player_account(name))
        sides = [[(name, None)] for name in names]
        match = lifecycle.start_room_match(room, 0, {"target": 30}, sides, ["health", "wealth"])
        match.sides.filter(position=0).update(head_start=head_start)
        guests.link_seats_to_profiles(room, match, names)
        f.win(f.fresh(match))
    records.catch_up()
    results = {result.profile.name: result for result in Result.objects.all()}
    assert sorted(results, key=lambda name: -results[name].mu) == list("EACDBF")
    assert (results["C"].points, results["C"].best) == (35, 35)
    assert_a_rebuild_changes_nothing()


def test_seeding_by_rating_puts_newcomers_in_the_middle(organiser):
    cup = event(organiser, "Cy+Di New+Comer Al+Bo", play=False)
    with pytest.raises(Conflict, match="Nobody here has a rating"):
        seeding.seed_by_rating(cup, author=f.DIRECTOR)
    event(organiser, "Al+Bo Cy+Di")
    join_namesakes(organiser)
    seeding.seed_by_rating(cup, author=f.DIRECTOR)
    assert [e.name for e in cup.entrants.all()] == ["Al & Bo", "New & Comer", "Cy & Di"]
    draws.start_tournament(cup)
    with pytest.raises(Conflict, match="draw is made"):
        seeding.seed_by_rating(cup, author=f.DIRECTOR)


def test_balanced_teams_go_by_a_settled_rating_before_level(organiser):
    event(organiser, "Ace Bo Cy Di Ed Dud", stages=[f.stage("round_robin")])
    event(f.UserFactory(), "Star Zed")
    cup = f.TournamentFactory(organiser=organiser, size=0, started=False)
    singles.add_singles(cup, ["Ace", "Star"], Single.Level.NEW, author=f.DIRECTOR)
    singles.add_singles(cup, ["Dud", "Reg"], Single.Level.STRONG, author=f.DIRECTOR)
    teams = singles.make_teams(cup, balanced=True, author=f.DIRECTOR)
    assert [team.name for team in teams] == ["Ace & Dud", "Reg & Star"]
