"""A child process, seen from both ends: its logs, its pulse, and how it dies with its parent."""

import logging
import logging.handlers
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, TypeAlias

from multiprocessing_logging import MultiProcessingHandler

from streamd.errors import StreamdError

log = logging.getLogger(__name__)

REFUSED = 78
"""The exit status of a child that cannot work as configured, so that starting it again is no use."""

Beat: TypeAlias = Callable[[], None]
_spawn = multiprocessing.get_context("spawn")


class _Redispatch(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        logging.getLogger(record.name).handle(record)


class Child:
    """Runs `main(beat, *arguments)` of a module, which only the child imports.

    Each child has a log queue of its own: one killed while it held a shared queue's lock would silence all.
    """

    def __init__(self, name: str, module: str, *arguments: Any) -> None:
        self._logs = MultiProcessingHandler(name, _Redispatch())
        self._pulse = _spawn.RawValue("d", 0)
        level = logging.getLogger("streamd").getEffectiveLevel()
        self.process = _spawn.Process(
            target=_run, name=name, args=(module, arguments, self._logs.queue, level, self._pulse), daemon=True
        )
        self.process.start()
        self._logs.queue._writer.close()  # or the reader would never see the child's end
        self.started = time.monotonic()

    def silent_for(self) -> float:
        """Zero until its first beat: loading models may take long."""
        return time.monotonic() - self._pulse.value if self._pulse.value else 0

    def reap(self, patience: float = 0) -> int:
        self.process.join(patience)
        self.process.kill()
        self.process.join()
        status = self.process.exitcode or 0
        self.process.close()
        self._logs.close()
        return status


def _run(module: str, arguments: tuple[Any, ...], queue: Any, level: int, pulse: Any) -> None:
    # A terminal's Ctrl-C reaches every process; the supervisor stops them in order.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.pthread_sigmask(signal.SIG_SETMASK, ())
    logging.getLogger().addHandler(logging.handlers.QueueHandler(queue))
    logging.getLogger("streamd").setLevel(level)
    threading.Thread(target=_die_with_parent, daemon=True).start()

    with suppress(OSError):  # the name that `top` shows
        Path("/proc/self/comm").write_text(multiprocessing.current_process().name[:15])

    def beat() -> None:
        pulse.value = time.monotonic()

    status = 0
    try:
        status = import_module(module).main(beat, *arguments) or 0
    except StreamdError as error:
        log.critical("%s", error)
        status = REFUSED
    except Exception:
        log.exception("crashed")
        status = 70
    queue.close()
    queue.join_thread()
    sys.stderr.flush()
    os._exit(status)  # a decoder thread may be blocked in FFmpeg


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
