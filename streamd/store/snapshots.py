"""Stores the best crop of each finished track and the best scene of each visit, if the user has asked for that."""

import json
import sqlite3
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import Any

from streamd.arrays import Array
from streamd.config.paths import data_dir
from streamd.errors import GalleryError
from streamd.store.database import LISTED, Schema, erase, is_stored, run_statements, transaction
from streamd.store.faces import StoredFace
from streamd.store.likeness import Comparable, read_vector

MOST_SNAPSHOTS = 20_000
MOST_SCENES = 10_000
_DELETED_AT_ONCE = 200
_SCENES_DELETED_AT_ONCE = 20
_FORMAT_1 = (
    """CREATE TABLE snapshots (
        id INTEGER PRIMARY KEY, track TEXT NOT NULL UNIQUE, person TEXT, added REAL NOT NULL, embedder TEXT,
        vector BLOB, box TEXT NOT NULL, jpeg BLOB NOT NULL
    )""",
    "CREATE INDEX snapshots_by_age ON snapshots (added, person)",
)
_FORMAT_2 = (
    """CREATE TABLE scenes (
        id INTEGER PRIMARY KEY, visit TEXT NOT NULL UNIQUE, added REAL NOT NULL, track TEXT NOT NULL,
        rank REAL NOT NULL, jpeg BLOB NOT NULL
    )""",
    "CREATE INDEX scenes_by_age ON scenes (added)",
    # Everyone whom a scene shows.
    """CREATE TABLE in_view (
        scene INTEGER NOT NULL REFERENCES scenes ON DELETE CASCADE, track TEXT NOT NULL, PRIMARY KEY (scene, track)
    ) WITHOUT ROWID""",
    "CREATE INDEX in_view_by_track ON in_view (track)",
    # The journal has this too, but it may be off, or be pruned before the pictures expire.
    """CREATE TABLE visit_tracks (
        track TEXT, visit TEXT, person TEXT, added REAL NOT NULL, has_best_face INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (track, visit)
    ) WITHOUT ROWID""",
    "CREATE INDEX tracks_of_visit ON visit_tracks (visit)",
)

SNAPSHOTS = Schema(
    kind="snapshot file",
    application=b"strs",
    statements=_FORMAT_1,
    error=GalleryError,
    recovery="a new one is started. Delete the damaged one, since it holds faces",
    upgrades=(partial(run_statements, _FORMAT_2),),
)


@dataclass(frozen=True)
class Scene:
    jpeg: bytes
    track: str
    rank: float
    """How well it shows that track."""
    in_view: Collection[str]
    """The tracks of all the people that it shows."""


