"""Scores a detector: how many labelled faces it finds, against how many false detections it makes.

A face is found by a box whose centre is within 0.35 face widths of the label's and whose size is
0.45 to 1.7 times the label's. A second box on the same face is false.
"""

import time
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from streamd.arrays import Array
from streamd.datasets.labelled import LabelledPhoto, read_picture
from streamd.faces.detectors.registry import NOWHERE, Detector
from streamd.geometry import Box, overlaps, size_of

_LEAST_SCORE = 0.05


@dataclass(frozen=True)
class Curve:
    """A detector's results. `scores` and `correct` hold every detection that counts, highest score first."""

    name: str
    scores: Array
    correct: Array
    faces: int
    megapixels: float
    seconds: float
    threshold: float

    def points(self) -> tuple[Array, Array]:
        """Return the false detections and the recall at each threshold. No threshold splits equal scores."""
        last = np.flatnonzero(np.diff(self.scores, append=-np.inf))
        false = np.cumsum(~self.correct)[last]
        found = np.cumsum(self.correct)[last]
        return np.append(0, false), np.append(0, found) / max(self.faces, 1)

    def recall_at(self, false_detections: int) -> float:
        """Return the best recall with at most this many false detections."""
        false, recall = self.points()
        return float(recall[false <= false_detections][-1])

    def at_default(self) -> tuple[float, int]:
        """Return the recall and the false detections at the detector's own threshold."""
        counted = self.correct[self.scores >= self.threshold]
        return float(counted.sum() / max(self.faces, 1)), int((~counted).sum())


def match_offsets(found: Box, labels: Array) -> Array:
    """Return a box's distance from each of (N, 4) labels in face widths, or infinity where it is no match."""
    x, y, w, h = found
    widths = np.maximum(labels[:, 2], 1e-6)
    centres = labels[:, :2] + labels[:, 2:] / 2
    offsets = np.hypot(*(centres - (x + w / 2, y + h / 2)).T) / widths
    ratios = size_of(found) / np.maximum(np.sqrt(labels[:, 2] * labels[:, 3]), 1e-6)
    return np.where((offsets <= 0.35) & (ratios >= 0.45) & (ratios <= 1.7), offsets, np.inf)


def score_detector(
    detector: Detector, pictures: Iterable[LabelledPhoto], min_face: float, ignore_below: float = 0
) -> Curve:
    """Run a detector on photos. Labels under `ignore_below` pixels need not be found, and are not false if found."""
    detections: list[tuple[float, bool]] = []
    faces = 0
    pixels = 0
    seconds = 0.0
    for picture in pictures:
        image = read_picture(picture.path)
        if not pixels:
            detector.find(image, min_face, _LEAST_SCORE, NOWHERE)  # The first call loads kernels, so it is not timed.
        began = time.process_time()
        found, _ = detector.find(image, min_face, _LEAST_SCORE, NOWHERE)
        seconds += time.process_time() - began
        labels = np.reshape([box for box in picture.boxes if size_of(box) >= ignore_below], (-1, 4))
        too_small = [box for box in picture.boxes if size_of(box) < ignore_below]
        ignored = np.reshape(too_small + picture.doubtful, (-1, 4))
        faces += len(labels)
        pixels += image.shape[0] * image.shape[1]
        for face in found:
            offsets = match_offsets(face.box, labels)
            if np.isfinite(offsets).any():
                labels = np.delete(labels, offsets.argmin(), 0)
                detections.append((face.score, True))
            elif not (overlaps(np.array(face.box), ignored) > 0.3).any():
                detections.append((face.score, False))
    scores, correct = np.reshape(sorted(detections, reverse=True), (-1, 2)).T
    return Curve(
        name=detector.name,
        scores=scores,
        correct=correct.astype(bool),
        faces=faces,
        megapixels=pixels / 1e6,
        seconds=seconds,
        threshold=detector.confidence.start,
    )
