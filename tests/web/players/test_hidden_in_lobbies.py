"""A hidden name is not shown in a casual room, before its match starts or after."""

import json

import pytest
from asgiref.sync import async_to_sync

from splinkscore.models import Move, Profile, Room
from splinkscore.services.players import guests, privacy
from splinkscore.services.rooms.lifecycle import start_room_match
from tests import factories as f
from tests.web.sockets import connect

pytestmark = pytest.mark.django_db


def room_with_child(client, *, hidden=True):
    client.force_login(parent := f.UserFactory())
    child = Profile(guardian=parent, hidden=hidden).set_name("Zelda Quill")
    child.save()
    client.post("/play/", {"name": "zelda quill", "game": "splink", "how": "friends"})
    room = Room.objects.get()
    guests.sign_in_to_room(room, host_seat()["who"], parent)
    return room, child


def host_seat():
    return Move.objects.latest("seq").body["seats"][0]


@pytest.mark.parametrize("hidden_first", [True, False])
def test_a_childs_seat_has_a_code_and_each_match_is_still_theirs(client, hidden_first):
    room, child = room_with_child(client, hidden=hidden_first)
    if not hidden_first:
        privacy.edit(child, name=child.name, hidden=True, by=child.guardian)
    name, who = host_seat()["name"], host_seat()["who"]
    for number in range(2):  # a rematch starts from the last match's code
        assert name.startswith("Player ")
        sides = [[(name, None)], [("Bolt", 1)]]
        match = start_room_match(room, number, {}, sides, list(room.game.symbols)[:2])
        guests.link_seats_to_profiles(room, match, [who, ""])
        player = f.fresh(match).seats[0].player
        assert (player.appearance.profile, player.entered_name) == (child, "Zelda Quill")
        name = player.name


@pytest.mark.django_db(transaction=True)
def test_a_name_typed_in_the_lobby_reaches_neither_a_stranger_nor_the_log(client):
    room, _child = room_with_child(client)
    address = f"/ws{room.get_absolute_url()}"

    @async_to_sync
    async def seen_by_a_stranger():
        async with connect(address, client) as parent, connect(address) as stranger:
            for seat, name in enumerate(["Zelda", "Tobin Quill"], 1):
                sit = {"type": "sit", "seat": seat, "name": name, "also": True}
                await parent.send_input({"type": "websocket.receive", "text": json.dumps(sit)})
            return await stranger.read_until(lambda message: "Tobin Quill" in str(message))

    assert "zelda" not in str([seen_by_a_stranger(), *Move.objects.values("body")]).lower()
