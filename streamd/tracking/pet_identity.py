"""Decides which pet an animal's track is. It votes as a face's does, but with few views, since each is costly."""

from collections.abc import Callable
from math import inf

from streamd.events import TOO_FEW_VIEWS, Status
from streamd.faces.matching import BELOW_THRESHOLD, Match
from streamd.tracking.identity import NO_AGREEMENT
from streamd.tracking.votes import View, Votes

_QUICK_VIEWS = 5
_QUICKLY = 0.7
_SLOWLY = 15.0
"""A track's first views are this many seconds apart, and then any further ones."""
_MOST_VIEWS = 10
_STRANGERS_VIEWS = 3


class PetIdentity:
    """With `single_view`, the track is an animal in a photo, and its one view decides."""

    def __init__(self, gallery_version: int, single_view: bool = False) -> None:
        self.named: Match | None = None
        self.is_doubted = False
        """Whether another animal may have taken this one's place since it was named."""
        self._single_view = single_view
        self._gallery_version = gallery_version
        self._votes = Votes()
        self._asked = 0
        self._last_asked = -inf
        self._ruled_out: set[str] = set()

    @property
    def best_views(self) -> list[View]:
        return sorted(self._votes.views, key=lambda view: -view.quality)

    def wants_view(self, now: float) -> bool:
        is_settled = (self.named and not self.is_doubted) or len(self._votes.views) >= _MOST_VIEWS
        return not is_settled and now - self._last_asked >= (_QUICKLY if self._asked < _QUICK_VIEWS else _SLOWLY)

    def asked(self, now: float) -> None:
        self._asked += 1
        self._last_asked = now

    def doubt(self) -> None:
        if self.named and not self._single_view:
            self.is_doubted = True
            self._votes = Votes()

    def add(self, view: View) -> "PetIdentity | None":
        """Count a view. If it shows that this is no longer the pet that was named, return the newcomer's identity."""
        view = view.without(self._ruled_out)
        votes = self._votes
        votes.add(view)
        winner = view.match if self._single_view and view.vote else votes.winner()
        if self.named is None:
            self.named = winner
        elif view.vote == self.named.person:
            self.is_doubted = False
        elif winner or self._is_stranger(ending=False):
            newcomer = PetIdentity(self._gallery_version)
            newcomer._votes = votes
            newcomer.named = winner
            self._votes = Votes()
            return newcomer
        return None

    def revise(self, is_valid: Callable[[Match], bool], ruled_out: set[str], gallery_version: int) -> None:
        """Drop a name that the gallery no longer backs. After any change, a nameless animal is tried afresh."""
        self._ruled_out = ruled_out
        if self.named and (self.named.person in ruled_out or not is_valid(self.named)):
            self.named = None
            self.is_doubted = False
            self._votes = Votes()
        if self.named is None and gallery_version != self._gallery_version:
            self._votes.discard(lambda match: match.reject_reason != BELOW_THRESHOLD)
            self._votes.views = self.best_views[:_STRANGERS_VIEWS]
            self._asked = 0
        self._gallery_version = gallery_version

    def verdict(self, pet: str | None, is_small: bool, ending: bool) -> tuple[Status, str | None, str | None]:
        """Return the status, the pet and the reason. `pet` is None if another animal matches that pet better."""
        if pet:
            return "known", pet, None
        if not self.named and self._is_stranger(ending):
            return "unknown", None, BELOW_THRESHOLD
        if len(self._votes.views) > 1 or self.named:
            return "unclear", None, NO_AGREEMENT
        return "unclear", None, "too small" if is_small else TOO_FEW_VIEWS

    def _is_stranger(self, ending: bool) -> bool:
        return (ending or len(self._votes.views) >= _STRANGERS_VIEWS) and self._votes.show_a_stranger()
