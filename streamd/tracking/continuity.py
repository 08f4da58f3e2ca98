"""Decides whether a track still shows the person whom it began with."""

from enum import Enum, auto
from math import inf

from streamd.faces.cohort import Embeddings
from streamd.tracking.votes import View

_REFERENCES = 5
_BETTER_REFERENCE = 1.2
_NEWCOMER_AFTER = 0.33
"""Seconds. A hand or a turn of the head spoils a view too, but seldom spoils several in the same way."""
_SLOW_CAMERA = 0.9
"""Seconds between frames. At such a rate one view has to do, since a passer-by gives no second."""


class SamePerson(Enum):
    YES = auto()
    UNDECIDED = auto()
    NO = auto()


class Continuity:
    """Compares each view with a few references, which are the track's first or best views.

    They are not simply the latest views, or a dissolve would lead from one person to another in small steps.
    """

    def __init__(self) -> None:
        self.misfits: list[View] = []
        """The latest good views, if they fit each other and not the track."""
        self._references: list[View] = []
        self._last_fit = -inf

    def judge(self, view: View, doubted: float | None) -> SamePerson:
        """`doubted` is when someone else may last have taken the face's place."""
        verdict = self._compare(view, is_doubted=doubted is not None and doubted > self._last_fit)
        if view.usable and verdict is not SamePerson.YES:
            if self.misfits and _score(view, self.misfits[-1:]) >= view.thresholds.same_track:
                verdict = SamePerson.NO
            else:
                self.misfits = []
            if verdict is SamePerson.NO:
                self.misfits.append(view)
        elif verdict is SamePerson.YES:
            self.misfits = []
            self._last_fit = view.time
            if view.usable:
                self._remember(view)
        return verdict

    def shows_newcomer(self, frame_interval: float) -> bool:
        """Return whether the misfits are enough to start a track of their own."""
        if not self.misfits:
            return False
        return frame_interval >= _SLOW_CAMERA or self.misfits[-1].time - self.misfits[0].time >= _NEWCOMER_AFTER

    def _compare(self, view: View, is_doubted: bool) -> SamePerson:
        if not view.embedding.vectors.any():  # the recognizer has declined to judge it
            return SamePerson.UNDECIDED
        if not self._references:
            return SamePerson.YES
        if view.vote and 2 * sum(reference.allows(view.vote) for reference in self._references) > len(self._references):
            return SamePerson.YES
        names = {reference.vote for reference in self._references} - {None}
        if view.vote and names and view.vote not in names:  # Halfway through a dissolve, the score is still high.
            return SamePerson.NO
        score = _score(view, self._references)
        if score >= view.thresholds.same_track:
            return SamePerson.YES
        if score < view.thresholds.surely_other_track:
            return SamePerson.NO
        # An awkward pose also gives a low score. So without a name at stake, the track gets the benefit of the doubt.
        gallery_disagrees = not any(map(view.allows, names)) if names else view.vote is not None
        is_unlike = is_doubted or score < view.thresholds.other_track
        return SamePerson.NO if gallery_disagrees and is_unlike else SamePerson.UNDECIDED

    def _remember(self, view: View) -> None:
        if len(self._references) == _REFERENCES:
            worst = min(self._references, key=lambda reference: reference.quality)
            if view.quality < _BETTER_REFERENCE * worst.quality:
                return
            self._references.remove(worst)
        self._references.append(view)


def _score(view: View, others: list[View]) -> float:
    return view.embedding.median_score(Embeddings.joined([other.embedding for other in others]))
