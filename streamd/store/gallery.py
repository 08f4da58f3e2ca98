"""The gallery of enrolled people. It stores their crops, and caches vectors that any embedder can make again."""

import json
import sqlite3
import time
from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

import msgspec

from streamd.arrays import Array
from streamd.config.paths import data_dir
from streamd.errors import GalleryError
from streamd.events import is_pet
from streamd.store import removal
from streamd.store.database import LISTED, erase, note_change, transaction, version_in
from streamd.store.faces import StoredFace
from streamd.store.gallery_tables import (
    FACE_COLUMNS,
    GALLERY,
    Announcement,
    Role,
    announce,
    check_same_kind,
    digest_of,
    enrol,
    external_id_of,
    external_ids,
    find_of_kind,
    find_person,
    former_people,
    holder_of,
    insert_face,
    insert_person,
    label_of,
    merge_people,
    namesakes,
    person_called,
    set_name,
    store_vectors,
)
from streamd.store.names import check_external_id, check_name, labels

MOST_UNKNOWN = 2000


@dataclass(frozen=True)
class Person:
    id: str
    name: str
    photos: int
    external_id: str | None
    """The user's own id for them, such as a staff number."""
    label: str
    """The text that selects them: their name, with an id in brackets if someone else has that name too."""


@dataclass(frozen=True)
class GalleryState:
    """All that the daemon needs of the gallery, faces aside, as of one moment."""

    version: int = 0
    names: dict[str, str] = field(default_factory=dict)
    """People's names, by id."""
    external_ids: dict[str, str] = field(default_factory=dict)
    """The user's own ids, for the people who have one."""
    photos: frozenset[tuple[str, int]] = frozenset()
    """Pairs of a person's id and the id of one of their photos."""
    former: dict[str, str | None] = field(default_factory=dict)
    """For an id that is no longer in use, the person it was merged into, or None if they were removed."""
    marked_tracks: frozenset[tuple[str, str]] = frozenset()
    """Tracks, each with a person whom the user has said it is not."""
    announcements: dict[str, tuple[Announcement, str | None]] = field(default_factory=dict)
    """Events that are yet to be published, by id and oldest first, each with its camera."""

    @property
    def removed(self) -> frozenset[str]:
        """Return the ids of the people whose removal was recorded."""
        return frozenset(person for person, successor in self.former.items() if successor is None)

    def current_id(self, person: str) -> str:
        return self.former.get(person) or person


@dataclass(frozen=True)
class UndoneMark:
    track: str | None
    """The track that the mark was made from, if any."""
    was: str | None
    """The person that the track had before."""


