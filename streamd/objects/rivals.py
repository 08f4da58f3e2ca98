"""`best_for_each_place` decides between the candidates that claim the same pixels."""

from streamd.arrays import Array
from streamd.objects.agreement import disagreement_of
from streamd.objects.candidate import Candidate, Placement, area_of, claim_same_place, within
from streamd.objects.pictures import Pyramid
from streamd.objects.twins import which_twin

_TWIN_QUALITY = 0.6
"""A rival with less than this share of the best candidate's quality has already lost where they differ."""
_MOST_TWINS = 12


def best_for_each_place(
    candidates: list[Candidate], owners: Array, picture: Pyramid, twins: bool, agreement: bool
) -> list[Candidate]:
    """Return the winners, most inliers first. `owners` gives the number of each view's model.

    With `twins`, look-alikes are compared with the `picture`; without, quality alone decides. With `agreement`, a
    flat winner that the picture contradicts is dropped.
    """
    places: list[list[Candidate]] = []
    for candidate in sorted(candidates, key=lambda candidate: (not candidate.is_proven, -candidate.quality)):
        if rivals := next((rivals for rivals in places if claim_same_place(candidate, rivals[0])), None):
            rivals.append(candidate)
        elif candidate.is_proven:
            places.append([candidate])
    winners = []
    for rivals in places:
        winner = _best_of(rivals, owners, picture) if twins else rivals[0]
        if winner and agreement:
            on_top = [other[0].corners for other in places if other is not rivals and _lies_on(other[0], winner)]
            winner = _confirmed(winner, rivals, on_top, owners, picture)
        if winner:
            winners.append(winner)
    return sorted(winners, key=lambda winner: -winner.inliers.count_places())


def _best_of(rivals: list[Candidate], owners: Array, picture: Pyramid) -> Candidate | None:
    """Return the first of the candidates for one place, unless a twin comes close. Then their differences decide."""
    best = rivals[0]
    twins: dict[int, Candidate] = {}
    placements: list[Placement] = []
    for rival in rivals:
        owner = _owner_of(rival, owners)
        if rival.placement is None or rival.quality < _TWIN_QUALITY * best.quality or owner in twins:
            continue
        # One photo that is enrolled under two names has no differences to decide on.
        if len(twins) < _MOST_TWINS and all(rival.placement.view.jpeg != each.view.jpeg for each in placements):
            twins[owner] = rival
            placements.append(rival.placement)
    if best.placement is None or len(twins) < 2:
        return best
    number = which_twin(placements, picture)
    return None if number is None else list(twins.values())[number]


def _confirmed(
    winner: Candidate, rivals: list[Candidate], on_top: list[Array], owners: Array, picture: Pyramid
) -> Candidate | None:
    """Return the winner if the picture agrees with it, or else another photo of the same object that it agrees with."""
    owner = _owner_of(winner, owners)
    others = [rival for rival in rivals if _owner_of(rival, owners) != owner]
    nearest = max(others, key=lambda rival: rival.quality).placement if others else None
    own = [rival for rival in rivals if _owner_of(rival, owners) == owner and rival.is_proven and rival is not winner]
    for each in (winner, *own):
        if each.placement is None:
            return each
        if disagreement_of(each.placement, nearest, on_top, picture).allows_name(each.quality):
            return each
    return None


def _lies_on(upper: Candidate, lower: Candidate) -> bool:
    """Return whether a much smaller object was found within another's outline."""
    is_smaller = area_of(upper.corners) < area_of(lower.corners) / 2
    return is_smaller and bool(within(lower.corners, upper.places).mean() > 0.5)


def _owner_of(candidate: Candidate, owners: Array) -> int:
    return int(owners[candidate.inliers.view[0]])
