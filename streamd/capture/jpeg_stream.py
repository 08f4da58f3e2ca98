"""Cuts JPEGs out of a stream of bytes by their own markers.

Cameras get multipart boundaries and lengths wrong in many ways, so both are ignored.
"""

import re
from collections.abc import Iterable, Iterator

from streamd.errors import SourceError

JPEG_START = b"\xff\xd8"
LARGEST_JPEG = 64_000_000
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd8-\xfe]")
_START = 0xD8
_END = 0xD9


def split_jpegs(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Yield each JPEG as soon as its last byte has come. One that was cut short ends where the next begins."""
    buffer = bytearray()
    position = 0  # How far the present picture has been read; 0 between pictures.
    for chunk in chunks:
        buffer += chunk
        while True:
            if not position:
                start = buffer.find(JPEG_START)
                del buffer[: start if start >= 0 else -1]
                if start < 0:
                    break
                position = len(JPEG_START)
            end, position = _find_end(buffer, position)
            if end is None:
                break
            yield bytes(buffer[:end])
            del buffer[:end]
        if len(buffer) > LARGEST_JPEG:
            raise SourceError(f"a picture is larger than {LARGEST_JPEG // 1_000_000} MB")
    if position:
        yield bytes(buffer)


def _find_end(buffer: bytearray, position: int) -> tuple[int | None, int]:
    """Return the picture's end and 0, or None and where to go on once there is more."""
    while found := _MARKER.search(buffer, position):
        kind = found[0][1]
        if kind in (_START, _END):
            return found.end() if kind == _END else found.start(), 0
        if found.end() + 2 > len(buffer):
            return None, found.start()
        # A segment is skipped by its length, as it may hold a thumbnail with markers of its own.
        position = found.end() + int.from_bytes(buffer[found.end() : found.end() + 2])
    return None, max(position, len(buffer) - 1)
