"""Decides who a track is, when to embed another view of it, and when to say so.

A name is given when the views agree on it. It stands only while recent views support it.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from math import inf

from streamd.events import MARKED_WRONG, TOO_FEW_VIEWS, Status
from streamd.faces.matching import STRANGER_REASONS, Match
from streamd.faces.quality import Appearance
from streamd.tracking.continuity import Continuity, SamePerson
from streamd.tracking.votes import View, Votes

NO_AGREEMENT = "the views do not agree"
OUTRANKED = "another face matches better"

_FIRST_VIEWS = 3
_QUICK_TRIES = 4
"""This many views in a row may fail to settle a doubt before further ones are taken at the usual pace."""
_QUICKLY = 0.09
"""Seconds. Two views that are closer in time say no more than one."""
_PAUSES = ((0.6, 0.38), (0.95, 0.78))
"""If a face's likeness to its last view is under the first figure, the next view is due after so many seconds."""
_STRANGERS_PAUSES = ((0.85, 1.2),)
_DOUBTED_STRANGERS_PAUSES = ((0.95, 0.78),)
"""The same for a face that is far from everyone enrolled, and for such a face that someone may have replaced."""
_GRACE = 0.3
"""Seconds for which a name is still shown after a view to support it was due."""
_REPLACED_AFTER = 1.5
"""Seconds after a possible swap. If no view has confirmed the name by then, the face counts as a newcomer's."""
_BETTER_VIEW = 1.2
_GOOD_VIEW = 0.5
"""In a view of lower quality, such as from far away, an enrolled person too may be unlike their photos."""
_UNKNOWN_AFTER = 2.0
_UNCLEAR_AFTER = 5.0
_LONGEST_APPROACH = 15.0


class Need(IntEnum):
    """Why a track wants a view embedded. In a crowd the lower ones go first, so that each face is finished in turn."""

    DOUBT = auto()
    SECOND_VOTE = auto()
    CHECK_NAME = auto()
    FIRST_VIEW = auto()
    MORE_VIEWS = auto()


@dataclass(frozen=True, kw_only=True)
class Verdict:
    status: Status
    match: Match | None
    reason: str | None = None

    @property
    def person(self) -> str | None:
        return self.match.person if self.match and self.status == "known" else None


