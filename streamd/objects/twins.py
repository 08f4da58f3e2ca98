"""`which_twin` decides between flat objects that fit one place, on the parts where their photos differ.

The scene and two photos are drawn at the same size and angle. A pixel where the photos differ votes for the one that
the scene shows there, by detail or by colour. A pixel that shows neither, such as a finger, has no vote.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from math import sqrt

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.objects import colour
from streamd.objects.backdrop import mask_of
from streamd.objects.candidate import Placement, area_of
from streamd.objects.model import View
from streamd.objects.pictures import Pyramid, band_pass, corners_of, from_jpeg, grey, mapped, warped

_SIDES = (110, 220)
"""The twins are compared at about this many pixels a side. The finer size is for small print."""
_WINDOW = (9, 9)
_COLOUR_WINDOW = (5, 5)
_ALIKE = 0.5
_SURELY_ALIKE = 0.7
"""Both are correlations of detail."""
_PLAIN = 16
"""A plain part's detail has less than this variance."""
_OTHER_COLOUR = 0.2
_OTHER_BRIGHTNESS = 0.35
"""This is the logarithm of a ratio."""
_LEAD = 1.5
_LEAST_VOTES = 12
_LEAST_SHARE = 0.03
"""The winner needs `_LEAD` times the loser's votes, and then `_LEAST_VOTES` and this share of the differing pixels."""


@dataclass(frozen=True)
class _Drawing:
    """Holds the scene or a photo, as it is compared."""

    colours: Array
    detail: Array

    @classmethod
    def of(cls, picture: Image) -> "_Drawing":
        return cls(colours=cv2.blur(picture.astype(np.float32), _COLOUR_WINDOW), detail=band_pass(grey(picture)))

    def variance(self) -> Array:
        return cv2.blur(self.detail**2, _WINDOW)

    def correlation(self, other: "_Drawing", noise: float = 1) -> Array:
        products = cv2.blur(self.detail * other.detail, _WINDOW)
        return np.asarray(products / np.sqrt((self.variance() + noise) * (other.variance() + noise)))


def which_twin(placements: Sequence[Placement], scene: Pyramid) -> int | None:
    """Return the number of the placement that beats all others in the scene, or None if none does."""
    unbeaten = set(range(len(placements)))
    for first, second in combinations(range(len(placements)), 2):
        if unbeaten & {first, second}:
            lead = _lead(placements[first], placements[second], scene)
            unbeaten -= {number for number, lost in ((first, lead <= 0), (second, lead >= 0)) if lost}
    return unbeaten.pop() if unbeaten else None


def _lead(first: Placement, second: Placement, scene: Pyramid) -> int:
    """Return 1 if the scene shows the first, -1 if it shows the second, and 0 if it does not say."""
    size = np.array([first.view.width, first.view.height])
    side_in_scene = sqrt(area_of(mapped(first.homography, corners_of(*size))))
    finest = min(0.8 * side_in_scene, sqrt(_photo_of(first.view).size.prod()))
    for side in _SIDES:
        drawn_size = np.ceil(size * min(side, finest) / sqrt(size.prod())).astype(int)
        to_scene = first.homography @ np.diag([*size / drawn_size, 1])
        for_first, for_second, differing = _votes(first, second, scene, to_scene, *drawn_size.tolist())
        margin = _LEAST_VOTES + _LEAST_SHARE * differing
        if for_first > _LEAD * for_second + margin:
            return 1
        if for_second > _LEAD * for_first + margin:
            return -1
        if finest < 1.2 * side:
            break
    return 0


def _votes(
    first: Placement, second: Placement, scene: Pyramid, to_scene: Array, width: int, height: int
) -> tuple[int, int, int]:
    """Return the votes for each twin, and the number of pixels where they differ."""
    places = mapped(to_scene, np.indices((height, width))[::-1].reshape(2, -1).T + 0.5)
    in_scene = ((places > 0) & (places < scene.size)).all(1).reshape(height, width)
    one, on_one = _drawn(first, to_scene, width, height)
    other, on_other = _drawn(second, to_scene, width, height)
    usable = cv2.erode((in_scene & on_one & on_other).astype(np.uint8), np.ones(_COLOUR_WINDOW, np.uint8)) > 0
    if not usable.any():
        return 0, 0, 0
    picture = scene.warped(to_scene, width, height)
    seen = _Drawing.of(picture if picture.ndim == 3 else cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR))
    likeness = seen.correlation(one), seen.correlation(other)
    chroma = colour.chroma(one.colours), colour.chroma(other.colours)
    colour_gap = abs(chroma[0] - chroma[1])
    other_detail = usable & (one.correlation(other, 4) < _ALIKE) & (one.variance() + other.variance() > _PLAIN / 4)
    other_colour = usable & (colour_gap > _OTHER_COLOUR) & (not colour.is_grey(seen.colours))

    # What the twins have in common gives the light's colour and strength.
    shared = usable & (np.minimum(*likeness) > _ALIKE)
    shared = shared if shared.any() else usable
    shared = shared & (colour_gap <= np.median(colour_gap[shared]))
    gains = colour.gains(seen.colours[shared], (one.colours[shared] + other.colours[shared]) / 2)
    seen = _Drawing(colours=seen.colours * gains, detail=seen.detail * gains.mean())
    colour_errors = [abs(colour.chroma(seen.colours) - each) for each in chroma]

    votes = []
    for own, rival, photo in ((0, 1, one), (1, 0, other)):
        by_detail = other_detail & (likeness[own] > _SURELY_ALIKE) & (likeness[own] > likeness[rival] + 0.3)
        as_bright = abs(np.log((seen.colours.max(2) + 30) / (photo.colours.max(2) + 30))) < _OTHER_BRIGHTNESS
        uncovered = (likeness[own] > _ALIKE) | (np.maximum(photo.variance(), seen.variance()) < _PLAIN)
        by_colour = other_colour & (2 * colour_errors[own] < colour_errors[rival]) & as_bright & uncovered
        votes.append(int(by_detail.sum() + by_colour.sum()))
    return votes[0], votes[1], int((other_detail | other_colour).sum())


def _drawn(placement: Placement, to_scene: Array, width: int, height: int) -> tuple[_Drawing, Array]:
    """Return a placement's photo, and a mask of the object in it."""
    view = placement.view
    photo = _photo_of(view)
    scale = photo.size / (view.width, view.height)
    to_photo = np.diag([*scale, 1]) @ np.linalg.inv(placement.homography) @ to_scene
    mask = mask_of(view.outline * scale, photo.size)
    mask[[0, -1]] = mask[:, [0, -1]] = 0  # Warping repeats the edge.
    return _Drawing.of(photo.warped(to_photo, width, height)), warped(mask, to_photo, width, height) > 0


@lru_cache(32)
def _photo_of(view: View) -> Pyramid:
    return Pyramid(from_jpeg(view.jpeg))
