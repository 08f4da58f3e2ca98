"""Writes events to the journal on its own thread, so that a failing or stalled disk holds up nothing."""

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

_WRITE_TIMEOUT = 1.0
_MOST_UNWRITTEN = 50_000
_RETRY_EVERY = 1.0
_PRUNE_EVERY = 10.0


class _Call(NamedTuple):
    """A call that the thread makes. The callbacks run on the thread that asked for it."""

    function: Callable[[], Any]
    future: Future[Any]
    on_success: Callable[[Any], object]
    on_failure: Callable[[], object]


class JournalThread:
    """Events that cannot be written now go out with no offset, and are written when the disk is back."""

    def __init__(self, writer: JournalWriter, clock: WallClock) -> None:
        self.problem: str | None = None
        self.newest: int | None = None
        self.limits = EventLimits()
        self._writer = writer
        self._clock = clock
        self._unwritten: deque[Wrapped] = deque()
        self._lost = 0
        self._is_erased = False
        self._overdue: _Call | None = None
        self._retry_at = 0.0
        self._prune_at = 0.0
        self._calls: SimpleQueue[_Call] = SimpleQueue()
        Thread(target=self._serve, daemon=True).start()  # Python would wait for an executor's thread at exit.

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

    def find_missing_endings(
        self, boot: str, enrolled: Mapping[str, str], on_success: Callable[[list[tuple[Event, str | None]]], None]
    ) -> None:
        """Pass `on_success` the events that end the tracks and visits which earlier runs left open.

        That happens now, later or, if the journal cannot be read, never.
        """
        if self.limits.seconds and self._flush():
            self._run(partial(self._writer.missing_endings, boot, enrolled), on_success)

    def poll(self) -> None:
        """Retry failed writes and delete expired events, or erase a journal that is off. Call this once a second."""
        if not self.limits.seconds:
            if not self._is_erased and self._is_idle():
                self._is_erased = self._run(self._writer.erase)
            self.newest = None
            self.problem = None if self._is_erased else self.problem
            self._unwritten.clear()
            return
        self._is_erased = False
        if self._unwritten or self.problem or self.newest is None:
            self._flush()
        if time.monotonic() >= self._prune_at and self._is_idle():
            self._prune_at = time.monotonic() + _PRUNE_EVERY
            self._run(partial(self._writer.prune, self._clock.for_expiry(), self.limits), self._on_pruned)

    def close(self) -> None:
        self._retry_at = 0
        if self._unwritten:
            self._flush()
        if self._is_idle():
            self._run(self._writer.close)

    def _on_pruned(self, has_more: bool) -> None:
        if has_more:
            self._prune_at = 0

    def _flush(self) -> bool:
        """Write the unwritten events, and return whether that succeeded in time."""
        if not self._is_idle() or time.monotonic() < self._retry_at:
            return False
        batch = list(self._unwritten)
        lost = self._lost
        self._unwritten = deque()
        self._lost = 0

        def written(newest: int) -> None:
            if self.problem:
                log.info("the journal works again")
            self.newest = newest
            self.problem = None

        def put_back() -> None:
            self._unwritten.extendleft(reversed(batch))
            self._lost += lost

        return self._run(partial(self._writer.append, batch, lost), written, put_back)

    def _is_idle(self) -> bool:
        """Finish an overdue call if it has returned, and say whether the thread can take another."""
        if self._overdue and self._overdue.future.done():
            self._finish(self._overdue)
        return self._overdue is None

    def _run(
        self,
        function: Callable[[], Any],
        on_success: Callable[[Any], object] = lambda _: None,
        on_failure: Callable[[], object] = lambda: None,
    ) -> bool:
        """Call `function` on the thread, and return whether it succeeded in time. If late, it is finished later."""
        call = _Call(function=function, future=Future(), on_success=on_success, on_failure=on_failure)
        self._calls.put(call)
        if wait([call.future], _WRITE_TIMEOUT).done:
            return self._finish(call)
        self._overdue = call
        self._set_problem("the disk under the journal has stalled")
        return False

    def _finish(self, call: _Call) -> bool:
        self._overdue = None
        try:
            call.on_success(call.future.result())
        except JournalError as error:
            self._retry_at = time.monotonic() + _RETRY_EVERY
            self._set_problem(f"the journal cannot be written: {error}")
            call.on_failure()
            return False
        return True

    def _set_problem(self, problem: str) -> None:
        if self.problem is None:
            log.error("%s; events go out with no offset", problem)
        self.problem = problem

    def _serve(self) -> None:
        while True:
            call = self._calls.get()
            try:
                call.future.set_result(call.function())
            except Exception as error:
                call.future.set_exception(error)
