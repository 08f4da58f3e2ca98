"""Keeps a set of child processes running, and changes only those whose recipes change."""

import logging
import multiprocessing
import signal
import time
from collections import Counter
from dataclasses import dataclass, field
from multiprocessing.connection import wait
from typing import Any

from streamd.service.process.backoff import Backoff
from streamd.service.process.child import AGAIN, Child

log = logging.getLogger(__name__)

TICK = 0.5
_GRACE = 4.0


@dataclass(frozen=True)
class ProcessSpec:
    role: str
    module: str
    arguments: tuple[Any, ...]
    key: object
    """A running child is replaced when this changes."""


@dataclass(frozen=True)
class Exit:
    name: str
    role: str
    status: int
    had_worked: bool


@dataclass
class _Slot:
    spec: ProcessSpec
    backoff: Backoff = field(default_factory=Backoff)
    child: Child | None = None
    due: float = 0
    obituary: str | None = None


class ProcessGroup:
    def __init__(self) -> None:
        multiprocessing.set_start_method("spawn", force=True)  # the log queues are made by the default context
        self.restarts: Counter[str] = Counter()
        self._slots: dict[str, _Slot] = {}
        self._tended = time.monotonic()

    def become(self, specs: dict[str, ProcessSpec]) -> None:
        outdated = [n for n, slot in self._slots.items() if n not in specs or specs[n].key != slot.spec.key]
        _stop([self._slots.pop(name) for name in outdated])
        for name, spec in specs.items():
            self._slots.setdefault(name, _Slot(spec)).spec = spec

    def tend(self, patience: float = TICK) -> list[Exit]:
        """Waits `patience` seconds at most. Children that have ended are started again by a later call."""
        for name, slot in self._slots.items():
            if slot.child is None and time.monotonic() >= slot.due:
                if slot.obituary:
                    log.error("%s %s; starting it again", name, slot.obituary)
                    self.restarts[slot.spec.role] += 1
                slot.child, slot.obituary = Child(name, slot.spec.module, *slot.spec.arguments), None
        soonest = min(
            (slot.due - time.monotonic() for slot in self._slots.values() if slot.child is None), default=TICK
        )
        sentinels = [slot.child.process.sentinel for slot in self._slots.values() if slot.child]
        ended = wait(sentinels, min(max(soonest, 0), patience))
        # Time in which this process did not run either, as when the host is paused, is held against no child.
        before, self._tended = self._tended, time.monotonic()
        elapsed, exits = min(self._tended - before, 2 * TICK), []
        for name, slot in self._slots.items():
            child = slot.child
            if child is None or not ((died := child.process.sentinel in ended) or child.is_frozen(elapsed)):
                continue
            slot.child, status = None, child.reap(1 if died else 0)
            slot.obituary = None if status == AGAIN else f"ended with status {status}" if died else "froze"
            # A kill comes from outside, so it is no sign that the next start will fail.
            lasted = float("inf") if status == -signal.SIGKILL and child.worked_for else child.worked_for
            slot.due = time.monotonic() + slot.backoff.next(lasted)
            exits.append(Exit(name, slot.spec.role, status, child.worked_for > 0))
        return exits

    @property
    def is_whole(self) -> bool:
        return all(slot.child and slot.child.worked_for for slot in tuple(self._slots.values()))

    def stop(self) -> None:
        self.become({})


def _stop(slots: list[_Slot]) -> None:
    children = [slot.child for slot in slots if slot.child]
    for child in children:
        child.process.terminate()
        child.resume()
    deadline = time.monotonic() + _GRACE
    for child in children:
        child.reap(max(deadline - time.monotonic(), 0))


def catch(*numbers: signal.Signals) -> set[int]:
    """A set to which each of these signals is added when it arrives."""
    caught: set[int] = set()
    for number in numbers:
        signal.signal(number, lambda number, _: caught.add(number))
    return caught
