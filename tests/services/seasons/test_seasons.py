import pytest

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput
from splinkscore.queries.seasons.leaderboard import final_is_behind, leaderboard
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.matches import rounds
from splinkscore.services.rooms import bots
from splinkscore.services.seasons import ending, events, final, setup
from splinkscore.services.tournaments import absences, draws, entrants
from tests import factories as f
from tests.seasons import board, event, hold, season_of

pytestmark = pytest.mark.django_db


def finalists(season):
    season.refresh_from_db()
    return [entrant.name for entrant in season.final.entrants.all()]


def test_points_wait_for_the_owner_and_for_the_end_of_the_event(organiser):
    season, host = season_of(organiser), f.UserFactory()
    cup = event(host, "Al Bo")
    offer = events.offer(cup, season.regions.get(), author=Author.of(host))
    hold(season, "Cy Di", play=False)
    assert board(season) == []
    events.accept(offer, author=Author.of(organiser))
    assert board(season) == [("Al", 20, "qualified"), ("Bo", 10, "qualified")]
    with pytest.raises(ConfirmationNeeded, match="no longer count"):
        events.take_out(offer, author=f.DIRECTOR)
    events.take_out(offer, author=f.DIRECTOR, confirm=True)
    assert board(season) == []


def test_a_local_event_awards_a_local_title(organiser):
    season = season_of(organiser, [("North", 1), ("South", 1)])
    plain, own = hold(season, "Al Bo"), hold(season, "Al Bo", title="Pier King")
    for cup in (plain, own):
        events.accept(cup.season_event, season.regions.last(), author=f.DIRECTOR)
        cup.refresh_from_db()
    assert (plain.title, own.title) == ("South Champion", "Pier King")


@pytest.mark.parametrize(
    ("names", "details", "cause"),
    [
        ("Al+Bo Cy+Di", {}, "for singles"),
        ("Al Bo", {"game": "deck_splash"}, "for SPLINK"),
        ("Al Bo", {"listed": False}, "unlisted"),
    ],
)
def test_an_event_that_does_not_fit_is_refused_with_the_cause(organiser, names, details, cause):
    with pytest.raises(InvalidInput, match=cause):
        hold(season_of(organiser), names, play=False, **details)


def test_bots_and_absentees_do_not_swell_the_field(organiser):
    season = season_of(organiser)
    cup = hold(season, "Al Bo Ghost", play=False)
    bots.enter_bots(cup, [1] * 5)
    draws.start_tournament(cup)
    absences.withdraw(f.entrant(cup, 3), author=f.DIRECTOR)
    f.play_out(cup)
    assert board(season) == [("Al", 20, "qualified"), ("Bo", 10, "qualified")]


def test_a_pair_is_one_contender_under_any_name_and_a_player_has_one_place(organiser):
    season = season_of(organiser, team_size=2)
    hold(season, "Owls:Al+Bo Cy+Di")
    hold(season, "Larks:Bo+Al Cy+Di")
    hold(season, "Al+Ed Cy+Di Fi+Gus")
    assert board(season) == [
        ("Larks", 40, "qualified"),
        ("Cy & Di", 36, "qualified"),
        ("Al & Ed", 26, "out"),
        ("Fi & Gus", 10, "reserve"),
    ]


def test_the_final_follows_the_leaderboard_until_it_is_drawn(organiser):
    season, by = season_of(organiser), Author.of(organiser)
    with pytest.raises(Conflict, match="two qualifiers"):
        final.build_final(season, author=by)
    cup = hold(season, "Al Bo Cy")
    national = final.build_final(season, author=by)
    assert final.build_final(season, author=by) == national
    entrants.add_entrants(national, [RosterEntry(("Guest",))])

    final.set_declined(season, f.entrant(cup, 1), True, author=by)
    assert finalists(season) == ["Bo", "Cy", "Guest"]
    final.set_declined(season, f.entrant(cup, 1), False, author=by)
    assert finalists(season) == ["Al", "Bo", "Guest"]

    rounds.correct_round(f.match_of(cup, 1, 2), 1, f.scores((3, 1), (35, 0)), **f.how())
    board(season)
    assert final_is_behind(season, leaderboard(season))
    final.build_final(season, author=by)
    assert finalists(season) == ["Bo", "Al", "Guest"]
    assert not final_is_behind(season, leaderboard(season))

    draws.start_tournament(national)
    with pytest.raises(Conflict, match="qualifying is over"):
        final.set_declined(season, f.entrant(cup, 1), True, author=by)
    with pytest.raises(Conflict, match="qualifying is over"):
        hold(season, "Di Ed")


def test_two_qualifiers_with_one_name_both_reach_the_final(organiser):
    season = season_of(organiser)
    for names in ("Sam Bo", "Sam Cy"):
        events.offer(event(organiser, names), season.regions.get(), author=Author.of(organiser))
    final.build_final(season, author=f.DIRECTOR)
    assert finalists(season) == ["Sam", "Sam"]


def test_a_lowest_wins_season_credits_the_lowest_total(organiser):
    season = season_of(organiser, game="deck_splash")
    draws.start_tournament(cup := hold(season, "Al Bo Cy", game="deck_splash", play=False))
    [match] = f.matches_of(cup)
    cards = {"Al": "Q", "Bo": "7", "Cy": "2"}
    facts = [{"card": cards[seat.player.name], "jokers_given": 0} for seat in match.seats]
    rounds.record_round(match, 1, facts, **f.how())
    draws.start_tournament(final.build_final(season, author=f.DIRECTOR))
    assert (finalists(season), season.final.title) == (["Cy", "Bo"], "SPLASH CHAMPION")


def test_regions_cannot_keep_more_places_than_the_final_has(organiser):
    with pytest.raises(InvalidInput, match="keep 3 places, but the final has only 2"):
        season_of(organiser, [("North", 2), ("South", 1)])
    assert not organiser.seasons.exists()
    season = season_of(organiser, [("North", 1), ("South", 1)])
    with pytest.raises(InvalidInput, match="already a region"):
        setup.save_region(season, " north", 0)
    cup = hold(season, "Al Bo")
    with pytest.raises(Conflict, match="has events"):
        setup.remove_region(season.regions.first())
    ending.delete_season(season, confirm=True)
    assert f.places(cup) == [1, 2]
