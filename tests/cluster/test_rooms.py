import asyncio
import json

from tests.players import Browser

FLIP = {"type": "flip"}


async def flips(player, count):
    for _move in range(count):
        assert await player.move(FLIP) is None
        await asyncio.sleep(0.1)


async def agree(*players):
    """Everyone has been told of the same moves, in the same order."""
    latest = max(player.update["seq"] for player in players)
    for player in players:
        await player.until(lambda player=player: player.update["seq"] >= latest)
    shortest = min(len(player.accepted) for player in players)
    assert len({tuple(player.accepted[:shortest]) for player in players}) == 1


async def play_across_processes(cluster):
    ana, bo = Browser(cluster.one), Browser(cluster.two)
    room = ana.open_room(how="friends", name="Ana")
    async with ana.enter(room) as host:
        async with bo.enter(room) as guest:
            await host.send("table", team_size=1, players=3, options={"special_cards": False})
            await guest.until(lambda: len(guest.lobby["seats"]) == 3)
            await guest.send("sit", seat=1, name="Bo")
            await host.send("bot", seat=2, level=3)
            await host.until(lambda: host.lobby["seats"][1]["person"])
            await host.send("start")
            await asyncio.gather(host.go(), guest.go())
            await asyncio.gather(flips(host, 20), flips(guest, 20))
            await asyncio.to_thread(cluster.stop_redis)
            await asyncio.gather(flips(host, 5), flips(guest, 5))
            await agree(host, guest)
            await asyncio.to_thread(cluster.start_redis)
            await flips(guest, 3)
            cluster.two.kill()
        await flips(host, 3)
        await host.until(lambda: not host.lobby["seats"][1]["present"])
        async with bo.enter(room, cluster.one) as back:
            assert back.you["seats"] == [1]
            await flips(back, 1)
    return {*host.accepted, *guest.accepted}


def test_one_room_on_two_processes_through_the_loss_of_redis_and_of_a_process(cluster):
    acknowledged = asyncio.run(play_across_processes(cluster))
    query = "import json; print(json.dumps([m.key for m in Move.objects.exclude(key='')]))"
    stored = json.loads(cluster.one.python(query))
    by_bot = [key for key in stored if ":bot:" in key]
    assert acknowledged <= set(stored)
    assert by_bot == [f"2:bot:{number}" for number in range(len(by_bot))] != []
    assert len(stored) - len(by_bot) == 57
