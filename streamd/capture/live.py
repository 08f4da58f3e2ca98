"""Receives a live source's packets in a thread, and hands them on when they are due."""

import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from math import inf
from typing import NamedTuple

from streamd.capture.causes import TimedOut
from streamd.capture.decoder import Coded
from streamd.capture.playout import NO_FRAMES, Playout
from streamd.capture.standby import MOST_HELD_BYTES, MOST_HELD_SECONDS, Standby

_LATE = 1.0
"""Seconds that decoding may fall behind before it jumps to a newer key frame."""
_MOST_BYTES = 64_000_000
_HELD_BATCH = 1.0
"""Seconds that packets may be late while they are only being held."""
_BATCH_SPREAD = 0.005
"""A batch's packets arrive within about so many seconds."""


class Source(ABC):
    """A camera's protocol. One object serves all of a camera's connections, one after another."""

    first_frame_timeout = 30.0
    expected_gap = 0.0
    """Seconds between deliveries, where the protocol says so."""
    lost = 0
    """How many frames are known to have been lost or damaged on the way."""
    cpu_seconds = 0.0
    """The CPU time of the threads that receive it."""
    trouble: str | None = None
    """A failure that the source is trying to get past. If the camera goes offline now, this is the cause."""
    batched_until = -inf
    """Packets that arrive before this time may have waited for a batch, so their arrival says nothing of their pace."""

    def batch(self, seconds: float) -> None:  # noqa: B027
        """Let packets arrive this late, many at a time, if the protocol can do that. Any thread may call this."""

    @abstractmethod
    def packets(self, stop: threading.Event) -> Generator[Coded, None, None]:
        """Connect, and yield packets as they arrive. Raises `SourceError`. It ends soon after `stop` is set."""


class _Queued(NamedTuple):
    due: float
    coded: Coded


class Connection:
    """One connection to a source. It receives in its own thread, since only then are arrival times exact."""

    def __init__(self, source: Source, standby: Standby | None = None) -> None:
        self.timeout = source.first_frame_timeout
        self.received_at = time.monotonic()
        self.passed_over = 0
        """How many packets were held on standby and never needed."""
        self.batch_end = -inf
        """When the newest packet that came in a batch or on standby is due. The frames before it are out of date."""
        self._source = source
        self._standby = standby
        self._queue: deque[_Queued] = deque()
        self._bytes = 0
        self._has_begun = False
        self._has_ended = False
        self._error: Exception | None = None
        self._changed = standby.changed if standby else threading.Condition()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._receive, daemon=True)
        self._thread.start()

    def __iter__(self) -> Iterator[tuple[float, Coded, int]]:
        """Yield each packet when it is due, with that time and the number of packets dropped before it."""
        while True:
            with self._changed:
                if not self._wait_for_packet():
                    self.passed_over += len(self._queue)
                    return
                dropped = self._catch_up()
                due, coded = self._pop()
                self._changed.notify_all()
            if (early := due - time.monotonic()) > 0:
                time.sleep(early)
            yield due, coded, dropped

    def close(self) -> None:
        self._stop.set()
        with self._changed:
            self._source.batch(0)
            self._changed.notify_all()
        self._thread.join(0.3)  # This is time enough to say goodbye to a camera that still answers.

    def _wait_for_packet(self) -> bool:
        while not self._queue or self._is_held():
            if self._error:
                raise self._error
            if self._has_ended:
                return False
            if (left := self.received_at + self.timeout - time.monotonic()) <= 0:
                cause = NO_FRAMES if self._has_begun else "timed out waiting for the first frame"
                raise TimedOut(self._source.trouble or cause)
            self._changed.wait(left)
            self._batch_while_held()
        return True

    def _batch_while_held(self) -> None:
        if self._standby:
            self._source.batch(_HELD_BATCH if self._is_resting() else 0)

    def _is_resting(self) -> bool:
        return self._standby is not None and not self._standby.is_awake(time.monotonic())

    def _is_held(self) -> bool:
        is_within_bounds = self._bytes < MOST_HELD_BYTES and time.monotonic() - self._queue[0].due < MOST_HELD_SECONDS
        return is_within_bounds and self._is_resting()

    def _add(self, due: float, coded: Coded) -> None:
        """On standby, a key frame makes all that was held before it needless."""
        now = time.monotonic()
        if self._standby and coded.packet.is_keyframe and self._is_resting():
            self.passed_over += len(self._queue)
            self._queue.clear()
            self._bytes = 0
            self._standby.offer_key_frame(now)
        self._queue.append(_Queued(due=due, coded=coded))
        self._bytes += coded.packet.size
        self.received_at = now
        self._has_begun = True
        self._batch_while_held()
        if not self._is_held():
            self._changed.notify_all()

    def _catch_up(self) -> int:
        now = time.monotonic()
        if now - self._queue[0].due < _LATE:
            return 0
        keys = (index for index, (due, coded) in enumerate(self._queue) if due <= now and coded.packet.is_keyframe)
        dropped = max(keys, default=0)
        for _ in range(dropped):
            self._pop()
        return dropped

    def _pop(self) -> _Queued:
        self._bytes -= self._queue[0].coded.packet.size
        return self._queue.popleft()

    def _receive(self) -> None:
        playout = Playout()
        spent = 0.0
        try:
            with closing(self._source.packets(self._stop)) as packets:
                for coded in packets:
                    arrival = time.monotonic()
                    due = playout.schedule(arrival, coded.stamp, self._source.expected_gap)
                    if arrival < self._source.batched_until or self._is_resting():
                        due = playout.delay_by(_BATCH_SPREAD)
                        self.batch_end = due
                    before = spent
                    spent = time.thread_time()
                    self._source.cpu_seconds += spent - before
                    with self._changed:
                        self._changed.wait_for(lambda: self._bytes < _MOST_BYTES or self._stop.is_set())
                        if self._stop.is_set():
                            return
                        self.timeout = playout.timeout
                        self._add(due, coded)
        except Exception as error:
            self._error = error
        finally:
            with self._changed:
                self._has_ended = True
                self._changed.notify_all()
