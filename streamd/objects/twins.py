"""`which_twin` decides between flat objects that fit one place, on the parts where their photos differ.

The scene and two photos are drawn at the same size and angle. A pixel where the photos differ votes for the one that
the scene shows there, by detail or by colour. A pixel that shows neither, such as a finger, has no vote.
"""

from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from streamd.objects import colour
from streamd.objects.candidate import Placement
from streamd.objects.drawing import Canvas
from streamd.objects.pictures import Pyramid

_SIDES = (110, 220)
"""The twins are compared at about this many pixels a side. The finer size is for small print."""
_EDGE = np.ones((5, 5), np.uint8)
_ALIKE = 0.5
_SURELY_ALIKE = 0.7
"""Both are correlations of detail."""
_PLAIN = 16
_PRINTED = 48
"""A plain part's detail has less variance than the first, and a printed part's has more than the second."""
_COVER_REACH = np.ones((21, 21), np.uint8)
_OTHER_COLOUR = 0.2
_OTHER_BRIGHTNESS = 0.35
"""This is the logarithm of a ratio."""
_LEAD = 1.5
_LEAST_VOTES = 12
_LEAST_SHARE = 0.03
"""The winner needs `_LEAD` times the loser's votes, and then `_LEAST_VOTES` and this share of the differing pixels."""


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
    for side in _SIDES:
        canvas = Canvas(first, side)
        for_first, for_second, differing = _votes(first, second, scene, canvas)
        margin = _LEAST_VOTES + _LEAST_SHARE * differing
        if for_first > _LEAD * for_second + margin:
            return 1
        if for_second > _LEAD * for_first + margin:
            return -1
        if canvas.finest < 1.2 * side:
            break
    return 0


def _votes(first: Placement, second: Placement, scene: Pyramid, canvas: Canvas) -> tuple[int, int, int]:
    """Return the votes for each twin, and the number of pixels where they differ."""
    seen = canvas.draw_scene(scene)
    # A stray match would bend one photo only, and make equal print look different.
    one = canvas.draw_photo(first, seen.in_colour, bend=False)
    other = canvas.draw_photo(second, seen.in_colour, bend=False)
    usable = cv2.erode((seen.mask & one.mask & other.mask).astype(np.uint8), _EDGE) > 0
    if not usable.any():
        return 0, 0, 0
    likeness = seen.correlation(one), seen.correlation(other)
    chroma = colour.chroma(one.colours), colour.chroma(other.colours)
    colour_gap = abs(chroma[0] - chroma[1])
    other_detail = usable & (one.correlation(other, 4) < _ALIKE) & (one.variance + other.variance > _PLAIN / 4)
    other_colour = usable & (colour_gap > _OTHER_COLOUR)

    # What the twins have in common gives the light's colour and strength.
    shared = usable & (np.minimum(*likeness) > _ALIKE)
    shared = shared if shared.any() else usable
    shared = shared & (colour_gap <= np.median(colour_gap[shared]))
    gains = colour.gains(seen.colours[shared], (one.colours[shared] + other.colours[shared]) / 2)
    colours = seen.colours * gains
    variance = seen.variance * gains.mean() ** 2
    colour_errors = [abs(colour.chroma(colours) - each) for each in chroma]

    # Near a plain part where both twins have print, the colour is that of whatever covers them.
    blank = (variance < _PLAIN) & (np.minimum(one.variance, other.variance) > _PRINTED)
    clear = cv2.dilate(blank.astype(np.uint8), _COVER_REACH) == 0

    votes = []
    for own, rival, photo in ((0, 1, one), (1, 0, other)):
        by_detail = other_detail & (likeness[own] > _SURELY_ALIKE) & (likeness[own] > likeness[rival] + 0.3)
        as_bright = colour.brightness_gaps(colours, photo.colours) < _OTHER_BRIGHTNESS
        uncovered = clear & ((likeness[own] > _ALIKE) | (np.maximum(photo.variance, variance) < _PLAIN))
        by_colour = other_colour & (2 * colour_errors[own] < colour_errors[rival]) & as_bright & uncovered
        votes.append(int(by_detail.sum() + by_colour.sum()))
    return votes[0], votes[1], int((other_detail | other_colour).sum())
