"""The catalogue of enrolled objects. It stores their photos, and caches their models.

A model that is outdated or damaged is rebuilt from the photos.
"""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from streamd.config.paths import data_dir
from streamd.errors import CatalogueError, GalleryError, ModelError, ObjectEnrolmentError
from streamd.objects.model import RECIPE, Entry, ObjectModel
from streamd.objects.pictures import from_jpeg, shrunk, to_jpeg
from streamd.store.database import Schema, erase, note_change, transaction, version_in
from streamd.store.names import check_name, name_key

log = logging.getLogger(__name__)

MOST_OBJECTS = 5000
_PHOTOS_REBUILT_AT_ONCE = 32
_THUMBNAIL_PIXELS = 200**2
_TABLES = (
    """CREATE TABLE objects (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        lookup TEXT NOT NULL UNIQUE,
        kind TEXT NOT NULL CHECK (kind IN ('planar', '3d')),
        detector TEXT NOT NULL
    )""",
    """CREATE TABLE pictures (
        object TEXT NOT NULL REFERENCES objects ON DELETE CASCADE,
        number INTEGER NOT NULL,
        jpeg BLOB NOT NULL,
        PRIMARY KEY (object, number)
    )""",
    "CREATE TABLE models (object TEXT PRIMARY KEY REFERENCES objects ON DELETE CASCADE, model BLOB NOT NULL)",
    "CREATE TABLE changes (count INTEGER NOT NULL)",
    "INSERT INTO changes VALUES (0)",
)
CATALOGUE = Schema(
    kind="catalogue",
    application=b"stro",
    statements=_TABLES,
    error=CatalogueError,
    recovery="put a copy in its place, or enrol the objects again",
)
_ENTRIES = "SELECT id, name, kind, (SELECT count(*) FROM pictures WHERE object = id), detector FROM objects"


