"""YuNet (Wu, Peng and Yu, 2023), from the OpenCV model zoo's file, at any picture size."""

from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Image
from streamd.faces.face import Face, as_points
from streamd.geometry import as_box
from streamd.models.network import Network
from streamd.models.rewrites import free_picture_size

STRIDES = (8, 16, 32)
THRESHOLD = 0.9
"""OpenCV's default."""
_SAME_FACE_OVERLAP = 0.3


class YuNet:
    def __init__(self, path: Path) -> None:
        self._network = Network(path, free_picture_size)

    def detect(self, image: Image, threshold: float = THRESHOLD, shrink: float = 1.0) -> list[Face]:
        """Faces in a grey or BGR picture, best first, found in a copy `shrink` times smaller."""
        size = np.array(image.shape[1::-1])
        width, height = np.maximum(np.round(size / shrink), 1).astype(int).tolist()
        if shrink != 1:
            method = cv2.INTER_AREA if shrink > 2 else cv2.INTER_LINEAR
            image = cv2.resize(image, (width, height), interpolation=method)
        batch = np.zeros((1, 3, -(-height // 32) * 32, -(-width // 32) * 32), np.float32)
        batch[0, :, :height, :width] = image if image.ndim == 2 else image.transpose(2, 0, 1)
        outputs = self._network(batch)

        found = []
        for level, stride in enumerate(STRIDES):
            classes, objects, shapes, marks = (output[0] for output in outputs[level::3])
            scores = np.sqrt(np.clip(classes[:, 0], 0, 1) * np.clip(objects[:, 0], 0, 1))
            hits = np.flatnonzero(scores >= threshold)
            cells = np.column_stack(np.divmod(hits, batch.shape[3] // stride)[::-1])
            sides = np.exp(shapes[hits, 2:])
            points = [cells + shapes[hits, :2] - sides / 2, sides, marks[hits] + np.tile(cells, 5)]
            to_pixels = np.tile(stride * size / (width, height), 7)
            found.append(np.column_stack([np.hstack(points) * to_pixels, scores[hits]]))
        rows = np.vstack(found)
        kept = cv2.dnn.NMSBoxes(rows[:, :4].tolist(), rows[:, 14].tolist(), 0, _SAME_FACE_OVERLAP)
        return [
            Face(as_box(row[:4]), float(row[14]), as_points(row[4:14].reshape(5, 2).tolist()))
            for row in rows[list(kept)]
        ]
