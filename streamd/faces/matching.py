"""Who one view of a face looks like."""

from dataclasses import dataclass, field

import numpy as np
from msgspec import Struct

from streamd.arrays import Array
from streamd.faces.calibration import Thresholds

NOBODY_ENROLLED = "nobody is enrolled"
BELOW_THRESHOLD = "below the threshold"
LOOK_ALIKE = "too like someone else"
MARKED_WRONG = "marked as wrong"
OUTSIDE_FACE_SPACE = "unlike any face"


class Match(Struct, frozen=True):
    """The nearest photo. It is a vote for `person` only if there is no `objection`."""

    objection: str | None
    person: str | None = None
    photo: int | None = None
    similarity: float | None = None
    threshold: float | None = None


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

    def match(self, vector: Array, thresholds: Thresholds) -> Match:
        if not self.people:
            return Match(NOBODY_ENROLLED)
        if not vector.any():
            return Match(OUTSIDE_FACE_SPACE)
        scores = self.vectors @ vector
        row = int(scores.argmax())
        owner = int(np.searchsorted(self.starts, row, "right")) - 1
        person, similarity = self.people[owner], float(scores[row])
        scores[self.starts[owner] : self.starts[owner + 1] if owner + 1 < len(self.starts) else None] = -1
        objection = None
        if similarity < thresholds.name:
            objection = BELOW_THRESHOLD
        elif scores.max() > similarity - thresholds.margin:
            objection = LOOK_ALIKE
        elif person in self.impostors and (self.impostors[person] @ vector).max() > similarity - thresholds.margin:
            objection = MARKED_WRONG
        return Match(objection, person, int(self.photos[row]), similarity, thresholds.name)