class Catalogue:
    """Every method is one transaction, so processes and threads may share the file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_dir() / "catalogue.sqlite"

    def version(self) -> int:
        """Return a number that grows with every change."""
        with self._transaction() as db:
            return version_in(db)

    def objects(self) -> list[Entry]:
        with self._transaction() as db:
            return [Entry(*row) for row in db.execute(f"{_ENTRIES} ORDER BY lookup")]

    def entry(self, name: str) -> Entry | None:
        with self._transaction() as db:
            return _entry(db, name)

    def pictures(self, object_id: str) -> list[bytes]:
        """Return an object's photos as JPEGs, in the order of their enrolment."""
        with self._transaction() as db:
            return _pictures(db, object_id)

    def picture(self, object_id: str) -> bytes | None:
        """Return a small JPEG of an object, or None if there is no such object."""
        with self._transaction() as db:
            row = db.execute("SELECT jpeg FROM pictures WHERE object = ? AND number = 0", (object_id,)).fetchone()
        return to_jpeg(shrunk(from_jpeg(row[0]), _THUMBNAIL_PIXELS), 85) if row else None

    def models(self, on_damage: Callable[[str], None] = log.warning) -> list[ObjectModel]:
        """Return every model. A damaged one is rebuilt, or left out if that fails.

        Each call also rebuilds a few flat models of an older recipe. All at once would hold up the daemon's start.
        """
        models: dict[str, ObjectModel] = {}
        to_rebuild = []
        photos_left = _PHOTOS_REBUILT_AT_ONCE
        with self._transaction() as db:
            for object_id, name, blob in db.execute(
                "SELECT id, name, model FROM objects LEFT JOIN models ON object = id ORDER BY objects.rowid"
            ):
                with suppress(ModelError):
                    model = models[object_id] = ObjectModel.from_bytes(blob or b"")
                    if model.recipe == RECIPE or model.kind == "3d" or photos_left <= 0:
                        continue
                    photos_left -= len(model.views)
                to_rebuild.append((_existing(db, name), _pictures(db, object_id)))
        for entry, jpegs in to_rebuild:
            try:
                models[entry.id] = self._rebuild(entry, jpegs)
            except (ModelError, ObjectEnrolmentError) as error:
                if entry.id not in models:
                    on_damage(f"{entry.name} will not be recognised: {error}; remove it and enrol it again")
        return list(models.values())

    def model(self, name: str) -> ObjectModel:
        with self._transaction() as db:
            entry = _existing(db, name)
            row = db.execute("SELECT model FROM models WHERE object = ?", (entry.id,)).fetchone()
            with suppress(ModelError):
                return ObjectModel.from_bytes(row[0] if row else b"")
            jpegs = _pictures(db, entry.id)
        return self._rebuild(entry, jpegs)

    def add(self, name: str, jpegs: Sequence[bytes], model: ObjectModel) -> Entry:
        """Store a new object, or a known object's new model. `jpegs` must start with the photos that it has."""
        with self._transaction(write=True) as db:
            known = _entry(db, name)
            old = _pictures(db, model.id)
            if (known.id != model.id if known else old) or list(jpegs[: len(old)]) != old:
                raise CatalogueError(f"{name} was changed meanwhile; try again")
            if not known:
                if db.execute("SELECT count(*) FROM objects").fetchone()[0] >= MOST_OBJECTS:
                    raise CatalogueError(f"the catalogue is full at {MOST_OBJECTS:,} objects")
                values = model.id, name, _lookup(name), model.kind, model.detector
                db.execute("INSERT INTO objects VALUES (?, ?, ?, ?, ?)", values)
            db.execute("UPDATE objects SET detector = ? WHERE id = ?", (model.detector, model.id))
            rows = ((model.id, number, jpeg) for number, jpeg in enumerate(jpegs))
            db.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)", rows)
            _store_model(db, model)
            note_change(db)
            return _existing(db, name)

    def rename(self, name: str, new_name: str) -> None:
        with self._transaction(write=True) as db:
            entry = _existing(db, name)
            other = _entry(db, new_name)
            if other and other.id != entry.id:
                raise CatalogueError(f"{new_name} is already enrolled")
            db.execute("UPDATE objects SET name = ?, lookup = ? WHERE id = ?", (new_name, _lookup(new_name), entry.id))
            note_change(db)

    def remove(self, name: str) -> None:
        def delete(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM objects WHERE id = ?", (_existing(db, name).id,))
            note_change(db)

        erase(self.path, CATALOGUE, delete)

    def _transaction(self, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.path, CATALOGUE, write)

    def _rebuild(self, entry: Entry, jpegs: list[bytes]) -> ObjectModel:
        from streamd.objects.building import build_model  # This loads Numba, which is too slow for a listing.

        model = build_model(entry.id, list(map(from_jpeg, jpegs)), entry.kind, entry.detector)
        with suppress(CatalogueError), self._transaction(write=True) as db:  # The file may be read-only.
            if _entry(db, entry.name) == entry:
                _store_model(db, model)
        return model


def _lookup(name: str) -> str:
    try:
        return check_name(name)
    except GalleryError as error:
        raise CatalogueError(str(error)) from None


def _entry(db: sqlite3.Connection, name: str) -> Entry | None:
    """Find an object, ignoring case. An exact spelling wins, since an older file may hold two that differ in case."""
    lookup = _lookup(name)
    key = name_key(name)
    spellings = [stored for (stored,) in db.execute("SELECT lookup FROM objects") if name_key(stored) == key]
    wanted = spellings[0] if spellings and lookup not in spellings else lookup
    row = db.execute(f"{_ENTRIES} WHERE lookup = ?", (wanted,)).fetchone()
    return Entry(*row) if row else None


def _existing(db: sqlite3.Connection, name: str) -> Entry:
    if (entry := _entry(db, name)) is None:
        raise CatalogueError(f"no object called {name} is enrolled")
    return entry


def _pictures(db: sqlite3.Connection, object_id: str) -> list[bytes]:
    return [jpeg for (jpeg,) in db.execute("SELECT jpeg FROM pictures WHERE object = ? ORDER BY number", (object_id,))]


def _store_model(db: sqlite3.Connection, model: ObjectModel) -> None:
    db.execute("INSERT OR REPLACE INTO models VALUES (?, ?)", (model.id, model.to_bytes()))
