"""In the default detector, a fern cascade proposes windows, a tiny network verifies them and a small one refines."""

from pathlib import Path
from typing import Protocol

import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.ferns import FernCascade
from streamd.cascade.grouping import merged, strongest
from streamd.cascade.scan import Cutter, Scan, as_gray
from streamd.counts import Funnel, Stopwatch
from streamd.faces.face import Confidence, Face
from streamd.faces.landmarks import REFINER_FILE, Refiner, as_faces
from streamd.faces.verifiers.convnet import (
    WINDOW_PER_FACE,
    ConvNet,
    IntegerVerifier,
    Verdicts,
    Verifier,
    windows_around,
)
from streamd.geometry import overlaps

CASCADE_FILE = "ferns.npz"
VERIFIER_FILE = "verifier.npz"
FLOAT_VERIFIER_FILE = "verifier.onnx"
"""This is the same network in floating point. Folders that older versions trained have only this one."""
SAME_CANDIDATE = 0.45
_SAME_WINDOW = 0.8
"""The verifier is cheap enough to see more windows of a face, and the cascade's best is often not its best."""
_FIRST_LEVEL = 1.08
"""A level finds faces up to an eighth off its own size, so the first can stand above `min_face`."""
_SAME_FACE = 0.35
_PART_OF_FACE = 0.7
_VERIFIED_LOGIT = -1.0
_SIZE_SLACK = 0.85
_DOUBTFUL_LOGITS = 2.0, 11.0
"""This range lies around the logit that starts a track."""
_VERIFIER_WEIGHT = 0.7
_NEUTRAL_LOGIT = 3.0
_HIGHEST_LOGIT = 5.0
"""The verifier errs on other textures than the refiner, so its logit counts too. It cannot tell a drawn face from a
real one, so it counts only up to here."""


class Proposer(Protocol):
    def windows(self, gray: Image, smallest: float) -> tuple[Scan, Cutter]: ...


def candidates(
    cascade: Proposer, gray: Image, min_face: float, overlap: float = SAME_CANDIDATE
) -> tuple[Scan, Array, Array]:
    """Return the scan, its best windows that share at most `overlap` with each other as (N, 4), and their pixels."""
    scan, cut = cascade.windows(gray, min_face * _FIRST_LEVEL * WINDOW_PER_FACE)
    chosen = strongest(scan.boxes, scan.scores, overlap)
    return scan, scan.boxes[chosen], cut(chosen)


def verified(
    verifier: Verifier, windows: Array, crops: Array, least_logit: float, smallest: float = 0
) -> tuple[Array, Array]:
    """Return a window and the best logit for each likely face. The window is around the mean of its corrected boxes."""
    verdicts = verifier.judge(crops, windows)
    likely = (verdicts.logits >= least_logit) & (verdicts.boxes[:, 2] * verdicts.boxes[:, 3] >= smallest**2)
    logits = verdicts.logits[likely]
    kept, boxes = merged(verdicts.boxes[likely], (logits - least_logit + 0.1) ** 2, _SAME_FACE)
    return windows_around(boxes), logits[kept]


def funnel_of(scan: Scan, groups: int) -> Funnel:
    return Funnel(
        windows=scan.windows,
        rejections=scan.rejections.tolist(),
        accepted=scan.accepted,
        candidates={"grouping": scan.accepted - groups},
    )


class FunnelDetector:
    confidence = Confidence(keep=0.7, start=0.99, sure=0.9999)

    def __init__(self, name: str, cascade: Proposer, verifier: Verifier, refiner: Path) -> None:
        self.name = name
        self._cascade = cascade
        self._verifier = verifier
        self._refiner = Refiner(refiner)

    @classmethod
    def load(cls, folder: Path) -> "FunnelDetector":
        cascade = FernCascade.load(folder / CASCADE_FILE)
        integers = folder / VERIFIER_FILE
        verifier = IntegerVerifier(integers) if integers.exists() else ConvNet(folder / FLOAT_VERIFIER_FILE)
        return cls("builtin", cascade, verifier, folder / REFINER_FILE)

    def find(self, image: Image, min_face: float, least_score: float, expected: Array) -> tuple[list[Face], Funnel]:
        gray = as_gray(image)
        watch = Stopwatch()
        scan, windows, crops = candidates(self._cascade, gray, min_face, _SAME_WINDOW)
        funnel = funnel_of(scan, len(windows))
        watch.lap(funnel, "cascade")
        likely, logits = verified(self._verifier, windows, crops, _VERIFIED_LOGIT, _SIZE_SLACK * min_face)
        funnel.reject("verifier", len(windows) - len(likely))
        watch.lap(funnel, "verifier")
        if len(expected):  # A tracked face reaches the refiner even if the cascade has lost it.
            known = windows_around(expected)
            likely = np.vstack([likely, known[overlaps(known, likely).max(1, initial=0) < 0.5]])
        if not len(likely):
            return [], funnel
        verdicts = self._refiner.judge(gray, likely)
        support = np.zeros(len(likely))
        support[: len(logits)] = _VERIFIER_WEIGHT * (np.minimum(logits, _HIGHEST_LOGIT) - _NEUTRAL_LOGIT)
        verdicts.logits += support
        best = strongest(verdicts.boxes, verdicts.logits, _SAME_FACE, _PART_OF_FACE)
        best = self._rescore_doubtful(gray, verdicts, support, best)
        faces = [face for face in as_faces(verdicts, best) if face.score >= least_score]
        funnel.reject("refiner", len(likely) - len(faces))
        watch.lap(funnel, "refiner")
        return faces, funnel

    def _rescore_doubtful(self, gray: Image, verdicts: Verdicts, support: Array, chosen: Array) -> Array:
        """Average each doubtful logit of the `chosen` with those of two more crops. Return them, best first."""
        low, high = _DOUBTFUL_LOGITS
        logits = verdicts.logits
        doubtful = [index for index in chosen.tolist() if low < logits[index] < high]
        if not doubtful:
            return chosen
        further = self._refiner.further_logits(gray, verdicts.boxes[doubtful], verdicts.poses[doubtful, 2])
        further += support[doubtful, None]
        logits[doubtful] = (logits[doubtful] + further.sum(1)) / (1 + further.shape[1])
        return np.asarray(chosen[np.argsort(-logits[chosen], kind="stable")])
