"""These functions tell apart objects that differ only in colour.

Swain and Ballard (1991) intersect two histograms. Here the pose says which places correspond, so one histogram of
their differences in hue is enough. It also notices colours that have changed places.
"""

from math import radians

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.objects.descriptors import scales_of
from streamd.objects.pictures import Pyramid, colours_at

_OPPONENTS = np.array([-0.5 - 0.866j, -0.5 + 0.866j, 1])
"""These are blue, green and red on the colour circle."""
_STRONGEST_CAST = 0.2
CHROMA_UNIT = 0.01
_REACH = 1.5
_SAMPLES = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
"""A keypoint's colour is the mean at these offsets, times `_REACH` times its scale."""
_MOST_GAIN = 1.3
_DARK = 40.0
_HUE_SLACK = radians(30)
_SATURATION_SLACK = 2
_PLACE_SLACK = np.ones((5, 5), np.uint8)
"""Printers, cameras and alignment can change a colour's hue, its saturation (by a factor) and its place by so much."""
_GREY = 0.08
_BINS = np.radians([0, 20, 35, 50, 70, 181])
_MISMATCH_BY_BIN = np.array([0, 0.1, 0.4, 0.8, 1])
"""Each bin counts this much against the object."""


def hue_mismatch(enrolled: Array, seen: Array) -> float:
    """Return the share of colour that has another hue, from 0 to 1, in (N, 3) BGR. It is 0 if either side is grey."""
    if is_grey(enrolled) or is_grey(seen):
        return 0.0
    expected = chroma(enrolled)
    found = chroma(seen)
    cast = (found - expected).mean()
    cast *= min(_STRONGEST_CAST / (abs(cast) + 1e-9), 1)
    return min(_mismatch(expected, found), _mismatch(expected, found - cast))


def distance(enrolled: Array, seen: Array) -> float:
    """Return a finer measure than `hue_mismatch`. It is only fit to compare two objects at one place."""
    return float(np.abs(chroma(enrolled) - chroma(seen)).mean())


def clear_gaps(first: Array, second: Array) -> Array:
    """Return, for each pixel of two aligned BGR pictures, the gap in chroma that no slack explains.

    Unlike in `hue_mismatch`, grey is a colour.
    """
    one, other = (chroma(picture).astype(np.complex64) for picture in (first, second))
    return np.asarray(np.maximum(_gaps_to_nearest(one, other), _gaps_to_nearest(other, one)))


def brightness_gaps(first: Array, second: Array) -> Array:
    """Return the size of the logarithm of the ratio of BGR colours' brightness, damped in the dark."""
    return np.asarray(abs(np.log((brightest(first) + _DARK) / (brightest(second) + _DARK))))


def around(features: Array, picture: Pyramid) -> Array:
    """Return the chroma around each `FEATURE` of a BGR picture, as (N, 2) int8 in units of `CHROMA_UNIT`."""
    frames = features["frame"].astype(np.float32)
    levels = np.log2(np.maximum(_REACH * scales_of(frames), 1)).astype(int)
    colours = np.zeros((len(features), 3))
    for level in np.unique(levels):
        pixels, scale = picture.level(level)
        chosen = levels == level
        places = features["xy"][chosen, None] + _REACH * _SAMPLES @ frames[chosen].transpose(0, 2, 1)
        colours[chosen] = colours_at(pixels, places.reshape(-1, 2) * scale).reshape(-1, len(_SAMPLES), 3).mean(1)
    chromas = chroma(colours) / CHROMA_UNIT
    return np.rint(np.column_stack([chromas.real, chromas.imag])).astype(np.int8)


def stored_around(features: Array, photo: Image) -> bytes:
    """Return `View.chromas`."""
    return b"" if photo.ndim == 2 or is_grey(photo) else around(features, Pyramid(photo)).tobytes()


def is_grey(colours: Array) -> bool:
    return bool(np.abs(chroma(colours)).mean() < _GREY / 4)


def gains(seen: Array, enrolled: Array) -> Array:
    """Return the factors for blue, green and red that undo the light in which (N, 3) colours were seen."""
    each = (enrolled.mean(0) + 10) / (seen.mean(0) + 10)
    return np.asarray(np.clip(each, each.mean() / _MOST_GAIN, each.mean() * _MOST_GAIN), np.float32)


def white_balance(seen: Array, enrolled: Array) -> Array:
    """Return factors as `gains` does, but from the palest colours alone, so that another ink is not taken for light."""
    paleness = enrolled.min(1)
    pale = paleness >= np.percentile(paleness, 70)
    return np.asarray(np.median((enrolled[pale] + 10) / (seen[pale] + 10), 0))


def brightest(colours: Array) -> Array:
    """Return the largest of each colour's three channels. It is many times faster than `max` along that axis."""
    return np.asarray(np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2]))


def chroma(colours: Array) -> Array:
    """Return complex numbers whose angle is the hue, and whose length is the saturation, damped in the dark."""
    return np.asarray(colours @ _OPPONENTS / (brightest(colours) + _DARK))


def _gaps_to_nearest(found: Array, expected: Array) -> Array:
    """Return how far each pixel of a picture of complex64 chromas is from all that the slack allows around it."""
    found_parts, expected_parts = (each[..., None].view(np.float32) for each in (found, expected))
    lowest = cv2.erode(expected_parts, _PLACE_SLACK)
    highest = cv2.dilate(expected_parts, _PLACE_SLACK)
    nearest = np.clip(found_parts, lowest, highest).view(np.complex64)[..., 0]
    turn = np.maximum(abs(np.angle(found * nearest.conj())) - _HUE_SLACK, 0)
    along = abs(found) * np.cos(turn)
    allowed = np.clip(along, abs(nearest) / _SATURATION_SLACK, abs(nearest) * _SATURATION_SLACK)
    return np.asarray(np.hypot(along - allowed, abs(found) * np.sin(turn)))


def _mismatch(expected: Array, found: Array) -> float:
    weights = np.maximum(np.minimum(np.abs(expected), np.abs(found)) - _GREY, 0)
    histogram, _ = np.histogram(np.abs(np.angle(expected * found.conj())), _BINS, weights=weights)
    # The added term keeps a trace of colour from deciding anything.
    return float(histogram @ _MISMATCH_BY_BIN / (histogram.sum() + 0.02 * len(expected)))
