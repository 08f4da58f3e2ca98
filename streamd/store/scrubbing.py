"""Zeroes the unused space in a SQLite file's pages, in place.

`secure_delete` overwrites a deleted row, but not the copies that were left behind when the row moved from page to
page. VACUUM would remove them, but it needs twice the file's size in free space, half of it in /tmp.
The layout is that of https://sqlite.org/fileformat2.html, section 1.6.
"""

import os
import sqlite3
import struct
from contextlib import closing
from pathlib import Path

_FILE_HEADER = 100
_INTERIOR_PAGES = (2, 5)
_LEAF_PAGES = (10, 13)


def scrub(path: Path) -> None:
    """Only bytes that SQLite never reads are changed, so a crash in the middle is harmless. Not for WAL files."""
    with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as db:
        db.execute("BEGIN EXCLUSIVE")
        (page_size,) = db.execute("PRAGMA page_size").fetchone()
        pending = [1, *(root for (root,) in db.execute("SELECT rootpage FROM sqlite_master WHERE rootpage > 0"))]
        seen = set()
        # Closing any descriptor of a file drops the process's locks on it. So this one is closed while the lock is
        # still ours, when no other thread can hold one.
        with path.open("r+b", buffering=0) as file:
            while pending:
                number = pending.pop()
                if number not in seen:
                    seen.add(number)
                    pending += _scrub_page(file.fileno(), number, page_size)
            os.fsync(file.fileno())


def _scrub_page(descriptor: int, number: int, page_size: int) -> list[int]:
    """Zero the gap between a b-tree page's cell pointers and its cells. Return the numbers of its children."""
    position = (number - 1) * page_size
    page = os.pread(descriptor, page_size, position)
    header = _FILE_HEADER if number == 1 else 0
    try:
        kind, _, count, cells_start, _, last_child = struct.unpack_from(">BHHHBI", page, header)
        pointers_start = header + (12 if kind in _INTERIOR_PAGES else 8)
        pointers = struct.unpack_from(f">{count}H", page, pointers_start)
    except struct.error:
        raise sqlite3.DatabaseError(f"page {number} is malformed") from None
    gap_start = pointers_start + 2 * count
    gap_end = cells_start or 65536
    if kind not in _INTERIOR_PAGES + _LEAF_PAGES or not gap_start <= gap_end <= min(pointers, default=page_size):
        raise sqlite3.DatabaseError(f"page {number} is malformed")
    if page[gap_start:gap_end].strip(b"\0"):
        os.pwrite(descriptor, bytes(gap_end - gap_start), position + gap_start)
    if kind in _LEAF_PAGES:
        return []
    return [last_child, *(int.from_bytes(page[cell : cell + 4]) for cell in pointers)]
