"""Builds the index that faces are matched against from the gallery, and embeds the crops that lack a vector."""

import hashlib
import logging
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import compress
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from msgspec import Struct

from streamd.arrays import Array
from streamd.errors import GalleryError
from streamd.events import is_pet
from streamd.faces.calibration import SMALL_FACE
from streamd.faces.matching import Index
from streamd.store.database import version_in
from streamd.store.faces import MAYBE_THE_SAME, StoredFace
from streamd.store.gallery import Gallery
from streamd.store.gallery_tables import Role, store_vectors
from streamd.store.likeness import read_vector

if TYPE_CHECKING:
    from streamd.faces.embedder import Embedder

log = logging.getLogger(__name__)

_BATCH = 50
_AREA = """CASE WHEN json_valid(CAST(box AS TEXT))
           THEN json_extract(CAST(box AS TEXT), '$[2]') * json_extract(CAST(box AS TEXT), '$[3]') END"""
_VECTORS = f"""SELECT id, person, role, vector, {_AREA} FROM faces LEFT JOIN vectors ON face = id AND embedder = ?
               WHERE person IS NOT NULL ORDER BY person"""
Row: TypeAlias = tuple[int, str, str, bytes | None, bool]
"""A face's id, person, role and vector, and whether it is under `SMALL_FACE`."""
OnDamage: TypeAlias = Callable[[str], None]
"""It is called with a message for each face that is left out because its crop is damaged."""


class GalleryExtract(Struct):
    """What another host needs to build the index: no names, and crops only where there is no vector."""

    version: int
    rows: list[Row]
    unembedded: list[StoredFace]

    @classmethod
    def of(cls, gallery: Gallery, embedder_key: str) -> "GalleryExtract":
        version, rows, missing = _read(gallery, embedder_key)
        return cls(
            version=version, rows=rows, unembedded=[face for batch in _batches(gallery, missing) for face in batch]
        )

    def index(self, embedder: "Embedder", embedded: dict[bytes, bytes], on_damage: OnDamage = log.warning) -> Index:
        """Build the index. `embedded` caches vectors from call to call, by their crops' digests."""
        before = dict(embedded)
        fresh = {}
        embedded.clear()
        for face in self.unembedded:
            digest = hashlib.sha256(face.jpeg).digest()
            if digest in before:
                embedded[digest] = before[digest]
            elif (vector := _embed(face, embedder, on_damage)) is not None:
                embedded[digest] = vector.tobytes()
            if digest in embedded:
                fresh[face.id] = embedded[digest]
        return _assemble(self.version, self.rows, fresh)


def load_index(gallery: Gallery, embedder: "Embedder", on_damage: OnDamage = log.warning) -> Index:
    """Faces that this embedder has not seen are embedded now, and kept for next time if the file allows."""
    version, rows, missing = _read(gallery, embedder.key)
    if len(missing) > _BATCH:
        log.info("embedding %d enrolled faces with %s; this happens once", len(missing), embedder.name)
    fresh: dict[int, bytes] = {}
    for faces in _batches(gallery, missing):
        vectors = [(face.id, vector) for face in faces if (vector := _embed(face, embedder, on_damage)) is not None]
        fresh.update((face, vector.tobytes()) for face, vector in vectors)
        if vectors:
            with suppress(GalleryError), gallery.transaction(write=True) as db:
                store_vectors(db, embedder.key, vectors)
    return _assemble(version, rows, fresh)


def faces_with_vectors(
    gallery: Gallery, embedder: "Embedder", name: str | None, role: Role
) -> tuple[list[StoredFace], Array]:
    """Return `Gallery.faces` without the damaged ones, and a matrix with a vector for each."""
    query = "SELECT face, vector FROM vectors WHERE embedder = ? AND face IN (SELECT value FROM json_each(?))"
    faces = gallery.faces(name, role)
    with gallery.transaction() as db:
        stored = dict(db.execute(query, (embedder.key, str([face.id for face in faces]))))
    usable = []
    vectors = []
    for face in faces:
        vector = read_vector(stored.get(face.id))
        if vector is not None or (vector := _embed(face, embedder, log.warning)) is not None:
            usable.append(face)
            vectors.append(vector)
    return usable, np.array(vectors)


