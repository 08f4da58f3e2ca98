"""This module places a running daemon's private sockets, and holds the lock by which commands find them."""

import fcntl
import hashlib
import logging
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from streamd.config.paths import data_dir
from streamd.errors import StreamdError

log = logging.getLogger(__name__)

_PREFIX = "streamd-"
_LONGEST_FOLDER = 85
"""A socket's path must fit in 107 bytes."""


@dataclass(frozen=True)
class RuntimeDir:
    """Only the daemon's user can enter this folder."""

    folder: Path

    @property
    def cameras(self) -> str:
        return f"ipc://{self.folder}/cameras"

    @property
    def workers(self) -> str:
        return f"ipc://{self.folder}/workers"

    @property
    def control(self) -> str:
        return f"ipc://{self.folder}/control"

    @property
    def events(self) -> str:
        return f"ipc://{self.folder}/events"

    def preview(self, camera: str) -> str:
        return f"ipc://{self.folder}/{hashlib.sha256(camera.encode()).hexdigest()[:20]}"


def _lock_file() -> Path:
    return data_dir() / "daemon.lock"


@contextmanager
def private_folder() -> Iterator[RuntimeDir]:
    # Under systemd, /tmp is the service's own, and commands could not reach it.
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=os.environ.get("RUNTIME_DIRECTORY")) as folder:
        if len(os.fsencode(folder)) > _LONGEST_FOLDER:
            raise StreamdError(f"{folder} is too long a path for sockets; set TMPDIR to a shorter one")
        with _folder_lock(Path(folder)):  # The lock also keeps systemd-tmpfiles from removing it as old.
            yield RuntimeDir(Path(folder))


@contextmanager
def _folder_lock(folder: Path) -> Iterator[bool]:
    """Lock the folder. Yield False if another process holds the lock."""
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield _try_lock(descriptor, fcntl.LOCK_EX)
    finally:
        os.close(descriptor)


@contextmanager
def claim() -> Iterator[RuntimeDir]:
    """Lock the data folder, so that only one daemon uses it, and yield that daemon's runtime folder."""
    data_dir().mkdir(0o700, parents=True, exist_ok=True)
    with open(os.open(_lock_file(), os.O_RDWR | os.O_CREAT, 0o600), "r+b", buffering=0) as lock:
        if not _try_lock(lock.fileno(), fcntl.LOCK_EX):
            time.sleep(0.1)  # `running` holds the lock for an instant.
            if not _try_lock(lock.fileno(), fcntl.LOCK_EX):
                raise StreamdError(f"another streamd is running on {data_dir()}; set STREAMD_DATA_DIR to run two")
        if (left := _folder_named_in(lock.read())).name.startswith(_PREFIX):
            # A killed daemon left this folder. If the data folder is a copy, a running daemon may still use it.
            with suppress(OSError), _folder_lock(left) as is_abandoned:
                if is_abandoned:
                    shutil.rmtree(left)
        with private_folder() as runtime:
            try:
                # The file is overwritten and never truncated, so that it needs no new block of a full disk.
                os.pwrite(lock.fileno(), os.fsencode(runtime.folder) + b"\n", 0)
            except OSError as error:
                log.error("%s: %s; commands will not find this daemon", _lock_file(), error.strerror)
            yield runtime


def running() -> RuntimeDir | None:
    try:
        with _lock_file().open("rb") as lock:
            return None if _try_lock(lock.fileno(), fcntl.LOCK_SH) else RuntimeDir(_folder_named_in(lock.read()))
    except FileNotFoundError:
        return None


def _try_lock(descriptor: int, kind: int) -> bool:
    try:
        fcntl.flock(descriptor, kind | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _folder_named_in(content: bytes) -> Path:
    return Path(os.fsdecode(content.partition(b"\n")[0]))
