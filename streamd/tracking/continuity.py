"""Whether a track still shows the person it began with."""

from collections import deque
from enum import Enum, auto

from streamd.arrays import Array
from streamd.faces.calibration import Thresholds

_OTHER_VIEWS, _OTHER_FOR = 3, 0.15
_FAILURES, _FAILING_FOR = 5, 3.0


class Kinship(Enum):
    SAME = auto()
    LIKELY = auto()
    """Not shown to be the same, but there is no name to protect."""
    UNSURE = auto()
    OTHER = auto()


class Continuity:
    """After an occlusion, a crossing or a sudden change of looks, a view has to show that it is the same person.

    A hand or a turn of the head also spoils a view, so it takes several that are like each other, and
    unlike the track, to show that it is someone else.
    """

    def __init__(self) -> None:
        self.doubted: float | None = None
        self.views_in_doubt = 0
        self._vectors: deque[Array] = deque(maxlen=16)
        self._strangers: list[tuple[float, Array, float]] = []

    def judge(self, vector: Array, taken: float, vouched: bool, named: bool, thresholds: Thresholds) -> Kinship:
        """Of a view `taken` at some time. It is `vouched` for if it votes for the track's name."""
        kinship = max((float(vector @ earlier) for earlier in self._vectors), default=1)
        if self.doubted is None and kinship < thresholds.continuity and not vouched:
            self.doubted = taken
        if self.doubted is None or vouched or kinship >= thresholds.name:
            verdict = Kinship.SAME
        elif named or kinship < thresholds.continuity:
            verdict = self._weigh_stranger(vector, taken, kinship, thresholds)
        else:
            verdict = Kinship.LIKELY
        self.views_in_doubt += self.doubted is not None
        if verdict in (Kinship.SAME, Kinship.LIKELY):
            self._vectors.append(vector)
            self._strangers = []
            if self.doubted is not None and taken >= self.doubted:  # a view from before the doubt cannot lift it
                self.lift()
        return verdict

    def lift(self) -> None:
        self.doubted, self.views_in_doubt, self._strangers = None, 0, []

    def _weigh_stranger(self, vector: Array, taken: float, kinship: float, thresholds: Thresholds) -> Kinship:
        if self._strangers and float(vector @ self._strangers[-1][1]) < thresholds.name:
            self._strangers = []
        self._strangers.append((taken, vector, kinship))
        count, lasted = len(self._strangers), taken - self._strangers[0][0]
        unlike = all(score < thresholds.continuity for _, _, score in self._strangers[-_OTHER_VIEWS:])
        if (unlike and count >= _OTHER_VIEWS and lasted >= _OTHER_FOR) or (
            count >= _FAILURES and lasted >= _FAILING_FOR
        ):
            return Kinship.OTHER
        return Kinship.UNSURE