@dataclass(frozen=True)
class VisitSnapshot:
    visit: str
    tracks: Mapping[str, str | None]
    """Each track has the person it was last taken for."""
    merged: Collection[str]
    """The ids of the visits that turned out to be parts of this one."""
    face_track: str | None
    scene: Scene | None
    added: float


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

    def keep_visit(self, kept: VisitSnapshot) -> None:
        """Store a visit's tracks, and its scene if that is new."""
        tracks = [(track, kept.visit, person, kept.added) for track, person in kept.tracks.items()]
        merged = json.dumps(list(kept.merged))
        with self._transaction(write=True) as db:
            db.execute(f"DELETE FROM scenes WHERE visit IN {LISTED}", (merged,))
            db.execute(f"UPDATE OR REPLACE visit_tracks SET visit = ? WHERE visit IN {LISTED}", (kept.visit, merged))
            db.executemany(
                """INSERT INTO visit_tracks (track, visit, person, added) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET person = ?3 WHERE ?3 IS NOT NULL AND ?3 IS NOT person""",
                tracks,
            )
            change = "has_best_face = (track IS ?1) WHERE visit = ?2 AND has_best_face != (track IS ?1)"
            db.execute(f"UPDATE visit_tracks SET {change}", (kept.face_track, kept.visit))
            stored = db.execute("SELECT track, rank FROM scenes WHERE visit = ?", (kept.visit,)).fetchone()
            if kept.scene and stored != (kept.scene.track, kept.scene.rank):
                row = kept.visit, kept.added, kept.scene.track, kept.scene.rank, kept.scene.jpeg
                newest = db.execute("INSERT OR REPLACE INTO scenes VALUES (NULL, ?, ?, ?, ?, ?)", row).lastrowid
                db.executemany("INSERT INTO in_view VALUES (?, ?)", ((newest, track) for track in kept.scene.in_view))
                beyond = "SELECT id FROM scenes INDEXED BY scenes_by_age ORDER BY added DESC LIMIT -1 OFFSET ?"
                db.execute(f"DELETE FROM scenes WHERE id IN ({beyond})", (MOST_SCENES,))

    def scene(self, visit: str) -> bytes | None:
        with self._transaction() as db:
            row = db.execute("SELECT jpeg FROM scenes WHERE visit = ?", (visit,)).fetchone()
        return row[0] if row else None

    def with_scene(self, visits: Sequence[str]) -> set[str]:
        """Return those of the visits that have a scene."""
        return set(self._column(f"SELECT visit FROM scenes WHERE visit IN {LISTED}", json.dumps(visits)))

    def best_face(self, visit: str) -> StoredFace | None:
        tracks = self._column("SELECT track FROM visit_tracks WHERE visit = ? AND has_best_face", visit)
        return self.of(tracks[0]) if tracks else None

    def of(self, track: str) -> StoredFace | None:
        with self._transaction() as db:
            row = db.execute("SELECT jpeg, box, track, added FROM snapshots WHERE track = ?", (track,)).fetchone()
        return StoredFace(*row) if row else None

    def among(self, tracks: Sequence[str]) -> set[str]:
        """Return those of the tracks that have a snapshot."""
        return set(self._column(f"SELECT track FROM snapshots WHERE track IN {LISTED}", json.dumps(tracks)))

    def embedded(self) -> dict[str, Comparable]:
        """Return the snapshots that have a vector, by track and oldest first."""
        return self._comparable("vector IS NOT NULL")

    def nameless(self) -> dict[str, Comparable]:
        """Return the snapshots that have no person, by track and oldest first."""
        return self._comparable("person IS NULL")

    def showing(self, people: Collection[str]) -> dict[str, Comparable]:
        """Return these people's snapshots, by track and oldest first."""
        return self._comparable(f"person IN {LISTED}", json.dumps(list(people)))

    def tracks_of(self, people: Collection[str], also: Collection[str] = ()) -> list[str]:
        """Return these people's tracks and those in `also`, with the nameless tracks of the same visits."""
        query = f"""WITH theirs AS (
                        SELECT track FROM snapshots WHERE person IN {LISTED}
                        UNION SELECT track FROM visit_tracks WHERE person IN {LISTED}
                        UNION SELECT value FROM json_each(?)
                    )
                    SELECT track FROM theirs UNION SELECT track FROM visit_tracks
                    WHERE person IS NULL AND visit IN (SELECT visit FROM visit_tracks WHERE track IN theirs)"""
        ids = json.dumps(list(people))
        return self._column(query, ids, ids, json.dumps(list(also)))

    def assign(self, tracks: Sequence[str], person: str | None) -> None:
        if is_stored(self._path):
            with self._transaction(write=True) as db:
                for table in ("snapshots", "visit_tracks"):
                    db.execute(f"UPDATE {table} SET person = ? WHERE track IN {LISTED}", (person, json.dumps(tracks)))

    def sweep(self, older_than: float, removed: Collection[str]) -> None:
        """Drop what has expired, and what shows one of the `removed` people."""
        if removed:
            self.delete(self.tracks_of(removed), scrub=False)
        self._delete("snapshots", "track", self._column("SELECT track FROM snapshots WHERE added < ?", older_than))
        self._delete("scenes", "visit", self._column("SELECT visit FROM scenes WHERE added < ?", older_than))
        # A track's row stays for as long as a picture needs it to say whom it shows.
        unused = """SELECT track FROM visit_tracks WHERE added < ?
                    AND track NOT IN (SELECT track FROM in_view) AND track NOT IN (SELECT track FROM snapshots)"""
        self._delete("visit_tracks", "track", self._column(unused, max(older_than, self._oldest_if_full())))

    def delete(self, tracks: Sequence[str], scrub: bool = True) -> int:
        """Delete the tracks' snapshots and every scene that shows one of them. Return how many pictures those were."""
        with_snapshot = list(self.among(tracks))
        scenes = self.delete_scenes(tracks)
        self._delete("snapshots", "track", with_snapshot)
        rows = self._column(f"SELECT track FROM visit_tracks WHERE track IN {LISTED}", json.dumps(tracks))
        self._delete("visit_tracks", "track", rows)
        if scrub and is_stored(self._path):  # Snapshots that expired earlier may have left copies too.
            erase(self._path, SNAPSHOTS, lambda _: None)
        return len(with_snapshot) + scenes

    def delete_scenes(self, tracks: Collection[str]) -> int:
        """Delete and count the scenes that show any of the tracks."""
        query = f"SELECT visit FROM scenes WHERE id IN (SELECT scene FROM in_view WHERE track IN {LISTED})"
        visits = self._column(query, json.dumps(list(tracks)))
        self._delete("scenes", "visit", visits)
        return len(visits)

    def _oldest_if_full(self) -> float:
        """Return when the oldest scene was added, if older ones have had to make room. Otherwise return 0."""
        query = "SELECT added FROM scenes ORDER BY added DESC LIMIT 1 OFFSET ?"
        return float(next(iter(self._column(query, MOST_SCENES - 1)), 0))

    def _delete(self, table: str, column: str, keys: Sequence[str]) -> None:
        """Delete rows a few at a time, so that the rollback journal stays small."""
        step = _SCENES_DELETED_AT_ONCE if table == "scenes" else _DELETED_AT_ONCE
        for start in range(0, len(keys), step):
            statement = f"DELETE FROM {table} WHERE {column} IN {LISTED}"
            erase(
                self._path,
                SNAPSHOTS,
                methodcaller("execute", statement, (json.dumps(keys[start : start + step]),)),
                last=False,
            )

    def _column(self, query: str, *values: object) -> list[Any]:
        with self._transaction() as db:
            return [value for (value,) in db.execute(query, values)]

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
        return transaction(self._path, SNAPSHOTS, write)
