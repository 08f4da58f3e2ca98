"""Decides which of a live camera's frames are worth a scan.

A face is in view for many frames, so it is enough to scan some of them. In between, tracked faces are followed by
correlation. One that needs another view, or that has a name and cannot be followed, is checked before the next full
scan is due.
"""

from math import inf

from streamd.capture.follower import Follower
from streamd.capture.frame import Frame
from streamd.geometry import Box

_SOON = 0.1
"""Seconds. Two views of a face that are closer in time say no more than one."""
_JITTER = 0.015


class Pacer:
    def __init__(self) -> None:
        self.interval = 0.0
        """Seconds between scans for new faces. With zero, every frame is scanned."""
        self.is_urgent = False
        """Whether a tracked face needs another view soon."""
        self.has_names = False
        """Whether a tracked face has a name, which must not pass to someone who takes its place."""
        self.is_check = False
        """Whether the last frame that was gated came early, so that only the tracks in it matter."""
        self._last_full_scan = -inf
        self._last_look = -inf
        self._follower: Follower | None = None
        self._has_lost_face = False
        self._is_moving = False

    @property
    def is_at_rest(self) -> bool:
        """Whether nothing moves and no face needs a view, so that `idle_until` will not come forward."""
        return not (self._is_moving or self.is_urgent or self._has_lost_face)

    def idle_until(self) -> float:
        """Return the time before which frames are of no use, and need not even be decoded."""
        return -inf if self._follower and self._is_moving else self._next_look()

    def between_scans(self, frame: Frame) -> dict[int, Box] | None:
        """Return where the tracked faces are now, if any has moved; or None if this frame should be gated."""
        boxes: dict[int, Box] | None = {}
        if frame.time < self._next_look() and self._follower and self._is_moving:
            boxes = self._follower.follow(frame.luma)
        if boxes is None:
            self._follower = None
            self._has_lost_face = self.has_names
        return None if frame.time >= self._next_look() else boxes or {}

    def gated(self, frame: Frame, moved: bool) -> None:
        """Record whether this frame moved. If it did, later frames are gated too until one has been scanned."""
        self._is_moving = moved
        self.is_check = frame.time < self._next_full_scan()
        if not moved:
            self._done_with(frame)

    def scanned(self, frame: Frame) -> None:
        self._follower = None
        self._done_with(frame)

    def follow(self, frame: Frame, boxes: dict[int, Box]) -> None:
        """Follow these faces of the frame that was scanned last, by their tracks' keys."""
        if boxes and self.interval:
            self._follower = Follower(frame.luma, boxes)

    def _next_look(self) -> float:
        if not self.interval:
            return -inf
        soonest = self._last_look + min(_SOON, self.interval) - _JITTER
        return soonest if self.is_urgent or self._has_lost_face else max(soonest, self._next_full_scan())

    def _next_full_scan(self) -> float:
        return self._last_full_scan + self.interval - _JITTER

    def _done_with(self, frame: Frame) -> None:
        self._last_look = frame.time
        self._has_lost_face = False
        if not self.is_check:
            # A scan that had to wait for a frame does not put off the next, so the rate holds on average.
            due = self._last_full_scan + self.interval
            self._last_full_scan = due if 0 < frame.time - due < self.interval else frame.time
