"""Carries notifications between processes through Redis, on two background threads."""

import logging
import secrets
import time
from collections.abc import Callable
from contextlib import closing, suppress
from threading import Event, Lock, Thread
from typing import Any

import orjson
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from splinkscore.broadcast.hub import EVERYTHING, wake

CHANNEL = "splinkscore:nudges"
DATA_CHANNEL = "splinkscore:data"
TIMEOUT_SECONDS = 2
RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class Relay:
    def __init__(self, url: str) -> None:
        self.up: bool | None = None  # None until the first try to connect has ended
        self._name = secrets.token_hex(8)
        self._redis: Any = redis.Redis.from_url(
            url,
            decode_responses=True,
            encoding_errors="replace",
            socket_timeout=TIMEOUT_SECONDS,
            socket_connect_timeout=TIMEOUT_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        self.receivers: dict[str, Callable[[Any], object]] = {}
        """By topic, what is called with the data that others `forward`, on the listening thread."""
        self._unsent: set[str] = set()
        self._unsent_data: list[tuple[str, object]] = []
        self._lock, self._work = Lock(), Event()
        Thread(target=self._send_for_ever, name="redis-send", daemon=True).start()
        Thread(target=self._listen_for_ever, name="redis-listen", daemon=True).start()

    def send(self, topic: str) -> None:
        with self._lock:
            self._unsent.add(topic)
        self._work.set()

    def forward(self, topic: str, data: object) -> None:
        """Sends JSON data to the topic's receiver in each other process. It may be lost."""
        with self._lock:
            self._unsent_data.append((topic, data))
        self._work.set()

    def count(self, key: str, seconds: int) -> int:
        """Adds one to a counter that all processes share. Without Redis, the answer is 0."""
        key = f"splinkscore:{key}"
        if self.up:
            with suppress(redis.RedisError, OSError):
                return int(self._redis.pipeline().incr(key).expire(key, seconds).execute()[0])
        return 0

    def _send_for_ever(self) -> None:
        while self._work.wait():
            self._work.clear()
            with self._lock:
                topics, self._unsent = self._unsent, set()
                data, self._unsent_data = self._unsent_data, []
            try:
                if data:
                    self._redis.publish(DATA_CHANNEL, orjson.dumps([self._name, data]))
                if topics:
                    self._redis.publish(CHANNEL, " ".join([self._name, *topics]))
            except Exception:  # no error may end this thread
                time.sleep(RETRY_SECONDS)
                self.send(EVERYTHING)  # covers the dropped topics, so no backlog builds up

    def _listen_for_ever(self) -> None:
        while True:
            try:
                with closing(self._redis.pubsub()) as subscription:
                    self._listen(subscription)
            except Exception as error:
                if self.up is not False:
                    log.warning("Redis is away, so live pages poll the database: %s", error)
                    self.up = False
                    wake(EVERYTHING)  # so that listeners switch to polling
                time.sleep(RETRY_SECONDS)

    def _listen(self, subscription: Any) -> None:
        subscription.subscribe(DATA_CHANNEL, CHANNEL)
        pinged = False
        while True:
            message = subscription.get_message(timeout=TIMEOUT_SECONDS)
            if message is not None:
                self._hear(message)
            elif pinged:
                raise TimeoutError("it has stopped answering")
            else:
                subscription.ping()  # a dead network does not close the socket
            pinged = message is None

    def _hear(self, message: dict[str, Any]) -> None:
        if message["type"] == "subscribe" and message["channel"] == CHANNEL:
            log.info("Redis is connected" if self.up is None else "Redis is back")
            self.up = True
            wake(EVERYTHING)
        elif message["type"] == "message" and message["channel"] == DATA_CHANNEL:
            sender, forwarded = orjson.loads(message["data"])
            for topic, data in forwarded if sender != self._name else ():
                if receiver := self.receivers.get(topic):
                    receiver(data)
        elif message["type"] == "message":
            sender, *topics = message["data"].split(" ")
            for topic in topics if sender != self._name else ():
                wake(topic)
