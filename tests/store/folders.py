"""Data folders for tests, and a search of all their files."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import numpy as np

from streamd.config.paths import data_dir
from streamd.store.faces import StoredFace

FORMAT_1 = Path(__file__).with_name("format1")
DAY = 86400


def execute(file, *statement):
    with closing(sqlite3.connect(data_dir() / file)) as db, db:
        return db.execute(*statement).fetchall()


def released_folder(age=DAY):
    """Copy the format 1 folder into place, with its dates moved to `age` seconds ago."""
    shutil.copytree(FORMAT_1 / "data", data_dir())
    ((made,),) = execute("journal.sqlite", "SELECT min(time) FROM events")
    shift = (time.time() - age - made,)
    execute("gallery.sqlite", "UPDATE faces SET added = added + ?1, expires = expires + ?1", shift)
    execute("snapshots.sqlite", "UPDATE snapshots SET added = added + ?", shift)
    execute("journal.sqlite", "UPDATE events SET time = time + ?", shift)
    execute("journal.sqlite", "UPDATE tracks SET started = started + ?", shift)


def everything(folder=None):
    return b"".join(path.read_bytes() for path in (folder or data_dir()).rglob("*") if path.is_file())


def is_on_disk(content, folder=None):
    """Whether any piece is in any file. A JPEG's first 700 bytes are tables that all JPEGs share."""
    stored = everything(folder)
    body = content[700:] if content.startswith(b"\xff\xd8") else content
    pieces = [body[at : at + 32] for at in range(0, max(len(body) - 32, 1), max(len(body) // 12, 32))]
    return any(piece in stored for piece in pieces if len(set(piece)) > 8)


def noise_face(seed, origin="photo.jpg", size=6000):
    """Random bytes in place of a JPEG, for tests that need no recognizer."""
    return StoredFace(np.random.default_rng(seed).bytes(size), "[0, 0, 9, 9]", origin, time.time())


def vector_of(person, view=0):
    """Views of one person are alike, and people are not."""
    vector = np.random.default_rng([1, person]).normal(size=256) + np.random.default_rng([2, view]).normal(0, 0.3, 256)
    return (vector / np.linalg.norm(vector)).astype(np.float32)
