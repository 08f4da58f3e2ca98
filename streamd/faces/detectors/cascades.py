"""A cascade file can serve as a detector by itself, with no verifier behind it."""

from pathlib import Path

import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.classic import Cascade
from streamd.cascade.ferns import FernCascade
from streamd.cascade.grouping import group
from streamd.cascade.scan import as_gray
from streamd.counts import Funnel, Stopwatch
from streamd.faces.detectors.funnel import funnel_of
from streamd.faces.face import Confidence, Face
from streamd.faces.landmarks import described
from streamd.geometry import as_box


class CascadeDetector:
    """Finds whatever its cascade was trained on. A box's score grows with the number of windows that agree on it."""

    confidence = Confidence(keep=0.35, start=0.55, sure=0.85)  # These are 2, 4 and 17 Haar windows.
    _LEAST_LANDMARK_SCORE = 0.5
    """A box gets landmarks if the refiner gives it this score or more."""

    def __init__(self, path: Path) -> None:
        self.name = path.stem
        self._cascade = FernCascade.load(path) if path.suffix == ".npz" else Cascade.load(path)

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        gray = as_gray(image)
        watch = Stopwatch()
        faces, funnel = self._boxes(gray, min_face, least_score)
        watch.lap(funnel, "cascade")
        faces = described(gray, faces, self._LEAST_LANDMARK_SCORE)
        watch.lap(funnel, "refiner")
        return faces, funnel

    def _boxes(self, gray: Image, min_face: float, least_score: float) -> tuple[list[Face], Funnel]:
        if isinstance(self._cascade, FernCascade):
            scan = self._cascade.windows(gray, min_face)[0]
            neighbours = 0.75  # A fern cascade's windows lie further apart.
        else:
            aspect = np.sqrt(self._cascade.model.width / self._cascade.model.height)
            neighbours = 3
            scan, _ = self._cascade.windows(gray, min_size=(int(min_face * aspect), int(min_face / aspect)))
        fewest_neighbours = int(neighbours) if least_score >= self.confidence.start else 0
        boxes, counts = group(np.rint(scan.boxes), fewest_neighbours)
        scores = counts / (counts + neighbours)
        faces = [
            Face(box=as_box(boxes[i]), score=float(scores[i])) for i in np.argsort(-scores) if scores[i] >= least_score
        ]
        return faces, funnel_of(scan, len(faces))
