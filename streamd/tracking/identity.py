"""Who a track is: when to look again, what the views say, and when to say it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from math import inf

from msgspec.structs import replace

from streamd.arrays import Array
from streamd.events import Status
from streamd.faces.calibration import Thresholds
from streamd.faces.matching import BELOW_THRESHOLD, MARKED_WRONG, NOBODY_ENROLLED, Match
from streamd.faces.quality import Look
from streamd.tracking.ballot import Ballot, View
from streamd.tracking.continuity import Continuity, Kinship

NO_AGREEMENT = "the views do not agree"
TOO_FEW_VIEWS = "too few views"
_FIRST_VIEWS = 3
_QUICKLY, _UNNAMED_AGAIN, _NAMED_AGAIN = 0.09, 0.6, 2.0
_BETTER, _NEW_LIKENESS = 1.2, 0.85
_UNKNOWN_AFTER, _UNCLEAR_AFTER, _LONGEST_APPROACH = 2.0, 5.0, 15.0


@dataclass(frozen=True)
class Verdict:
    status: Status
    match: Match | None
    reason: str | None


class Identity:
    def __init__(self, born: float, single_view: bool = False) -> None:
        self.named: Match | None = None
        self.announced: Verdict | None = None
        self.objections: Counter[str] = Counter()
        self.last_asked = -inf
        self._born, self._single_view = born, single_view
        self._ballot, self._continuity = Ballot(), Continuity()
        self._asked_look: Look | None = None
        self._ruled_out: set[str] = set()
        self._best_merit, self._first_view, self._version = 0.0, inf, -1

    @property
    def shown(self) -> Match | None:
        """The name to put on the face now: none while someone else may have taken its place."""
        return self.named if self._continuity.doubted is None else None

    def doubt(self, now: float) -> None:
        if self._asked_look is not None:  # a view may still be out, so this holds even before one has counted
            self._continuity.doubted = now

    def is_hungry(self, version: int) -> bool:
        """Whether any usable view will do, be it no better and no different."""
        if self._single_view:
            return self._asked_look is None
        if self._continuity.doubted is not None and self.named:
            return self._continuity.views_in_doubt < _FIRST_VIEWS
        return version > self._version or (self.named is None and len(self._ballot.views) < _FIRST_VIEWS)

    def wants(self, look: Look, merit: float, now: float, version: int) -> bool:
        waited, views = now - self.last_asked, self._ballot.views
        if self._asked_look is None or waited < _QUICKLY:
            return self._asked_look is None
        if self.is_hungry(version):
            return version <= self._version or waited >= _UNNAMED_AGAIN  # workers may lag behind the gallery
        if self._continuity.doubted is not None:
            return waited >= _UNNAMED_AGAIN
        if self.named is None and merit > _BETTER * self._best_merit:
            return True
        if self.named is None and views[-1].match.objection is None and views[-2].match.objection:
            return True  # a first vote deserves a second opinion at once
        pause = _NAMED_AGAIN if self.named else _UNNAMED_AGAIN * (1 + len(views) // 8)
        return waited >= pause and look.likeness(self._asked_look) < _NEW_LIKENESS

    def asked(self, look: Look, merit: float, now: float) -> None:
        self.last_asked, self._asked_look, self._best_merit = now, look, max(merit, self._best_merit)

    def weigh(self, view: View, vector: Array, taken: float, thresholds: Thresholds, version: int) -> Kinship:
        """Count a view that was `taken` at some time, unless it may be of someone else."""
        match, kinship = view.match, Kinship.SAME
        if vector.any():
            vouched = self.named is not None and match.objection is None and match.person == self.named.person
            kinship = self._continuity.judge(vector, taken, vouched, self.named is not None, thresholds)
        elif self._continuity.doubted is not None and self.named:
            self._continuity.views_in_doubt += 1
            return Kinship.UNSURE
        if kinship is Kinship.LIKELY:
            self._ballot.drop_votes()  # they may be for someone who has left; misses still count
        elif kinship is not Kinship.SAME:
            return kinship
        self._count(view, taken, version)
        return Kinship.SAME

    def count_unmatched(self, merit: float, taken: float, version: int) -> None:
        """A view that was not embedded, since there is nobody to compare it with."""
        self._continuity.lift()
        self._count(View(merit, Match(NOBODY_ENROLLED)), taken, version)

    def _count(self, view: View, taken: float, version: int) -> None:
        if version != self._version:
            self._version, self._ballot = version, Ballot()
        if view.match.person in self._ruled_out:
            view = View(view.merit, replace(view.match, objection=MARKED_WRONG))
        self._first_view = min(self._first_view, taken)
        self._ballot.add(view)
        if self._single_view:
            self.named = None if view.match.objection else view.match
        elif self.named is None:
            self.named = self._ballot.winner()
        elif view.match.objection == MARKED_WRONG or any(
            votes > 1 and person != self.named.person for person, votes in self._ballot.votes().items()
        ):
            self.named = None

    def forget(self, person: str) -> None:
        self._ballot.views = [view for view in self._ballot.views if view.match.person != person]
        if self.named and self.named.person == person:
            self.named = None

    def forget_photos(self, photos: Collection[int]) -> None:
        self._ballot.views = [view for view in self._ballot.views if view.match.photo not in photos]
        if self.named and self.named.photo in photos:
            self.named = self._ballot.winner()

    def rule_out(self, person: str) -> None:
        self._ruled_out.add(person)
        self.forget(person)

    def news(self, now: float, approaching: bool, ending: bool = False) -> Verdict | None:
        """A verdict to publish, if there is a new one. `unknown` and `unclear` are not repeated."""
        verdict, before = self._verdict(), self.announced
        patience = _LONGEST_APPROACH if approaching else _UNKNOWN_AFTER
        waited = len(self._ballot.views) >= _FIRST_VIEWS and now - self._first_view >= patience
        if verdict.status == "known" or (before and before.status == "known"):
            due = _person(verdict) != _person(before)
        elif verdict.status == "unknown":
            due = (before is None or before.status == "unclear") and (ending or waited)
        else:
            due = before is None and (ending or (now - self._born >= _UNCLEAR_AFTER and not approaching))
        if due:
            self.announced = verdict
        return verdict if due else None

    def _verdict(self) -> Verdict:
        if self.named:
            return Verdict("known", self.named, None)
        nearest = self._ballot.nearest()
        if nearest is None:
            return Verdict(
                "unclear", None, max(self.objections, key=self.objections.__getitem__, default=TOO_FEW_VIEWS)
            )
        if nearest.objection is None:
            few = len(self._ballot.views) < _FIRST_VIEWS
            return Verdict("unclear" if few else "unknown", nearest, TOO_FEW_VIEWS if few else NO_AGREEMENT)
        stranger = nearest.objection in (BELOW_THRESHOLD, NOBODY_ENROLLED, MARKED_WRONG)
        return Verdict("unknown" if stranger else "unclear", nearest, nearest.objection)


def _person(verdict: Verdict | None) -> str | None:
    return verdict.match.person if verdict and verdict.match and verdict.status == "known" else None
