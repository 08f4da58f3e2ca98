"""A child process, seen from both ends: its logs, its pulse, and how it dies with its parent."""

import ctypes
import logging
import logging.handlers
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

import psutil
from multiprocessing_logging import MultiProcessingHandler

from streamd.errors import ConfigError, ModelError, StreamdError

log = logging.getLogger(__name__)

CRASHED, FAILED, AGAIN, MISCONFIGURED = 70, 69, 75, 78
"""Exit statuses, as in sysexits.h. FAILED has a cause that may pass, such as a port in use."""
IDLE_FROZEN_AFTER, BUSY_FROZEN_AFTER = 3.0, 30.0
_PR_SET_PDEATHSIG = 1
_FOR_SUPERVISOR = {signal.SIGINT, signal.SIGHUP, signal.SIGUSR1}
_spawn = multiprocessing.get_context("spawn")


class Beat(Protocol):
    def __call__(self, loading: bool = False) -> None:
        """A sign of life. After one that is `loading`, as before the first, the next may take long."""


class _Redispatch(logging.Handler):
    """Several workers that fail alike are heard once."""

    _fault: tuple[str, float] = "", 0

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno == logging.CRITICAL:
            (message, when), _Redispatch._fault = self._fault, (record.getMessage(), time.monotonic())
            if message == record.getMessage() and time.monotonic() - when < 3:
                return
        logging.getLogger(record.name).handle(record)


class Child:
    """Runs `main(beat, *arguments)` of a module, which only the child imports.

    Each child has a log queue of its own: one killed while it held a shared queue's lock would silence all.
    """

    def __init__(self, name: str, module: str, *arguments: Any) -> None:
        self._logs = MultiProcessingHandler(name, _Redispatch())
        # Its thread ends with the child, so it need not wake five times a second to look.
        self._logs.queue.get = partial(_without_timeout, self._logs.queue.get)
        self._pulse = _spawn.RawValue("d", 0)
        level = logging.getLogger("streamd").getEffectiveLevel()
        self.process = _spawn.Process(
            target=_run, name=name, args=(module, arguments, self._logs.queue, level, self._pulse), daemon=True
        )
        # Blocked signals are inherited, so Ctrl-C cannot hit a child that is still starting.
        signal.pthread_sigmask(signal.SIG_BLOCK, _FOR_SUPERVISOR)
        try:
            self.process.start()
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, _FOR_SUPERVISOR)
        self._logs.queue._writer.close()  # or the reader would never see the child's end
        self.worked_for = self._silent_for = self._idle_for = self._last_pulse = 0.0

    def is_frozen(self, elapsed: float) -> bool:
        """`elapsed` is the time since the last call that the caller itself was running."""
        pulse = self._pulse.value
        self.worked_for += elapsed if pulse else 0
        self._silent_for, self._last_pulse = self._silent_for + elapsed if pulse == self._last_pulse else 0, pulse
        states = self._thread_states() if self._silent_for > 1 else set()
        # One that loads may wait for another; and one that waits for the disk or for a core is not idle.
        is_idle = states == {psutil.STATUS_STOPPED} or (states == {psutil.STATUS_SLEEPING} and pulse > 0)
        self._idle_for = self._idle_for + elapsed if is_idle else 0
        return self._idle_for > IDLE_FROZEN_AFTER - 1 or (pulse > 0 and self._silent_for > BUSY_FROZEN_AFTER)

    def _thread_states(self) -> set[str]:
        try:
            return {psutil.Process(thread.id).status() for thread in psutil.Process(self.process.pid).threads()}
        except psutil.Error:
            return set()

    def resume(self) -> None:
        """So that a stopped process can act on a signal."""
        assert self.process.pid
        with suppress(ProcessLookupError):
            os.kill(self.process.pid, signal.SIGCONT)

    def reap(self, patience: float = 0) -> int:
        self.process.join(patience)
        self.process.kill()
        self.process.join()
        status = self.process.exitcode or 0
        self.process.close()
        self._logs.close()
        del self._logs.queue.get  # a cycle, which would keep the pipe open until the next collection
        return status


def _without_timeout(get: Callable[[], Any], timeout: float) -> Any:
    return get()


def _run(module: str, arguments: tuple[Any, ...], queue: Any, level: int, pulse: Any) -> None:
    _die_with_parent()
    # A terminal's Ctrl-C and hang-up reach every process; the supervisor acts for all.
    for number in _FOR_SUPERVISOR:
        signal.signal(number, signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    handler = logging.handlers.QueueHandler(queue)
    logging.getLogger().addHandler(handler)
    logging.getLogger("streamd").setLevel(level)

    with suppress(OSError):  # the name that `top` shows
        Path("/proc/self/comm").write_bytes(multiprocessing.current_process().name.encode()[:15])

    def beat(loading: bool = False) -> None:
        pulse.value = -1 if loading else time.monotonic()

    status = 0
    try:
        status = import_module(module).main(beat, *arguments) or 0
    except StreamdError as error:
        log.critical("%s", error)
        status = MISCONFIGURED if isinstance(error, ConfigError | ModelError) else FAILED
    except Exception:
        log.exception("crashed")
        status = CRASHED
    handler.acquire()  # It is never released, so that no other thread can log to the closed queue.
    queue.close()
    queue.join_thread()
    sys.stderr.flush()
    os._exit(status)  # a decoder thread may be blocked in FFmpeg


def _die_with_parent() -> None:
    """By the kernel's hand, which reaches a frozen process too."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    parent = multiprocessing.parent_process()
    if parent is None or parent.pid != os.getppid():
        os._exit(1)
