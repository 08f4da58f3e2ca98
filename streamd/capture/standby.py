"""Says whether a camera's main stream is decoded, while its substream is watched."""

import threading
import time
from math import inf

WAKE_SECONDS = 2.5
"""The main stream is decoded for this long after the last reason. It may lag behind the substream."""
MOST_HELD_SECONDS = 20.0
MOST_HELD_BYTES = 24_000_000
"""If key frames are further apart than this, the oldest packets are decoded after all."""


class Standby:
    """On standby, packets are held back undecoded from the last key frame on. Times are `time.monotonic`'s."""

    def __init__(self) -> None:
        self.changed = threading.Condition()
        """The connection waits on this, for packets and for a wake."""
        self.woken_at = -inf
        self.check_from = inf
        """The first key frame after this time is decoded."""
        self.is_checking = False
        """Whether it is awake for that frame alone."""
        self.is_catching_up = False
        """Whether no frame has come out since it was woken."""
        self._awake_until = inf

    def is_awake(self, now: float) -> bool:
        return self.is_catching_up or now < self._awake_until

    def wake(self, seconds: float) -> None:
        """Decode for at least this long. The time that catching up takes does not count."""
        with self.changed:
            now = time.monotonic()
            if not self.is_awake(now):
                self.woken_at = now
                self.is_catching_up = True
                self.changed.notify_all()
            self.is_checking = False
            start = self.woken_at if self.is_catching_up else now
            self._awake_until = max(self._awake_until, start + seconds)

    def note_frame(self) -> None:
        """Record that a frame has come out."""
        with self.changed:
            if self.is_catching_up:
                self._awake_until += time.monotonic() - self.woken_at
            self.is_catching_up = False
            self.is_checking = False

    def rest_after(self, seconds: float) -> None:
        """End a wake without limit."""
        with self.changed:
            if self._awake_until == inf:
                self._awake_until = (self.woken_at if self.is_catching_up else time.monotonic()) + seconds

    def offer_key_frame(self, now: float) -> None:
        if now >= self.check_from:
            self.wake(0)
            self.is_checking = True
