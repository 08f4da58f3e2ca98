"""The gallery's SQLite file: private, versioned, and with nothing left behind by a deletion."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from streamd.errors import GalleryError

SCHEMA_VERSION = 1
_APPLICATION = int.from_bytes(b"strg")
_SCHEMA = (
    "CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL, lookup TEXT NOT NULL UNIQUE)",
    """CREATE TABLE faces (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        role TEXT NOT NULL CHECK (role IN ('photo', 'impostor', 'unknown')),
        person TEXT REFERENCES people ON DELETE CASCADE,
        origin TEXT NOT NULL,
        added REAL NOT NULL,
        expires REAL,
        digest BLOB NOT NULL,
        box TEXT NOT NULL,
        jpeg BLOB NOT NULL
    )""",
    "CREATE UNIQUE INDEX faces_of ON faces (person, role, digest)",
    """CREATE TABLE vectors (
        face INTEGER NOT NULL REFERENCES faces ON DELETE CASCADE,
        embedder TEXT NOT NULL,
        vector BLOB NOT NULL,
        PRIMARY KEY (face, embedder)
    )""",
    "CREATE TABLE changes (count INTEGER NOT NULL)",
    "INSERT INTO changes VALUES (0)",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)


@contextmanager
def transaction(path: Path, write: bool = False, scrub: bool = False) -> Iterator[sqlite3.Connection]:
    """Reading a gallery that does not exist finds it empty and creates nothing.

    There is no write-ahead log, which would keep deleted faces. `scrub` rewrites the file afterwards,
    since SQLite can leave old copies of rows in pages that are still in use.
    """
    try:
        if write:
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            if not path.exists():
                os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
        stored = write or (path.exists() and path.stat().st_size > 0)
        with closing(sqlite3.connect(path if stored else ":memory:", timeout=30, isolation_level=None)) as db:
            db.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA synchronous = EXTRA")
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            _check_schema(db, path)
            yield db
            db.execute("COMMIT")
            if scrub:
                db.execute("VACUUM")
    except (sqlite3.Error, OSError) as error:
        raise GalleryError(f"{path}: {getattr(error, 'strerror', error)}") from error


def _check_schema(db: sqlite3.Connection, path: Path) -> None:
    (application,), (version,) = (db.execute(f"PRAGMA {p}").fetchone() for p in ("application_id", "user_version"))
    if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        for statement in _SCHEMA:
            db.execute(statement)
    elif application != _APPLICATION:
        raise GalleryError(f"{path}: not a streamd gallery")
    elif version > SCHEMA_VERSION:
        raise GalleryError(f"{path}: written by a newer streamd (format {version}); upgrade to open it")
