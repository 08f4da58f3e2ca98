"""Whether a track still shows the person it began with."""

from collections import deque
from enum import Enum, auto

from streamd.arrays import Array
from streamd.faces.calibration import Thresholds

_FAILURES, _FAILING_FOR = 4, 2.0


class Kinship(Enum):
    SAME = auto()
    UNSURE = auto()
    OTHER = auto()


class Continuity:
    """After an occlusion, a crossing or a sudden change of looks, a view has to show that it is the same person."""

    def __init__(self) -> None:
        self.doubted: float | None = None
        self.views_in_doubt = 0
        self._vectors: deque[Array] = deque(maxlen=8)
        self._failures: list[float] = []

    def judge(self, vector: Array, taken: float, vouched: bool, named: bool, thresholds: Thresholds) -> Kinship:
        """Of a view `taken` at some time. It is `vouched` for if it votes for the track's name."""
        kinship = max((float(vector @ earlier) for earlier in self._vectors), default=1)
        if self.doubted is None:
            if kinship < thresholds.continuity and not vouched:
                self.doubted = taken
                return Kinship.UNSURE
        elif vouched or kinship >= thresholds.name:
            self.views_in_doubt += 1
            self._failures = []
            if taken >= self.doubted:  # a view from before the doubt cannot lift it
                self.lift()
        else:
            self.views_in_doubt += 1
            self._failures.append(taken)
            given_up = len(self._failures) >= _FAILURES and taken - self._failures[0] >= _FAILING_FOR
            if kinship < thresholds.continuity or (named and given_up):
                return Kinship.OTHER
            if named:
                return Kinship.UNSURE
            self.lift()  # there is no name to protect, so the track goes on with this view
            self._vectors.append(vector)
            return Kinship.UNSURE
        self._vectors.append(vector)
        return Kinship.SAME

    def lift(self) -> None:
        self.doubted, self.views_in_doubt, self._failures = None, 0, []
