"""Keeps a set of child processes running, and restarts only those whose specs change."""

import logging
import signal
import time
from collections import Counter
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from streamd.service.process.backoff import Backoff
from streamd.service.process.child import RESTART, Child, use_fork_server
from streamd.service.process.memory import release_free_memory

log = logging.getLogger(__name__)

_POLL_EVERY = 0.5
_STOP_TIMEOUT = 4.0


@dataclass(frozen=True)
class ProcessSpec:
    """What a child runs: `main(report_alive, *arguments)` of `module`. Restarts are counted by `role`."""

    role: str
    module: str
    arguments: tuple[Any, ...]
    key: object
    """A running child is replaced when this changes."""


@dataclass(frozen=True)
class Exit:
    """A child that has ended, or that was killed because it froze."""

    name: str
    role: str
    status: int
    had_worked: bool
    """It had given a sign of life, so it did not fail while starting."""


@dataclass
class _Slot:
    spec: ProcessSpec
    backoff: Backoff = field(default_factory=Backoff)
    child: Child | None = None
    start_at: float = 0
    failure: str | None = None
    """How the last child failed, for the log."""


class ProcessGroup:
    def __init__(self, socket_folder: Path | None = None) -> None:
        """`socket_folder` is a private folder that lasts as long as the group."""
        use_fork_server(socket_folder)
        release_free_memory()  # Checking the sources has decoded some frames.
        self.restarts: Counter[str] = Counter()
        self._slots: dict[str, _Slot] = {}
        self._polled_at = time.monotonic()

    def apply(self, specs: dict[str, ProcessSpec]) -> None:
        """Stop the children whose spec is gone or has a new key. The next `poll` starts those that are missing."""
        outdated = [name for name, slot in self._slots.items() if name not in specs or specs[name].key != slot.spec.key]
        children = [child for name in outdated if (child := self._slots.pop(name).child)]
        for child in children:
            child.terminate()
        deadline = time.monotonic() + _STOP_TIMEOUT
        for child in children:
            child.reap(max(deadline - time.monotonic(), 0))
        for name, spec in specs.items():
            self._slots.setdefault(name, _Slot(spec=spec)).spec = spec

    def poll(self, timeout: float = _POLL_EVERY) -> list[Exit]:
        """Start the children that are due, wait up to `timeout` seconds, and return those that ended or froze.

        A later call restarts them, after a back-off.
        """
        for name, slot in self._slots.items():
            if slot.child is None and time.monotonic() >= slot.start_at:
                if slot.failure:
                    log.error("%s %s; starting it again", name, slot.failure)
                    self.restarts[slot.spec.role] += 1
                slot.child = Child(name, slot.spec.module, *slot.spec.arguments)
        delays = [slot.start_at - time.monotonic() for slot in self._slots.values() if slot.child is None]
        sentinels = [slot.child.process.sentinel for slot in self._slots.values() if slot.child]
        ended = wait(sentinels, max(min([timeout, *delays]), 0))
        # Time in which this process did not run either, as when the host is paused, counts against no child.
        elapsed = min(time.monotonic() - self._polled_at, 2 * _POLL_EVERY)
        self._polled_at = time.monotonic()
        return [
            _reap(name, slot, slot.child, has_ended)
            for name, slot in self._slots.items()
            if slot.child and ((has_ended := slot.child.process.sentinel in ended) or slot.child.is_frozen(elapsed))
        ]

    @property
    def is_ready(self) -> bool:
        """Whether every child is running and has given a sign of life. Any thread may ask."""
        return all(slot.child and slot.child.worked_for for slot in tuple(self._slots.values()))

    def stop(self) -> None:
        self.apply({})


def _reap(name: str, slot: _Slot, child: Child, has_ended: bool) -> Exit:
    """Collect a child that has ended or frozen, and schedule its restart."""
    slot.child = None
    status = child.reap(1 if has_ended else 0)
    failure = f"ended with status {status}" if has_ended else "froze"
    slot.failure = None if status == RESTART else failure
    # A kill comes from outside, so it is no sign that the next start will fail.
    lasted = float("inf") if status == -signal.SIGKILL and child.worked_for else child.worked_for
    slot.start_at = time.monotonic() + slot.backoff.next(lasted)
    return Exit(name=name, role=slot.spec.role, status=status, had_worked=child.worked_for > 0)


def catch(*numbers: signal.Signals) -> set[int]:
    """Catch these signals, and return a set to which each is added when it arrives."""
    caught: set[int] = set()
    for number in numbers:
        signal.signal(number, lambda number, _: caught.add(number))
    return caught
