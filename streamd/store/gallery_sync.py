"""A three-way merge between this host's gallery and the bucket that a fleet shares.

The bucket has a key for each person, whose value is the name, and a key for each face. A removal leaves a marker. The
revisions that this host last synced are stored in the gallery's own file, so that a lost or restored file never looks
like a removal. Where two changes conflict, a removal wins. The key `person.A=B` says that A was merged into B, so that
the deletion of A's own key is not taken for a removal. The key `person.A/id` holds A's external id; hosts older than
0.4.0 pass over it.
"""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from streamd.errors import GalleryError
from streamd.events import is_pet
from streamd.store.database import erase, note_change
from streamd.store.faces import FaceBox, StoredFace
from streamd.store.gallery import Gallery
from streamd.store.gallery_tables import (
    GALLERY,
    comparable_photos,
    external_id_of,
    external_ids,
    former_people,
    insert_face,
    insert_unnamed,
    merge_people,
    set_name,
)
from streamd.store.likeness import Comparable, Likeness
from streamd.store.names import check_external_id, check_name, name_key, with_id

_TABLE = "CREATE TABLE IF NOT EXISTS shared (key TEXT PRIMARY KEY, revision INTEGER NOT NULL, gone INTEGER NOT NULL)"
_FACE_KEY = "'face.' || person || '.' || role || '.' || lower(hex(digest))"
_KEY = re.compile(r"person\.[\w-]+(=[\w-]+|/id)?|face\.[\w-]+\.(photo|impostor)\.[0-9a-f]{32}")
_MERGED = b"merged"
_ID = "/id"


class BucketEntry(NamedTuple):
    revision: int
    gone: bool
    value: bytes = b""
    """A person's name or external id. A face's value is left empty here, and fetched when it is needed."""


class _SharedFace(Struct):
    jpeg: Annotated[bytes, Meta(min_length=1)]
    box: FaceBox
    origin: str
    added: float
    format: Literal[1] = 1


