"""Lets a command clean up when it is told to stop."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def exiting_on_termination() -> Iterator[None]:
    """Turn SIGTERM, and the SIGHUP of a closed terminal, into `SystemExit`, so that temporary files are deleted."""
    numbers = [number for number in (signal.SIGTERM, signal.SIGHUP) if signal.getsignal(number) == signal.SIG_DFL]

    def leave(caught: int, _: object) -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)  # A second signal must not cut the clean-up short.
        sys.exit(128 + caught)

    for number in numbers:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
