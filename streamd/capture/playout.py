"""Decides when each packet of a live stream is played, and how long a silence may last."""

from collections import deque
from math import inf

NO_FRAMES = "no frames arrive"
SILENCE = 4.0
"""Seconds without a frame after which an ordinary camera is offline."""
LONGEST_WAIT = 20.0
"""Seconds that a camera may take to answer, or leave between two frames."""
_GAPS_IN_TIMEOUT = 2.5
"""A camera may miss one of its usual deliveries."""
_GAP_MEMORY = 20.0
_TOGETHER = 0.02
_CATCH_UP = 1.05
_DELAY_MARGIN = 1.5
_FIRST_DELAY = 2.5
"""What the first burst may be spread over, when no silence has been measured yet."""
_DELAY_DECAY = 0.25
"""Seconds of allowed delay that are given up each second."""


class Playout:
    """A jitter buffer that adds no delay to an even stream.

    Wi-Fi, relays and HLS deliver frames in bursts. These are spread out again by their timestamps. A burst holds
    about as much video as the silence before it lasted, so no packet is delayed much longer than that. This bound
    also makes wrong timestamps harmless.
    """

    def __init__(self) -> None:
        self._count = 0
        self._first_arrival = inf
        self._arrival = inf
        self._due = -inf
        self._stamp: float | None = None
        self._step = 0.0
        self._steps: deque[float] = deque(maxlen=12)
        self._allowed_delay = _FIRST_DELAY
        self._burst = 0.0
        """Seconds of video in the packets that have just arrived together."""
        self._gaps: deque[tuple[float, float]] = deque()
        """The time and length of each recent silence that no later one exceeded."""

    def schedule(self, arrival: float, stamp: float | None, expected_gap: float = 0) -> float:
        """Return when to play a packet. `stamp` is its timestamp in seconds; `expected_gap` is a usual silence."""
        elapsed = max(arrival - self._arrival, 0)
        gap = max(elapsed, expected_gap)
        self._allowed_delay = max(_DELAY_MARGIN * gap, self._allowed_delay - _DELAY_DECAY * elapsed)
        if stamp is not None and self._stamp is not None and -1 < stamp - self._stamp <= self._allowed_delay + 1:
            self._steps.append(stamp - self._stamp)
            # B-frames come out of order, and then only the mean step says how fast the video runs.
            self._step = self._steps[-1] if min(self._steps) >= 0 else max(sum(self._steps) / len(self._steps), 0)
        paced = min(self._due + self._step / _CATCH_UP, arrival + self._allowed_delay)
        self._due = max(paced, arrival, self._due)
        self._stamp = stamp
        self._arrival = arrival
        self._first_arrival = min(self._first_arrival, arrival)
        self._count += 1
        self._burst = self._burst + self._step if elapsed < _TOGETHER else 0
        # The first burst shows how long the silence after it may be.
        is_first_burst = arrival - self._first_arrival < 1
        self._remember(arrival, max(gap, min(self._burst, LONGEST_WAIT)) if is_first_burst else gap)
        return self._due

    def delay_by(self, seconds: float) -> float:
        """Make the last packet due this long after its arrival, and return that time."""
        self._due = self._arrival + seconds
        return self._due

    @property
    def timeout(self) -> float:
        """Seconds without a packet after which the camera is offline."""
        longest = self._gaps[0][1] if self._gaps else 0
        # A slow camera has not shown its pace until a few packets have come, or they have come for a while.
        is_known = self._count >= 5 or self._arrival - self._first_arrival >= 1
        if not is_known:
            return max(LONGEST_WAIT, _GAPS_IN_TIMEOUT * longest)
        return max(SILENCE, _GAPS_IN_TIMEOUT * max(longest, self._step))

    def _remember(self, now: float, gap: float) -> None:
        while self._gaps and self._gaps[-1][1] <= gap:
            self._gaps.pop()
        self._gaps.append((now, gap))
        while self._gaps[0][0] < now - _GAP_MEMORY:
            self._gaps.popleft()
