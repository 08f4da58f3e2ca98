"""Spaces out the tries of a login that a camera refuses, so that the camera never locks this host out.

Hikvision and Dahua devices lock an address after 5 to 7 failures, whichever stream was asked for. So refusals are
counted for each host and login, in a file that camera processes, probes and the console share.
"""

import fcntl
import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from math import ceil

import msgspec
from msgspec import Struct

from streamd.config.camera_url import CameraUrl
from streamd.config.paths import data_dir
from streamd.errors import SourceError

PAUSES = (20.0, 120.0, 600.0, 1800.0, 3600.0)
"""Seconds to wait after the first refusal in a row, the second, and so on."""
_QUICK_TRIES = 3
"""Until the host has refused this often, a stream that has not been tried need not wait."""
_TURN = 3.0
"""Seconds for which one try keeps others waiting, so that a recorder's channels do not all fail at once."""
_KEPT_FOR = 7 * 86400


class LoginRefused(SourceError):
    def __init__(self, cause: str, seconds: float) -> None:
        super().__init__(cause)
        self._seconds = seconds

    def explained(self) -> str:
        """Return the cause, and when the login may be tried again."""
        pause = f"{ceil(self._seconds)} s" if self._seconds < 100 else f"{ceil(self._seconds / 60)} min"
        return f"{self}. So that the camera does not lock this host out, this login is not tried again for {pause}"


class _Record(Struct):
    refusals: int = 0
    refused_at: float = 0
    cause: str = ""
    trying_since: float = 0
    accepted: set[str] = set()
    refused: set[str] = set()
    """The digests of the streams for which the login last worked, and last failed."""


class LoginLimit:
    def __init__(self, url: CameraUrl, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock
        self._stream = _digest(url.without_login, url.host)
        login = repr((url.username, url.password, url.password_in_target))
        self._path = data_dir() / "logins" / _digest(login, url.host.lower())
        self._record = _Record()

    def check(self) -> None:
        """Raise `LoginRefused` if the login may not be tried now."""
        with self._locked() as record:
            self._check(record)

    def begin(self) -> None:
        """Wait for the turn to try the login. Raises as `check` does."""
        while True:
            with self._locked() as record:
                self._check(record)
                if not 0 <= self._clock() - record.trying_since < _TURN:
                    record.trying_since = self._clock()
                    return
            time.sleep(0.03)

    def end(self) -> None:
        with self._locked() as record:
            record.trying_since = 0

    def accept(self) -> None:
        with self._locked() as record:
            if self._stream not in record.accepted:
                record.accepted.add(self._stream)
                record.refused.discard(self._stream)
                record.refusals = 0

    def refuse(self, cause: str, count: int = 1) -> LoginRefused:
        """Count refusals, and return the error to raise."""
        with self._locked() as record:
            if self._stream in record.accepted:  # The password was changed, so the other streams would fail too.
                record.accepted.clear()
            record.refused.add(self._stream)
            record.refusals += count
            record.refused_at = self._clock()
            record.cause = cause
            record.trying_since = 0
        self._remove_old_records()
        return LoginRefused(cause, _pause(record))

    def _check(self, record: _Record) -> None:
        is_untried = self._stream not in record.refused and record.refusals < _QUICK_TRIES
        if not record.refusals or is_untried or self._stream in record.accepted:
            return
        record.refused_at = min(record.refused_at, self._clock())  # The clock may have been set back.
        if (left := record.refused_at + _pause(record) - self._clock()) > 0:
            raise LoginRefused(record.cause, left)

    @contextmanager
    def _locked(self) -> Iterator[_Record]:
        """Lock and yield the record, and save it afterwards. If the disk is full or read-only, it stays in memory."""
        with ExitStack() as stack:
            with suppress(OSError, msgspec.DecodeError):
                for folder in (data_dir(), self._path.parent):
                    folder.mkdir(0o700, parents=True, exist_ok=True)
                file = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o600)
                stack.callback(os.close, file)
                fcntl.flock(file, fcntl.LOCK_EX)
                stack.callback(self._save, file)
                stored = msgspec.json.decode(os.read(file, 1 << 20), type=_Record)
                if stored.refused_at >= self._record.refused_at:
                    self._record = stored
            yield self._record

    def _save(self, file: int) -> None:
        with suppress(OSError):
            os.ftruncate(file, os.pwrite(file, msgspec.json.encode(self._record), 0))

    def _remove_old_records(self) -> None:
        with suppress(OSError):
            for path in self._path.parent.iterdir():
                if time.time() - path.stat().st_mtime > _KEPT_FOR:
                    path.unlink()


def _pause(record: _Record) -> float:
    return PAUSES[min(record.refusals, len(PAUSES)) - 1]


def _digest(secret: str, host: str) -> str:
    """Return a hash that is slow and short, so that it tells logins apart but does not give a password away."""
    return hashlib.pbkdf2_hmac("sha256", secret.encode(), host.encode(), 10_000)[:4].hex()
