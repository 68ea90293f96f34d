"""`splinkscore`, with rooms that have no rules: the baseline for the room benchmark.

It has the same server, login, outboxes and durable writer, and passes each message on unread.
"""

import asyncio
import json
import os
from collections import defaultdict
from itertools import count

import django


def install():
    from channels.db import database_sync_to_async

    from splinkscore.rooms import log
    from splinkscore.rooms.members import Member, to_text
    from splinkscore.rooms.state import RoomEntry
    from splinkscore.web.rooms import socket, urls

    members, seqs = defaultdict(list), defaultdict(lambda: count(1))

    async def relay(scope, receive, send):
        await receive()
        room, who, *_rest = await database_sync_to_async(socket._identify)(scope)
        await send({"type": "websocket.accept"})
        members[room.pk].append(member := Member(who))
        sender = asyncio.create_task(socket._forward(member, send))
        while (received := await receive())["type"] == "websocket.receive":
            message = json.loads(received["text"])
            key = f"{message['seat']}:{message['id']}"
            entry = RoomEntry(next(seqs[room.pk]), "play", 0, message["seat"], key, message["move"])
            assert await log.append(room, [entry])
            text = to_text({"type": "update", "events": [message["move"]], "accepted": [key]})
            for other in members[room.pk]:
                other.send(text)
        sender.cancel()

    urls.sockets["rooms/<key:public_id>/"] = relay


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "splinkscore.settings"
    django.setup()
    install()
    from splinkscore import cli

    cli.main()
