"""Notices when the wall clock is set. Nothing else in the daemon is timed by it."""

import logging
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

_JUMP = 5.0
_DOUBTED_FOR = 3600.0


class WallClock:
    def __init__(self, wall: Callable[[], float] = time.time, steady: Callable[[], float] = time.monotonic) -> None:
        self._wall, self._steady = wall, steady
        self._offset = self._trusted = wall() - steady()
        self._jumped = 0.0
        self.problem: str | None = None

    def check(self) -> None:
        now = self._steady()
        offset = self._wall() - now
        if abs(offset - self._offset) > _JUMP:
            self._jumped, self.problem = now, f"the clock jumped by {offset - self._offset:+,.0f} s"
            log.warning("%s", self.problem)
        elif self.problem is None or now - self._jumped > _DOUBTED_FOR:
            self._trusted, self.problem = offset, None
        self._offset = offset

    def for_expiry(self) -> float:
        """The time by which to delete old records: a clock that was just set forward may be wrong."""
        return min(self._wall(), self._steady() + self._trusted)
