"""The API's route for downloading a backup."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from threading import Lock
from typing import IO

from starlette.responses import Response, StreamingResponse

from streamd.config.paths import data_dir
from streamd.console.routing import HttpError, route
from streamd.store.archive import write_backup

_CHUNK_BYTES = 1 << 20


class Backups:
    def __init__(self) -> None:
        self._writing = Lock()

    @route("GET", "/backup")
    def download_backup(self) -> Response:
        """A ZIP file for `streamd restore`. It has no keys, passwords, notification rules or config file."""
        if not self._writing.acquire(blocking=False):
            raise HttpError(429, "another backup is being made; try again when it is done")
        try:
            with ExitStack() as on_failure:
                file = on_failure.enter_context(tempfile.TemporaryFile(dir=data_dir()))
                write_backup(file, data_dir(), config_file=None, with_secrets=False)
                file.flush()
                on_failure.pop_all()
        except OSError as error:
            raise HttpError(507, f"the backup cannot be made in {data_dir()}: {error.strerror}") from None
        finally:
            self._writing.release()
        headers = {
            "Content-Disposition": f'attachment; filename="streamd-{time.strftime("%Y-%m-%d-%H%M")}.zip"',
            "Content-Length": str(file.tell()),
        }
        return StreamingResponse(_chunks(file), media_type="application/zip", headers=headers)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, _CHUNK_BYTES), b"")
