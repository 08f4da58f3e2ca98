"""Who yields a core to whom. Passing messages comes first: it is brief, and a job waits for it at every hop."""

import os
import threading
from enum import IntEnum


class Niceness(IntEnum):
    PIXELS = 5
    """Decoding and the jobs for faces. They are equals, or the one would starve the other."""
    BACKGROUND = 14
    PREVIEW = 19


def lower_priority(niceness: Niceness) -> None:
    """For the calling thread and those that it starts from now on; Linux keeps a priority for each."""
    thread = threading.get_native_id()
    os.setpriority(os.PRIO_PROCESS, thread, max(niceness, os.getpriority(os.PRIO_PROCESS, thread)))