class GallerySync:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._unreadable: dict[str, int] = {}
        """Shared faces that were skipped, each with its revision."""

    def problem(self, remote: dict[str, BucketEntry]) -> str | None:
        keys = [key for key in self._unreadable if self._is_unreadable(key, remote.get(key))]
        if not keys:
            return None
        return (
            f"{len(keys)} shared face(s) cannot be read and were skipped, such as {keys[0]}. They may be from a newer "
            "streamd: upgrade this host, or delete those keys from the bucket"
        )

    def _is_unreadable(self, key: str, entry: BucketEntry | None) -> bool:
        return entry is not None and self._unreadable.get(key) == entry.revision

    def missing_faces(self, remote: dict[str, BucketEntry]) -> list[str]:
        """Return the keys of the faces that must be fetched for `apply_remote`.

        Those of people whose name is in use here come first, since they decide whether the two are one person.
        """
        with self._transaction() as db:
            local = _local_values(db)
            synced = _synced_entries(db)
            names = {name_key(name) for (name,) in db.execute("SELECT name FROM people")}
            missing = [
                key
                for key, entry in _remote_changes(remote, synced).items()
                if key.startswith("face.") and not entry.gone and key not in local and not _was_here(key, synced)
                and _person_key(key) in remote and not self._is_unreadable(key, entry)
            ]  # fmt: skip
        shared_names = {person: _name_in(remote[f"person.{person}"].value) for person in map(_person_id, missing)}
        namesakes = {person for person, name in shared_names.items() if name and name_key(name) in names}
        return sorted(missing, key=lambda key: _person_id(key) not in namesakes)

    def apply_remote(self, remote: dict[str, BucketEntry], faces: dict[str, bytes]) -> None:
        """Apply what other hosts have changed. Faces whose values are not given wait for a later call."""
        with self._transaction() as db:
            removed = _apply_merges_and_list_removals(db, remote)
        for person in self._gallery.everyone():
            if person.id in removed:
                self._gallery.remove(person.label)  # This also erases snapshots and scrubs the file.
        erase(self._gallery.path, GALLERY, partial(self._apply_changes, remote, faces))

    def _apply_changes(self, remote: dict[str, BucketEntry], faces: dict[str, bytes], db: sqlite3.Connection) -> None:
        local = _local_values(db)
        synced = _synced_entries(db)
        before = db.total_changes
        changes = _remote_changes(remote, synced)
        live = {
            key: entry
            for key, entry in changes.items()
            if not entry.gone and (key in local or not _was_here(key, synced))
        }
        people = {key: entry for key, entry in live.items() if key.startswith("person.") and "=" not in key}
        given_names = {_person_id(key): entry.value for key, entry in people.items() if not key.endswith(_ID)}
        given_ids = {
            _person_id(key): entry
            for key, entry in changes.items()
            if key.endswith(_ID) and (entry.gone or key in live)
        }
        _apply_names(db, given_names, given_ids, synced, faces)
        stored = set()
        for key, entry in changes.items():
            if entry.gone:
                db.execute(f"DELETE FROM faces WHERE person = ? AND {_FACE_KEY} = ?", (_person_id(key), key))
            elif key in faces and key in live:
                if _store_face(db, key, faces[key]):
                    stored.add(key)
                else:
                    self._unreadable[key] = entry.revision
        if db.total_changes != before:
            note_change(db)
        waiting = {key for key in live if key.startswith("face.") and key not in local and key not in stored}
        present = {person for (person,) in db.execute("SELECT id FROM people")}
        waiting |= {key for key in live if key.endswith(_ID) and _person_id(key) not in present}
        db.executemany(
            "INSERT OR REPLACE INTO shared VALUES (?, ?, ?)",
            ((key, entry.revision, entry.gone) for key, entry in changes.items() if key not in waiting),
        )

    def local_changes(self, remote: dict[str, BucketEntry]) -> list[str]:
        """Return the keys that this host has changed. Merges come first, then people, then faces.

        An external id comes before its person and goes after them, so that other hosts never see namesakes without one.
        """
        with self._transaction() as db:
            local = _local_values(db)
            synced = _synced_entries(db)
        changes = _remote_changes(remote, synced)
        absent = BucketEntry(revision=0, gone=True)
        changed = [
            key
            for key, name in local.items()
            if (entry := remote.get(key, absent)).gone or (name and entry.value != name)
        ]
        removed = [key for key in synced if _was_here(key, synced) and key not in local and "=" not in key]
        removed = [key for key in removed if not remote.get(key, absent).gone]
        keys = (key for key in changed + removed if key not in changes)
        return sorted(
            keys,
            key=lambda key: (key.startswith("face."), "=" not in key, key.endswith(_ID) * (-1 if key in local else 1)),
        )

    def value(self, key: str) -> bytes | None:
        """Return a key's value, or None if this host lacks it. Raises `GalleryError` for a damaged face."""
        with self._gallery.transaction() as db:
            if "=" in key:
                return _local_values(db).get(key)
            if key.endswith(_ID):
                external_id = external_id_of(db, _person_id(key))
                return external_id.encode() if external_id else None
            if key.startswith("person."):
                row = db.execute("SELECT name FROM people WHERE id = ?", (_person_id(key),)).fetchone()
                return row[0].encode() if row else None
            query = f"SELECT jpeg, box, origin, added FROM faces WHERE person = ? AND {_FACE_KEY} = ?"
            row = db.execute(query, (_person_id(key), key)).fetchone()
        if row is None:
            return None
        face = StoredFace(*row)
        box = tuple(face.crop().box.tolist())
        return msgspec.msgpack.encode(_SharedFace(jpeg=face.jpeg, box=box, origin=face.origin, added=face.added))

    def mark_synced(self, key: str, revision: int) -> None:
        with self._transaction() as db:
            db.execute("INSERT OR REPLACE INTO shared VALUES (?, ?, 0)", (key, revision))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._gallery.transaction(write=True) as db:
            db.execute(_TABLE)
            yield db


