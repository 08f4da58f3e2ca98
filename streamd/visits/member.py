"""A track as a member of a visit, and the tests of whether two tracks show one person."""

from dataclasses import dataclass
from functools import cached_property
from math import dist, inf

from streamd.bodies.body import colour_likeness
from streamd.events import Status, VisitKind
from streamd.faces.cohort import Embeddings
from streamd.geometry import Box, centre_of, size_of
from streamd.visits.track_details import TrackDetails

_SAME_CLOTHES = 0.8
_FACE_REACH = 2.0
_BODY_REACH = 0.4
"""Two tracks are in one place if circles around them meet. These are the radii, in their own sizes."""


@dataclass(eq=False, kw_only=True)
class Member:
    track: str
    camera: str
    kind: VisitKind
    is_body: bool
    began: float
    pts: float | None
    first_box: Box
    details: TrackDetails
    ended: float = inf
    """When it was last seen. It is infinity while the track is open."""
    status: Status | None = None
    person: str | None = None
    reason: str | None = None
    is_corrected: bool = False
    """Whether a user has said who this is. That outranks the camera's verdicts."""
    is_guess: bool = False
    """Whether only a weak clue, such as time and place, has put it in its visit."""

    @property
    def is_open(self) -> bool:
        return self.ended == inf

    @property
    def is_decided(self) -> bool:
        return self.status in ("known", "unknown")

    @property
    def is_sure(self) -> bool:
        """Whether there is good reason to take it for its visit's person."""
        return self.is_decided or not (self.is_guess or self.details.is_doubted)

    @property
    def is_visitor(self) -> bool:
        """A poster is nobody, and nor is a part of someone. A named face may be a child who is carried."""
        return self.details.can_visit and (not self.details.is_part or self.person is not None)

    def take(self, details: TrackDetails) -> None:
        self.details = details
        self.__dict__.pop("embeddings", None)

    @cached_property
    def embeddings(self) -> Embeddings | None:
        views = self.details.views
        return Embeddings.joined([Embeddings.from_bytes(packed) for packed in views.embeddings]) if views else None

    def face_score(self, other: "Member") -> float | None:
        """Return how alike two faces are, on the scale of `BestViews`, or None if they cannot be compared."""
        own = self.embeddings
        others = other.embeddings
        if own is None or others is None or own.vectors.shape[1] != others.vectors.shape[1]:
            return None
        return own.median_score(others)

    def joining_score(self, other: "Member") -> float:
        """Return `face_score` less what two turned faces need on top, or minus infinity if there is none."""
        score = self.face_score(other)
        if score is None or not (self.details.views and other.details.views):
            return -inf
        return score - min(self.details.views.turned_extra, other.details.views.turned_extra)

    def likely_has_face_of(self, other: "Member") -> bool:
        return self.details.views is not None and self.joining_score(other) >= self.details.views.likely_same

    def may_have_face_of(self, other: "Member") -> bool:
        score = self.face_score(other)
        return score is not None and self.details.views is not None and score >= self.details.views.maybe_same

    def looks_unlike(self, other: "Member") -> bool:
        """Return whether the faces or the clothes show that these are two people."""
        if self.face_score(other) is None:
            return self.has_clothes_of(other) is False
        return not self.may_have_face_of(other)

    def has_clothes_of(self, other: "Member") -> bool | None:
        """Return None if either has no body."""
        if not (self.details.colours and other.details.colours):
            return None
        return colour_likeness(self.details.colours, other.details.colours) >= _SAME_CLOTHES

    def begins_where(self, earlier: "Member") -> bool:
        """Return whether this track began at the place at which the earlier one ended."""
        reach = self._reach(self.first_box) + earlier._reach(earlier.details.box)
        return dist(centre_of(self.first_box), centre_of(earlier.details.box)) <= reach

    def _reach(self, box: Box) -> float:
        return size_of(box) * (_BODY_REACH if self.is_body else _FACE_REACH)
