"""A funnel counts what each stage of a scan or search rejected, and what it cost."""

from itertools import zip_longest
from time import thread_time

from msgspec import Struct


class Funnel(Struct):
    windows: int = 0
    rejections: list[int] = []
    accepted: int = 0
    candidates: dict[str, int] = {}
    """These are the rejections after the cascade, by the name of the stage."""
    seconds: dict[str, float] = {}
    """This is the CPU time, by the name of the stage."""
    reasons: dict[str, int] = {}
    """This counts the reasons why views of tracked faces led to no name."""

    def reject(self, stage: str, count: int) -> None:
        self.candidates[stage] = self.candidates.get(stage, 0) + count

    def reject_view(self, stage: str, reason: str) -> None:
        self.reject(stage, 1)
        self.reasons[reason] = self.reasons.get(reason, 0) + 1

    def spend(self, stage: str, seconds: float) -> None:
        self.seconds[stage] = self.seconds.get(stage, 0) + seconds

    def add(self, other: "Funnel") -> None:
        self.windows += other.windows
        self.accepted += other.accepted
        self.rejections = [own + added for own, added in zip_longest(self.rejections, other.rejections, fillvalue=0)]
        for stage, count in other.candidates.items():
            self.reject(stage, count)
        for reason, count in other.reasons.items():
            self.reasons[reason] = self.reasons.get(reason, 0) + count
        for stage, seconds in other.seconds.items():
            self.spend(stage, seconds)


class Stopwatch:
    """A stopwatch divides the calling thread's CPU time among stages."""

    def __init__(self) -> None:
        self._last = thread_time()

    def lap(self, funnel: Funnel, stage: str) -> None:
        """Charge the time since the last lap to `stage`."""
        before = self._last
        self.restart()
        funnel.spend(stage, self._last - before)

    def restart(self) -> None:
        self._last = thread_time()
