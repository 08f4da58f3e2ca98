"""`rowley`, `sung-poggio` and `eigenspace` as detectors: behind a cascade, or alone over all windows."""

from pathlib import Path
from typing import Literal

import msgspec
import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.ferns import FernCascade
from streamd.cascade.grouping import strongest
from streamd.cascade.scan import as_gray
from streamd.counts import Funnel, Stopwatch
from streamd.errors import ModelError
from streamd.faces.detectors.funnel import SAME_CANDIDATE, candidates, funnel_of
from streamd.faces.face import Confidence, Face
from streamd.faces.landmarks import described
from streamd.faces.verifiers.convnet import WINDOW_PER_FACE, windows_around
from streamd.faces.verifiers.perceptrons import Perceptrons
from streamd.geometry import as_box

_SAME_FACE, _PART_OF_FACE = 0.25, 0.6
_PIXELS_A_CANDIDATE = 500
"""Bounds the work on a texture that fools the scan everywhere."""


class Levels(msgspec.Struct, frozen=True):
    """The logits at which a verifier's false detections were measured to be few, and rare."""

    few: float
    rare: float
    format: Literal[1] = 1


def read_levels(path: Path) -> Levels:
    try:
        levels = msgspec.json.decode(path.read_bytes(), type=Levels)
    except (OSError, msgspec.DecodeError) as error:
        raise ModelError(f"{path}: no usable thresholds: {getattr(error, 'strerror', error)}") from None
    if not levels.few < levels.rare:
        raise ModelError(f"{path}: 'few' must be below 'rare'")
    return levels


def search(
    verifier: Perceptrons, cascade: FernCascade | None, gray: Image, min_face: float, expected: Array
) -> tuple[Array, Array, Funnel]:
    """Boxes that do not overlap and their logits, best first."""
    watch = Stopwatch()
    if cascade:
        scan, windows, _ = candidates(cascade, gray, min_face)
        proposed = windows_around(windows, 1 / WINDOW_PER_FACE)
    else:
        scan = verifier.scan(gray, min_face)
        best = np.argsort(-scan.scores)[: 10 * (most := 10 + gray.size // _PIXELS_A_CANDIDATE)]
        proposed = scan.boxes[best][strongest(scan.boxes[best], scan.scores[best], SAME_CANDIDATE)[:most]]
    funnel = funnel_of(scan, len(proposed))
    watch.lap(funnel, "cascade")
    boxes, logits = verifier.judge(gray, np.vstack([proposed, expected]), rough=cascade is not None)
    kept = strongest(boxes, logits, _SAME_FACE, _PART_OF_FACE)
    funnel.reject("verifier", len(proposed) + len(expected) - len(kept))
    watch.lap(funnel, "verifier")
    return boxes[kept], logits[kept], funnel


class PatternDetector:
    """Scores are the verifier's logits, stretched so that its `Levels` fall on `keep` and `start`."""

    confidence = Confidence(keep=0.5, start=0.9, sure=0.99)

    def __init__(self, name: str, weights: Path, cascade: FernCascade | None) -> None:
        self._verifier, self._levels = Perceptrons(weights), read_levels(weights.with_suffix(".json"))
        self.name, self._cascade = name, cascade

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        gray = as_gray(image)
        boxes, logits, funnel = search(self._verifier, self._cascade, gray, min_face, expected)
        watch, few, rare = Stopwatch(), self._levels.few, self._levels.rare
        odds = self.confidence.start / (1 - self.confidence.start)
        scores = (1 / (1 + odds ** ((few - logits.astype(float)) / (rare - few)).clip(-15, 15))).tolist()
        faces = [Face(as_box(box), score) for box, score in zip(boxes, scores, strict=True) if score >= least_score]
        funnel.reject("verifier", len(boxes) - len(faces))
        faces = described(gray, faces)
        watch.lap(funnel, "refiner")
        return faces, funnel
