"""Reports the daemon's state to systemd, and formats logs for journald or a terminal."""

import logging
import os
import socket
from contextlib import suppress

_PRIORITIES = {logging.CRITICAL: 2, logging.ERROR: 3, logging.WARNING: 4, logging.INFO: 6}


def notify(state: str) -> None:
    """Send a state as sd_notify(3) does. Outside systemd this does nothing."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel, suppress(OSError):
            channel.sendto(state.encode(), socket.MSG_DONTWAIT, "\0" + address[1:] if address[0] == "@" else address)


class _JournaldFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return "\n".join(f"<{_PRIORITIES.get(record.levelno, 7)}>{line}" for line in super().format(record).split("\n"))


def set_up_logs() -> None:
    """Log to stderr. If that is journald, give each line its priority and leave out the time."""
    handler = logging.StreamHandler()
    stderr = os.fstat(2)
    if os.environ.get("JOURNAL_STREAM") == f"{stderr.st_dev}:{stderr.st_ino}":
        handler.setFormatter(_JournaldFormatter("%(processName)s: %(message)s"))
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(levelname)s %(processName)s: %(message)s", force=True)
