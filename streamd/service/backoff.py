"""How long to wait before trying again."""

import random

_FIRST, _LONGEST, _HEALTHY_AFTER = 0.1, 5.0, 10.0


class Backoff:
    """Doubles up to a cap, with jitter so that cameras behind one switch do not all retry at once."""

    def __init__(self) -> None:
        self._delay = _FIRST

    def next(self, lasted: float) -> float:
        """Seconds to wait after an attempt that worked for `lasted` seconds."""
        self._delay = _FIRST if lasted > _HEALTHY_AFTER else min(2 * self._delay, _LONGEST)
        return self._delay * random.uniform(0.6, 1)
