"""Writes events to the journal from a thread of its own, so that a disk that fails or stalls holds up nothing."""

import logging
import time
from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from streamd.errors import JournalError
from streamd.events import Event, Wrapped
from streamd.service.publishing.clock import WallClock
from streamd.store.journal import JournalWriter
from streamd.store.retention import EventLimits

log = logging.getLogger(__name__)

PATIENCE = 1.0
_MOST_UNWRITTEN = 50_000
_RETRY_EVERY, _PRUNE_EVERY = 1.0, 10.0


class _Attempt(NamedTuple):
    future: Future[Any]
    then: Callable[[Any], None] | None
    otherwise: Callable[[], None] | None


class JournalThread:
    """Events that cannot be written now go out with no offset, and are written when the disk is back."""

    def __init__(self, writer: JournalWriter, clock: WallClock) -> None:
        self.problem: str | None = None
        self.newest: int | None = None
        self.limits = EventLimits()
        self._writer, self._clock = writer, clock
        self._unwritten: deque[Wrapped] = deque()
        self._lost, self._is_erased = 0, False
        self._late: _Attempt | None = None
        self._retry_at = self._prune_at = 0.0
        self._calls: SimpleQueue[tuple[Future[Any], Callable[[], Any]]] = SimpleQueue()
        Thread(target=self._serve, daemon=True).start()  # not an executor, whose thread would be waited for at exit

    def record(self, batch: list[Wrapped]) -> None:
        """Set each event's `offset`, if it can be written in time."""
        if not self.limits.seconds:
            return
        self._unwritten.extend(batch)
        if self._flush():
            assert self.newest
            for offset, event in enumerate(batch, self.newest - len(batch) + 1):
                event["offset"] = offset
        while len(self._unwritten) > _MOST_UNWRITTEN:
            self._unwritten.popleft()
            self._lost += 1

    def loose_ends(
        self, boot: str, enrolled: Mapping[str, str], then: Callable[[list[tuple[Event, str | None]]], None]
    ) -> None:
        """Calls `then` now, later or, if the journal cannot be read, never."""
        if self.limits.seconds and self._flush():
            self._attempt(partial(self._writer.loose_ends, boot, enrolled), then)

    def tend(self) -> None:
        """Call it about once a second."""
        if not self.limits.seconds:
            if not self._is_erased and self._is_free():
                self._is_erased = self._attempt(self._writer.erase)
            self.newest, self.problem = None, None if self._is_erased else self.problem
            self._unwritten.clear()
            return
        self._is_erased = False
        if self._unwritten or self.problem or self.newest is None:
            self._flush()
        if time.monotonic() >= self._prune_at and self._is_free():
            self._prune_at = time.monotonic() + _PRUNE_EVERY
            self._attempt(partial(self._writer.prune, self._clock.for_expiry(), self.limits), self._pruned)

    def close(self) -> None:
        self._retry_at = 0
        if self._unwritten:
            self._flush()
        if self._is_free():
            self._attempt(self._writer.close)

    def _pruned(self, more: bool) -> None:
        if more:
            self._prune_at = 0

    def _flush(self) -> bool:
        if not self._is_free() or time.monotonic() < self._retry_at:
            return False
        batch, lost = list(self._unwritten), self._lost
        self._unwritten, self._lost = deque(), 0

        def written(newest: int) -> None:
            if self.problem:
                log.info("the journal works again")
            self.newest, self.problem = newest, None

        def put_back() -> None:
            self._unwritten.extendleft(reversed(batch))
            self._lost += lost

        return self._attempt(partial(self._writer.append, batch, lost), written, put_back)

    def _is_free(self) -> bool:
        if self._late and self._late.future.done():
            late, self._late = self._late, None
            self._conclude(late)
        return self._late is None

    def _attempt(
        self,
        call: Callable[[], Any],
        then: Callable[[Any], None] | None = None,
        otherwise: Callable[[], None] | None = None,
    ) -> bool:
        attempt = _Attempt(Future(), then, otherwise)
        self._calls.put((attempt.future, call))
        if wait([attempt.future], PATIENCE).done:
            return self._conclude(attempt)
        self._late = attempt
        self._complain("the disk under the journal has stalled")
        return False

    def _conclude(self, attempt: _Attempt) -> bool:
        try:
            result = attempt.future.result()
        except JournalError as error:
            self._retry_at = time.monotonic() + _RETRY_EVERY
            self._complain(f"the journal cannot be written: {error}")
            if attempt.otherwise:
                attempt.otherwise()
            return False
        if attempt.then:
            attempt.then(result)
        return True

    def _complain(self, problem: str) -> None:
        if self.problem is None:
            log.error("%s; events go out with no offset", problem)
        self.problem = problem

    def _serve(self) -> None:
        while True:
            future, call = self._calls.get()
            try:
                future.set_result(call())
            except Exception as error:
                future.set_exception(error)
