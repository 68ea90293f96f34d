"""One task for each open room. It checks moves, has them stored, and only then tells anyone."""

import asyncio
import contextvars
import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from math import inf
from time import monotonic
from typing import Any, TypeVar

from channels.db import database_sync_to_async
from django.conf import settings
from django.utils.translation import gettext as _

from splinkscore import broadcast
from splinkscore.errors import Refusal
from splinkscore.games.engine import Deadline, Json
from splinkscore.models import Room
from splinkscore.rooms import log, match_sync
from splinkscore.rooms import state as states
from splinkscore.rooms.alarm import Alarm
from splinkscore.rooms.attendance import Attendance
from splinkscore.rooms.audience import Audience
from splinkscore.rooms.bot_players import BotPlayers
from splinkscore.rooms.clock import RoomClock
from splinkscore.rooms.draft import Draft, Request
from splinkscore.rooms.forwarding import Forwarding
from splinkscore.rooms.lobby import Phase
from splinkscore.rooms.match_cache import MatchCache
from splinkscore.rooms.members import Member, to_text
from splinkscore.rooms.state import RoomEntry, RoomState
from splinkscore.storage.outages import outage_behind

POLL_SECONDS = 1.0
RETRY_SECONDS = 1.0
TAKE_OVER_SECONDS = 1.0
"""The process that wrote a room's last entry runs its next step. Others wait this long first."""

Result = TypeVar("Result")
logger = logging.getLogger(__name__)


class MoveNotSaved(Refusal):
    code = "not_saved"


class _WakingEvent(asyncio.Event):
    """Setting it also wakes the actor, which waits in one place for all its reasons to run."""

    def __init__(self, wake: Callable[[], None]) -> None:
        super().__init__()
        self._wake = wake

    def set(self) -> None:
        super().set()
        self._wake()


async def in_thread(work: Callable[..., Result], *arguments: Any) -> Result:
    result: Result = await database_sync_to_async(work, thread_sensitive=False)(*arguments)
    return result