class Identity:
    """With `single_view`, the track is a face in a photo, and its one view decides."""

    def __init__(self, born: float, single_view: bool = False) -> None:
        self.announced: Verdict | None = None
        self.reject_reasons: Counter[str] = Counter()
        """Why views failed the quality gate."""
        self.last_asked = -inf
        self._born = born
        self._single_view = single_view
        self._votes = Votes()
        self._continuity = Continuity()
        self._winner: Match | None = None
        self._supported: tuple[float, Appearance] | None = None
        """The time and appearance of the last view that supported the winner."""
        self._doubted: float | None = None
        self._swapped: float | None = None
        """When someone else may first have taken the face's place, if no view since has shown otherwise."""
        self._last_misfit: View | None = None
        self._failed_tries = 0
        self._asked_appearance: Appearance | None = None
        self._best_quality = 0.0
        self._first_view = inf
        self._gallery_version = -1
        self._ruled_out: set[str] = set()
        self._rival_leads: dict[str, float] = {}

    @property
    def named(self) -> Match | None:
        """The match that names this track, unless a face that was seen beside it matches that person better."""
        winner = self._winner
        return winner if winner and winner.lead > self._rival_leads.get(str(winner.person), -inf) else None

    @property
    def shown(self) -> Match | None:
        """The name to put on the face now. There is none while someone else may have taken its place."""
        return self.named if self._doubted is None else None

    @property
    def is_surely_stranger(self) -> bool:
        """Whether this is one person, who is far from everyone enrolled even in a good view."""
        return self._is_stranger and self._best_quality >= _GOOD_VIEW and not self._continuity.misfits

    def observe(self, appearance: Appearance, swappable: bool, now: float) -> None:
        """Doubt the name if someone else may have taken the face's place, or if a view to support it is overdue."""
        if self._asked_appearance is None:
            return
        if swappable or self._is_support_overdue(appearance, now):
            self._doubted = now
        if swappable and self._winner and self._swapped is None:
            self._swapped = now

    def needs_view(self, gallery_version: int) -> Need | None:
        """Return why any good view is wanted soon, even one that looks like the last."""
        views = self._votes.views
        if self._asked_appearance is None:
            return Need.FIRST_VIEW
        if self._single_view:
            return None
        if self._continuity.misfits or (self._is_name_in_doubt and self._failed_tries < _QUICK_TRIES):
            return Need.DOUBT
        if self._failed_tries >= _QUICK_TRIES or (self._winner and gallery_version <= self._gallery_version):
            return None
        if views and views[-1].vote and not (len(views) > 1 and views[-2].vote) and not self._winner:
            return Need.SECOND_VOTE
        if self._winner:
            return Need.CHECK_NAME
        return Need.MORE_VIEWS if len(views) < _FIRST_VIEWS or gallery_version > self._gallery_version else None

    def wants(
        self, appearance: Appearance, quality: float, usable: bool, now: float, gallery_version: int
    ) -> Need | None:
        """Return why this view should be embedded, if it should."""
        waited = now - self.last_asked
        need = self.needs_view(gallery_version)
        if waited <= 0 or not (usable or self._winner):
            return None
        if self._asked_appearance is None or (self._is_name_in_doubt and not self._failed_tries):
            return need
        if waited < _QUICKLY or self._single_view:
            return None
        if self._continuity.misfits and usable:
            return need if waited >= 2 * _QUICKLY else None
        if need and (usable or (self._is_name_in_doubt and self._failed_tries < _QUICK_TRIES)):
            is_worker_behind = 0 <= self._gallery_version < gallery_version and waited < _PAUSES[0][1]
            return None if is_worker_behind and need is not Need.DOUBT else need
        if self._winner is None and quality > _BETTER_VIEW * self._best_quality:
            return Need.MORE_VIEWS
        is_unsettled = self._is_name_in_doubt and (usable or self._swapped is not None)
        pause = _pause(appearance, self._asked_appearance, self._pauses())
        if waited >= (min(pause, 1) if is_unsettled else pause):
            return Need.CHECK_NAME if self._winner else Need.MORE_VIEWS
        return None

    def asked(self, appearance: Appearance, quality: float, now: float) -> None:
        self.last_asked = now
        self._asked_appearance = appearance
        self._best_quality = max(quality, self._best_quality)

    def add(self, view: View) -> bool:
        """Weigh a view, and return whether it counted as a good view of this track's person."""
        view = view.without(self._ruled_out)
        same_person = self._continuity.judge(view, self._doubted)
        self._last_misfit = view if same_person is SamePerson.NO else None
        if same_person is not SamePerson.NO and view.time >= (self._swapped or 0):
            self._swapped = None
        counts = view.usable and same_person is not SamePerson.NO
        if counts:
            self._count(view)
        if self._supports_winner(view, same_person):
            self._supported = view.time, view.appearance
            self._failed_tries = 0
            if self._doubted is not None and view.time >= self._doubted:  # a view from before cannot settle it
                self._doubted = None
        elif counts and self._winner is None:
            self._failed_tries = 0
        else:
            self._failed_tries += 1
            if view.usable and same_person is SamePerson.NO:
                self._doubted = max(view.time, self._doubted or view.time)
        return counts

    def newcomer(self, frame_interval: float) -> tuple[float, list[View]] | None:
        """If someone else has taken this track's place, return since when, and their views."""
        misfits = self._continuity.misfits
        if self._continuity.shows_newcomer(frame_interval):
            return misfits[0].time, misfits
        if (
            self._last_misfit
            and self._swapped is not None
            and self._last_misfit.time - self._swapped >= _REPLACED_AFTER
        ):
            return self._swapped, misfits  # The newcomer may never show a good view.
        return None

    def yield_to(self, rival: Match) -> None:
        """Note that another face in the same frame matches this track's person better. One name names one face."""
        person = str(rival.person)
        self._rival_leads[person] = max(rival.lead, self._rival_leads.get(person, -inf))

    def revise(self, is_valid: Callable[[Match], bool], ruled_out: set[str]) -> None:
        """Drop the matches that the gallery no longer backs. `ruled_out` holds whom the user says this is not."""
        changed = ruled_out ^ self._ruled_out
        self._ruled_out = ruled_out

        def is_void(match: Match) -> bool:
            return match.person in changed or not is_valid(match)

        self._votes.discard(is_void)
        if self._winner and is_void(self._winner):
            self._winner = self._votes.winner()

    def news(self, now: float, approaching: bool, ending: bool = False) -> Verdict | None:
        """Return a verdict to publish, if there is a new one. `unknown` and `unclear` are not repeated."""
        before = self.announced
        named = self.named
        if before and before.status != "unclear" and before.person == (named and named.person):
            return None
        verdict = self._verdict()
        if verdict.person or (before and before.person):
            is_due = verdict.person != (before and before.person)
        elif verdict.status == "unknown":
            patience = _LONGEST_APPROACH if approaching else _UNKNOWN_AFTER
            has_waited = len(self._votes.views) >= _FIRST_VIEWS and now - self._first_view >= patience
            is_due = (before is None or before.status == "unclear") and (ending or has_waited)
        else:
            is_due = before is None and (ending or (now - self._born >= _UNCLEAR_AFTER and not approaching))
        if is_due:
            self.announced = verdict
        return verdict if is_due else None

    @property
    def _is_name_in_doubt(self) -> bool:
        return self._winner is not None and self._doubted is not None

    @property
    def _is_stranger(self) -> bool:
        return self._winner is None and self._votes.show_a_stranger()

    def _is_support_overdue(self, appearance: Appearance, now: float) -> bool:
        if self._supported is None:
            return False
        when, earlier = self._supported
        return now - when > _pause(appearance, earlier) + _GRACE

    def _pauses(self) -> Sequence[tuple[float, float]]:
        if self._doubted is not None and self._doubted > self.last_asked:
            return _DOUBTED_STRANGERS_PAUSES if self.is_surely_stranger else _PAUSES
        return _STRANGERS_PAUSES if self._is_stranger else _PAUSES

    def _count(self, view: View) -> None:
        if view.gallery_version != self._gallery_version:
            self._gallery_version = view.gallery_version
            self._votes = Votes()
            self._rival_leads = {}
        self._first_view = min(self._first_view, view.time)
        self._votes.add(view)
        winner = self._winner
        if self._single_view:
            self._winner = view.match if view.vote else None
        elif winner is None:
            self._winner = self._votes.winner() if view.vote else None
        elif view.match.reject_reason == MARKED_WRONG or self._votes.contradict(str(winner.person)):
            self._winner = None
        elif view.vote == winner.person and view.match.lead > winner.lead:
            self._winner = view.match

    def _supports_winner(self, view: View, same_person: SamePerson) -> bool:
        if self._winner is None or same_person is SamePerson.NO:
            return False
        if view.vote:
            return view.vote == self._winner.person
        if view.usable and view.allows(self._winner.person):
            return same_person is SamePerson.YES or not self._is_name_in_doubt
        # Some strangers pass for the track's person, and some nearly match the photos. Neither alone settles a doubt.
        return same_person is SamePerson.YES and not (view.usable and self._is_name_in_doubt)

    def _verdict(self) -> Verdict:
        if self.named:
            return Verdict(status="known", match=self.named)
        if self._winner:
            return Verdict(status="unclear", match=self._winner, reason=OUTRANKED)
        nearest = self._votes.nearest()
        if nearest is None:
            reason = max(self.reject_reasons, key=self.reject_reasons.__getitem__, default=TOO_FEW_VIEWS)
            return Verdict(status="unclear", match=None, reason=reason)
        if self._votes.show_a_stranger():
            reasons = Counter(view.match.reject_reason for view in self._votes.views)
            return Verdict(status="unknown", match=nearest, reason=max(STRANGER_REASONS, key=reasons.__getitem__))
        if nearest.reject_reason is None and len(self._votes.views) < _FIRST_VIEWS:
            return Verdict(status="unclear", match=nearest, reason=TOO_FEW_VIEWS)
        is_contested = nearest.reject_reason is None or nearest.reject_reason in STRANGER_REASONS
        return Verdict(status="unclear", match=nearest, reason=NO_AGREEMENT if is_contested else nearest.reject_reason)


def _pause(appearance: Appearance, earlier: Appearance, pauses: Sequence[tuple[float, float]] = _PAUSES) -> float:
    """Return the seconds after which a face needs a new view. One that has not changed at all never does."""
    likeness = appearance.likeness(earlier)
    return next((seconds for least, seconds in pauses if likeness < least), inf)
