"""A final holds each person once, and a finished season stays as it was."""

import pytest

from splinkscore.errors import ConfirmationNeeded, Conflict
from splinkscore.models import Player, Season, Tournament
from splinkscore.queries.players.matching import duplicates, entered_players
from splinkscore.queries.seasons.leaderboard import final_is_behind, leaderboard
from splinkscore.queries.seasons.titles import hall_of_fame, titles_of
from splinkscore.rosters import RosterEntry
from splinkscore.services.author import Author
from splinkscore.services.matches import rounds
from splinkscore.services.players import privacy, records
from splinkscore.services.players.anonymising import anonymise
from splinkscore.services.seasons import ending, events, final
from splinkscore.services.tournaments import draws, entrants
from splinkscore.services.tournaments.setup import delete_tournament, update_tournament
from tests import factories as f
from tests.seasons import board, event, hold, join_namesakes, profile, season_of
from tests.services.seasons.test_seasons import finalists

pytestmark = pytest.mark.django_db


def accepted(season, host, names):
    cup = event(host, names)
    offer = events.offer(cup, season.regions.get(), author=Author.of(host))
    events.accept(offer, author=f.DIRECTOR)
    records.catch_up()
    return cup


def champions(season):
    records.catch_up()
    return [title.holder.name for title in hall_of_fame([season])[0].national]


@pytest.fixture
def played(organiser):
    season = season_of(organiser)
    hold(season, "Al Bo Cy")
    hold(season, "Bo Al")
    draws.start_tournament(national := final.build_final(season, author=f.DIRECTOR))
    f.play_out(national)
    season.refresh_from_db()
    return season


def test_duplicates_can_be_matched_after_the_final_is_built(organiser):
    season = season_of(organiser)
    accepted(season, organiser, "Al Bo Di")
    second = accepted(season, organiser, "Al Cy")
    final.build_final(season, author=f.DIRECTOR)
    records.catch_up()
    assert finalists(season) == ["Al", "Al"]
    assert len(duplicates(organiser)) == 1
    assert entered_players(second, organiser)[0].likely
    join_namesakes(organiser)
    assert finalists(season) == ["Al", "Bo"]


def test_a_guest_who_moves_up_is_entered_once_and_stays_a_guest(organiser):
    season = season_of(organiser)
    cup = hold(season, "Al Bo Cy")
    entrants.add_entrants(final.build_final(season, author=f.DIRECTOR), [RosterEntry(("cy",))])
    final.set_declined(season, f.entrant(cup, 1), True, author=f.DIRECTOR)
    assert finalists(season) == ["Bo", "cy"]
    assert profile("Cy").appearances.count() == 2
    assert not final_is_behind(season, leaderboard(season))
    final.set_declined(season, f.entrant(cup, 1), False, author=f.DIRECTOR)
    assert finalists(season) == ["Al", "Bo", "cy"]


def test_matching_asks_across_a_seasons_organisers(organiser):
    season, north, south = season_of(organiser), f.UserFactory(), f.UserFactory()
    for host in (north, south):
        event(host, "Al Zed")
        cup = accepted(season, host, "Al Kid")
        join_namesakes(host)
    privacy.edit(profile("Kid", north.tournaments.last()), name="Kid", hidden=True, by=north)

    def asked(user):
        return [[other.name for other in each.suggestions] for each in entered_players(cup, user)]

    assert (asked(organiser), asked(south)) == ([["Al"], ["Kid"]], [["Al"], []])


def test_a_finished_season_outlasts_its_events_and_still_follows_privacy(played, client):
    before, gone = board(played), list(Tournament.objects.all())
    update_tournament(gone[0], {"listed": False})
    assert board(played) == before
    for tournament in gone:
        delete_tournament(tournament)
    assert (board(played), champions(played)) == (before, ["Al"])
    pages = ["/", "/tournaments/", "/hall-of-fame/", played.get_absolute_url()]
    text = "".join(client.get(page).text for page in [*pages, pages[-1] + "events/"])
    for kept in (*gone, *Tournament.objects.all()):
        assert kept.public_id not in text
        assert client.get(kept.get_absolute_url()).status_code == 404
    anonymise(profile("Al"), confirm=True)
    assert champions(played) == ["Hidden player"]
    assert not Player.objects.filter(name="Al").exists()


def test_deleting_a_finished_season_names_its_champion_and_keeps_the_title(played):
    with pytest.raises(ConfirmationNeeded, match="champion, Al"):
        ending.delete_season(played)
    ending.delete_season(played, confirm=True)
    assert titles_of([profile("Al")], "splink")[0].national
    with pytest.raises(ConfirmationNeeded, match="Al, loses the title"):
        ending.delete_season(played, erase=True)
    delete_tournament(played.final)
    ending.delete_season(played, erase=True, confirm=True)
    assert not Season.objects.exists()
    assert not Tournament.objects.filter(places_only=True).exists()


def test_a_closed_season_crowns_its_leader_and_follows_a_correction(organiser, desk):
    season = season_of(organiser)
    first, second = hold(season, "Al Bo"), hold(season, "Al Bo Cy")
    with pytest.raises(ConfirmationNeeded, match="Al becomes"):
        ending.close(season)
    ending.close(season, confirm=True)
    with pytest.raises(Conflict, match="closed"):
        hold(season, "Di Ed")
    before = board(season)
    delete_tournament(first)
    assert (board(season), champions(season)) == (before, ["Al"])
    rounds.correct_round(f.match_of(second, 1, 2), 1, f.scores((3, 1), (35, 0)), **f.how())
    assert champions(season) == ["Bo"]
    assert season.title in desk.get(profile("Bo").get_absolute_url()).text
    assert "Reopen" in desk.get(season.get_absolute_url() + "run/").text
    ending.reopen(season)
    assert champions(season) == []