def _local_values(db: sqlite3.Connection) -> dict[str, bytes]:
    people = {f"person.{person}": name.encode() for person, name in db.execute("SELECT id, name FROM people")}
    merges = {f"person.{former}={successor}": _MERGED for former, successor in former_people(db).items() if successor}
    faces = {key: b"" for (key,) in db.execute(f"SELECT {_FACE_KEY} FROM faces WHERE person IS NOT NULL")}
    own_ids = {f"person.{person}{_ID}": external_id.encode() for person, external_id in external_ids(db).items()}
    return people | own_ids | merges | faces


def _synced_entries(db: sqlite3.Connection) -> dict[str, BucketEntry]:
    return {
        key: BucketEntry(revision=revision, gone=bool(gone))
        for key, revision, gone in db.execute("SELECT * FROM shared")
    }


def _remote_changes(remote: dict[str, BucketEntry], synced: dict[str, BucketEntry]) -> dict[str, BucketEntry]:
    return {
        key: entry
        for key, entry in remote.items()
        if _KEY.fullmatch(key) and (key not in synced or synced[key][:2] != entry[:2])
    }


def _was_here(key: str, synced: dict[str, BucketEntry]) -> bool:
    """Return whether this host had the key when it last synced."""
    return key in synced and not synced[key].gone


def _person_id(key: str) -> str:
    return key.split(".")[1].removesuffix(_ID)


def _person_key(face: str) -> str:
    return f"person.{_person_id(face)}"


def _apply_merges_and_list_removals(db: sqlite3.Connection, remote: dict[str, BucketEntry]) -> set[str]:
    """Merge the people whom other hosts have merged, and return the ids of those whom they have removed."""
    synced = _synced_entries(db)
    changes = {key: entry for key, entry in _remote_changes(remote, synced).items() if key.startswith("person.")}
    removed = {key.removeprefix("person.") for key, entry in changes.items() if entry.gone}
    merges = [key for key, entry in remote.items() if "=" in key and _KEY.fullmatch(key) and not entry.gone]
    for key in sorted(merges, key=lambda key: remote[key].revision):
        former, successor = key.removeprefix("person.").split("=")
        own_key = f"person.{former}"
        versions = filter(None, (synced.get(own_key), remote.get(own_key)))
        was_brought_back = any(not own.gone and own.revision > remote[key].revision for own in versions)
        if was_brought_back or (key not in changes and own_key not in changes):
            continue
        successors = former_people(db)
        if successors.get(successor, successor) is None:
            removed.add(former)
            continue
        removed.discard(former)
        if successors.get(successor) != former:
            successor = successors.get(successor) or successor
        elif remote.get(f"person.{successor}={former}", remote[key]).revision < remote[key].revision:
            continue  # This host merged the same two the other way round, and the first to say so decides.
        else:
            removed.discard(successor)
        if row := db.execute("SELECT name FROM people WHERE id = ?", (former,)).fetchone():
            is_new = not db.execute("SELECT 1 FROM people WHERE id = ?", (successor,)).fetchone()
            insert_unnamed(db, successor)
            merge_people(db, successor, former)
            if is_new:
                set_name(db, successor, row[0], external_id_of(db, successor))
            note_change(db)
    return removed


