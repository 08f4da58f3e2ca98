"""`disagreement_of` says how much of a flat object's photo the scene contradicts.

Matches only say that some parts are alike, as they are for two flavours of one brand. So the pixels between the matches
and in the photo's middle are compared too. Fingers and glare are left out, because they say nothing either way.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.objects import colour
from streamd.objects.candidate import Placement
from streamd.objects.drawing import Canvas, Drawing
from streamd.objects.pictures import Pyramid

_SIDE = 110
_ALIKE = 0.7
_UNLIKE = 0.6
_SURELY_UNLIKE = 0.5
"""These are correlations of detail."""
_TEXTURED = 40
"""A textured part's detail has more than this variance."""
_FEWEST_ALIKE = 20
_OTHER_COLOUR = 0.06
_OTHER_HUE = 0.2
"""Both are gaps in chroma. For the second, both colours must also be this saturated."""
_OTHER_BRIGHTNESS = 0.4
_SMOOTH = 0.3
"""Both are logarithms of ratios."""
_GLARE = (235, 235, 235), (256, 256, 256)
_MIDDLE = 0.5
"""The middle is at least this share as far from the object's edge as its centre is."""
_EDGE_PIXELS = 3
_THINNEST_PART = np.ones((5, 5), np.uint8)
_MARGIN = np.ones((9, 9), np.uint8)

# The first three weights follow a logistic regression. The limit trades lost names against wrong ones.
_COLOUR_WEIGHT = 0.8
_DISTINCTION_WEIGHT = 0.3
_QUALITY_WEIGHT = 0.5
_COARSENESS_WEIGHT = 0.3
_MOST_DOUBT = 0.7
_LARGEST_PATCH = 0.12
"""A smaller patch may be a price tag or glare. A larger one is more likely another flavour's picture."""


@dataclass(frozen=True)
class Disagreement:
    """How an object's photo differs from the scene. Each figure is from 0 to 1."""

    colour: float
    """The share of the area between the matches that has another colour."""
    detail: float
    """The share that has other print, between the matches and in the middle."""
    distinction: float
    """The missing share of the print that sets the photo apart from its nearest rival."""
    patch: float
    """The share of the object under the largest patch between the matches that is clearly something else."""
    coarseness: float
    """The missing share of the comparison's usual resolution. Differences fade with it, so fewer are allowed."""

    def doubt(self, quality: float) -> float:
        """Weigh the differences against the candidate's quality: a sticker matters less if all the rest is found."""
        differences = sqrt(self.detail) + _COLOUR_WEIGHT * sqrt(self.colour) + _DISTINCTION_WEIGHT * self.distinction
        return differences + _COARSENESS_WEIGHT * self.coarseness - _QUALITY_WEIGHT * sqrt(quality)

    def allows_name(self, quality: float) -> bool:
        return self.patch < _LARGEST_PATCH and self.doubt(quality) < _MOST_DOUBT


def disagreement_of(
    placement: Placement, rival: Placement | None, on_top: Sequence[Array], scene: Pyramid
) -> Disagreement:
    """Compare a placement's photo with the scene.

    `rival` is another object that fits the same place. `on_top` holds the corners of objects that may hide this one.
    """
    canvas = Canvas(placement, _SIDE)
    seen = canvas.draw_scene(scene)
    photo = canvas.draw_photo(placement, seen.in_colour, bend=True)
    in_sight = seen.mask & photo.mask
    hull = canvas.hull_of(placement.in_scene)
    between = in_sight & (hull > 0)
    if not between.any():
        return Disagreement(colour=1, detail=1, distinction=1, patch=1, coarseness=1)
    around = in_sight & (cv2.dilate(hull, _MARGIN) > 0)
    likeness = seen.correlation(photo)
    unlike = likeness < _ALIKE

    # The parts that are alike give the light's colour and the camera's contrast.
    alike = between & ~unlike
    alike = alike if alike.sum() >= _FEWEST_ALIKE else between
    colours = seen.colours * colour.white_balance(seen.colours[alike], photo.colours[alike])
    variance = seen.variance * np.median(photo.variance[alike] / (seen.variance[alike] + 0.1))
    gaps = colour.clear_gaps(colours, photo.colours) * photo.in_colour
    other_colour = gaps > _OTHER_COLOUR
    other_brightness = colour.brightness_gaps(colours, photo.colours) > _OTHER_BRIGHTNESS

    depth = cv2.distanceTransform(np.pad(photo.mask, 1).astype(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    middle = in_sight & (depth > _MIDDLE * depth.max())
    shown = ~_occluders(seen, unlike & (other_colour | other_brightness), depth < _EDGE_PIXELS)
    shown &= ~_glare(seen, unlike)
    for corners in on_top:
        shown &= canvas.hull_of(corners) == 0
    textured = photo.variance > _TEXTURED
    printed = textured & (variance > _TEXTURED)
    other_hue = gaps > _OTHER_HUE
    for each in (colours, photo.colours):
        other_hue[other_hue] = abs(colour.chroma(each[other_hue])) > _OTHER_HUE
    foreign = between & shown & (other_hue | (printed & (likeness < _SURELY_UNLIKE)))
    distinction = 0.0
    if rival is not None:
        other = canvas.draw_photo(rival, seen.in_colour, bend=True)
        distinction = _share(unlike, around & textured & other.mask & (photo.correlation(other, 4) < _UNLIKE))
    return Disagreement(
        colour=_share(other_colour, around & shown),
        detail=_share(unlike, (between | middle) & shown & printed),
        distinction=distinction,
        patch=_largest_patch(foreign) / int(photo.mask.sum()),
        coarseness=1 - canvas.side / _SIDE,
    )


def _occluders(seen: Drawing, differs: Array, edge: Array) -> Array:
    """Return a mask of the smooth parts that differ from the photo and reach in from the object's edge."""
    steps = cv2.morphologyEx(np.log(seen.colours + 20), cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    smooth = colour.brightest(steps) < _SMOOTH
    broad = cv2.morphologyEx((smooth & differs).astype(np.uint8), cv2.MORPH_OPEN, _THINNEST_PART)
    count, labels = cv2.connectedComponents(broad)
    reaches_edge = np.bincount(labels[edge], minlength=count) > 0
    return np.asarray(cv2.dilate(broad * reaches_edge.take(np.asarray(labels, int)), _MARGIN) > 0)


def _glare(seen: Drawing, unlike: Array) -> Array:
    """Return a mask of what is near the overexposed parts that differ from the photo."""
    return np.asarray(cv2.dilate(cv2.inRange(seen.colours, *_GLARE) * unlike, _MARGIN) > 0)


def _largest_patch(mask: Array) -> int:
    """Return the area of the largest connected part, once small gaps are filled and thin lines removed."""
    filled = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_CLOSE, _THINNEST_PART)
    _, _, stats, _ = cv2.connectedComponentsWithStats(cv2.morphologyEx(filled, cv2.MORPH_OPEN, _THINNEST_PART))
    return int(stats[1:, cv2.CC_STAT_AREA].max(initial=0))


def _share(marked: Array, among: Array) -> float:
    return float(marked[among].mean()) if among.any() else 0.0
