"""Compares one view of a face with the gallery."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from msgspec import Struct

from streamd.arrays import Array
from streamd.events import MARKED_WRONG
from streamd.faces.calibration import UNKNOWN_YAW, Calibration, Thresholds
from streamd.faces.cohort import Cohort, Embeddings, fisher_z, unit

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
    """The cosine that this face and this photo needed. It is lower if the face matches the person's mean."""

    @property
    def lead(self) -> float:
        """The amount by which the similarity exceeds the threshold. It ranks matches."""
        return (self.similarity or 0) - (self.threshold or 1)


@dataclass(frozen=True, kw_only=True)
class _Target:
    """A photo, or the mean of a person's photos."""

    embedding: Embeddings
    is_small: bool
    yaw: float

    def cosines_needed(
        self, face: Embeddings, thresholds: Thresholds, is_small: bool, yaw: float, extra: float = 0
    ) -> tuple[float, float]:
        """Return the cosines that a face needs for a near miss and for a vote. `extra` is added to both scores."""
        expected = fisher_z(face.expected(self.embedding)).item() + extra
        if is_small and self.is_small:
            expected += thresholds.small_extra
        vote = thresholds.name + thresholds.turned_extra(yaw, self.yaw)
        return float(np.tanh(expected + thresholds.near_miss)), float(np.tanh(expected + vote))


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
    _photos: dict[int, _Target] = field(default_factory=dict, init=False, repr=False)
    """The photos that have been nearest so far, by row."""
    _means: dict[int, _Target] = field(default_factory=dict, init=False, repr=False)
    """The means that have been needed so far, by the person's place in `people`."""

    def yaw(self, row: int) -> float:
        return self.yaws.get(int(self.photos[row]), UNKNOWN_YAW)

    def thresholds(self, calibration: Calibration, stranger_rate: float, single_view: bool) -> Thresholds:
        return calibration.thresholds(stranger_rate, len(self.photos), single_view, self._people_with_means)

    @cached_property
    def _people_with_means(self) -> int:
        return int((np.diff(self.starts, append=len(self.photos)) > 1).sum())

    def _target(self, rows: range, cohort: Cohort) -> _Target:
        """Return the mean of some photos. It counts as small or turned if any of them is, which is the safe side."""
        return _Target(
            embedding=cohort.locate(unit(self.vectors[rows].sum(0, keepdims=True))),
            is_small=not self.small_photos.isdisjoint(self.photos[rows].tolist()),
            yaw=max(abs(self.yaw(row)) for row in rows),
        )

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
        own = range(self.starts[owner], self.starts[owner + 1] if owner + 1 < len(self.starts) else len(cosines))
        cosines[own.start : own.stop] = -1

        if row not in self._photos:
            self._photos[row] = self._target(range(row, row + 1), cohort)
        photo = self._photos[row]
        near_miss, threshold = photo.cosines_needed(face, thresholds, is_small, yaw)
        if thresholds.mean_extra is not None and len(own) > 1 and near_miss <= similarity < threshold:
            # A mean has less of each photo's light and pose, so it can match a face that no one photo does.
            if owner not in self._means:
                self._means[owner] = self._target(own, cohort)
            mean = self._means[owner]
            needed = mean.cosines_needed(face, thresholds, is_small, yaw, thresholds.mean_extra)[1]
            lead = (mean.embedding.vectors @ vector).item() - needed
            if lead >= 0 and mean.embedding.commonness().item() <= thresholds.most_common:
                threshold = similarity - lead
        is_common = max(face.commonness().item(), photo.embedding.commonness().item()) > thresholds.most_common
        reject_reason = None
        if is_common and similarity >= np.tanh(thresholds.name):  # such a face's own photos fall far short too
            reject_reason = TOO_COMMON
        elif similarity < near_miss:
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
