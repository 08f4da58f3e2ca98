"""The gallery's tables, their upgrade, and the statements that several modules share."""

import hashlib
import json
import sqlite3
import uuid
from collections.abc import Iterable
from functools import partial
from typing import Literal, TypeAlias

import msgspec

from streamd import events
from streamd.arrays import Array
from streamd.errors import GalleryError
from streamd.store.database import Schema, note_change, run_statements
from streamd.store.faces import StoredFace
from streamd.store.likeness import Comparable, Likeness, read_vector
from streamd.store.names import check_external_id, check_name, labels, name_key, selected, with_id

Role: TypeAlias = Literal["photo", "impostor", "unknown"]
"""An enrolled photo; a mark, which is a face that is not its person; or a kept crop of a stranger."""
Announcement: TypeAlias = events.PersonRemoved | events.PersonMerged | events.TrackCorrected

FACE_COLUMNS = "jpeg, box, origin, added, id"
"""In the order of `StoredFace`'s fields."""
_FORMAT_1 = (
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
)
_FORMAT_2 = (
    # Ids that were merged into `successor`, or removed if that is null. Only this makes an absence a removal.
    "CREATE TABLE former_people (id TEXT PRIMARY KEY, successor TEXT) WITHOUT ROWID",
    # Events, without names, that the daemon has yet to publish.
    "CREATE TABLE announcements (id TEXT NOT NULL, person TEXT, camera TEXT, event BLOB NOT NULL)",
    # The track that a mark was made from, and whom the history named for it until then.
    """CREATE TABLE marked_tracks (
        face INTEGER PRIMARY KEY REFERENCES faces ON DELETE CASCADE, track TEXT NOT NULL, was TEXT
    )""",
    # Faces here, and snapshots by their track, that go when the person does, even if no photo is left to compare.
    """CREATE TABLE resemblances (
        person TEXT NOT NULL REFERENCES people ON DELETE CASCADE,
        face INTEGER REFERENCES faces ON DELETE CASCADE,
        track TEXT
    )""",
)
_FORMAT_3 = (
    # The user's own ids, such as staff numbers. People who have one may share a name.
    """CREATE TABLE IF NOT EXISTS external_ids (
        person TEXT PRIMARY KEY REFERENCES people ON DELETE CASCADE, external_id TEXT NOT NULL UNIQUE
    )""",
)
_SHAREABLE = "\x01"
"""A person with an external id has this and their id after the name's key in `lookup`, which is unique."""
_CALLED = "(lookup >= ?1 AND lookup < ?1 || char(2))"
"""It selects everyone whose name has the key `?1`."""


def _upgrade_to_2(db: sqlite3.Connection) -> None:
    """Names now ignore case. Two people whose names differ only so become one, unless their faces differ."""
    run_statements(_FORMAT_2 + _FORMAT_3, db)  # `settle_name` needs the tables of both.
    # The order is the same on every host of a fleet, so that all keep the same id.
    people = db.execute(
        """SELECT id, name FROM people
           ORDER BY (SELECT count(*) FROM faces WHERE person = people.id AND role = 'photo') DESC, name, id"""
    ).fetchall()
    db.execute("UPDATE people SET lookup = char(0) || id")
    for person, name in people:
        settle_name(db, person, name)
    if people:
        note_change(db)


def _upgrade_to_3(db: sqlite3.Connection) -> None:
    """People may now have external ids, and a curly apostrophe in a name counts as a straight one."""
    run_statements(_FORMAT_3, db)
    curly = db.execute("SELECT id, name FROM people WHERE instr(lookup, '’') ORDER BY id").fetchall()
    for person, name in curly:
        settle_name(db, person, name)
    if curly:
        note_change(db)


GALLERY = Schema(
    kind="gallery",
    application=b"strg",
    statements=_FORMAT_1,
    error=GalleryError,
    recovery="restore a backup with `streamd restore FILE` or `streamd people import FILE`, or enrol again",
    upgrades=(_upgrade_to_2, _upgrade_to_3),
)


def set_name(db: sqlite3.Connection, person: str, name: str, external_id: str | None) -> None:
    """Give a person this name and external id. The caller has checked that they are free."""
    lookup = name_key(name) + (_SHAREABLE + person if external_id else "")
    db.execute("UPDATE people SET name = ?, lookup = ? WHERE id = ?", (name, lookup, person))
    db.execute("DELETE FROM external_ids WHERE person = ?", (person,))
    if external_id:
        db.execute("INSERT INTO external_ids VALUES (?, ?)", (person, check_external_id(external_id)))


