"""One child process: starting it, forwarding its logs, noticing that it has frozen, and ending it with its parent."""

import ctypes
import logging
import logging.handlers
import multiprocessing
import os
import signal
import sys
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, cast

import psutil
from multiprocessing_logging import MultiProcessingHandler

from streamd.errors import ConfigError, ModelError, StreamdError

log = logging.getLogger(__name__)

# The exit statuses are those of sysexits.h.
FAILED = 69
"""The cause may go away, as when a port is in use."""
CRASHED = 70
RESTART = 75
"""The child asks to be restarted."""
MISCONFIGURED = 78

_IDLE_FROZEN_AFTER = 3.0
_BUSY_FROZEN_AFTER = 30.0
_PR_SET_PDEATHSIG = 1
_SUPERVISOR_SIGNALS = {signal.SIGINT, signal.SIGHUP, signal.SIGUSR1}
_SHARED_MODULES = ["streamd.service.camera.main", "streamd.service.ipc.control_messages"]
"""Children are forked from a server that has imported these, so they share about 30 MB and start sooner."""
_context = multiprocessing.get_context("forkserver")


class KeepAlive(Protocol):
    def __call__(self, loading: bool = False) -> None:
        """Tell the parent that this child is alive.

        Before the first call, and after `loading`, the next may be slow.
        """


class _LogForwarder(logging.Handler):
    """Passes a child's records to this process's loggers. A fatal error that several workers share is logged once."""

    _last_fatal: tuple[str, float] = "", 0

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno == logging.CRITICAL:
            message, logged_at = _LogForwarder._last_fatal
            _LogForwarder._last_fatal = record.getMessage(), time.monotonic()
            if message == record.getMessage() and time.monotonic() - logged_at < 3:
                return
        logging.getLogger(record.name).handle(record)


def use_fork_server(socket_folder: Path | None) -> None:
    """Call this before the first child is made. The server listens in `socket_folder`, or in a temporary folder."""
    if socket_folder:
        # Many systems delete old files in /tmp, and without its socket the server could start no child again.
        multiprocessing.current_process()._config["tempdir"] = str(socket_folder)  # type: ignore[attr-defined]
    multiprocessing.set_start_method("forkserver", force=True)  # The log queues are made by the default context.
    multiprocessing.set_forkserver_preload([*_SHARED_MODULES, "streamd.service.process.fork_server"])
    # Python 3.11 does not pass the import path on to the server, which would look in the current folder first.
    os.environ.update(PYTHONPATH=os.pathsep.join(sys.path), PYTHONSAFEPATH="1")
    os.environ.setdefault("MALLOC_ARENA_MAX", "1")  # Then one thread reuses the frames' memory that another has freed.


class Child:
    """Runs `main(report_alive, *arguments)` of a module, which the parent does not import.

    Each child has a log queue of its own: one killed while it held a shared queue's lock would silence all.
    """

    def __init__(self, name: str, module: str, *arguments: Any) -> None:
        self._logs = MultiProcessingHandler(name, _LogForwarder())
        # The reading thread ends with the child, so it need not wake five times a second to check.
        self._logs.queue.get = lambda timeout, get=self._logs.queue.get: get()
        # This is the time of the child's last sign of life: 0 before the first, and -1 while it is loading.
        self._alive_at = _context.RawValue("d", 0)
        level = logging.getLogger("streamd").getEffectiveLevel()
        self.process = _context.Process(
            target=_run, name=name, args=(module, arguments, self._logs.queue, level, self._alive_at), daemon=True
        )
        # Blocked signals are inherited, so Ctrl-C cannot hit the fork server, or a child that is still starting.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {*_SUPERVISOR_SIGNALS, signal.SIGTERM})
        try:
            self.process.start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        self._logs.queue._writer.close()  # Otherwise the reading thread would not notice that the child has ended.
        self.worked_for = 0.0
        """Seconds since the first sign of life."""
        self._silent_for = 0.0
        self._idle_for = 0.0
        self._last_alive_at = 0.0

    def is_frozen(self, elapsed: float) -> bool:
        """Check for signs of life. `elapsed` is for how many seconds the caller has run since its last call."""
        alive_at = self._alive_at.value
        self.worked_for += elapsed if alive_at else 0
        self._silent_for = self._silent_for + elapsed if alive_at == self._last_alive_at else 0
        self._last_alive_at = alive_at
        states = self._thread_states() if self._silent_for > 1 else set()
        # A child that is loading may sleep while it waits for another. Waiting for the disk or a core is not idling.
        is_idle = states == {psutil.STATUS_STOPPED} or (states == {psutil.STATUS_SLEEPING} and alive_at > 0)
        self._idle_for = self._idle_for + elapsed if is_idle else 0
        return self._idle_for > _IDLE_FROZEN_AFTER - 1 or (alive_at > 0 and self._silent_for > _BUSY_FROZEN_AFTER)

    def _thread_states(self) -> set[str]:
        try:
            return {psutil.Process(thread.id).status() for thread in psutil.Process(self.process.pid).threads()}
        except psutil.Error:
            return set()

    def terminate(self) -> None:
        """Ask the child to end, and resume it in case it is stopped."""
        self.process.terminate()
        with suppress(ProcessLookupError):
            os.kill(cast(int, self.process.pid), signal.SIGCONT)

    def reap(self, timeout: float = 0) -> int:
        """Kill the child unless it ends within `timeout` seconds, and return its exit status."""
        self.process.join(timeout)
        self.process.kill()
        self.process.join()
        status = self.process.exitcode or 0
        self.process.close()
        self._logs.close()
        del self._logs.queue.get  # This reference cycle would keep the pipe open until the next collection.
        return status


def _run(module: str, arguments: tuple[Any, ...], queue: Any, level: int, alive_at: Any) -> None:
    """Set up the child's signals and logs, run the module's `main`, and exit with its status."""
    die_with_parent()
    # A terminal's Ctrl-C and hang-up reach every process; the supervisor acts for all.
    for number in _SUPERVISOR_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    handler = logging.handlers.QueueHandler(queue)
    logging.getLogger().addHandler(handler)
    logging.getLogger("streamd").setLevel(level)

    with suppress(OSError):  # Set the name that `top` shows.
        Path("/proc/self/comm").write_bytes(multiprocessing.current_process().name.encode()[:15])

    def report_alive(loading: bool = False) -> None:
        alive_at.value = -1 if loading else time.monotonic()

    status = 0
    try:
        status = import_module(module).main(report_alive, *arguments) or 0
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
    os._exit(status)  # A normal exit could wait for a decoder thread that is blocked in FFmpeg.


def supervisor_pid() -> int:
    """Return the pid of the process that asked for this child. The kernel's parent is the fork server."""
    parent = multiprocessing.parent_process()
    assert parent
    return cast(int, parent.pid)


def set_death_signal() -> None:
    """Have the kernel kill this process when its parent ends. That works even if this process is frozen."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def die_with_parent() -> None:
    """End this child of `multiprocessing` with its parent, or now if that has already ended."""
    set_death_signal()
    parent = multiprocessing.parent_process()
    if parent is None or not parent.is_alive():
        os._exit(1)
