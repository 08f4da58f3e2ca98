"""Delays between attempts: back-off for restarts and reconnections, and quarantine for jobs that crash workers."""

import random
from math import inf

_FIRST_DELAY = 0.1
_LONGEST_DELAY = 5.0
_HEALTHY_AFTER = 10.0
_CRASHES_TO_PAUSE = 3
_FIRST_PAUSE = 5.0
_LONGEST_PAUSE = 300.0


class Backoff:
    """A delay that doubles up to a limit. It has jitter, so that cameras behind one switch do not all retry at once."""

    _delay = _FIRST_DELAY

    def next(self, lasted: float) -> float:
        """Return the seconds to wait after an attempt that worked for `lasted` seconds."""
        self._delay = _FIRST_DELAY if lasted > _HEALTHY_AFTER else min(2 * self._delay, _LONGEST_DELAY)
        return self._delay * random.uniform(0.6, 1)


class Quarantine:
    """Pauses one kind of a camera's jobs while they keep crashing workers. Each pause is twice as long as the last."""

    until = -inf
    """The time at which the pause ends."""
    _last_crash = -inf
    _crashes = 0

    def is_active(self, now: float) -> bool:
        """Return True during a pause, and for a while after it, until the next job has been tried."""
        return self._crashes >= _CRASHES_TO_PAUSE and now < self.until + _LONGEST_PAUSE

    def record_crash(self, sent_at: float, now: float) -> None:
        """Record that the job which was sent at the time `sent_at` was lost with its worker."""
        if sent_at >= self._last_crash:  # Jobs that were lost in the same crash count once.
            self._crashes += 1
            self._last_crash = now
            if (doublings := self._crashes - _CRASHES_TO_PAUSE) >= 0:
                self.until = now + min(_FIRST_PAUSE * 2 ** min(doublings, 10), _LONGEST_PAUSE)

    def record_success(self) -> None:
        """Record that a job succeeded."""
        self._crashes = 0