def _apply_names(
    db: sqlite3.Connection,
    given: dict[str, bytes],
    given_ids: dict[str, BucketEntry],
    synced: dict[str, BucketEntry],
    faces: dict[str, bytes],
) -> None:
    """Apply the names and external ids all at once, since people may have swapped them while this host was offline."""
    before: dict[str, str] = dict(db.execute("SELECT id, name FROM people"))
    ids_before = external_ids(db)
    names = dict(before)
    for person, value in given.items():
        names[person] = _name_in(value) or names.get(person, person)
    unshared = {person for person in names if person not in given and f"person.{person}" not in synced}
    own_ids, merged = _settle_ids(ids_before, {p: entry for p, entry in given_ids.items() if p in names}, unshared)
    holders: dict[str, str] = {}
    with_ids = Counter(name_key(names[person]) for person in own_ids)
    sole_holders = {key: person for person in own_ids if with_ids[key := name_key(names[person])] == 1}
    for person in sorted(names.keys() - own_ids.keys() - merged.keys(), key=lambda each: (each in unshared, each)):
        key = name_key(names[person])
        holder = holders.setdefault(key, person)
        if holder == person and person in unshared and sole_holders.get(key) in given:
            holder = sole_holders[key]
        if holder != person and person in unshared and _may_be_one(db, person, holder, faces):
            merged[person] = holder  # `people add` would have done the same if it had known the shared person.
        elif holder != person:
            names[person] = with_id(names[person], person)
    changed = [
        person
        for person, name in names.items()
        if (name, own_ids.get(person)) != (before.get(person), ids_before.get(person)) or person in merged
    ]
    db.executemany("UPDATE people SET lookup = char(0) || id WHERE id = ?", ((person,) for person in changed))
    db.executemany("DELETE FROM external_ids WHERE person = ?", ((person,) for person in changed))
    for person in changed:
        if person not in merged:
            insert_unnamed(db, person)
            set_name(db, person, names[person], own_ids.get(person))
    for person, holder in merged.items():
        merge_people(db, holder, person)


def _name_in(value: bytes) -> str | None:
    """Return the name that a person's key holds, or None if it is not a valid one."""
    with suppress(GalleryError, UnicodeDecodeError):
        check_name(value.decode())
        return value.decode()
    return None


def _may_be_one(db: sqlite3.Connection, own: str, shared: str, faces: dict[str, bytes]) -> bool:
    """Return whether two namesakes may be one. The photos of `shared` may still be among the fetched `faces`."""
    if is_pet(own) or is_pet(shared):
        return is_pet(own) and is_pet(shared)  # Only people's faces can be compared here.
    fetched = (value for key, value in faces.items() if key.startswith(f"face.{shared}.photo."))
    photos = [Comparable(vectors={}, load=partial(_face_in, value)) for value in fetched]
    photos += comparable_photos(db, shared).values()
    return not Likeness(comparable_photos(db, own).values()).differs_from(photos)


def _settle_ids(
    before: dict[str, str], given: dict[str, BucketEntry], unshared: set[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Return each person's external id, and the people who are to be merged, each with the one who stays.

    An id belongs to whoever got it last. A person whom no other host knows yet is merged into them.
    """
    holders = {external_id: person for person, external_id in before.items() if person not in given}
    merged = {}
    for person, entry in sorted(given.items(), key=lambda item: item[1].revision):
        with suppress(GalleryError, UnicodeDecodeError):  # A deleted id is empty, and so is refused here too.
            external_id = check_external_id(entry.value.decode())
            if (holder := holders.get(external_id)) and holder in unshared and is_pet(holder) == is_pet(person):
                merged[holder] = person
            holders[external_id] = person
    return {person: external_id for external_id, person in holders.items()}, merged


def _face_in(value: bytes) -> StoredFace | None:
    """Return the face that a key holds, or None if it cannot be read."""
    try:
        shared = msgspec.msgpack.decode(value, type=_SharedFace)
        face = StoredFace(
            jpeg=shared.jpeg, box=msgspec.json.encode(shared.box).decode(), origin=shared.origin, added=shared.added
        )
        face.crop()
    except (ValueError, RecursionError, GalleryError):
        return None
    return face


def _store_face(db: sqlite3.Connection, key: str, value: bytes) -> bool:
    """Return whether the face could be read. A removed person's face is not stored, so all hosts drop it."""
    _, person, role, _ = key.split(".")
    if (face := _face_in(value)) is None:
        return False
    person = former_people(db).get(person) or person
    if db.execute("SELECT 1 FROM people WHERE id = ?", (person,)).fetchone():
        insert_face(db, person, "photo" if role == "photo" else "impostor", face)
    return True
