"""A camera's counts, as the hub keeps them."""

from bisect import bisect_left
from collections import Counter, deque

from streamd.counts import Funnel
from streamd.service.ipc.control_messages import LATENCY_BOUNDS, CameraReadings

_RATE_WINDOW = 5.0


class Rate:
    """Events a second, over the last few seconds."""

    def __init__(self) -> None:
        self._recent: deque[tuple[float, int]] = deque()
        self._began: float | None = None

    def add(self, count: int, now: float) -> None:
        if self._began is None:
            self._began = now
        self._recent.append((now, count))
        while self._recent[0][0] < now - _RATE_WINDOW:
            self._recent.popleft()

    def at(self, now: float) -> float:
        span = min(max(now - (now if self._began is None else self._began), 1), _RATE_WINDOW)
        return sum(count for when, count in self._recent if when > now - span) / span


class Tallies:
    def __init__(self) -> None:
        self.frames: Counter[str] = Counter()
        self.captured, self.analysed = Rate(), Rate()
        self._latencies, self._latency_sum = [0] * (len(LATENCY_BOUNDS) + 1), 0.0

    def count_analysed(self, latency: float, now: float) -> None:
        self.frames["analysed"] += 1
        self.analysed.add(1, now)
        self._latencies[bisect_left(LATENCY_BOUNDS, latency)] += 1
        self._latency_sum += latency

    def readings(self, *funnels: Funnel) -> CameraReadings:
        total = Funnel()
        for funnel in funnels:
            total.add(funnel)
        return CameraReadings(dict(self.frames), total, self._latencies, self._latency_sum)
