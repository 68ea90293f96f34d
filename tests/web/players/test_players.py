"""Who sees and changes what of a player."""

import json

import pytest
from django.db import transaction
from django.urls import reverse
from django.utils.html import escape

from splinkscore.models import Tournament, User
from splinkscore.models.profiles import may_organise
from splinkscore.services.author import Author
from splinkscore.services.players.merging import merge
from splinkscore.services.seasons import events, final
from splinkscore.web.accounts import NEW_ACCOUNTS
from tests import factories as f
from tests.factories import api_client
from tests.seasons import event, hold, join_namesakes, player_account, profile, season_of
from tests.web.roles import Site
from tests.web.routes.seasons import OWN_API
from tests.web.test_odd_input import ODD_TEXT, mutations

pytestmark = pytest.mark.django_db


def public_addresses(season, one, partner, rival):
    one, partner, rival = (each.public_id for each in (one, partner, rival))
    return [
        *map(reverse, ("seasons", "hall-of-fame", "ratings")),
        *(reverse(page, args=[season.public_id]) for page in ("season", "season-events")),
        reverse("profile", args=[one]),
        reverse("team", args=[one, partner]),
        reverse("head-to-head", args=[one, rival]),
        *(f"/api/v1/{path}" for path in ("ratings", "players", "seasons/hall-of-fame")),
        f"/api/v1/seasons/{season.public_id}",
        *(
            f"/api/v1/players/{one}{path}"
            for path in ("", "/matches", f"/with/{partner}", f"/against/{rival}")
        ),
    ]


def seen_by_a_stranger(addresses):
    stranger = api_client(f.UserFactory())
    responses = [stranger.get(address) for address in addresses]
    assert {response.status_code for response in responses} == {200}
    return "".join(response.text for response in responses)


def test_a_hidden_player_is_on_no_page_and_in_no_answer(organiser, desk, client):
    season = season_of(organiser, team_size=2)
    cup = hold(season, "Wombats:Quill+Rex Al+Bo")
    hold(season, "Al+Quill Bo+Rex")
    quill, al = profile("Quill"), profile("Al")
    addresses = public_addresses(season, al, profile("Bo"), profile("Rex"))
    traces = ("Quill", "Wombats", quill.public_id, f.entrant(cup, 1).public_id)
    traces += (f.matches_of(cup)[0].public_id,)
    shown = seen_by_a_stranger(addresses)
    assert all(trace in shown for trace in traces)

    desk.post(reverse("manage-profile", args=[quill.public_id]), {"name": "Quill", "hidden": "on"})
    shown = seen_by_a_stranger(addresses)
    assert [trace for trace in traces if trace in shown] == []
    assert "Hidden player" in shown
    assert "Hidden" not in client.get(f"{season.get_absolute_url()}?q=quill").text
    assert "no public record" in client.get(f"/players/entered/{traces[3]}/").text
    for address in (
        quill.get_absolute_url(),
        reverse("team", args=[al.public_id, quill.public_id]),
        reverse("head-to-head", args=[al.public_id, quill.public_id]),
        f"/api/v1/players/{quill.public_id}",
    ):
        assert api_client(f.UserFactory()).get(address).status_code == 404
    assert desk.get(quill.get_absolute_url()).status_code == 200


def test_an_unlisted_event_does_not_leak(organiser, client):
    season = season_of(organiser, team_size=2)
    hold(season, "Al+Bo Cy+Di")
    secret = hold(season, "Wombats:Al+Bo Quill+Cy", name="Birthday")
    Tournament.objects.filter(pk=secret.pk).update(listed=False)
    shown = seen_by_a_stranger(public_addresses(season, *map(profile, ("Al", "Bo", "Cy"))))
    assert [t for t in ("Birthday", "Wombats", "Quill", secret.public_id) if t in shown] == []
    assert client.get(profile("Quill").get_absolute_url()).status_code == 404


def test_a_name_stays_text(organiser, desk):
    name = "<img/src=x>{{7}}%s"
    season = season_of(organiser, [(name, 1)], team_size=2, name=name, title=name)
    hold(season, f"{name}+Bo Cy+Di", name=name)
    final.build_final(season, author=f.DIRECTOR)
    own = profile(name)
    for address in [
        *public_addresses(season, own, profile("Bo"), profile("Cy"))[:8],
        *(reverse(p, args=[season.public_id]) for p in ("run-season", "season-rules")),
        reverse("known-players"),
        reverse("manage-profile", args=[own.public_id]),
    ]:
        page = desk.get(address).text
        assert escape(name) in page, address
        assert name not in page, address
        for odd in ODD_TEXT[1:4]:
            query = dict.fromkeys(("q", "page", "game", "region"), odd)
            assert desk.get(address, query).status_code == 200


