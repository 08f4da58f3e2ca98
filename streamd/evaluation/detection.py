"""How many labelled faces a detector finds for how many false detections.

A face is found by a box whose centre is within 0.35 face widths of the label's and whose size is
0.45 to 1.7 times the label's. A second box on the same face is false.
"""

import time
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from streamd.arrays import Array
from streamd.datasets.labelled import Labelled, read_picture
from streamd.faces.detectors.registry import NOWHERE, Detector
from streamd.geometry import Box, overlaps, size_of

_LEAST_SCORE = 0.05


@dataclass(frozen=True)
class Curve:
    """Every detection that counts, from the highest score down."""

    name: str
    scores: Array
    correct: Array
    faces: int
    megapixels: float
    seconds: float
    threshold: float

    def points(self) -> tuple[Array, Array]:
        """False detections and recall at each threshold. Equal scores stand or fall together."""
        last = np.flatnonzero(np.diff(self.scores, append=-np.inf))
        false, found = np.cumsum(~self.correct)[last], np.cumsum(self.correct)[last]
        return np.append(0, false), np.append(0, found) / max(self.faces, 1)

    def recall_at(self, false_detections: int) -> float:
        false, recall = self.points()
        return float(recall[false <= false_detections][-1])

    def at_default(self) -> tuple[float, int]:
        """Recall and false detections at the detector's own threshold."""
        counted = self.correct[self.scores >= self.threshold]
        return float(counted.sum() / max(self.faces, 1)), int((~counted).sum())


def fits(found: Box, labels: Array) -> Array:
    """For each of (N, 4) labels, how far off the box is in face widths, or infinity if it does not find it."""
    x, y, w, h = found
    widths = np.maximum(labels[:, 2], 1e-6)
    offsets = np.hypot(*(labels[:, :2] + labels[:, 2:] / 2 - (x + w / 2, y + h / 2)).T) / widths
    ratios = size_of(found) / np.maximum(np.sqrt(labels[:, 2] * labels[:, 3]), 1e-6)
    return np.where((offsets <= 0.35) & (ratios >= 0.45) & (ratios <= 1.7), offsets, np.inf)


def score_detector(detector: Detector, pictures: Iterable[Labelled], min_face: float, ignore_below: float = 0) -> Curve:
    """Labels smaller than `ignore_below` need not be found, and finding them is not false."""
    rows: list[tuple[float, bool]] = []
    faces = pixels = 0
    seconds = 0.0
    for picture in pictures:
        image = read_picture(picture.path)
        if not pixels:
            detector.find(image, min_face, _LEAST_SCORE, NOWHERE)  # the first call loads kernels
        began = time.process_time()
        found, _ = detector.find(image, min_face, _LEAST_SCORE, NOWHERE)
        seconds += time.process_time() - began
        labels = np.reshape([box for box in picture.boxes if size_of(box) >= ignore_below], (-1, 4))
        ignored = np.reshape([box for box in picture.boxes if size_of(box) < ignore_below] + picture.doubtful, (-1, 4))
        faces, pixels = faces + len(labels), pixels + image.shape[0] * image.shape[1]
        for face in found:
            offsets = fits(face.box, labels)
            if np.isfinite(offsets).any():
                labels = np.delete(labels, offsets.argmin(), 0)
                rows.append((face.score, True))
            elif not (overlaps(np.array(face.box), ignored) > 0.3).any():
                rows.append((face.score, False))
    scores, correct = np.reshape(sorted(rows, reverse=True), (-1, 2)).T
    return Curve(detector.name, scores, correct.astype(bool), faces, pixels / 1e6, seconds, detector.confidence.start)
