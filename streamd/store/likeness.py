"""Decides whether a stored face may show a person, whichever recognizer embedded it, and also if none did."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from streamd.arrays import Array
from streamd.errors import GalleryError
from streamd.store.faces import MAYBE_THE_SAME, StoredFace

if TYPE_CHECKING:
    from streamd.faces.embedder import Embedder


@dataclass
class Comparable:
    vectors: dict[str, Array]
    """By embedder key. It may be empty."""
    load: Callable[[], StoredFace | None]
    """Reads the crop, which is needed only if no vector will do."""
    threshold: float = MAYBE_THE_SAME
    """The similarity from which this face may be the person's."""


def read_vector(blob: object) -> Array | None:
    """Return a stored vector, or None if it is missing or damaged. It can then be made again from its crop."""
    if not isinstance(blob, bytes) or not blob or len(blob) % 4:
        return None
    vector = np.frombuffer(blob, np.float32)
    return vector if (np.abs(vector) < 2).all() else None


class Likeness:
    """Compares faces with one person's. The default recognizer is loaded only if stored vectors cannot tell."""

    def __init__(self, references: Iterable[Comparable]) -> None:
        self._references = list(references)

    def may_show(self, face: Comparable) -> bool:
        """Return whether the face may be the person's. One with a damaged crop and no usable vector is not."""
        if self._references and not self._similarities(face):
            for each in (*self._references, face):
                self._embed(each)
        return any(similarity >= face.threshold for similarity in self._similarities(face))

    def differs_from(self, faces: Collection[Comparable]) -> bool:
        """Return whether there are faces on both sides, and none of these may be the person's."""
        return bool(self._references and faces) and not any(map(self.may_show, faces))

    def _similarities(self, face: Comparable) -> list[float]:
        return [
            float(vector @ reference.vectors[key])
            for key, vector in face.vectors.items()
            for reference in self._references
            if key in reference.vectors and reference.vectors[key].shape == vector.shape
        ]

    @cached_property
    def _embedder(self) -> "Embedder":
        from streamd.faces.embedder import Embedder
        from streamd.faces.recognizers import chosen_recognizer

        return Embedder(chosen_recognizer(None))

    def _embed(self, face: Comparable) -> None:
        from streamd.faces.embedder import reject_reason_of
        from streamd.faces.quality import MATCHING

        if self._embedder.key in face.vectors or (stored := face.load()) is None:
            return
        try:
            crop = stored.crop()
        except GalleryError:
            return
        # A poor crop is less like its own person, so it gets a lower threshold. A crop of an object does not.
        if not face.vectors and reject_reason_of(crop, MATCHING) not in (None, "not a face"):
            face.threshold = min(face.threshold, self._embedder.calibration.continuity)
        face.vectors[self._embedder.key] = self._embedder.embed([crop])[0]
