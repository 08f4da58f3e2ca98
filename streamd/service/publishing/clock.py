"""Notices when the wall clock jumps, so that a wrong date does not expire stored records."""

import logging
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

_SMALLEST_JUMP = 5.0
_DISTRUSTED_FOR = 3600.0


class WallClock:
    """Compares the wall clock with the monotonic one, which times everything else in the daemon."""

    def __init__(self, wall: Callable[[], float] = time.time, monotonic: Callable[[], float] = time.monotonic) -> None:
        self._wall = wall
        self._monotonic = monotonic
        self._offset = wall() - monotonic()
        self._trusted_offset = self._offset
        self._jumped_at = 0.0
        self.problem: str | None = None

    def check(self) -> None:
        now = self._monotonic()
        offset = self._wall() - now
        if abs(offset - self._offset) > _SMALLEST_JUMP:
            self._jumped_at = now
            self.problem = f"the clock jumped by {offset - self._offset:+,.0f} s"
            log.warning("%s", self.problem)
        elif self.problem is None or now - self._jumped_at > _DISTRUSTED_FOR:
            self._trusted_offset = offset
            self.problem = None
        self._offset = offset

    def for_expiry(self) -> float:
        """Return the time to use for deleting old records. A clock that was just set forward may be wrong."""
        return min(self._wall(), self._monotonic() + self._trusted_offset)
