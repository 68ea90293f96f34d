"""A night's room follows its club's links while it is open."""

import pytest

from splinkscore.rooms import opening
from splinkscore.services.clubs.setup import create_club, replace_link
from tests import factories as f
from tests import nights
from tests.rooms.venue import db
from tests.web.test_night_privacy import browser_with


@pytest.mark.parametrize("replaced", ["watch", "keeper"])
async def test_a_replaced_link_closes_the_sockets_that_came_by_it(venue, replaced):
    def prepare():
        club = create_club("Family")
        room = opening.for_fixture(f.matches_of(nights.start(club, 4))[0])
        paths = {"watch": club.watch_path, "keeper": club.keep_path}
        return club, room.get_absolute_url(), {k: browser_with(path) for k, path in paths.items()}

    club, address, browsers = await db(prepare)()
    shut_out = await venue.enter(address, browsers.pop(replaced))
    other = await venue.enter(address, *browsers.values())
    await db(replace_link)(club, replaced, None, confirm=True)
    while (message := await shut_out.hear())["type"] != "closed":
        pass
    assert "replaced your link" in message["detail"]
    await other.send("ping")
    while (message := await other.hear())["type"] != "pong":
        assert message["type"] != "closed"
