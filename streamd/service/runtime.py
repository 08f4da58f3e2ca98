"""A running daemon's private sockets, and the lock by which commands find them."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from streamd.config import data_dir
from streamd.errors import StreamdError


@dataclass(frozen=True)
class Runtime:
    """A folder that only the daemon's user can enter."""

    folder: Path

    @property
    def captures(self) -> str:
        return f"ipc://{self.folder}/captures"

    @property
    def workers(self) -> str:
        return f"ipc://{self.folder}/workers"

    @property
    def control(self) -> str:
        return f"ipc://{self.folder}/control"


def _lock_file() -> Path:
    return data_dir() / "daemon.lock"


@contextmanager
def claim() -> Iterator[Runtime]:
    """One daemon to a data folder."""
    data_dir().mkdir(0o700, parents=True, exist_ok=True)
    with open(os.open(_lock_file(), os.O_RDWR | os.O_CREAT, 0o600), "r+") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise StreamdError(f"another streamd is running on {data_dir()}; set STREAMD_DATA_DIR to run two") from None
        folder = Path(tempfile.mkdtemp(prefix="streamd-"))
        try:
            lock.truncate()
            lock.write(str(folder))
            lock.flush()
            yield Runtime(folder)
        finally:
            shutil.rmtree(folder, ignore_errors=True)
            lock.truncate(0)


def running() -> Runtime | None:
    """The daemon that last claimed the data folder, unless it has stopped cleanly."""
    folder = _lock_file().read_text() if _lock_file().exists() else ""
    return Runtime(Path(folder)) if folder and Path(folder).exists() else None
