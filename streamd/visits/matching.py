"""Decides whether two visits are one person's, by name, by face, or by time and place."""

from collections.abc import Iterable
from math import inf
from operator import attrgetter

from streamd.visits.member import Member
from streamd.visits.visit import Visit

BRIEFLY = 10.0
"""Seconds. Only a track that follows another this closely is taken for the same person by its place."""
_OVERLAP = 0.5
"""Seconds by which a track may seem to begin before the one that it follows was last seen."""


def contradicts(face: Member, visit: Visit) -> bool:
    """Return whether a member's new verdict shows that it is not the person of the visit that it is in."""
    others = [member for member in visit.decided if member is not face]
    if not others:
        return face.is_guess
    people = {member.person for member in others} - {None}
    if people and (face.person or face.is_corrected):
        return face.person not in people
    if face.is_corrected:
        return False
    return not any(map(face.likely_has_face_of if face.is_guess else face.may_have_face_of, others))


def same_person(visit: Visit, others: Iterable[Visit]) -> Visit | None:
    """Return another visit with the same name or, for a stranger, the one whose face is surely the same."""
    if person := visit.person:
        return next((other for other in others if other.person == person), None)
    face = visit.decided[-1]
    best = None
    best_score = face.details.views.surely_same if face.details.views else inf
    for other in others:
        if other.status == "unknown":
            score = max(map(face.joining_score, other.decided))
            if score >= best_score and not seen_together(visit, other):
                best = other
                best_score = score
    return best


def neighbour(visit: Visit, others: Iterable[Visit], gap: float) -> tuple[Visit, float] | None:
    """Return the visit that this one most closely follows or precedes at one place, and the seconds between them."""
    found = []
    for other in others:
        if visit.person and other.person:
            continue
        longest = BRIEFLY if visit.decided or other.decided else gap
        pause = min((_pause(own, theirs, longest) for own in visit.members for theirs in other.members), default=inf)
        if pause < inf and not seen_together(visit, other) and _may_have_one_face(visit, other):
            found.append((other, pause))
    return min(found, key=lambda entry: entry[1], default=None)


def _pause(first: Member, second: Member, longest: float) -> float:
    """Return the seconds between two tracks if one may continue the other, or else infinity."""
    earlier, later = sorted((first, second), key=attrgetter("began"))
    pause = later.began - earlier.ended
    if pause > longest or not (first.is_visitor and second.is_visitor):
        return inf
    if first.camera != second.camera:
        fits = pause <= BRIEFLY and bool(later.has_clothes_of(earlier))
    else:
        fits = pause >= -_OVERLAP and later.begins_where(earlier)
    return max(pause, 0) if fits and not later.looks_unlike(earlier) else inf


def _may_have_one_face(visit: Visit, other: Visit) -> bool:
    if not (visit.decided and other.decided):
        return True
    return any(own.likely_has_face_of(theirs) for own in visit.decided for theirs in other.decided)


def seen_together(visit: Visit, other: Visit) -> bool:
    """Return whether one camera has shown both at once, as two faces or as two bodies."""
    return any(
        own.camera == theirs.camera
        and own.is_body == theirs.is_body
        and own.is_visitor
        and theirs.is_visitor
        and min(own.ended, theirs.ended) - max(own.began, theirs.began) > _OVERLAP
        for own in visit.members
        for theirs in other.members
    )
