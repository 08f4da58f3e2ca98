"""Returns freed memory to the system."""

import ctypes
from contextlib import suppress


def release_free_memory() -> None:
    """Call this after a task that took much more memory than the process usually needs."""
    with suppress(AttributeError):  # Only glibc has this call, and only glibc keeps so much of what was freed.
        ctypes.CDLL(None).malloc_trim(0)
