"""Builds the index that faces are matched against from the gallery, and embeds the crops that lack a vector."""

import hashlib
import logging
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import compress
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from msgspec import Struct, msgpack
from msgspec.structs import replace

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
    from streamd.faces.crops import FaceCrop
    from streamd.faces.embedder import Embedder

log = logging.getLogger(__name__)

_BATCH = 50
_AREA = """CASE WHEN json_valid(CAST(box AS TEXT))
           THEN json_extract(CAST(box AS TEXT), '$[2]') * json_extract(CAST(box AS TEXT), '$[3]') END"""
# A face's yaw is cached beside its vector, under a key of its own. It is a number, so `read_vector` passes it over.
_STORE_YAW = "INSERT OR REPLACE INTO vectors SELECT id, 'yaw-' || ?, ? FROM faces WHERE id = ?"
_YAW = "(SELECT vector FROM vectors WHERE face = id AND embedder = 'yaw-' || :key AND typeof(vector) = 'real')"
_VECTORS = f"""SELECT id, person, role, vector, {_AREA}, {_YAW}
               FROM faces LEFT JOIN vectors ON face = id AND embedder = :key WHERE person IS NOT NULL ORDER BY person"""
OnDamage: TypeAlias = Callable[[str], None]
"""It is called with a message for each face that is left out because its crop is damaged."""


class Row(Struct, array_like=True, kw_only=True):
    """What the index needs of one face. `vector` and `yaw` are None until they have been found from its crop."""

    face: int
    person: str
    role: str
    vector: bytes | None
    is_small: bool
    yaw: float | None


class GalleryExtract(Struct):
    """What another host needs to build the index: no names, and crops only where there is no vector."""

    version: int
    rows: list[Row]
    unembedded: list[StoredFace]

    @classmethod
    def of(cls, gallery: Gallery, embedder_key: str) -> "GalleryExtract":
        version, rows = _read(gallery, embedder_key)
        missing = [row.face for row in rows if row.vector is None]
        return cls(
            version=version, rows=rows, unembedded=[face for batch in _batches(gallery, missing) for face in batch]
        )

    def index(self, embedder: "Embedder", embedded: dict[bytes, bytes], on_damage: OnDamage = log.warning) -> Index:
        """Build the index. `embedded` caches vectors and yaws from call to call, by their crops' digests."""
        rows = {row.face: row for row in self.rows}
        before = dict(embedded)
        embedded.clear()
        for face in self.unembedded:
            digest = hashlib.sha256(face.jpeg).digest()
            if digest in before:
                known = msgpack.decode(before[digest], type=Row)
            else:
                known = _completed(rows[face.id], face, embedder, on_damage)
            if known.vector:
                embedded[digest] = msgpack.encode(known)
                rows[face.id] = replace(rows[face.id], vector=known.vector, yaw=known.yaw)
        return _assemble(self.version, rows.values())


def load_index(gallery: Gallery, embedder: "Embedder", on_damage: OnDamage = log.warning) -> Index:
    """Faces that this embedder has not seen are embedded now, and kept for next time if the file allows."""
    version, stored = _read(gallery, embedder.key)
    if (unembedded := sum(row.vector is None for row in stored)) > _BATCH:
        log.info("embedding %d enrolled faces with %s; this happens once", unembedded, embedder.name)
    rows = {row.face: row for row in stored}
    for faces in _batches(gallery, [row.face for row in stored if row.vector is None or row.yaw is None]):
        completed = [_completed(rows[face.id], face, embedder, on_damage) for face in faces]
        fresh = [row for row in completed if row != rows[row.face]]
        rows.update((row.face, row) for row in fresh)
        if fresh:
            vectors = [(row.face, np.frombuffer(row.vector, np.float32)) for row in fresh if row.vector]
            with suppress(GalleryError), gallery.transaction(write=True) as db:
                store_vectors(db, embedder.key, vectors)
                db.executemany(_STORE_YAW, [(embedder.key, row.yaw, row.face) for row in fresh])
    return _assemble(version, rows.values())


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
        if vector is None and (crop := _decoded(face, log.warning)):
            (vector,) = embedder.embed([crop])
        if vector is not None:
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


def _decoded(face: StoredFace, on_damage: OnDamage) -> "FaceCrop | None":
    try:
        return face.crop()
    except GalleryError as error:
        on_damage(f"{error} and is not used; `streamd people list NAME` shows whose it is, and how to delete it")
        return None


def _completed(row: Row, face: StoredFace, embedder: "Embedder", on_damage: OnDamage) -> Row:
    """Return the row with its vector and its yaw, or unchanged if the crop is damaged."""
    if row.vector:
        with suppress(GalleryError):
            return replace(row, yaw=embedder.yaw(face.crop()))
    elif crop := _decoded(face, on_damage):
        (vector,), (yaw,) = embedder.embed_with_yaws([crop])
        return replace(row, vector=vector.tobytes(), yaw=yaw)
    return row


def _read(gallery: Gallery, embedder_key: str) -> tuple[int, list[Row]]:
    """Return the gallery's version and its rows. A damaged vector is left out of its row."""
    with gallery.transaction() as db:
        version = version_in(db)
        stored = [row for row in db.execute(_VECTORS, {"key": embedder_key}) if is_pet(row[1]) == gallery.pets]
    usable = {face: blob for face, _, _, blob, *_ in stored if read_vector(blob) is not None}
    lengths = Counter(map(len, usable.values()))
    length = max(lengths, key=lambda length: (lengths[length], length), default=0)
    usable = {face: blob for face, blob in usable.items() if len(blob) == length}
    return version, [
        Row(face=face, person=person, role=role, vector=usable.get(face), is_small=(area or 0) < SMALL_FACE**2, yaw=yaw)
        for face, person, role, _, area, yaw in stored
    ]


def _batches(gallery: Gallery, wanted: list[int]) -> Iterator[list[StoredFace]]:
    for start in range(0, len(wanted), _BATCH):
        query = """SELECT CAST(jpeg AS BLOB), CAST(box AS TEXT), '', 0.0, id FROM faces
                   WHERE id IN (SELECT value FROM json_each(?))"""
        with gallery.transaction() as db:
            faces = [StoredFace(*row) for row in db.execute(query, (str(wanted[start : start + _BATCH]),))]
        yield faces


def _assemble(version: int, rows: Collection[Row]) -> Index:
    photos: dict[str, dict[int, bytes]] = {}
    marks: dict[str, dict[int, bytes]] = {}
    for row in rows:
        if row.vector:
            (marks if row.role == "impostor" else photos).setdefault(row.person, {})[row.face] = row.vector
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
        small_photos=frozenset(row.face for row in rows if row.is_small),
        yaws={row.face: row.yaw for row in rows if row.yaw is not None},
    )


def _matrix(vectors: Collection[bytes]) -> Array:
    return np.frombuffer(b"".join(vectors), np.float32).reshape(len(vectors), -1 if vectors else 0)
