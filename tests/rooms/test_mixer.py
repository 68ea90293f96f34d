from splinkscore.rooms import opening
from splinkscore.services.rooms import lifecycle
from tests.mixers import in_play, mixer, score, seats
from tests.rooms.venue import arrive, db


async def test_each_players_link_follows_them_to_their_seat_with_each_new_partner(venue):
    night = await db(mixer)(4, rounds=2)
    await db(lifecycle.set_online)(night, True)
    for _round in range(2):
        [match] = await db(in_play)(night)
        await db(opening.for_fixture)(match)
        for seat, seed in enumerate(seats(match)):
            player = await venue.enter(*await db(arrive)(night, f"A{seed}"))
            assert player.you["seats"] == [seat]
        await db(score)(match, 7, 7)
        await player.reach("finished")
