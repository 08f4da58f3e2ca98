"""Works around faulty metadata, at which Pillow refuses a picture or loses its orientation."""

import re
import struct
from contextlib import suppress
from typing import NamedTuple

JPEG_START = b"\xff\xd8\xff"
PNG_START = b"\x89PNG\r\n\x1a\n"

_JPEG_END = b"\xff\xd9"
_JPEG_SEGMENT = re.compile(rb"\xff([\xc0-\xcf\xda-\xfe])(..)", re.DOTALL)
_START_OF_SCAN = 0xDA
_FIRST_METADATA_MARKER = 0xE0
_ADOBE_MARKER = 0xEE
_JPEG_FILLER = b"".join(b"\x5a\xa5" * 16 + bytes([0xFF, restart]) for restart in range(0xD0, 0xD8))
_PNG_PICTURE_CHUNKS = {b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"acTL", b"fcTL", b"fdAT"}
_ORIENTATION_TAG = 0x0112
_INTEGER_TYPES = {1: "B", 3: "H", 4: "I", 6: "b", 8: "h", 9: "i"}


class Repaired(NamedTuple):
    content: bytes
    exif: bytes
    padded: bytes | None = None
    """A JPEG with filler before its end marker. The decoder makes up any pixels that are missing without a word,
    but only then does the filler change the picture."""


def exif_orientation(exif: bytes) -> int | None:
    """Find this one tag. Pillow stops reading at a broken tag, such as a camera's name that points past the end."""
    block = exif.removeprefix(b"Exif\0\0").removeprefix(b"Exif\0\0")  # Some programs write the header twice.
    order = "<" if block.startswith(b"II") else ">"
    with suppress(struct.error):
        (directory,) = struct.unpack_from(f"{order}I", block, 4)
        (count,) = struct.unpack_from(f"{order}H", block, directory)
        for entry in range(directory + 2, directory + 2 + 12 * count, 12):
            tag, kind = struct.unpack_from(f"{order}HH", block, entry)
            if tag == _ORIENTATION_TAG and kind in _INTEGER_TYPES:
                return int(struct.unpack_from(order + _INTEGER_TYPES[kind], block, entry + 8)[0])
    return None


def repair(content: bytes) -> Repaired:
    """Rebuild a file without its metadata. `content` begins with `JPEG_START` or `PNG_START`."""
    return _repair_jpeg(content) if content.startswith(JPEG_START) else _repair_png(content)


def _repair_jpeg(content: bytes) -> Repaired:
    kept = [content[:2]]
    exif = b""
    position = 2
    while (segment := _JPEG_SEGMENT.search(content, position)) and segment[1][0] != _START_OF_SCAN:
        marker = segment[1][0]
        position = segment.start() + 2 + max(int.from_bytes(segment[2]), 2)
        body = content[segment.end() : position]
        # Adobe's segment is not mere metadata: it gives the colour space.
        if marker < _FIRST_METADATA_MARKER or (marker == _ADOBE_MARKER and len(body) >= 12):
            kept.append(content[segment.start() : position])
        elif body.startswith(b"Exif\0\0"):
            exif = exif or body
    if segment:
        kept.append(content[segment.start() :].removesuffix(b"\xff"))
    picture = b"".join(kept)
    return Repaired(content=picture + _JPEG_END, exif=exif, padded=picture + _JPEG_FILLER + _JPEG_END)


def _repair_png(content: bytes) -> Repaired:
    kept = [PNG_START]
    exif = b""
    position = len(PNG_START)
    while position + 8 <= len(content):
        length, kind = struct.unpack_from(">I4s", content, position)
        chunk = content[position : position + 12 + length]
        if kind in _PNG_PICTURE_CHUNKS:
            kept.append(chunk)
        elif kind == b"eXIf":
            exif = chunk[8:-4]
        position += 12 + length
    return Repaired(content=b"".join(kept), exif=exif)