class Actor:
    def __init__(self, room: Room, entries: Sequence[RoomEntry]) -> None:
        self.room, self.engine = room, room.game.engine
        self.topic = broadcast.room_topic(room.public_id)
        self.audience, self.attendance = Audience(), Attendance()
        self._loop = asyncio.get_running_loop()
        self._woken: asyncio.Future[None] = self._loop.create_future()
        self._log_changed, self._match_changed = _WakingEvent(self.wake), _WakingEvent(self.wake)
        self._forwarding = Forwarding(self.topic, self.wake)
        self._match_subscription = ExitStack()
        self._inbox: list[Request] = []
        self._check_attendance = True
        self._polls, self._polled = settings.SEVERAL_PROCESSES, monotonic()
        self._take_over_at = 0.0
        self._match = MatchCache()

        self.state: RoomState = states.apply(room, None, entries[0])[0]
        self._deadline: Deadline | None = None
        self._begin_round()
        self._replay(entries[1:])
        self._subscribe_to_match()
        self._log_changed.set()
        # It outlives the socket that started it, so it must not inherit that socket's context.
        self.task = asyncio.create_task(self._run(), context=contextvars.Context())

    def wake(self) -> None:
        if not self._woken.done():
            self._woken.set_result(None)

    def join(self, member: Member) -> None:
        self.audience.admit(member, self.state.lobby)
        member.on_overflow = self.wake
        self._check_attendance = True
        self.wake()

    def leave(self, member: Member) -> None:
        self.audience.members.remove(member)
        self._check_attendance = True
        self.wake()

    def submit(self, request: Request) -> None:
        self._inbox.append(request)
        self.wake()

    async def _run(self) -> None:
        with (
            broadcast.subscribe(self.topic, self._log_changed),
            self._forwarding.listening(),
            self._match_subscription,
            closing(Alarm(self.wake)) as alarm,
        ):
            while True:
                self._woken = self._loop.create_future()
                requests, self._inbox = self._inbox, []
                try:
                    await self._process(requests)
                    failed = False
                except Room.DoesNotExist:
                    for member in self.audience.members:
                        member.send(to_text({"type": "gone"}))
                    return
                except Exception as error:
                    failed = True
                    await self._recover(requests, error)
                if not (self.audience.members or self._inbox or self._has_departures(failed)):
                    return
                alarm.ring_by(self._next_due())
                await self._woken

    def _has_departures(self, failed: bool) -> bool:
        """Whether an empty room has yet to log that its last players left."""
        return not failed and (self._check_attendance or self.attendance.leaving)

    async def _process(self, requests: list[Request]) -> None:
        if (
            self._forwarding.arrived
            or self._log_changed.is_set()
            or self._next_poll() <= monotonic()
        ):
            await self._catch_up()
        bot_moves = list(self.bots.due_moves(self.clock))
        while not await self._store(draft := self._draft(requests, bot_moves)):
            await self._catch_up(after_conflict=True)
        requests.clear()
        for (member, message), refusal in draft.refusals:
            member.refuse(message, refusal)
        if self._match_changed.is_set():
            self._match_changed.clear()
            lobby = self.state.lobby
            # Only a tournament has someone who can change a match in mid-round.
            if lobby.match and (lobby.fixed or lobby.phase != Phase.PLAYING):
                while not await self._run_step(match_sync.refresh):
                    pass
        while step := match_sync.next_step(self.room, self.state):
            if self.audience.members and monotonic() < self._take_over_at:
                break
            await self._run_step(step)

    def _new_draft(self) -> Draft:
        return Draft(self.room, self.state, self._keys, self.clock.now(), self.clock.ticking)

    def _draft(self, requests: list[Request], bot_moves: list[tuple[int, str, Json]]) -> Draft:
        draft = self._new_draft()
        if draft.ticking and self._deadline and self._deadline.at <= draft.now:
            draft.play_clock_move(self._deadline.move)
        for bot_move in bot_moves:
            with suppress(Refusal):  # it lost a race, or another process has made it
                draft.play(*bot_move)
        for request in requests:
            draft.handle(request)
        changed = draft.state.lobby is not self.state.lobby
        if self._check_attendance or changed or self.attendance.due <= monotonic():
            self._check_attendance = False
            connected = {member.who for member in self.audience.members}
            draft.change(self.attendance.review(draft.state.lobby, connected, monotonic()))
            draft.update_presence()
        return draft

    async def _run_step(self, step: match_sync.Step) -> bool:
        """Run the step and log the lobby that it gives. False if another process logged first."""
        kind, lobby = await match_sync.run(step, self.room, self.state, self._match)
        draft = self._new_draft()
        draft.change(lobby, kind)
        if not (stored := await self._store(draft)):
            await self._catch_up(after_conflict=True)
        return stored

    async def _store(self, draft: Draft) -> bool:
        if draft.entries:
            if not await log.append(self.room, draft.entries):
                return False
            self._take_over_at = 0.0
            self._forwarding.send(draft.entries)
        self._accept(draft.state, draft.entries, draft.events)
        return True

    async def _catch_up(self, *, after_conflict: bool = False) -> None:
        """Apply what other processes have logged: as they forwarded it, or else from the log."""
        entries = self._forwarding.take_after(self.state.seq)
        expected = after_conflict or self._next_poll() <= monotonic()
        if entries is None or self._log_changed.is_set() or (expected and not entries):
            self._log_changed.clear()
            self._polled = monotonic()
            entries = await log.tail(self.room, self.state.seq)
        if after_conflict and not entries:  # the write failed, yet nobody else has written
            raise Room.DoesNotExist
        if after_conflict:
            self._check_attendance = True
            self.wake()
        if entries:
            self._polled = monotonic()
            self._take_over_at = monotonic() + TAKE_OVER_SECONDS
            self._replay(entries)
            self.attendance.hear(self.state.lobby, entries, monotonic())

    def _replay(self, entries: Sequence[RoomEntry]) -> None:
        state, events = self.state, list[Json]()
        for entry in entries:
            state, happened = states.apply(self.room, state, entry)
            events = [] if entry.kind == states.DEAL else [*events, *happened]
        self._accept(state, entries, events)

    def _accept(
        self, state: RoomState, entries: Sequence[RoomEntry], events: Sequence[Json]
    ) -> None:
        before, self.state = self.state, state
        if state.deal != before.deal:
            self._begin_round()
        self._keys.update(e.key for e in entries if e.key and e.seq > (state.deal or 0))
        view = None
        if state.round is not None:
            view, self._deadline = self.engine.view(state.round), self.engine.deadline(state.round)
        if state.lobby.match != before.lobby.match:
            self._subscribe_to_match()
        if state.lobby is not before.lobby:
            self.bots.seat(state)
            self._check_attendance = True
            self.wake()
        self.clock.advance_to(state.at)
        self.clock.run(state.lobby.running)
        if view and self.clock.running:
            self.bots.think(state, view, self.clock)
        self.audience.send_update(state, view, self.clock, entries, events)

    def _begin_round(self) -> None:
        self._keys: set[str] = set()
        self.clock, self.bots = RoomClock(), BotPlayers(self.room)
        self.bots.seat(self.state)

    def _subscribe_to_match(self) -> None:
        self._match_subscription.close()
        if match := self.state.lobby.match:
            topic = broadcast.match_topic(match)
            self._match_subscription.enter_context(broadcast.subscribe(topic, self._match_changed))
            self._match_changed.set()

    async def _recover(self, requests: list[Request], error: Exception) -> None:
        outage = outage_behind(error)
        # An outage repeats each second, and a traceback for each would flood the log.
        logger.error("Room %s could not go on: %s", self.room.pk, error, exc_info=not outage)
        refusal = MoveNotSaved(_("The server cannot save just now, so that did not count."))
        for member, message in requests:
            member.refuse(message, refusal)
        if outage:
            self._accept(self.state, (), ())  # newcomers see the room as it was last stored
        await asyncio.sleep(RETRY_SECONDS)
        # The commit may have gone through despite the error, so read the log again.
        self._check_attendance = True
        self._log_changed.set()

    def _next_poll(self) -> float:
        return self._polled + POLL_SECONDS if self._polls else inf

    def _next_due(self) -> float:
        """When the next timer, bot's move or poll is due, by `monotonic()`."""
        reading = min(self._deadline.at if self._deadline else inf, self.bots.due)
        due = min(self._next_poll(), self.attendance.due, self.clock.when_it_reads(reading))
        waiting = self._take_over_at and match_sync.next_step(self.room, self.state)
        return min(due, self._take_over_at) if waiting else due
