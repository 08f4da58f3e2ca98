"""What the service manager hears from the daemon: its state, and logs with their levels."""

import logging
import os
import socket
from contextlib import suppress

_PRIORITIES = {logging.CRITICAL: 2, logging.ERROR: 3, logging.WARNING: 4, logging.INFO: 6}


def notify(state: str) -> None:
    """As sd_notify(3). Outside systemd it does nothing."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel, suppress(OSError):
            channel.sendto(state.encode(), socket.MSG_DONTWAIT, "\0" + address[1:] if address[0] == "@" else address)


class _ForJournald(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return "\n".join(f"<{_PRIORITIES.get(record.levelno, 7)}>{line}" for line in super().format(record).split("\n"))


def set_up_logs() -> None:
    handler, stderr = logging.StreamHandler(), os.fstat(2)
    if os.environ.get("JOURNAL_STREAM") == f"{stderr.st_dev}:{stderr.st_ino}":
        handler.setFormatter(_ForJournald("%(processName)s: %(message)s"))
    else:
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(processName)s: %(message)s"))
    logging.basicConfig(handlers=[handler], force=True)
