"""One socket in a room, and the limits on it."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

import orjson
from django.utils.translation import gettext as _

from splinkscore.errors import Refusal
from splinkscore.games.engine import IllegalMove, MalformedMove

MESSAGE_LENGTH = 1000
ID_LENGTH = 40
MESSAGES_A_SECOND = 15
OUTBOX = 64
SPECTATORS = 100
SOCKETS_A_PERSON = 4


def to_text(message: Mapping[str, Any]) -> str:
    return orjson.dumps(message).decode()


@dataclass(slots=True)
class Allowance:
    """A token bucket that holds two seconds' worth. Refused messages take it below zero."""

    left: float = 2 * MESSAGES_A_SECOND
    at: float = field(default_factory=monotonic)

    def spend(self) -> bool:
        now = monotonic()
        self.left = min(self.left + (now - self.at) * MESSAGES_A_SECOND, 2 * MESSAGES_A_SECOND) - 1
        self.at = now
        return self.left >= 0

    @property
    def flooded(self) -> bool:
        return self.left < -5 * MESSAGES_A_SECOND


class Member:
    def __init__(self, who: str, *, organiser: bool = False) -> None:
        self.who, self.organiser = who, organiser
        self.name_codes: Mapping[str, str] = {}
        """What its seats show in the place of hidden names."""
        self.allowance = Allowance()
        self.last_you: Mapping[str, Any] | None = None
        """The last `you` message sent. None means that it needs the whole room."""
        self.on_overflow: Callable[[], None] = lambda: None
        self.send_now: Callable[[str], bool] = lambda text: False
        """Writes straight to the socket, if it can. Otherwise the text waits in the outbox."""
        self._outbox: deque[str] = deque()
        self._waiting: asyncio.Future[None] | None = None
        """Set only while nothing is on its way, when a direct write cannot overtake anything."""

    def send(self, text: str) -> None:
        """Never waits. A client that falls far behind gets the room afresh instead."""
        if self._waiting is not None and self.send_now(text):
            return
        if len(self._outbox) >= OUTBOX:
            self._outbox.clear()
            self.last_you = None
            self.on_overflow()
        else:
            self._outbox.append(text)
            waiting, self._waiting = self._waiting, None
            if waiting and not waiting.done():
                waiting.set_result(None)

    def refuse(self, message: Mapping[str, Any], refusal: Refusal) -> None:
        answer = {"type": "refused", "id": message.get("id"), "code": refusal.code}
        beaten_by = refusal.beaten_by if isinstance(refusal, IllegalMove) else None
        # `to_text` rejects half of a surrogate pair, and a refusal may quote one that was sent.
        answer |= {"detail": str(refusal), "beaten_by": beaten_by}
        self.send(json.dumps(answer, separators=(",", ":")))

    async def next(self) -> str:
        while not self._outbox:
            self._waiting = asyncio.Future()
            await self._waiting
        return self._outbox.popleft()


def parse(text: str | None) -> dict[str, Any]:
    if text is None or len(text) > MESSAGE_LENGTH:
        raise MalformedMove(_("A message is text of at most %d characters.") % MESSAGE_LENGTH)
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise MalformedMove(_("A message is a JSON object with a “type”."))
    name = message.get("id", "")
    if not (isinstance(name, str) and len(name) <= ID_LENGTH and name.isascii()) or "\0" in name:
        raise MalformedMove(_("A message’s “id” is at most %d ASCII characters.") % ID_LENGTH)
    return message
