"""The gallery as vectors for one embedder."""

import logging
from contextlib import suppress
from typing import TYPE_CHECKING

import numpy as np

from streamd.errors import GalleryError
from streamd.faces.matching import Index
from streamd.store.database import transaction
from streamd.store.gallery import Gallery, StoredFace, store_vectors, version_in

if TYPE_CHECKING:
    from streamd.faces.embedder import Embedder

log = logging.getLogger(__name__)

_BATCH = 50
_VECTORS = """SELECT id, person, role, vector FROM faces LEFT JOIN vectors ON face = id AND embedder = ?
              WHERE person IS NOT NULL ORDER BY person"""


def load_index(gallery: Gallery, embedder: "Embedder") -> Index:
    """Faces that this embedder has not seen are embedded now, and kept for next time if the file allows."""
    with transaction(gallery.path) as db:
        version, rows = version_in(db), db.execute(_VECTORS, (embedder.key,)).fetchall()
    missing = [face for face, _, _, vector in rows if vector is None]
    if len(missing) > _BATCH:
        log.info("embedding %d enrolled faces with %s; this happens once", len(missing), embedder.name)
    fresh: dict[int, bytes] = {}
    for at in range(0, len(missing), _BATCH):
        ids = missing[at : at + _BATCH]
        query = f"SELECT jpeg, box, origin, added, id FROM faces WHERE id IN ({','.join('?' * len(ids))})"
        with transaction(gallery.path) as db:
            faces = [StoredFace(*row) for row in db.execute(query, ids)]
        vectors = [(face.id, embedder.embed([face.crop()])[0]) for face in faces]
        fresh.update((face, vector.tobytes()) for face, vector in vectors)
        with suppress(GalleryError), transaction(gallery.path, write=True) as db:
            store_vectors(db, embedder.key, vectors)

    starts: dict[str, int] = {}
    photos: list[int] = []
    packed = []
    impostors: dict[str, list[bytes]] = {}
    for face, person, role, stored in rows:
        vector = stored or fresh.get(face)
        if vector and role == "impostor":
            impostors.setdefault(person, []).append(vector)
        elif vector:
            starts.setdefault(person, len(photos))
            photos.append(face)
            packed.append(vector)

    def matrix(vectors: list[bytes]) -> np.ndarray:
        return np.frombuffer(b"".join(vectors), np.float32).reshape(len(vectors), -1 if vectors else 0)

    others = {person: matrix(vectors) for person, vectors in impostors.items()}
    return Index(version, list(starts), np.array(list(starts.values())), np.array(photos), matrix(packed), others)
