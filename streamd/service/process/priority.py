"""The CPU priority of each kind of work.

Passing messages keeps the highest priority, because it is brief and a job waits for it at every hop.
"""

import os
import threading
from enum import IntEnum


class Niceness(IntEnum):
    PIXELS = 5
    """Decoding and face jobs share this level, so that neither starves the other."""
    BACKGROUND = 14
    PREVIEW = 19


def lower_priority(niceness: Niceness) -> None:
    """Lower the calling thread's priority. Linux keeps one for each thread, and new threads inherit it."""
    thread = threading.get_native_id()
    os.setpriority(os.PRIO_PROCESS, thread, max(niceness, os.getpriority(os.PRIO_PROCESS, thread)))
