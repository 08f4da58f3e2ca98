"""Writes files that only their owner may read, and that a crash or a full disk never leaves half written."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO


def write_private(path: Path, content: bytes, replace: bool = False) -> None:
    with private_file(path, replace) as file:
        file.write(content)


@contextmanager
def private_file(path: Path, replace: bool = False) -> Iterator[IO[bytes]]:
    """Yield a file that appears at `path` once it is whole, and make any missing folders.

    Raise `FileExistsError` if it exists, unless told to `replace` it.
    """
    for folder in reversed(path.absolute().parents):
        if not folder.exists():
            folder.mkdir(0o700, exist_ok=True)
    if not replace and path.exists():
        raise FileExistsError(errno.EEXIST, "exists already", str(path))
    descriptor, temporary = tempfile.mkstemp(dir=path.parent, prefix=".")
    try:
        with open(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(temporary).replace(path)
    finally:
        Path(temporary).unlink(missing_ok=True)