def disputed_photos(photos: Array, marks: Array) -> Array:
    """Mark the photos that are probably of someone else: like a marked face, and unlike all the rest.

    They are not used, since they would give the wrong name again, whatever the mark says.
    """
    disputed = np.zeros(len(photos), bool)
    for mark in marks:
        like_mark = photos @ mark >= MAYBE_THE_SAME
        if not like_mark.all():
            disputed |= like_mark & ((photos @ photos[~like_mark].T).max(1) < MAYBE_THE_SAME)
    return disputed


def _embed(face: StoredFace, embedder: "Embedder", on_damage: OnDamage) -> Array | None:
    try:
        vector: Array = embedder.embed([face.crop()])[0]
    except GalleryError as error:
        on_damage(f"{error} and is not used; `streamd people list NAME` shows whose it is, and how to delete it")
        return None
    return vector


def _read(gallery: Gallery, embedder_key: str) -> tuple[int, list[Row], list[int]]:
    """Return the gallery's version, its rows, and the ids of the faces whose vector is missing or damaged."""
    with gallery.transaction() as db:
        version = version_in(db)
        stored = [row for row in db.execute(_VECTORS, (embedder_key,)) if is_pet(row[1]) == gallery.pets]
    usable = {face: blob for face, _, _, blob, _ in stored if read_vector(blob) is not None}
    lengths = Counter(map(len, usable.values()))
    length = max(lengths, key=lambda length: (lengths[length], length), default=0)
    usable = {face: blob for face, blob in usable.items() if len(blob) == length}
    rows = [
        (face, person, role, usable.get(face), (area or 0) < SMALL_FACE**2) for face, person, role, _, area in stored
    ]
    return version, rows, [face for face, _, _, vector, _ in rows if vector is None]


def _batches(gallery: Gallery, wanted: list[int]) -> Iterator[list[StoredFace]]:
    for start in range(0, len(wanted), _BATCH):
        query = """SELECT CAST(jpeg AS BLOB), CAST(box AS TEXT), '', 0.0, id FROM faces
                   WHERE id IN (SELECT value FROM json_each(?))"""
        with gallery.transaction() as db:
            faces = [StoredFace(*row) for row in db.execute(query, (str(wanted[start : start + _BATCH]),))]
        yield faces


def _assemble(version: int, rows: list[Row], fresh: dict[int, bytes]) -> Index:
    photos: dict[str, dict[int, bytes]] = {}
    marks: dict[str, dict[int, bytes]] = {}
    for face, person, role, stored, _ in rows:
        if vector := stored or fresh.get(face):
            (marks if role == "impostor" else photos).setdefault(person, {})[face] = vector
    impostors = {person: _matrix(vectors.values()) for person, vectors in marks.items()}
    for person in photos.keys() & impostors.keys():
        own = photos[person]
        for face in compress(list(own), disputed_photos(_matrix(own.values()), impostors[person])):
            del own[face]
    photos = {person: own for person, own in photos.items() if own}
    return Index(
        version=version,
        people=list(photos),
        starts=np.cumsum([0, *map(len, photos.values())])[:-1],
        photos=np.array([face for own in photos.values() for face in own]),
        vectors=_matrix([vector for own in photos.values() for vector in own.values()]),
        impostors=impostors,
        small_photos=frozenset(face for face, *_, is_small in rows if is_small),
    )


def _matrix(vectors: Collection[bytes]) -> Array:
    return np.frombuffer(b"".join(vectors), np.float32).reshape(len(vectors), -1 if vectors else 0)
