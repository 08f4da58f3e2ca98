"""These functions tell apart objects that differ only in colour.

Swain and Ballard (1991) intersect two histograms. Here the pose says which places correspond, so one histogram of
their differences in hue is enough. It also notices colours that have changed places.
"""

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
_CLEAR_GAP = 0.25
_MOST_GAIN = 1.3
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


def share_of_other_colour(enrolled: Array, seen: Array) -> float:
    """Return the share of (N, 3) BGR colours that are clearly different. Unlike `hue_mismatch`, grey is a colour.

    It is 0 if all that is seen is grey.
    """
    if is_grey(seen):
        return 0.0
    expected = chroma(enrolled)
    found = chroma(seen * gains(seen, enrolled))
    gaps = abs(expected - found)
    return float(np.mean(gaps > np.maximum(_CLEAR_GAP, 0.6 * np.maximum(abs(expected), abs(found)))))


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


def chroma(colours: Array) -> Array:
    """Return complex numbers whose angle is the hue, and whose length is the saturation, damped in the dark."""
    return np.asarray(colours @ _OPPONENTS / (colours.max(-1) + 40.0))


def _mismatch(expected: Array, found: Array) -> float:
    weights = np.maximum(np.minimum(np.abs(expected), np.abs(found)) - _GREY, 0)
    histogram, _ = np.histogram(np.abs(np.angle(expected * found.conj())), _BINS, weights=weights)
    # The added term keeps a trace of colour from deciding anything.
    return float(histogram @ _MISMATCH_BY_BIN / (histogram.sum() + 0.02 * len(expected)))