def test_an_organiser_cannot_draw_a_stranger_into_reach(organiser, desk, api):
    host = f.UserFactory()
    theirs = event(host, "Maya Bo")
    stranger = profile("Maya")
    own = event(organiser, "Maya Cy")
    decoy = profile("Maya", own)
    season = season_of(organiser)
    api("post", f"/players/{decoy.public_id}/merge", {"other": stranger.public_id}, expect=403)
    desk.post(reverse("merge", args=[decoy.public_id]), {"other": stranger.public_id})
    desk.post(f"/organise/{own.public_id}/players/", {f"is_{decoy.public_id}": stranger.public_id})
    body = {"tournament": theirs.public_id, "region": season.regions.get().public_id}
    api("post", f"/seasons/{season.public_id}/events", body, expect=403)
    offer = events.offer(theirs, season.regions.get(), author=Author.of(host))
    api("patch", f"/players/{stranger.public_id}", {"hidden": True}, expect=403)
    assert profile("Maya", theirs) == stranger != profile("Maya", own)

    events.accept(offer, author=Author.of(organiser))
    assert api("patch", f"/players/{stranger.public_id}", {"hidden": True})["hidden"]


@pytest.mark.soak
def test_only_the_owners_token_writes_and_no_json_gives_a_500():
    site = Site()
    own, other = (api_client(site.users[role]) for role in ("organiser", "administrator"))

    def send(client, method, address, body):
        with transaction.atomic():
            status = client.generic(
                method, address, json.dumps(body), "application/json"
            ).status_code
            transaction.set_rollback(True)
        return status

    new = {"name": "S", "game": "splink", "team_size": 1, "regions": [{"name": "N", "places": 1}]}
    for method, path, template in [*OWN_API, ("post", "/seasons", new)]:
        address = f"/api/v1{path}".format(**vars(site))
        body = {k: v.format(**vars(site)) if isinstance(v, str) else v for k, v in template.items()}
        assert send(own, method, address, body) == 200, path
        assert body == new or send(other, method, address, body) in (403, 404), path
        for odd in (odd for odd in mutations(body) if body and isinstance(odd, dict)):
            assert send(own, method, address, odd) < 500, (path, odd)


def test_a_merged_profiles_address_leads_to_the_one_kept(organiser, client):
    event(organiser, "Al Bo")
    cup = event(organiser, "Alan Cy")
    al, alan = profile("Al"), profile("Alan")
    merge([(al, alan)])
    for address in (alan.get_absolute_url(), f"/players/entered/{f.entrant(cup, 1).public_id}/"):
        assert client.get(address).url == al.get_absolute_url()


def sign_up(client, name, onward=""):
    form = {"username": name, "password1": f.PASSWORD, "password2": f.PASSWORD}
    return client.post(f"{reverse('sign-up')}?next={onward}", form)


def test_anyone_can_make_a_players_account_which_starts_no_season(client):
    assert sign_up(client, "kid", "//elsewhere.invalid/").url == reverse("account")
    assert not may_organise(User.objects.get())
    assert client.get(reverse("new-season")).status_code == 403
    client.logout()
    form = {"username": "kid", "password": f.PASSWORD}
    assert client.post(reverse("login"), form).url == reverse("account")


def test_new_accounts_are_rate_limited(client, rf, monkeypatch):
    monkeypatch.setattr("splinkscore.web.rate_limits.time.time", lambda: 1e9)
    for _account in range(NEW_ACCOUNTS.most):
        NEW_ACCOUNTS.spend(rf.get("/"))
    assert "The limit is" in sign_up(client, "kid").text
    assert not User.objects.exists()


def test_a_player_runs_their_own_profile_once_the_organiser_agrees(organiser, desk, client):
    event(organiser, "Al Bo")
    event(organiser, "Al Cy")
    join_namesakes(organiser)
    al = profile("Al").public_id
    client.force_login(kid := player_account("secret-username"))
    client.post(reverse("claim", args=[al]), {"note": "I wore the red hat"})
    assert client.get(reverse("manage-profile", args=[al])).status_code == 403
    decide = reverse("decide-claim", args=[kid.claims.get().public_id])
    assert client.post(decide, {"approve": ""}).status_code == 404
    assert "red hat" in desk.get(reverse("known-players")).text
    desk.post(decide, {"approve": ""})

    assert "Split off" not in client.get(reverse("manage-profile", args=[al])).text
    assert "secret-username" not in seen_by_a_stranger([f"/players/{al}/", f"/api/v1/players/{al}"])
    assert client.post(reverse("anonymise", args=[al])).status_code == 422
    assert (
        client.post(reverse("anonymise", args=[al]), {"confirm": ""}, follow=True).status_code
        == 200
    )
    assert not User.objects.filter(pk=kid.pk).exists()
