"""How long to wait before trying again."""

import random
from math import inf

_FIRST, _LONGEST, _HEALTHY_AFTER = 0.1, 5.0, 10.0
_STRIKES, _FIRST_PAUSE, _LONGEST_PAUSE = 3, 5.0, 300.0


class Backoff:
    """Doubles up to a cap, with jitter so that cameras behind one switch do not all retry at once."""

    def __init__(self) -> None:
        self._delay = _FIRST

    def next(self, lasted: float) -> float:
        """Seconds to wait after an attempt that worked for `lasted` seconds."""
        self._delay = _FIRST if lasted > _HEALTHY_AFTER else min(2 * self._delay, _LONGEST)
        return self._delay * random.uniform(0.6, 1)


class Quarantine:
    """Keeps a camera's jobs of one kind from the workers, ever longer, while each of them ends in a crash."""

    def __init__(self) -> None:
        self.until = self._struck = -inf
        self._strikes = 0

    def is_in_force(self, now: float) -> bool:
        """Also for a while after a pause, until the next job has been tried."""
        return self._strikes >= _STRIKES and now < self.until + _LONGEST_PAUSE

    def strike(self, asked: float, now: float) -> None:
        if asked >= self._struck:  # jobs that were out together went down together
            self._strikes, self._struck = self._strikes + 1, now
            if self._strikes >= _STRIKES:
                self.until = now + min(_FIRST_PAUSE * 2 ** min(self._strikes - _STRIKES, 10), _LONGEST_PAUSE)

    def lift(self) -> None:
        self._strikes = 0