class Gallery:
    """Every method is one transaction, so processes and threads may share the file.

    A `name` that selects a person may also be their `Person.label` or either of their ids. One that several people have
    raises `GalleryError`. Pets are stored as people are. With `pets`, they are listed, added and indexed instead.
    """

    def __init__(self, path: Path | None = None, pets: bool = False) -> None:
        self.pets = pets
        self.path = path or data_dir() / "gallery.sqlite"

    def version(self) -> int:
        """Return a number that grows with every change that matters to recognition."""
        with self.transaction() as db:
            return version_in(db)

    def state(self) -> GalleryState:
        with self.transaction() as db:
            pending = db.execute("SELECT id, event, camera FROM announcements ORDER BY rowid").fetchall()
            try:
                decoder: msgspec.json.Decoder[Announcement] = msgspec.json.Decoder(Announcement)
                announcements = {key: (decoder.decode(event), camera) for key, event, camera in pending}
            except msgspec.DecodeError as error:
                raise sqlite3.DatabaseError(f"an announcement is malformed: {error}") from None
            return GalleryState(
                version=version_in(db),
                names=dict(db.execute("SELECT id, name FROM people ORDER BY lookup")),
                external_ids=external_ids(db),
                photos=frozenset(
                    db.execute("SELECT person, id FROM faces WHERE person IS NOT NULL AND role = 'photo'")
                ),
                former=former_people(db),
                marked_tracks=frozenset(db.execute("SELECT track, person FROM marked_tracks JOIN faces ON id = face")),
                announcements=announcements,
            )

    def removed(self) -> frozenset[str]:
        """The ids of those whose removal was recorded."""
        with self.transaction() as db:
            return GalleryState(former=former_people(db)).removed

    def people(self) -> list[Person]:
        return [person for person in self.everyone() if is_pet(person.id) == self.pets]

    def everyone(self) -> list[Person]:
        """Return both people and pets."""
        with self.transaction() as db:
            names = dict(db.execute("SELECT id, name FROM people"))
            return _people(db, labels(names, external_ids(db)))

    def namesakes(self, name: str) -> list[Person]:
        """Return everyone who has this name."""
        with self.transaction() as db:
            return _people(db, {person: str(label_of(db, person)) for person in namesakes(db, name)})

    def with_external_id(self, external_id: str) -> Person | None:
        with self.transaction() as db:
            person = holder_of(db, external_id)
            return _people(db, {person: str(label_of(db, person))})[0] if person else None

    def label(self, person: str) -> str | None:
        """Return the `Person.label` for this id, or None if nobody has it."""
        with self.transaction() as db:
            return label_of(db, person)

    def find(self, name: str) -> str | None:
        """Return the id of the person with this name, or None."""
        with self.transaction() as db:
            return find_person(db, name)

    def check_kind(self, name: str) -> None:
        """Raises `GalleryError` if the name is a pet's and this is the gallery of people, or the other way round."""
        with self.transaction() as db:
            find_of_kind(db, name, self.pets)

    def id_of(self, name: str) -> str:
        """Return the id of the person with this name. Raises `GalleryError` if there is none."""
        with self.transaction() as db:
            return person_called(db, name)

    def faces(self, name: str | None, role: Role = "photo") -> list[StoredFace]:
        """Return a person's faces or, with no name, the kept crops of strangers."""
        query = f"""SELECT {FACE_COLUMNS} FROM faces
                    WHERE person IS ? AND role = ? AND (expires IS NULL OR expires > ?) ORDER BY id"""
        with self.transaction() as db:
            person = None if name is None else person_called(db, name)
            return [StoredFace(*row) for row in db.execute(query, (person, role, time.time()))]

    def keeps_unknown(self) -> bool:
        with self.transaction() as db:
            return bool(db.execute("SELECT 1 FROM faces WHERE person IS NULL").fetchone())

    def unknown(self, track: str) -> StoredFace | None:
        query = f"SELECT {FACE_COLUMNS} FROM faces WHERE person IS NULL AND origin = ? AND expires > ?"
        with self.transaction() as db:
            row = db.execute(query, (track, time.time())).fetchone()
        return StoredFace(*row) if row else None

    def add(
        self, name: str, faces: Sequence[StoredFace], role: Role = "photo", vectors: tuple[str, Array] | None = None
    ) -> int:
        """Add faces, and return how many were new. `vectors` is an embedder's key and one row for each face."""
        with self.transaction(write=True) as db:
            before = db.total_changes
            if role != "photo":
                person_called(db, name)
            person = enrol(db, name, self.pets)
            ids = [insert_face(db, person, role, face) for face in faces]
            if vectors:
                store_vectors(db, vectors[0], ((face, row) for face, row in zip(ids, vectors[1], strict=True) if face))
            if db.total_changes != before:
                note_change(db)
            return sum(map(bool, ids))

    def add_person(self, name: str, external_id: str) -> str:
        """Add someone who has no photo yet, even if others have that name. Return their `Person.label`."""
        with self.transaction(write=True) as db:
            _check_free(db, external_id, None)
            check_same_kind(name, namesakes(db, name), as_pet=False)
            person = insert_person(db, name, external_id)
            note_change(db)
            return str(label_of(db, person))

    def rename(self, name: str, new_name: str) -> None:
        def change(db: sqlite3.Connection) -> None:
            person = person_called(db, name)
            external_id = external_id_of(db, person)
            others = namesakes(db, new_name).keys() - {person}
            check_same_kind(new_name, others, is_pet(person))
            if others and not external_id:
                raise GalleryError(f"{new_name} is already enrolled; if they are one person, merge the two")
            set_name(db, person, check_name(new_name), external_id)
            note_change(db)

        erase(self.path, GALLERY, change)

    def set_external_id(self, name: str, external_id: str | None) -> None:
        def change(db: sqlite3.Connection) -> None:
            person = person_called(db, name)
            (own_name,) = db.execute("SELECT name FROM people WHERE id = ?", (person,)).fetchone()
            if external_id:
                _check_free(db, external_id, person)
            elif len(namesakes(db, own_name)) > 1:
                raise GalleryError(f"someone else is called {own_name} too; rename one of them first")
            set_name(db, person, own_name, external_id)
            note_change(db)

        erase(self.path, GALLERY, change)

    def merge(self, name: str, other: str) -> None:
        """`name` stays, and gets the photos, marks and history of `other`."""

        def change(db: sqlite3.Connection) -> None:
            person = person_called(db, name)
            merged = person_called(db, other)
            if person == merged:
                raise GalleryError(f"{name} and {other} are one person already")
            find_of_kind(db, other, is_pet(person))
            merge_people(db, person, merged)
            note_change(db)

        erase(self.path, GALLERY, change)

    def remove(self, name: str, purge_events: bool = False) -> removal.Erased:
        """Erase a person, and every kept face that may show them."""
        return removal.remove_person(self.path, name, purge_events)

    def remove_photo(self, name: str, photo: int) -> None:
        removal.remove_photo(self.path, name, photo)

    def move_photo(self, name: str, photo: int, to: str) -> None:
        """Give a photo to the person called `to`, who may be new."""
        with self.transaction(write=True) as db:
            person = person_called(db, name)
            target = enrol(db, to, is_pet(person))
            move = "UPDATE OR REPLACE faces SET person = ? WHERE person = ? AND role = 'photo' AND id = ?"
            if not 0 < photo < 2**63 or not db.execute(move, (target, person, photo)).rowcount:
                raise GalleryError(f"{name} has no photo {photo}")
            note_change(db)

    def mark_track(self, name: str, face: StoredFace, was: str | None, vector: tuple[str, Array]) -> None:
        """Record that the track in the face's `origin` is not this person. The history had it as `was`."""
        with self.transaction(write=True) as db:
            if mark := insert_face(db, person_called(db, name), "impostor", face):
                store_vectors(db, vector[0], [(mark, vector[1])])
                db.execute("INSERT INTO marked_tracks VALUES (?, ?, ?)", (mark, face.origin, was))
                note_change(db)

    def unmark(self, name: str, mark: int) -> UndoneMark:
        """Delete a mark. If its face was enrolled as somebody else in the same correction, that photo goes too."""

        def change(db: sqlite3.Connection) -> UndoneMark:
            query = f"""SELECT {FACE_COLUMNS}, track, was FROM faces LEFT JOIN marked_tracks ON face = id
                        WHERE person = ? AND role = 'impostor' AND id = ?"""
            row = db.execute(query, (person_called(db, name), mark)).fetchone() if 0 < mark < 2**63 else None
            if row is None:
                raise GalleryError(f"{name} has no mark {mark}")
            *columns, track, was = row
            face = StoredFace(*columns)
            db.execute("DELETE FROM faces WHERE id = ?", (mark,))
            db.execute(
                "DELETE FROM faces WHERE role = 'photo' AND digest = ? AND added = ?", (digest_of(face), face.added)
            )
            note_change(db)
            return UndoneMark(track=track, was=was)

        return erase(self.path, GALLERY, change)

    def unmark_tracks(self, name: str, tracks: Collection[str]) -> None:
        """Delete the person's marks that were made from these tracks."""
        query = f"""DELETE FROM faces WHERE person = ? AND id IN (
                       SELECT face FROM marked_tracks WHERE track IN {LISTED}
                   )"""
        with self.transaction(write=True) as db:
            if db.execute(query, (person_called(db, name), json.dumps(list(tracks)))).rowcount:
                note_change(db)

    def announce(self, announcements: Iterable[tuple[Announcement, str | None]]) -> None:
        """Leave events, each with its camera, for the daemon to publish."""
        with self.transaction(write=True) as db:
            for event, camera in announcements:
                announce(db, event, camera)

    def drop_announcements(self, ids: Collection[str]) -> None:
        """Delete announcements that are now in the journal."""
        if ids and self.path.exists():
            query = f"DELETE FROM announcements WHERE id IN {LISTED}"
            erase(self.path, GALLERY, lambda db: db.execute(query, (json.dumps(list(ids)),)), last=False)

    def keep_unknown(
        self, face: StoredFace, seconds: float, vector: tuple[str, Array], resembles: str | None = None
    ) -> None:
        """Keep a stranger's crop for `seconds`. It is also erased with `resembles`, whose name the track once had."""
        with self.transaction(write=True) as db:
            face_id = insert_face(db, None, "unknown", face, face.added + seconds)
            store_vectors(db, vector[0], [(face_id, vector[1])])
            db.execute("INSERT INTO resemblances SELECT id, ?, NULL FROM people WHERE id = ?", (face_id, resembles))
            newest = "SELECT id FROM faces WHERE person IS NULL ORDER BY id DESC LIMIT ?"
            db.execute(f"DELETE FROM faces WHERE person IS NULL AND id NOT IN ({newest})", (MOST_UNKNOWN,))

    def forget_unknown(self, tracks: Iterable[str]) -> None:
        self._delete_unknown(f"origin IN {LISTED}", json.dumps(list(tracks)))

    def expire_unknown(self, now: float, longest: float = inf) -> None:
        """Delete the strangers' crops that have expired, and those that are older than `longest` seconds."""
        self._delete_unknown("(expires <= ? OR added <= ?)", now, now - longest)

    def transaction(self, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.path, GALLERY, write)

    def _delete_unknown(self, condition: str, *values: object) -> None:
        rows = f"FROM faces WHERE person IS NULL AND {condition}"
        with self.transaction() as db:
            if not db.execute(f"SELECT 1 {rows}", values).fetchone():
                return
        erase(self.path, GALLERY, lambda db: db.execute(f"DELETE {rows}", values), last=False)


def _check_free(db: sqlite3.Connection, external_id: str, person: str | None) -> None:
    holder = holder_of(db, check_external_id(external_id))
    if holder and holder != person:
        raise GalleryError(f"{label_of(db, holder)} has the id {external_id} already")


def _people(db: sqlite3.Connection, labelled: dict[str, str]) -> list[Person]:
    """Describe the people whose labels are given by id, in the order of their names."""
    query = f"""SELECT id, name, external_id,
                      (SELECT count(*) FROM faces WHERE faces.person = people.id AND role = 'photo')
               FROM people LEFT JOIN external_ids ON person = id
               WHERE id IN {LISTED} ORDER BY lookup"""
    return [
        Person(id=person, name=name, photos=photos, external_id=external_id, label=labelled[person])
        for person, name, external_id, photos in db.execute(query, (json.dumps(list(labelled)),))
    ]
