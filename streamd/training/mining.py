"""This module mines negatives: the windows of background pictures that a cascade wrongly accepts."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from tqdm import tqdm

from streamd.arrays import Array, Image
from streamd.cascade.scan import WindowScanner
from streamd.geometry import overlaps
from streamd.training.corpus import Picture
from streamd.training.degrade import degrade

BACKGROUND_OVERLAP = 0.2
"""A window that overlaps an object's box by more than this is not a negative."""


@dataclass(frozen=True)
class Backgrounds:
    pictures: list[Picture]
    passes: int = 12
    """Each picture is tried this many times, changed anew each time, before the backgrounds run out."""

    def views(self, rng: np.random.Generator) -> Iterator[tuple[Image, Array]]:
        """Yield grey pictures at random sizes, turns and qualities, with the boxes that are not background."""
        for _ in range(self.passes):
            for index in rng.permutation(len(self.pictures)):
                yield _augment(self.pictures[index].read(), self.pictures[index].occupied, rng)

    def false_positives(self, cascade: WindowScanner, wanted: int, rng: np.random.Generator) -> tuple[Array, float]:
        """Return up to `wanted` windows in random order, and the share of all windows that the cascade accepts."""
        quota = max(20, 3 * wanted // len(self.pictures))  # No single texture may fill the set.
        found: list[Array] = []
        accepted = 0
        windows = 0
        with tqdm(desc="mining", total=wanted, leave=False, disable=None) as progress:
            for image, occupied in self.views(rng):
                scan, cut = cascade.windows(image)
                drawn = rng.choice(scan.accepted, min(scan.accepted, quota), replace=False)
                chosen = drawn[is_background(scan.boxes[drawn], occupied)]
                accepted += scan.accepted * len(chosen) // max(len(drawn), 1)
                windows += scan.windows
                found.extend(cut(chosen))
                progress.update(len(chosen))
                if len(found) >= wanted:
                    break
        return np.array(found)[rng.permutation(len(found))[:wanted]], accepted / max(windows, 1)


def is_background(boxes: Array, occupied: Array) -> Array:
    return np.asarray(overlaps(boxes, occupied).max(1, initial=0) < BACKGROUND_OVERLAP)


def _augment(image: Image, occupied: Array, rng: np.random.Generator) -> tuple[Image, Array]:
    size = np.array(image.shape[::-1])
    zoom = min(np.exp(rng.uniform(-0.3, 0.35)), 1000 / size.max())
    if zoom < 0.7:
        image = cv2.GaussianBlur(image, (0, 0), 0.4 / zoom)
    turn = rng.normal(0, 10) * (rng.random() < 0.6) + 90 * rng.integers(4) * (rng.random() < 0.25)
    matrix = cv2.getRotationMatrix2D((0, 0), turn, zoom)
    matrix[0] *= rng.choice([-1, 1])
    canvas = np.maximum((size[::-1] if round(turn / 90) % 2 else size) * zoom, 1).astype(int)
    matrix[:, 2] = canvas / 2 - matrix[:, :2] @ (size / 2)
    image = cv2.warpAffine(image, matrix, canvas.tolist(), borderMode=cv2.BORDER_REPLICATE)
    centres = (occupied[:, :2] + occupied[:, 2:] / 2) @ matrix[:, :2].T + matrix[:, 2]
    sides = np.sqrt(occupied[:, 2:].prod(1, keepdims=True)).repeat(2, 1) * zoom * 1.15
    return degrade(image, rng) if rng.random() < 0.6 else image, np.hstack([centres - sides / 2, sides])
