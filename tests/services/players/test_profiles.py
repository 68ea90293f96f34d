import pytest
from django.apps import apps

from splinkscore.errors import ConfirmationNeeded, Conflict, InvalidInput
from splinkscore.models import Seat, User
from splinkscore.models.profiles import Claim
from splinkscore.queries.players.matching import entered_players
from splinkscore.rooms import opening
from splinkscore.rosters import RosterEntry
from splinkscore.services.players import claims, guests, privacy
from splinkscore.services.players.anonymising import anonymise
from splinkscore.services.players.merging import merge, split
from splinkscore.services.rooms import lifecycle
from splinkscore.services.seasons import final
from splinkscore.services.tournaments import draws, entrants
from splinkscore.services.tournaments.entrant_edits import edit_entrant
from tests import factories as f
from tests.seasons import (
    assert_a_rebuild_changes_nothing,
    board,
    event,
    hold,
    player_account,
    profile,
    ratings,
    season_of,
)

pytestmark = pytest.mark.django_db


def claimed(record, name="kid"):
    claims.claim(user := player_account(name), record, "It is me")
    claims.approve(user.claims.get())
    record.refresh_from_db()
    return user


def test_a_merge_joins_ratings_rewrites_no_result_and_can_be_undone(organiser):
    event(organiser, "Al Bo")
    later = event(organiser, "Alan Cy")
    apart, seats = ratings(), list(Seat.objects.values())
    merge([(profile("Al"), profile("Alan"))])
    assert ratings()["Al"] > apart["Al"]
    assert "Alan" not in ratings()
    assert_a_rebuild_changes_nothing()
    split(profile("Al").appearances.get(tournament=later))
    assert (ratings(), list(Seat.objects.values())) == (apart, seats)


def test_two_people_cannot_be_merged_and_a_refused_batch_changes_nothing(organiser):
    event(organiser, "Al Bo")
    event(organiser, "Cy Di")
    al, bo, cy, di = map(profile, ("Al", "Bo", "Cy", "Di"))
    with pytest.raises(InvalidInput, match="same event"):
        merge([(al, cy), (cy, bo)])
    assert len(ratings()) == 4
    claimed(al), claimed(di, "other")
    with pytest.raises(InvalidInput, match="each have an account"):
        merge([(al, di)])


def test_hiding_outlasts_a_merge_and_a_split(organiser):
    first, _second = event(organiser, "Al Bo"), event(organiser, "Alan Cy")
    privacy.edit(profile("Alan"), name="Alan", hidden=True, by=organiser)
    merge([(profile("Al"), profile("Alan"))])
    assert profile("Al").hidden
    assert split(profile("Al").appearances.get(tournament=first)).hidden


def test_suggestions_come_only_from_the_organisers_own_events(organiser):
    event(f.UserFactory(), "Zed Theo")
    event(organiser, "Sofía Mayabelle Sam Bo")
    event(organiser, "Sam Cy")
    cup = event(organiser, "sofia Maya Sam Theo", play=False)
    ratings()
    assert [
        ([other.name for other in each.suggestions], bool(each.likely))
        for each in entered_players(cup, organiser)
    ] == [(["Sofía"], True), (["Mayabelle"], False), (["Sam", "Sam"], False), ([], False)]


def test_a_claim_gives_one_account_the_record_and_a_second_record_joins_it(organiser):
    event(organiser, "Al Bo")
    event(f.UserFactory(), "Alan Cy")
    claims.claim(player_account("rival"), profile("Al"), "No, me")
    user = claimed(profile("Al"))
    assert not Claim.objects.exists()
    with pytest.raises(Conflict, match="taken"):
        claims.claim(User.objects.get(username="rival"), profile("Al"), "Please")
    claims.claim(user, profile("Alan"), "Me too", same_as=profile("Al"))
    claims.approve(user.claims.get())
    assert (profile("Alan").user, profile("Alan").results.count()) == (user, 2)


def test_only_its_player_can_show_a_claimed_profile(organiser):
    event(organiser, "Al Bo")
    user = claimed(al := profile("Al"))
    privacy.edit(al, name="Al", hidden=True, by=organiser)
    with pytest.raises(Conflict, match="only they"):
        privacy.edit(al, name="Al", hidden=False, by=organiser)
    privacy.edit(al, name="Ace", hidden=False, by=user)
    assert not profile("Ace").hidden


def play_online(user, name):
    game = f.get_game("splink")
    room = opening.for_friends(game, "own device", name)
    guests.sign_in_to_room(room, "own device", user)
    sides = [[(name, None)], [("Bolt", 1)]]
    match = lifecycle.start_room_match(room, 0, {"target": 30}, sides, list(game.symbols)[:2])
    guests.link_seats_to_profiles(room, match, ["own device", ""])


def test_a_wrong_claim_is_taken_back_and_the_account_keeps_its_own_matches(organiser):
    event(organiser, "Al Bo")
    play_online(user := claimed(profile("Al")), "Imp")
    claims.release(profile("Al"))
    assert (profile("Al").user, profile("Imp").user) == (None, user)
    assert profile("Al").appearances.count() == profile("Imp").appearances.count() == 1


def everything_stored():
    return str([list(model.objects.values()) for model in apps.get_models()]).casefold()


def test_anonymising_reaches_every_copy_of_the_name_and_breaks_no_result(organiser, client):
    season = season_of(organiser, team_size=2)
    hold(season, "Zelda’s-Owls:Zelda+Bo Cy+Zeldana")
    cup = hold(season, "Zleda+Bo", play=False)
    entrants.add_entrants(cup, [RosterEntry(("Zeldana", "Cy"))])
    edit_entrant(f.entrant(cup, 1), {"players": ["Zelda", "Bo"]})
    draws.start_tournament(cup)
    opening.for_fixture(f.matches_of(cup)[0])
    f.play_out(cup)
    hold(season, "Ed+Fi Gus+Hal")
    final.build_final(season, author=f.DIRECTOR)
    final.set_declined(season, f.entrant(cup, 1), True, author=f.DIRECTOR)
    play_online(claimed(zelda := profile("Zelda"), "zelda2016"), "Zeldy")
    assert client.post("/account/sign-in/", {"username": "zelda2016", "password": f.PASSWORD}).url
    before = sorted(ratings().values()), [row[1:] for row in board(season)], f.places(cup)

    with pytest.raises(ConfirmationNeeded, match="for good"):
        anonymise(zelda)
    anonymise(zelda, confirm=True)
    stored = everything_stored()
    assert [n for n in ("zelda", "zleda", "zeldy") if n in stored.replace("zeldana", "")] == []
    assert cup.log.filter(text="Entered Zeldana & Cy.").exists()
    assert f.entrant(cup, 1).name == f"Anonymous {zelda.public_id[:4].upper()} & Bo"
    assert before == (sorted(ratings().values()), [row[1:] for row in board(season)], f.places(cup))
    with pytest.raises(Conflict, match="anonymised"):
        privacy.edit(zelda, name="Zelda", hidden=False, by=organiser)
