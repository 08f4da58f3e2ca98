"""Starts the hub, the workers and a capture process for each camera, and keeps them running."""

import logging
import multiprocessing
import os
import signal
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from multiprocessing.connection import wait

from msgspec.structs import replace

from streamd.config import Config
from streamd.service.backoff import Backoff
from streamd.service.children import REFUSED, Child
from streamd.service.runtime import Runtime, claim

log = logging.getLogger(__name__)

FROZEN_AFTER = 30.0
_STOP_SIGNALS = {signal.SIGTERM, signal.SIGINT, signal.SIGHUP}


@dataclass
class _Slot:
    name: str
    start: Callable[[str], Child]
    backoff: Backoff
    child: Child | None = None
    due: float = 0


def default_workers(cameras: int) -> int:
    """One more than there are cameras, so that embeddings need not wait for scans; at most one a core."""
    return max(min(cameras + 1, len(os.sched_getaffinity(0))), 1)


def supervise(config: Config) -> int:
    """Run until a signal, or until every source is a file that has ended. Returns the exit status."""
    multiprocessing.set_start_method("spawn", force=True)  # the log queues are made by the default context
    stop: list[int] = []
    for number in _STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN or number != signal.SIGHUP:  # respect nohup
            signal.signal(number, lambda number, _: stop.append(number))
    backoff = Backoff()
    with claim() as runtime:
        while not stop:
            began = time.monotonic()
            status = _run_once(_slots(config, runtime), stop)
            if status is not None:
                return status
            time.sleep(min(backoff.next(time.monotonic() - began), 2))
    return 0


def _slots(config: Config, runtime: Runtime) -> list[_Slot]:
    epochs = count()
    public = replace(config, cameras={})  # only its own capture process learns a camera's password
    paced = {name: camera.realtime or not camera.is_file for name, camera in config.cameras.items()}

    def hub(name: str) -> Child:
        return Child(name, "streamd.service.hub", runtime, public, paced)

    def worker(name: str) -> Child:
        return Child(name, "streamd.service.worker", runtime, public, name)

    def capture(number: int, camera_name: str) -> Callable[[str], Child]:
        camera = config.cameras[camera_name]
        camera = replace(camera, min_face=camera.min_face or config.min_face, max_fps=camera.max_fps or config.max_fps)
        return lambda name: Child(name, "streamd.service.capturer", runtime, camera, number, next(epochs))

    workers = config.workers or default_workers(len(config.cameras))
    return [
        _Slot("hub", hub, Backoff()),
        *(_Slot(f"worker-{number + 1}", worker, Backoff()) for number in range(workers)),
        *(_Slot(f"capture-{name}", capture(number, name), Backoff()) for number, name in enumerate(config.cameras)),
    ]


def _run_once(slots: list[_Slot], stop: list[int]) -> int | None:
    """The exit status, or None if the hub died and everything must start again."""
    hub, first_round = slots[0], True
    try:
        while not stop:
            for slot in slots:
                if slot.child is None and time.monotonic() >= slot.due:
                    # Blocked signals are inherited, so Ctrl-C cannot hit a child that is still starting.
                    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
                    slot.child = slot.start(slot.name)
                    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
            wait([slot.child.process.sentinel for slot in slots if slot.child], 0.2)
            for slot in slots:
                child = slot.child
                if child is None or stop or (child.process.is_alive() and child.silent_for() < FROZEN_AFTER):
                    continue
                frozen, slot.child = child.process.is_alive(), None
                status = child.reap()
                if (status == REFUSED and (first_round or slot is hub)) or (slot is hub and status in (0, 1)):
                    return min(status, 1)
                log.error("%s %s; starting it again", slot.name, "froze" if frozen else f"ended with status {status}")
                if slot is hub:
                    return None
                first_round, slot.due = (False, time.monotonic() + slot.backoff.next(time.monotonic() - child.started))
        return 0
    finally:
        children = [slot.child for slot in slots if slot.child]
        for child in children:
            child.process.terminate()
        deadline = time.monotonic() + 3
        for child in children:
            child.reap(max(deadline - time.monotonic(), 0))
