"""`sex-boosted` tells male from female by boosted rectangle features (Shakhnarovich, Viola and Moghaddam).

The file is a cascade of one stage that passes everything; the stage's sum is the log odds of male.
"""

from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.classic import Cascade

BOOSTED_FILE = "sex-boosted.xml"
SIDE = 20


def window_of(face: Image, side: int = SIDE) -> Image:
    """Return the grey window that the classifier sees of an aligned BGR face."""
    return cv2.resize(cv2.cvtColor(face[14:, 7:-7], cv2.COLOR_BGR2GRAY), (side, side), interpolation=cv2.INTER_AREA)


class BoostedSex:
    def __init__(self, path: Path) -> None:
        self._cascade = Cascade.load(path)

    def logits(self, faces: Array) -> Array:
        """Return the mean log odds over each face and its mirror image."""
        windows = (window_of(face, self._cascade.model.width) for face in faces)
        return np.array([(self._logit(window) + self._logit(window[:, ::-1])) / 2 for window in windows])

    def _logit(self, window: Image) -> float:
        """A window of one flat grey has no score, and counts as 0."""
        scan, _ = self._cascade.windows(window)
        return float(scan.scores.sum())
