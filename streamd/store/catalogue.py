"""Enrolled objects. Pictures are the record; models are a cache, made again when they are outdated or damaged."""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from streamd.config.paths import data_dir
from streamd.errors import CatalogueError, GalleryError, ModelError, ObjectEnrolmentError
from streamd.objects.model import Entry, ObjectModel
from streamd.objects.pictures import from_jpeg, shrunk, to_jpeg
from streamd.store.database import Schema, erase, note_change, transaction, version_in
from streamd.store.names import check_name, name_key

log = logging.getLogger(__name__)

MOST_OBJECTS = 5000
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
_SCHEMA = Schema(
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
        """Grows with every change."""
        with self._transaction() as db:
            return version_in(db)

    def objects(self) -> list[Entry]:
        with self._transaction() as db:
            return [Entry(*row) for row in db.execute(f"{_ENTRIES} ORDER BY lookup")]

    def entry(self, name: str) -> Entry | None:
        with self._transaction() as db:
            return _entry(db, name)

    def pictures(self, identity: str) -> list[bytes]:
        """JPEGs, in the order of their enrolment."""
        with self._transaction() as db:
            return _pictures(db, identity)

    def picture(self, identity: str) -> bytes | None:
        """A small JPEG, or None if there is no such object."""
        with self._transaction() as db:
            row = db.execute("SELECT jpeg FROM pictures WHERE object = ? AND number = 0", (identity,)).fetchone()
        return to_jpeg(shrunk(from_jpeg(row[0]), _THUMBNAIL_PIXELS), 85) if row else None

    def models(self, on_damage: Callable[[str], None] = log.warning) -> list[ObjectModel]:
        """Slow once after an upgrade that changes the features. An object that cannot be remade is left out."""
        models, outdated = [], []
        with self._transaction() as db:
            for identity, name, blob in db.execute(
                "SELECT id, name, model FROM objects LEFT JOIN models ON object = id ORDER BY objects.rowid"
            ):
                try:
                    models.append(ObjectModel.from_bytes(blob or b""))
                except ModelError:
                    outdated.append((_existing(db, name), _pictures(db, identity)))
        for entry, jpegs in outdated:
            try:
                models.append(self._remade(entry, jpegs))
            except (ModelError, ObjectEnrolmentError) as error:
                on_damage(f"{entry.name} will not be recognised: {error}; remove it and enrol it again")
        return models

    def model(self, name: str) -> ObjectModel:
        with self._transaction() as db:
            entry = _existing(db, name)
            row = db.execute("SELECT model FROM models WHERE object = ?", (entry.id,)).fetchone()
            with suppress(ModelError):
                return ObjectModel.from_bytes(row[0] if row else b"")
            jpegs = _pictures(db, entry.id)
        return self._remade(entry, jpegs)

    def add(self, name: str, jpegs: Sequence[bytes], model: ObjectModel) -> Entry:
        """Store a new object, or a known one's new model. `jpegs` start with the pictures that it has."""
        with self._transaction(write=True) as db:
            known, old = _entry(db, name), _pictures(db, model.id)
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
            entry, other = _existing(db, name), _entry(db, new_name)
            if other and other.id != entry.id:
                raise CatalogueError(f"{new_name} is already enrolled")
            db.execute("UPDATE objects SET name = ?, lookup = ? WHERE id = ?", (new_name, _lookup(new_name), entry.id))
            note_change(db)

    def remove(self, name: str) -> None:
        def delete(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM objects WHERE id = ?", (_existing(db, name).id,))
            note_change(db)

        erase(self.path, _SCHEMA, delete)

    def _transaction(self, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.path, _SCHEMA, write)

    def _remade(self, entry: Entry, jpegs: list[bytes]) -> ObjectModel:
        from streamd.objects.building import build_model  # brings in Numba, which listing must do without

        model = build_model(entry.id, list(map(from_jpeg, jpegs)), entry.kind, entry.detector)
        with suppress(CatalogueError), self._transaction(write=True) as db:  # a read-only file still serves
            if _entry(db, entry.name) == entry:
                _store_model(db, model)
        return model


def _lookup(name: str) -> str:
    try:
        return check_name(name)
    except GalleryError as error:
        raise CatalogueError(str(error)) from None


def _entry(db: sqlite3.Connection, name: str) -> Entry | None:
    """Case is ignored, unless the catalogue holds this very spelling: older ones may hold two that differ only so."""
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


def _pictures(db: sqlite3.Connection, identity: str) -> list[bytes]:
    return [jpeg for (jpeg,) in db.execute("SELECT jpeg FROM pictures WHERE object = ? ORDER BY number", (identity,))]


def _store_model(db: sqlite3.Connection, model: ObjectModel) -> None:
    db.execute("INSERT OR REPLACE INTO models VALUES (?, ?)", (model.id, model.to_bytes()))
