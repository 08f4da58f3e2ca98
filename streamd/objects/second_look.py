"""`places_to_revisit` picks the parts of a picture that are worth searching again, with denser keypoints.

A small object has too few keypoints at the size of the first search to prove it, but enough to point at it.
"""

from dataclasses import dataclass
from math import sqrt

import numpy as np

from streamd.arrays import Array
from streamd.objects.candidate import Candidate, Scene, within
from streamd.objects.clusters import consistent_matches, fit_affine
from streamd.objects.matching import Matches
from streamd.objects.pictures import corners_of, mapped

_FEWEST_PLACES = 3
_LEAST_WEIGHT = 0.5
_MOST_REGIONS = 2
_MARGIN = 0.1
_SEARCH_PIXELS = 230**2
_MOST_SCALE = 1.4
_LEAST_GAIN = 1.2
"""A second search must be this many times finer than the first."""
_SMALLEST_SIDE = 24


@dataclass(frozen=True)
class Region:
    """Says which pixels to search, and at what scale."""

    first: Array
    last: Array
    """Both are x and y. The last are just outside."""
    scale: float


def places_to_revisit(unproven: list[Matches], proven: list[Candidate], sizes: Array, scene: Scene) -> list[Region]:
    """Return the regions of the strongest clusters that proved nothing. `sizes` holds every view's width and height."""
    clusters = [consistent_matches(cluster, 3 * scene.search_pixel) for cluster in unproven]
    outlines = [candidate.corners for candidate in proven]
    regions: list[Region] = []
    for cluster in sorted(clusters, key=lambda cluster: -cluster.weight.sum()):
        if cluster.weight.sum() < _LEAST_WEIGHT or len(regions) == _MOST_REGIONS:
            break
        if cluster.count_places() < _FEWEST_PLACES or any(
            within(each, cluster.in_scene).mean() > 0.5 for each in outlines
        ):
            continue
        corners = mapped(fit_affine(cluster), corners_of(*sizes[cluster.view[0]]))
        margin = _MARGIN * np.ptp(corners, axis=0)
        first, last = np.clip([corners.min(0) - margin, corners.max(0) + margin], 0, scene.pyramid.size).astype(int)
        if (last - first).min() < _SMALLEST_SIDE:
            continue
        scale = min(sqrt(_SEARCH_PIXELS / (last - first).prod()), _MOST_SCALE)
        if scale * scene.search_pixel >= _LEAST_GAIN:
            regions.append(Region(first=first, last=last, scale=scale))
            outlines.append(first + corners_of(*(last - first)))
    return regions
