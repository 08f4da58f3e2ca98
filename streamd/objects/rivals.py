"""`best_for_each_place` decides between the candidates that claim the same pixels."""

from streamd.arrays import Array
from streamd.objects.candidate import Candidate, Placement, claim_same_place
from streamd.objects.pictures import Pyramid
from streamd.objects.twins import which_twin

_TWIN_QUALITY = 0.6
"""A rival with less than this share of the best candidate's quality has already lost where they differ."""
_MOST_TWINS = 12


def best_for_each_place(candidates: list[Candidate], owners: Array, picture: Pyramid | None) -> list[Candidate]:
    """Return the winners, most inliers first. `owners` gives the number of each view's model.

    Twins are compared with the `picture`. Without one, quality alone decides.
    """
    places: list[list[Candidate]] = []
    for candidate in sorted(candidates, key=lambda candidate: (not candidate.is_proven, -candidate.quality)):
        if rivals := next((rivals for rivals in places if claim_same_place(candidate, rivals[0])), None):
            rivals.append(candidate)
        elif candidate.is_proven:
            places.append([candidate])
    winners = [_best_of(rivals, owners, picture) if picture else rivals[0] for rivals in places]
    return sorted(filter(None, winners), key=lambda winner: -winner.inliers.count_places())


def _best_of(rivals: list[Candidate], owners: Array, picture: Pyramid) -> Candidate | None:
    """Return the first of the candidates for one place, unless a twin comes close. Then their differences decide."""
    best = rivals[0]
    twins: dict[int, Candidate] = {}
    placements: list[Placement] = []
    for rival in rivals:
        owner = int(owners[rival.inliers.view[0]])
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
