"""Erases a person, or one photo, from every file of a data folder."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from streamd import events
from streamd.errors import GalleryError, JournalError
from streamd.store.database import LISTED, erase, erasure_lock, is_damage, note_change, transaction
from streamd.store.gallery_tables import (
    GALLERY,
    announce,
    comparable_faces,
    comparable_photos,
    former_people,
    person_called,
)
from streamd.store.journal import JournalWriter
from streamd.store.likeness import Likeness
from streamd.store.snapshots import Snapshots

_SNAPSHOTS_AS_REFERENCES = 5
_STRANGERS_AND_OTHERS_MARKS = "role != 'photo' AND person IS NOT ?"


@dataclass(frozen=True)
class Erased:
    snapshots: int
    """Crops of tracks, and scenes."""
    other_faces: int
    """Strangers' crops, and other people's marks, that may have shown the person."""


def remove_person(gallery: Path, name: str, purge_events: bool) -> Erased:
    """Erase a person. Snapshots go first, so that a removal which fails half way can be run again."""
    snapshots = Snapshots(gallery.with_name("snapshots.sqlite"))
    damage: list[GalleryError] = []
    with erasure_lock(gallery.parent):
        with transaction(gallery, GALLERY) as db:
            person = person_called(db, name)
            ids = [person, *(former for former, successor in former_people(db).items() if successor == person)]
            photos = comparable_photos(db, person)
            others = comparable_faces(db, _STRANGERS_AND_OTHERS_MARKS, person)
            noted = db.execute("SELECT face, track FROM resemblances WHERE person = ?", (person,)).fetchall()
        pictures = 0
        named = {}
        nameless = {}
        with _despite_damage(damage):
            named = snapshots.showing(ids)
            nameless = snapshots.nameless()
        faces = [face for face, _ in noted if face in others]
        tracks = [track for _, track in noted if track in nameless]
        references = [*photos.values(), *list(named.values())[-_SNAPSHOTS_AS_REFERENCES:]]
        if not photos:
            substitutes = [*(others[face] for face in faces), *(nameless[track] for track in tracks)]
            references += [face for face in substitutes if face.vectors][-_SNAPSHOTS_AS_REFERENCES:]
        likeness = Likeness(references)
        faces = [face for face in others if face in faces or likeness.may_show(others[face])]
        with _despite_damage(damage):
            tracks += [track for track in nameless if likeness.may_show(nameless[track])]
            pictures = snapshots.delete(snapshots.tracks_of(ids, also=tracks))

        def delete(db: sqlite3.Connection) -> None:
            db.execute(f"DELETE FROM faces WHERE id IN {LISTED}", (json.dumps(faces),))
            db.execute("DELETE FROM people WHERE id = ?", (person,))
            for each in ids:
                db.execute("INSERT OR REPLACE INTO former_people VALUES (?, NULL)", (each,))
                announce(db, events.PersonRemoved(person=each, purged=purge_events))
            note_change(db)

        erase(gallery, GALLERY, delete)
    if purge_events:
        _purge_events(gallery.with_name("journal.sqlite"), ids, name)
    if damage:
        raise GalleryError(f"{name} was removed, but snapshots of them may remain: {damage[0]}")
    return Erased(snapshots=pictures, other_faces=len(faces))


@contextmanager
def _despite_damage(damage: list[GalleryError]) -> Iterator[None]:
    """Note that the snapshot file is damaged, and go on: waiting would not mend it, as it would a busy one."""
    try:
        yield
    except GalleryError as error:
        if not is_damage(error.__cause__):
            raise
        damage.append(error)


def _purge_events(journal: Path, ids: list[str], name: str) -> None:
    if not journal.exists():
        return
    try:
        with closing(JournalWriter(journal)) as writer:
            for person in ids:
                writer.purge(person)
    except JournalError as error:
        raise JournalError(f"{name} was removed, and the daemon will purge their events when it can: {error}") from None


def remove_photo(gallery: Path, name: str, photo: int) -> None:
    """Note which nameless faces are like the photo, so that removing the person later still finds them."""
    with transaction(gallery, GALLERY) as db:
        person = person_called(db, name)
        photos = comparable_photos(db, person)
        others = comparable_faces(db, _STRANGERS_AND_OTHERS_MARKS, person)
    if photo not in photos:
        raise GalleryError(f"{name} has no photo {photo}")
    nameless = {}
    with _despite_damage([]):
        nameless = Snapshots(gallery.with_name("snapshots.sqlite")).nameless()
    if len(photos) > 1:  # Embedding snapshots is slow, and the other photos will find them.
        nameless = {track: snapshot for track, snapshot in nameless.items() if snapshot.vectors}
    likeness = Likeness([photos[photo]])
    alike: list[tuple[int | None, str | None]] = [(face, None) for face in others if likeness.may_show(others[face])]
    alike += [(None, track) for track in nameless if likeness.may_show(nameless[track])]

    def delete(db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM faces WHERE id = ?", (photo,))
        db.executemany(
            "INSERT INTO resemblances SELECT ?1, ?2, ?3 WHERE ?2 IS NULL OR ?2 IN (SELECT id FROM faces)",
            ((person, face, track) for face, track in alike),
        )
        note_change(db)

    erase(gallery, GALLERY, delete)