def settle_name(db: sqlite3.Connection, person: str, name: str, external_id: str | None = None) -> None:
    """Give a person this name and external id. If someone has either, merge into them, unless the faces differ."""
    if holder := external_id and holder_of(db, external_id):
        if not _are_different_people(db, holder, person):
            merge_people(db, holder, person)
            return
        external_id = None
    others = namesakes(db, name)
    same = [
        other
        for other in others
        if not (external_id and external_id_of(db, other)) and not _are_different_people(db, other, person)
    ]
    if len(same) == 1:
        merge_people(db, same[0], person)
        if external_id:
            set_name(db, same[0], others[same[0]], external_id)
    else:
        may_share = external_id and all(events.is_pet(other) == events.is_pet(person) for other in others)
        set_name(db, person, with_id(name, person) if others and not may_share else name, external_id)


def _are_different_people(db: sqlite3.Connection, person: str, other: str) -> bool:
    if events.is_pet(person) or events.is_pet(other):
        return True  # Only faces can be compared here.
    return Likeness(comparable_photos(db, person).values()).differs_from(comparable_photos(db, other).values())


def external_ids(db: sqlite3.Connection) -> dict[str, str]:
    return dict(db.execute("SELECT person, external_id FROM external_ids"))


def external_id_of(db: sqlite3.Connection, person: str) -> str | None:
    row = db.execute("SELECT external_id FROM external_ids WHERE person = ?", (person,)).fetchone()
    return row[0] if row else None


def holder_of(db: sqlite3.Connection, external_id: str) -> str | None:
    row = db.execute("SELECT person FROM external_ids WHERE external_id = ?", (external_id,)).fetchone()
    return row[0] if row else None


def namesakes(db: sqlite3.Connection, name: str) -> dict[str, str]:
    """Return everyone who has this name, by id, each with their own spelling of it."""
    return dict(db.execute(f"SELECT id, name FROM people WHERE {_CALLED} ORDER BY lookup", (name_key(name),)))


def label_of(db: sqlite3.Connection, person: str) -> str | None:
    """Return what `names.labels` gives for one person, without reading everyone."""
    row = db.execute("SELECT name FROM people WHERE id = ?", (person,)).fetchone()
    if row is None:
        return None
    names = namesakes(db, row[0])
    own = {person: external_id} if (external_id := external_id_of(db, person)) else {}
    if len(names) > 1:
        names |= namesakes(db, labels(names, own)[person])
    return labels(names, own)[person]


def find_person(db: sqlite3.Connection, name: str) -> str | None:
    """Return the person whom this text selects. Raises `GalleryError` for a name that several people have."""
    found = list(namesakes(db, name)) or _by_id(db, check_name(name))
    if len(found) > 1:
        choices = " or ".join(f'"{label_of(db, person)}"' for person in found)
        raise GalleryError(f"{len(found)} people are called {name}; say {choices}")
    return found[0] if found else None


def _by_id(db: sqlite3.Connection, text: str) -> list[str]:
    ids = [text, *(text[at + 2 : -1] for at in range(len(text)) if text.startswith(" (", at))]
    query = """SELECT id, name, external_id FROM people LEFT JOIN external_ids ON person = id WHERE id IN (
                   SELECT value FROM json_each(?1) UNION
                   SELECT person FROM external_ids WHERE external_id IN (SELECT value FROM json_each(?1))
               )"""
    rows = db.execute(query, (json.dumps(ids),)).fetchall()
    return selected(text, {person: name for person, name, _ in rows}, {person: own for person, _, own in rows if own})


def person_called(db: sqlite3.Connection, name: str) -> str:
    if (person := find_person(db, name)) is None:
        raise GalleryError(f"nobody called {name} is enrolled")
    return person


def enrol(db: sqlite3.Connection, name: str, as_pet: bool) -> str:
    """Return the id of the person or pet of this name, who may be new."""
    return find_of_kind(db, name, as_pet) or insert_person(db, name, None, as_pet)


def find_of_kind(db: sqlite3.Connection, name: str, as_pet: bool) -> str | None:
    """Raises `GalleryError` if the name is a pet's where a person is meant, or the other way round."""
    person = find_person(db, name)
    check_same_kind(name, [person] if person else [], as_pet)
    return person


def check_same_kind(name: str, holders: Iterable[str], as_pet: bool) -> None:
    """Raises `GalleryError` if one of the name's `holders` is a pet where a person is meant, or the other way round."""
    if any(events.is_pet(holder) != as_pet for holder in holders):
        raise GalleryError(f"{name} is the name of a {'person' if as_pet else 'pet'}")


