"""A camera's counts since the hub started, and its present frame rates."""

from collections import deque

from streamd.pipeline.stats import FrameStats

_RATE_WINDOW = 5.0


class CameraStats:
    def __init__(self) -> None:
        self.total = FrameStats()
        self._recent: deque[tuple[float, dict[str, int]]] = deque()

    def add(self, stats: FrameStats, now: float) -> None:
        self.total.add(stats)
        self._recent.append((now, stats.frames))
        while len(self._recent) > 2 and self._recent[0][0] < now - _RATE_WINDOW:
            self._recent.popleft()

    def rate(self, outcome: str) -> float:
        """Return the frames a second with this outcome, over the last few seconds."""
        if len(self._recent) < 2:
            return 0
        (since, _), *later = self._recent
        return sum(frames.get(outcome, 0) for _, frames in later) / max(later[-1][0] - since, 1)
