"""Compares one view of a face with the gallery."""

from dataclasses import dataclass, field

import numpy as np
from msgspec import Struct

from streamd.arrays import Array
from streamd.events import MARKED_WRONG
from streamd.faces.calibration import UNKNOWN_YAW, Thresholds
from streamd.faces.cohort import Cohort, Embeddings, fisher_z

NOBODY_ENROLLED = "nobody is enrolled"
BELOW_THRESHOLD = "below the threshold"
NEAR_MISS = "just below the threshold"
LOOK_ALIKE = "too like someone else"
TOO_COMMON = "too like many other faces"
OUTSIDE_FACE_SPACE = "unlike any face"
STRANGER_REASONS = (NOBODY_ENROLLED, BELOW_THRESHOLD, MARKED_WRONG)
"""These say that the face is somebody else's. The others say that there is no telling."""


class Match(Struct, frozen=True):
    """The nearest photo. It is a vote for `person` only if there is no `reject_reason`."""

    reject_reason: str | None
    person: str | None = None
    photo: int | None = None
    similarity: float | None = None
    """The cosine between the face and the photo."""
    threshold: float | None = None
    """The cosine that this face and this photo needed."""

    @property
    def lead(self) -> float:
        """The amount by which the similarity exceeds the threshold. It ranks matches."""
        return (self.similarity or 0) - (self.threshold or 1)


@dataclass(frozen=True)
class Index:
    """A gallery's vectors. Each person's photos are consecutive rows."""

    version: int = 0
    people: list[str] = field(default_factory=list)
    starts: Array = field(default_factory=lambda: np.empty(0, int))
    photos: Array = field(default_factory=lambda: np.empty(0, int))
    vectors: Array = field(default_factory=lambda: np.empty((0, 0), np.float32))
    impostors: dict[str, Array] = field(default_factory=dict)
    """For a person, faces that the user has said are not theirs."""
    small_photos: frozenset[int] = frozenset()
    """The photos whose face is under `SMALL_FACE`."""
    yaws: dict[int, float] = field(default_factory=dict)
    """Each photo's yaw in degrees."""
    _located: dict[int, Embeddings] = field(default_factory=dict, init=False, repr=False)
    """The photos that have been nearest so far, with their neighbours in the cohort."""

    def yaw(self, row: int) -> float:
        return self.yaws.get(int(self.photos[row]), UNKNOWN_YAW)

    def match(
        self, face: Embeddings, cohort: Cohort, thresholds: Thresholds, is_small: bool = False, yaw: float = 0
    ) -> Match:
        """Match the one face in `face`. `is_small` says whether it is under `SMALL_FACE`, and `yaw` is in degrees."""
        (vector,) = face.vectors
        if not self.people:
            return Match(NOBODY_ENROLLED)
        if not vector.any():
            return Match(OUTSIDE_FACE_SPACE)
        cosines = self.vectors @ vector
        row = int(cosines.argmax())
        owner = int(np.searchsorted(self.starts, row, "right")) - 1
        person = self.people[owner]
        similarity = float(cosines[row])
        cosines[self.starts[owner] : self.starts[owner + 1] if owner + 1 < len(self.starts) else None] = -1

        if row not in self._located:
            self._located[row] = cohort.locate(self.vectors[row : row + 1])
        photo = self._located[row]
        expected = fisher_z(face.expected(photo)).item()
        if is_small and self.photos[row] in self.small_photos:
            expected += thresholds.small_extra
        turned_extra = thresholds.turned_extra(yaw, self.yaw(row))
        threshold = float(np.tanh(expected + thresholds.name + turned_extra))
        is_common = max(face.commonness().item(), photo.commonness().item()) > thresholds.most_common
        reject_reason = None
        if is_common and similarity >= np.tanh(thresholds.name):  # such a face's own photos fall far short too
            reject_reason = TOO_COMMON
        elif similarity < np.tanh(expected + thresholds.near_miss):
            reject_reason = BELOW_THRESHOLD
        elif person in self.impostors and (self.impostors[person] @ vector).max() > similarity - thresholds.margin:
            reject_reason = MARKED_WRONG
        elif is_common or similarity < threshold:
            reject_reason = NEAR_MISS
        elif cosines.max() > similarity - thresholds.margin:
            reject_reason = LOOK_ALIKE
        return Match(
            reject_reason, person=person, photo=int(self.photos[row]), similarity=similarity, threshold=threshold
        )
