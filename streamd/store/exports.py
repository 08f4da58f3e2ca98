"""Exports the gallery's people to a file, and restores them from one."""

import sqlite3
from dataclasses import replace
from pathlib import Path

from streamd.errors import GalleryError
from streamd.private_files import write_private
from streamd.store.database import copy_in_memory, is_sqlite, is_stored, note_change, transaction
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.gallery_tables import GALLERY, external_ids, former_people, insert_face, insert_unnamed, settle_name


def export_people(gallery: Gallery, file: Path) -> int:
    """Write everyone's photos and marks, and count them. The file appears whole or not at all."""
    if file.exists():
        raise GalleryError(f"{file} exists; choose another name")
    if not file.absolute().parent.is_dir():
        raise GalleryError(f"{file}: there is no such folder")
    with copy_in_memory(file, GALLERY) as backup:
        with transaction(gallery.path, GALLERY) as source:
            backup.executemany("INSERT INTO people VALUES (?, ?, ?)", source.execute("SELECT * FROM people"))
            backup.executemany("INSERT INTO external_ids VALUES (?, ?)", external_ids(source).items())
            merges = source.execute("SELECT * FROM former_people WHERE successor IS NOT NULL")
            backup.executemany("INSERT INTO former_people VALUES (?, ?)", merges)
            faces = source.execute("SELECT * FROM faces WHERE person IS NOT NULL")
            count = backup.executemany("INSERT INTO faces VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", faces).rowcount
        if not backup.execute("SELECT 1 FROM people").fetchone():
            raise GalleryError("nobody is enrolled, so there is nothing to export")
        backup.execute("COMMIT")
        content = backup.serialize()
    try:
        write_private(file, content)
    except OSError as error:
        raise GalleryError(f"{file}: {error.strerror}") from None
    return count


def restore_people(gallery: Gallery, file: Path) -> int:
    """Add a backup's people, all or nothing, and count the new faces. The backup is not changed."""
    if not is_stored(file):
        raise GalleryError(f"{file} is empty, so it is no backup")
    if not is_sqlite(file):
        raise GalleryError(
            f"{file} is neither a CSV list nor from `streamd people export`; for a whole backup, use `streamd restore`"
        )
    with copy_in_memory(file, replace(GALLERY, recovery="import another backup")) as backup:
        people = backup.execute("SELECT id, name FROM people").fetchall()
        own_ids = external_ids(backup)
        if not people:
            raise GalleryError(f"{file} holds nobody")
        if backup.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise GalleryError(f"{file} is damaged")
        faces = backup.execute("SELECT person, role, jpeg, box, origin, added FROM faces WHERE person IS NOT NULL")
        rows = faces.fetchall()
        merges = {former: successor for former, successor in former_people(backup).items() if successor}
    with transaction(gallery.path, GALLERY, write=True) as db:
        before = _count_faces(db)
        present = {person for (person,) in db.execute("SELECT id FROM people")}
        successors = former_people(db)
        # Someone with the same id is the same person, though they may have been renamed or merged since.
        new = [(person, name) for person, name in people if person not in present and not successors.get(person)]
        for person, _ in new:
            insert_unnamed(db, person)
        for person, role, *face in rows:
            insert_face(db, successors.get(person) or person, role, StoredFace(*face))
        for former, successor in merges.items():
            if former not in present:
                row = former, successors.get(successor) or successor
                db.execute("INSERT OR REPLACE INTO former_people VALUES (?, ?)", row)
        for person, name in new:
            settle_name(db, person, name, own_ids.get(person))
        note_change(db)
        return max(_count_faces(db) - before, 0)


def _count_faces(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM faces").fetchone()[0])
