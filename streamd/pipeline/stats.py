"""Counts what became of a camera's frames, and how long they took."""

from bisect import bisect_left

from msgspec import Struct, field

from streamd.counts import Funnel

LATENCY_BOUNDS = (0.005, 0.0075, 0.01, 0.015, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0)
_LARGEST_SIZE = 200


class FrameStats(Struct, kw_only=True):
    frames: dict[str, int] = {}
    """The number of frames with each outcome, such as `analysed` or `dropped`."""
    funnel: Funnel = field(default_factory=Funnel)
    latencies: list[int] = field(default_factory=lambda: [0] * (len(LATENCY_BOUNDS) + 1))
    """A histogram over `LATENCY_BOUNDS` of the seconds from a decoded frame to its events."""
    latency_sum: float = 0
    face_sizes: dict[int, int] = {}
    """The number of views of tracked faces of each size in pixels, up to `_LARGEST_SIZE`."""

    def count(self, outcome: str, frames: int = 1) -> None:
        self.frames[outcome] = self.frames.get(outcome, 0) + frames

    def count_analysed(self, latency: float) -> None:
        self.count("analysed")
        self.latencies[bisect_left(LATENCY_BOUNDS, latency)] += 1
        self.latency_sum += latency

    def count_face(self, size: float, views: int = 1) -> None:
        pixels = min(round(size), _LARGEST_SIZE)
        self.face_sizes[pixels] = self.face_sizes.get(pixels, 0) + views

    def add(self, other: "FrameStats") -> None:
        for outcome, frames in other.frames.items():
            self.count(outcome, frames)
        for size, views in other.face_sizes.items():
            self.count_face(size, views)
        self.funnel.add(other.funnel)
        self.latencies = [own + more for own, more in zip(self.latencies, other.latencies, strict=True)]
        self.latency_sum += other.latency_sum
