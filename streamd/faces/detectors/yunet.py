"""The detector `yunet` runs YuNet (Wu, Peng and Yu, 2023) from the OpenCV model zoo's file, at any picture size."""

from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.grouping import strongest
from streamd.cascade.scan import as_gray
from streamd.counts import Funnel
from streamd.faces.face import Confidence, Face, as_points
from streamd.faces.landmarks import described
from streamd.geometry import as_box
from streamd.models.folder import require
from streamd.models.network import Network
from streamd.models.rewrites import free_picture_size

STRIDES = (8, 16, 32)
THRESHOLD = 0.9
"""This is OpenCV's default."""
_SAME_FACE_OVERLAP = 0.3
_PART_OF_FACE = 0.7


class YuNet:
    def __init__(self, path: Path) -> None:
        self._network = Network(path, free_picture_size)

    def detect(self, image: Image, threshold: float = THRESHOLD, shrink: float = 1.0) -> list[Face]:
        """Return the faces in a grey or BGR picture, best first. They are found in a copy `shrink` times smaller."""
        size = np.array(image.shape[1::-1])
        width, height = np.maximum(np.round(size / shrink), 1).astype(int).tolist()
        if shrink != 1:
            method = cv2.INTER_AREA if shrink > 2 else cv2.INTER_LINEAR
            image = cv2.resize(image, (width, height), interpolation=method)
        padded_height = -(-height // 32) * 32
        padded_width = -(-width // 32) * 32
        batch = np.zeros((1, 3, padded_height, padded_width), np.float32)
        batch[0, :, :height, :width] = image if image.ndim == 2 else image.transpose(2, 0, 1)
        outputs = self._network(batch)

        found = []
        for level, stride in enumerate(STRIDES):
            classes, objectness, shapes, landmarks = (output[0] for output in outputs[level::3])
            scores = np.sqrt(np.clip(classes[:, 0], 0, 1) * np.clip(objectness[:, 0], 0, 1))
            hits = np.flatnonzero(scores >= threshold)
            cells = np.column_stack(np.divmod(hits, padded_width // stride)[::-1])
            sides = np.exp(shapes[hits, 2:])
            points = [cells + shapes[hits, :2] - sides / 2, sides, landmarks[hits] + np.tile(cells, 5)]
            to_pixels = np.tile(stride * size / (width, height), 7)
            found.append(np.column_stack([np.hstack(points) * to_pixels, scores[hits]]))
        rows = np.vstack(found)  # Each row is a box, five landmarks and a score.
        kept = cv2.dnn.NMSBoxes(rows[:, :4].tolist(), rows[:, 14].tolist(), 0, _SAME_FACE_OVERLAP)
        return [
            Face(box=as_box(row[:4]), score=float(row[14]), landmarks=as_points(row[4:14].reshape(5, 2).tolist()))
            for row in rows[list(kept)]
        ]


class YuNetDetector:
    """Runs YuNet at as many scales as it takes to cover every face from `min_face` up."""

    name = "yunet"
    confidence = Confidence(keep=0.55, start=0.78, sure=0.9)  # OpenCV's 0.9 would miss half the faces.
    _SMALLEST_FACE = 20
    _LARGEST_FACE = 400
    """One pass finds faces between these two sizes, in pixels."""
    _MOST_PIXELS = 16_000_000
    """The network's activations take about 100 bytes a pixel."""

    def __init__(self, path: Path) -> None:
        self._network = YuNet(path)

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        gray = as_gray(image)
        if not gray.size:
            return [], Funnel()
        picture = image if image.shape[2:] == (3,) else gray
        shrink = max(min_face / self._SMALLEST_FACE, np.sqrt(gray.size / self._MOST_PIXELS))
        faces = self._network.detect(picture, least_score, shrink)
        while min(gray.shape) / shrink > self._LARGEST_FACE:
            shrink *= 4
            faces += self._network.detect(picture, least_score, shrink)
        boxes = np.array([face.box for face in faces]).reshape(-1, 4)
        scores = np.array([face.score for face in faces])
        kept = strongest(boxes, scores, _SAME_FACE_OVERLAP, _PART_OF_FACE)
        return described(gray, [faces[index] for index in kept]), Funnel()


def load(name: str) -> YuNetDetector:
    return YuNetDetector(require("yunet"))
