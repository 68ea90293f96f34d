"""`splinkscore`, with rooms that have no rules: the baseline in `rooms_relay.py`.

It has the same server, login, outboxes and durable writer, and passes each message on unread.
"""

import asyncio
import json
import os
from collections import defaultdict
from functools import partial
from itertools import count

import django


def install():
    from channels.db import database_sync_to_async

    from splinkscore.rooms import log
    from splinkscore.rooms.members import Member, to_text
    from splinkscore.rooms.state import RoomEntry
    from splinkscore.web.rooms import socket, urls

    members, seqs = defaultdict(list), defaultdict(lambda: count(1))

    def store(room, text):
        message = json.loads(text)
        key = f"{message['seat']}:{message['id']}"
        entry = RoomEntry(next(seqs[room.pk]), "play", 0, message["seat"], key, message["move"])
        log.append(room, [entry]).add_done_callback(partial(pass_on, room, entry))
        return True

    def pass_on(room, entry, stored):
        assert stored.result()
        text = to_text({"type": "update", "events": [entry.body], "accepted": [entry.key]})
        for member in members[room.pk]:
            member.send(text)

    async def relay(scope, receive, send):
        await receive()
        room, who, *_rest = await database_sync_to_async(socket.identify)(scope)
        await send({"type": "websocket.accept"})
        members[room.pk].append(member := Member(who))
        sender = asyncio.create_task(socket._forward(member, send))
        direct = socket.direct_socket(scope)
        direct.on_text, member.send_now = partial(store, room), direct.send_now
        assert (await receive())["type"] == "websocket.disconnect"
        sender.cancel()

    urls.sockets["rooms/<key:public_id>/"] = relay


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "splinkscore.settings"
    django.setup()
    install()
    from splinkscore import cli

    cli.main()
