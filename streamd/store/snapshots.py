"""Stores the best crop of each finished track, if the user has asked for that."""

import json
import sqlite3
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

from streamd.arrays import Array
from streamd.config.paths import data_dir
from streamd.errors import GalleryError
from streamd.store.database import Schema, erase, is_stored, transaction
from streamd.store.faces import StoredFace
from streamd.store.likeness import Comparable, read_vector

MOST_SNAPSHOTS = 20_000
_DELETED_AT_ONCE = 200
_TABLES = (
    """CREATE TABLE snapshots (
        id INTEGER PRIMARY KEY, track TEXT NOT NULL UNIQUE, person TEXT, added REAL NOT NULL, embedder TEXT,
        vector BLOB, box TEXT NOT NULL, jpeg BLOB NOT NULL
    )""",
    "CREATE INDEX snapshots_by_age ON snapshots (added, person)",
)
_SCHEMA = Schema(
    kind="snapshot file",
    application=b"strs",
    statements=_TABLES,
    error=GalleryError,
    recovery="a new one is started. Delete the damaged one, since it holds faces",
)
_LISTED = "(SELECT value FROM json_each(?))"


class Snapshots:
    """A snapshot's person is whoever its track was last taken for. It decides only when the picture is erased."""

    def __init__(self, path: Path | None = None) -> None:
        self._path = path or data_dir() / "snapshots.sqlite"

    def keep(self, face: StoredFace, person: str | None, vector: tuple[str, Array] | None) -> None:
        """Store the snapshot of the track in the face's `origin`."""
        embedding = (vector[0], vector[1].tobytes()) if vector else (None, None)
        row = face.origin, person, face.added, *embedding, face.box, face.jpeg
        with self._transaction(write=True) as db:
            newest = db.execute("INSERT OR REPLACE INTO snapshots VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid
            db.execute("DELETE FROM snapshots WHERE id <= ? - ?", (newest, MOST_SNAPSHOTS))

    def of(self, track: str) -> StoredFace | None:
        with self._transaction() as db:
            row = db.execute("SELECT jpeg, box, track, added FROM snapshots WHERE track = ?", (track,)).fetchone()
        return StoredFace(*row) if row else None

    def among(self, tracks: Sequence[str]) -> set[str]:
        """Return those of the tracks that have a snapshot."""
        query = f"SELECT track FROM snapshots WHERE track IN {_LISTED}"
        with self._transaction() as db:
            return {track for (track,) in db.execute(query, (json.dumps(tracks),))}

    def nameless(self) -> dict[str, Comparable]:
        """Return the snapshots that have no person, by track and oldest first."""
        return self._comparable("person IS NULL")

    def showing(self, people: Collection[str]) -> dict[str, Comparable]:
        """Return these people's snapshots, by track and oldest first."""
        return self._comparable(f"person IN {_LISTED}", json.dumps(list(people)))

    def assign(self, track: str, person: str | None) -> None:
        if self.among([track]):
            with self._transaction(write=True) as db:
                db.execute("UPDATE snapshots SET person = ? WHERE track = ?", (person, track))

    def sweep(self, older_than: float, removed: Collection[str]) -> None:
        """Drop what has expired, and what shows one of the `removed` people."""
        query = f"SELECT track FROM snapshots WHERE added < ? OR person IN {_LISTED}"
        with self._transaction() as db:
            tracks = [track for (track,) in db.execute(query, (older_than, json.dumps(list(removed))))]
        self.delete(tracks, scrub=False)

    def delete(self, tracks: Sequence[str], scrub: bool = True) -> None:
        """Delete the tracks' snapshots a few at a time, so that the rollback journal stays small."""
        for start in range(0, len(tracks), _DELETED_AT_ONCE):
            erase(self._path, _SCHEMA, partial(_delete, tracks[start : start + _DELETED_AT_ONCE]), last=False)
        if scrub and is_stored(self._path):  # Snapshots that expired earlier may have left copies too.
            erase(self._path, _SCHEMA, partial(_delete, []))

    def _comparable(self, condition: str, *values: str) -> dict[str, Comparable]:
        query = f"SELECT track, embedder, vector FROM snapshots WHERE {condition} ORDER BY id"
        found = {}
        with self._transaction() as db:
            for track, embedder, blob in db.execute(query, values):
                vector = read_vector(blob)
                vectors = {} if vector is None else {embedder: vector}
                found[track] = Comparable(vectors=vectors, load=partial(self.of, track))
        return found

    def _transaction(self, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self._path, _SCHEMA, write)


def _delete(tracks: Sequence[str], db: sqlite3.Connection) -> None:
    db.execute(f"DELETE FROM snapshots WHERE track IN {_LISTED}", (json.dumps(tracks),))
