"""Limits on how often one address or account may do something."""

import time
from dataclasses import dataclass

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from splinkscore import broadcast
from splinkscore.errors import RateLimited


@dataclass(frozen=True)
class Rate:
    """How often one address may do something. A whole venue can be one address."""

    name: str
    most: int
    minutes: int

    def spend(self, request: HttpRequest, who: str = "") -> None:
        """Counts one use against `who`, or without it against the request's address."""
        seconds = self.minutes * 60
        spender = f"who:{who}" if who else request.META.get("REMOTE_ADDR")
        key = f"rate:{self.name}:{spender}:{time.time() // seconds}"
        cache.add(key, 0, 2 * seconds)
        # This process's own count still holds while Redis is away.
        if max(cache.incr(key), broadcast.count(key, 2 * seconds)) > self.most:
            message = _("The limit is %(most)d in %(minutes)d minutes from one network. Try later.")
            if who:
                message = _("The limit is %(most)d in %(minutes)d minutes. Try later.")
            raise RateLimited(message % {"most": self.most, "minutes": self.minutes})


NEW_MATCHES = Rate("matches", most=300, minutes=10)
NEW_NIGHTS = Rate("nights", most=60, minutes=10)
