"""Cascades as detectors by themselves."""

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
    """A cascade alone, for whatever it was trained on. A box's score grows with the windows behind it."""

    confidence = Confidence(keep=0.35, start=0.55, sure=0.85)  # two, four and seventeen Haar windows
    _HUMAN = 0.5
    """The refiner's score from which a box gets landmarks."""

    def __init__(self, path: Path) -> None:
        self.name = path.stem
        self._cascade = FernCascade.load(path) if path.suffix == ".npz" else Cascade.load(path)

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        gray, watch = as_gray(image), Stopwatch()
        faces, funnel = self._boxes(gray, min_face, least_score)
        watch.lap(funnel, "cascade")
        faces = described(gray, faces, self._HUMAN)
        watch.lap(funnel, "refiner")
        return faces, funnel

    def _boxes(self, gray: Image, min_face: float, least_score: float) -> tuple[list[Face], Funnel]:
        if isinstance(self._cascade, FernCascade):
            scan, neighbours = self._cascade.windows(gray, min_face)[0], 0.75  # its windows lie further apart
        else:
            aspect, neighbours = np.sqrt(self._cascade.model.width / self._cascade.model.height), 3
            scan, _ = self._cascade.windows(gray, min_size=(int(min_face * aspect), int(min_face / aspect)))
        boxes, counts = group(np.rint(scan.boxes), int(neighbours) if least_score >= self.confidence.start else 0)
        scores = counts / (counts + neighbours)
        faces = [Face(as_box(boxes[i]), float(scores[i])) for i in np.argsort(-scores) if scores[i] >= least_score]
        return faces, funnel_of(scan, len(faces))
