"""The embedded views of one track, and the person whom they agree on."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from msgspec import structs

from streamd.events import MARKED_WRONG
from streamd.faces.calibration import Thresholds, votes_needed
from streamd.faces.cohort import Embeddings
from streamd.faces.matching import STRANGER_REASONS, Match
from streamd.faces.quality import Appearance

_MOST_VIEWS = 24
_COMPARABLE = 0.75
"""A miss counts against votes if its view has at least this share of their quality."""
_MISSES_TO_WITHDRAW = 4


@dataclass(frozen=True, kw_only=True, eq=False)
class View:
    """One embedded crop of a track's face."""

    time: float
    appearance: Appearance
    quality: float
    usable: bool
    """Whether it passed the quality gate. One that did not can confirm a track's name, but never votes."""
    yaw: float = 0
    """Degrees by which the face is turned to the side."""
    embedding: Embeddings
    match: Match
    thresholds: Thresholds
    gallery_version: int

    @property
    def vote(self) -> str | None:
        """The person whom this view votes for."""
        return None if self.match.reject_reason else self.match.person

    def without(self, ruled_out: set[str]) -> "View":
        """Return this view, with no vote for anyone whom the user has said that it is not."""
        if self.match.person not in ruled_out:
            return self
        return replace(self, match=structs.replace(self.match, reject_reason=MARKED_WRONG))

    def allows(self, person: str | None) -> bool:
        """Return whether this view votes for that person, or nearly does."""
        return self.match.person == person and self.match.reject_reason not in STRANGER_REASONS


class Votes:
    def __init__(self) -> None:
        self.views: list[View] = []

    def add(self, view: View) -> None:
        self.views.append(view)
        if len(self.views) > _MOST_VIEWS:
            self.views.remove(min(self.views[: _MOST_VIEWS // 2], key=lambda old: old.quality))

    def discard(self, is_outdated: Callable[[Match], bool]) -> None:
        self.views = [view for view in self.views if not is_outdated(view.match)]

    def winner(self) -> Match | None:
        """Return the best match of the person whom the views agree on, if there is one."""
        ranking = self._counts().most_common(2)
        if not ranking or ranking[0][1] < 2 or (len(ranking) > 1 and 3 * ranking[1][1] > ranking[0][1]):
            return None
        person = ranking[0][0]
        comparable = self._comparable(person)
        if sum(view.vote == person for view in comparable) < votes_needed(len(comparable)):
            return None
        return max((view.match for view in self.views if view.vote == person), key=lambda match: match.lead)

    def contradict(self, person: str) -> bool:
        """Return whether two views vote for someone else, or the latest good views all miss this person."""
        if any(count > 1 and other != person for other, count in self._counts().items()):
            return True
        latest = self.views[-_MISSES_TO_WITHDRAW:]
        comparable = self._comparable(person)
        return sum(view in comparable and not view.allows(person) for view in latest) == _MISSES_TO_WITHDRAW

    def show_a_stranger(self) -> bool:
        """Return whether more than three in four views are far from everyone who is enrolled."""
        return 4 * sum(view.match.reject_reason in STRANGER_REASONS for view in self.views) > 3 * len(self.views)

    def nearest(self) -> Match | None:
        return max((view.match for view in self.views), key=lambda match: match.lead, default=None)

    def _counts(self) -> Counter[str]:
        return Counter(view.vote for view in self.views if view.vote)

    def _comparable(self, person: str) -> list[View]:
        """Return the views that are about as good as this person's second best vote."""
        best = sorted(view.quality for view in self.views if view.vote == person)[-2:]
        return [view for view in self.views if view.quality >= _COMPARABLE * min(best, default=0)]
