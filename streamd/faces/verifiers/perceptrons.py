"""This module runs the classifiers of 20×20 patterns: `rowley`, `sung-poggio` and `eigenspace`.

Each is a network from patterns to one or more logits, and training/methods defines them. All three share Rowley,
Baluja and Kanade's merging in the pyramid and their arbitration. Unlike the paper, a scan takes every second
window, and visits those in between only near a likely one. Both steps average logits where the paper counts
detections.
"""

from pathlib import Path

import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.pyramid import build_pyramid
from streamd.cascade.resampling import cut_windows
from streamd.cascade.scan import Scan, scan_of
from streamd.errors import ModelError
from streamd.faces.verifiers.convnet import windows_around
from streamd.faces.verifiers.patterns import PIXELS, SIDE, patterns_at
from streamd.models.network import Network

_SCALE_STEP = 1.2
_STRIDE = 2
_LIKELY_LOGIT = -3.0
_MERGED_WINDOWS = 4
"""A face scores well at several neighbouring places and scales, and a false detection seldom does."""
_BATCH = 256


class Perceptrons:
    def __init__(self, path: Path) -> None:
        self._network = Network(path)
        if self._network.input_shape[1:] != [PIXELS]:
            raise ModelError(f"{path}: its input is {self._network.input_shape}, not [N, {PIXELS}]")

    def scan(self, gray: Image, min_face: float) -> Scan:
        """Return every window of the pyramid that may be a face."""
        pixels, levels = build_pyramid(gray, min_face / SIDE, _SCALE_STEP, SIDE)
        found = []
        for start, width, height in levels.tolist():
            y, x = np.mgrid[: height - SIDE + 1 : _STRIDE, : width - SIDE + 1 : _STRIDE].reshape(2, -1)
            logits = self._logits(pixels, start + y * width + x, width).mean(1)
            likely = logits >= _LIKELY_LOGIT
            windows = np.column_stack([x[likely], y[likely], np.full((likely.sum(), 2), SIDE)])
            to_pixels = np.tile(np.divide(gray.shape[::-1], (width, height)), 2)
            found.append((windows * to_pixels, logits[likely], len(x)))
        return scan_of(found)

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
        logits = self._logits(cut_windows(gray, patches, side).ravel(), starts.ravel(), side)
        within = np.column_stack([x, y, np.full((9, 2), SIDE - side)]) / side
        nearby = patches[:, None] + within * patches[:, None, 2:3]
        return nearby.reshape(len(windows), 27, 4), logits.reshape(len(windows), 27, -1)

    def _logits(self, pixels: Array, starts: Array, pitch: int) -> Array:
        batches = (starts[first : first + _BATCH] for first in range(0, len(starts), _BATCH))
        return np.vstack([self._network(patterns_at(pixels, batch, pitch))[0] for batch in batches])