def insert_person(db: sqlite3.Connection, name: str, external_id: str | None, as_pet: bool = False) -> str:
    person = events.PET_PREFIX * as_pet + uuid.uuid4().hex[:12]
    insert_unnamed(db, person)
    set_name(db, person, check_name(name), external_id)
    return person


def insert_unnamed(db: sqlite3.Connection, person: str) -> None:
    """Add, or bring back, a person whose id is known from elsewhere. The caller then gives them their name."""
    db.execute("INSERT OR IGNORE INTO people VALUES (?1, ?1, char(0) || ?1)", (person,))
    if db.execute("DELETE FROM former_people WHERE id = ?", (person,)).rowcount:
        db.execute("DELETE FROM announcements WHERE person = ?", (person,))


def former_people(db: sqlite3.Connection) -> dict[str, str | None]:
    """Map each id that is no longer in use to the person it was merged into, or to None if they were removed."""
    return dict(db.execute("SELECT id, successor FROM former_people"))


def merge_people(db: sqlite3.Connection, person: str, other: str) -> None:
    """Give `person` all that `other` has, and its external id if they have none. The other id then stands for them."""
    # A mark which says that one of the two is not the other would now deny the person their own face.
    db.execute(
        """DELETE FROM faces WHERE role = 'impostor' AND person IN (?1, ?2) AND digest IN (
               SELECT digest FROM faces AS photo
               WHERE photo.role = 'photo' AND photo.person IN (?1, ?2) AND photo.person != faces.person
           )""",
        (person, other),
    )
    db.execute("UPDATE OR IGNORE faces SET person = ? WHERE person = ?", (person, other))
    db.execute("UPDATE resemblances SET person = ? WHERE person = ?", (person, other))
    db.execute("UPDATE marked_tracks SET was = ? WHERE was = ?", (person, other))
    db.execute("UPDATE former_people SET successor = ? WHERE successor = ?", (person, other))
    db.execute("INSERT OR REPLACE INTO former_people VALUES (?, ?)", (other, person))
    inherited = None if external_id_of(db, person) else external_id_of(db, other)
    db.execute("DELETE FROM people WHERE id = ?", (other,))
    if inherited:
        (name,) = db.execute("SELECT name FROM people WHERE id = ?", (person,)).fetchone()
        set_name(db, person, name, inherited)
    announce(db, events.PersonMerged(person=person, name=None, merged=other))


def announce(db: sqlite3.Connection, event: Announcement, camera: str | None = None) -> None:
    """Leave an event for the daemon to publish, now or at its next start."""
    row = uuid.uuid4().hex, event.person, camera, msgspec.json.encode(event)
    db.execute("INSERT INTO announcements VALUES (?, ?, ?, ?)", row)


def insert_face(
    db: sqlite3.Connection, person: str | None, role: Role, face: StoredFace, expires: float | None = None
) -> int:
    """Return the new row's id, or 0 if the person has this face already."""
    digest = digest_of(face)
    # An ignored INSERT would still use up an id, and so change the file.
    if db.execute(
        "SELECT 1 FROM faces WHERE person = ? AND role = ? AND digest = ?", (person, role, digest)
    ).fetchone():
        return 0
    values = role, person, face.origin, face.added, expires, digest, face.box, face.jpeg
    return int(db.execute("INSERT INTO faces VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", values).lastrowid or 0)


def digest_of(face: StoredFace) -> bytes:
    return hashlib.sha256(face.jpeg).digest()[:16]


def store_vectors(db: sqlite3.Connection, embedder: str, vectors: Iterable[tuple[int, Array]]) -> None:
    rows = ((embedder, vector.astype("float32").tobytes(), face) for face, vector in vectors)
    db.executemany("INSERT OR REPLACE INTO vectors SELECT id, ?, ? FROM faces WHERE id = ?", rows)


def comparable_photos(db: sqlite3.Connection, person: str) -> dict[int, Comparable]:
    return comparable_faces(db, "person = ? AND role = 'photo'", person)


def comparable_faces(db: sqlite3.Connection, condition: str, *values: object) -> dict[int, Comparable]:
    """Return the faces that meet an SQL condition, by id, each with its stored vectors."""
    faces = {}
    for row in db.execute(f"SELECT {FACE_COLUMNS} FROM faces WHERE {condition}", values).fetchall():
        face = StoredFace(*row)
        stored = db.execute("SELECT embedder, vector FROM vectors WHERE face = ?", (face.id,))
        vectors = {embedder: vector for embedder, blob in stored if (vector := read_vector(blob)) is not None}
        faces[face.id] = Comparable(vectors=vectors, load=partial(StoredFace, *row))
    return faces
