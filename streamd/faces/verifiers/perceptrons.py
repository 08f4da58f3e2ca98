"""This module runs the classifiers of 20×20 patterns: `rowley`, `sung-poggio` and `eigenspace`.

Each is a network from patterns to one or more logits, and training/methods defines them. All three share Rowley,
Baluja and Kanade's merging in the pyramid and their arbitration. Unlike the paper, a scan takes every second
window, and visits those in between only near a likely one. Both steps average logits where the paper counts
detections.

A model may have a screen: a small likelihood ratio that sees each window at half the resolution. A scan then gives
the network only the few windows that the screen accepts.
"""

from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.pyramid import build_pyramid
from streamd.cascade.resampling import cut_windows
from streamd.cascade.scan import Scan, scan_of
from streamd.errors import ModelError
from streamd.faces.verifiers.convnet import windows_around
from streamd.faces.verifiers.patterns import COARSE, FINE, SIDE, Oval, halved
from streamd.models.network import Network

_SCALE_STEP = 1.2
_STRIDE = 2
"""This is one pixel at the screen's resolution."""
_LIKELY_LOGIT = -3.0
_MERGED_WINDOWS = 4
"""A face scores well at several neighbouring places and scales, and a false detection seldom does."""
_LEAST_CONTRAST = 3.0
"""In grey levels. Equalising a flatter window only magnifies its noise, which now and then looks like a face."""
_BATCH = 256
"""A network takes this many windows at a time, and a screen four times as many."""


def screen_file(weights: Path) -> Path:
    return weights.with_suffix(".screen.onnx")


class PatternNetwork:
    """Runs a network on the patterns that an oval makes."""

    def __init__(self, path: Path, oval: Oval) -> None:
        self._network = Network(path)
        self._oval = oval
        if self._network.input_shape[1:] != [oval.pixels]:
            raise ModelError(f"{path}: its input is {self._network.input_shape}, not [N, {oval.pixels}]")

    def logits(self, pixels: Array, starts: Array, pitch: int) -> Array:
        """Return (N, networks) logits for the windows at `starts`, in flat rows of `pitch` bytes."""
        if not len(starts):
            return np.empty((0, 1))
        size = _BATCH * (SIDE // self._oval.side) ** 2
        batches = (starts[first : first + size] for first in range(0, len(starts), size))
        return np.vstack([self._network(self._oval.patterns_at(pixels, batch, pitch))[0] for batch in batches])


class Perceptrons:
    def __init__(self, path: Path) -> None:
        self._network = PatternNetwork(path, FINE)
        self._screen = PatternNetwork(screen_file(path), COARSE) if screen_file(path).exists() else None

    def scan(self, gray: Image, min_face: float) -> Scan:
        """Return every window of the pyramid that may be a face."""
        pixels, levels = build_pyramid(gray, min_face / SIDE, _SCALE_STEP, SIDE)
        found = []
        for start, width, height in levels.tolist():
            level = pixels[start : start + width * height].reshape(height, width)
            accepted = self._screened(level)
            y, x = np.multiply(np.nonzero(accepted), _STRIDE)
            logits = self._network.logits(level.ravel(), y * width + x, width).mean(1)
            likely = logits >= _LIKELY_LOGIT
            windows = np.column_stack([x[likely], y[likely], np.full((likely.sum(), 2), SIDE)])
            to_pixels = np.tile(np.divide(gray.shape[::-1], (width, height)), 2)
            found.append((windows * to_pixels, logits[likely], accepted.size))
        return scan_of(found)

    def _screened(self, level: Image) -> Array:
        """Return a mask of the windows of a pyramid level that the screen accepts. With no screen, that is all."""
        half = halved(level)
        if self._screen is None:
            return np.ones(np.subtract(half.shape, COARSE.side - 1), bool)
        accepted = _contrasts(half) >= _LEAST_CONTRAST
        y, x = np.nonzero(accepted)
        pitch = half.shape[1]
        accepted[y, x] = self._screen.logits(half.ravel(), y * pitch + x, pitch)[:, 0] >= 0
        return accepted

    def judge(self, gray: Image, boxes: Array, rough: bool) -> tuple[Array, Array]:
        """Return corrected boxes and their logits for (N, 4) boxes.

        With `rough`, each box is first moved to the best window near it, or dropped if none is likely.
        """
        windows = windows_around(boxes, 1)
        if rough and len(windows):
            nearby, logits = self._neighbourhoods(gray, windows, _STRIDE, _SCALE_STEP)
            mean_logits = logits.mean(2)
            windows = nearby[np.arange(len(nearby)), mean_logits.argmax(1)][mean_logits.max(1) >= _LIKELY_LOGIT]
        if not len(windows):
            return windows, np.empty(0)
        nearby, logits = self._neighbourhoods(gray, windows, 1, _SCALE_STEP**0.5)
        merged = np.sort(logits, 1)[:, -_MERGED_WINDOWS:].mean(1)
        mean_logits = logits.mean(2, keepdims=True)
        weights = np.exp((mean_logits - mean_logits.max(1, keepdims=True)) / 2)
        return (nearby * weights).sum(1) / weights.sum(1), merged.mean(1)

    def _neighbourhoods(self, gray: Image, windows: Array, shift: int, zoom: float) -> tuple[Array, Array]:
        """Return (N, 27, 4) windows at three scales and nine places around each, and (N, 27, networks) logits."""
        side = SIDE + 2 * shift
        patches = np.stack([windows_around(windows, scale * side / SIDE) for scale in (1 / zoom, 1, zoom)], 1)
        patches = patches.reshape(-1, 4)
        y, x = np.indices((3, 3)).reshape(2, -1) * shift
        starts = np.arange(len(patches))[:, None] * side * side + y * side + x
        logits = self._network.logits(cut_windows(gray, patches, side).ravel(), starts.ravel(), side)
        within = np.column_stack([x, y, np.full((9, 2), SIDE - side)]) / side
        nearby = patches[:, None] + within * patches[:, None, 2:3]
        return nearby.reshape(len(windows), 27, 4), logits.reshape(len(windows), 27, -1)


def _contrasts(half: Image) -> Array:
    """Return the standard deviation of each of the screen's windows, without its outermost pixels."""
    inner = half[1:-1, 1:-1]
    side = COARSE.side - 2
    mean = cv2.boxFilter(inner, cv2.CV_32F, (side, side), anchor=(0, 0))
    mean_square = cv2.sqrBoxFilter(inner, cv2.CV_32F, (side, side), anchor=(0, 0))
    variance = (mean_square - mean * mean)[: 1 - side, : 1 - side]
    return np.asarray(np.sqrt(variance.clip(0)))
