"""The detectors `rowley`, `sung-poggio` and `eigenspace` classify patterns, behind a cascade or in every window."""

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
from streamd.models.folder import own_or_shipped

_SAME_FACE = 0.25
_PART_OF_FACE = 0.6
_PIXELS_PER_CANDIDATE = 500
"""This bounds the work on a texture that looks like a face everywhere."""


class Levels(msgspec.Struct, frozen=True):
    """Holds the logits at which a verifier's false detections were measured to be few, and to be rare."""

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
    """Return boxes that do not overlap and their logits, best first, and what each stage rejected."""
    watch = Stopwatch()
    if cascade:
        scan, windows, _ = candidates(cascade, gray, min_face)
        proposed = windows_around(windows, 1 / WINDOW_PER_FACE)
    else:
        scan = verifier.scan(gray, min_face)
        most = 10 + gray.size // _PIXELS_PER_CANDIDATE
        best = np.argsort(-scan.scores)[: 10 * most]
        proposed = scan.boxes[best][strongest(scan.boxes[best], scan.scores[best], SAME_CANDIDATE)[:most]]
    funnel = funnel_of(scan, len(proposed))
    watch.lap(funnel, "cascade")
    boxes, logits = verifier.judge(gray, np.vstack([proposed, expected]), rough=cascade is not None)
    fitting = boxes[:, 2] <= min(gray.shape)  # These verifiers never learned faces that overflow the picture.
    boxes = boxes[fitting]
    logits = logits[fitting]
    kept = strongest(boxes, logits, _SAME_FACE, _PART_OF_FACE)
    funnel.reject("verifier", len(proposed) + len(expected) - len(kept))
    watch.lap(funnel, "verifier")
    return boxes[kept], logits[kept], funnel


class PatternDetector:
    """Its scores are the verifier's logits, rescaled so that the two `Levels` fall on `keep` and `start`."""

    confidence = Confidence(keep=0.5, start=0.9, sure=0.99)

    def __init__(self, name: str, weights: Path, cascade: FernCascade | None) -> None:
        self._verifier = Perceptrons(weights)
        self._levels = read_levels(weights.with_suffix(".json"))
        self.name = name
        self._cascade = cascade

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        gray = as_gray(image)
        boxes, logits, funnel = search(self._verifier, self._cascade, gray, min_face, expected)
        watch = Stopwatch()
        few = self._levels.few
        rare = self._levels.rare
        odds = self.confidence.start / (1 - self.confidence.start)
        exponents = ((few - logits.astype(float)) / (rare - few)).clip(-15, 15)
        scores = (1 / (1 + odds**exponents)).tolist()
        faces = [
            Face(box=as_box(box), score=score) for box, score in zip(boxes, scores, strict=True) if score >= least_score
        ]
        funnel.reject("verifier", len(boxes) - len(faces))
        faces = described(gray, faces)
        watch.lap(funnel, "refiner")
        return faces, funnel


def load(name: str, cascade: FernCascade | None = None) -> PatternDetector:
    return PatternDetector(name, own_or_shipped(f"{name}.onnx"), cascade)
