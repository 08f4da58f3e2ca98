"""Match expansion spreads a few matches over the whole object, after Ferrari, Tuytelaars and Van Gool (2004).

A grid of cells covers the view. Each match proposes its displacement to the cells around it. A cell that then
correlates with the scene does the same, so matches spread over whatever is visible, bent or not.

Unlike the paper, the scene is first rectified by the homography, and cells only shift. A new homography between
rounds takes the place of refining each region's shape, and of the contraction phase.
"""

from dataclasses import dataclass
from math import sqrt

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.objects.backdrop import mask_of
from streamd.objects.expansion_kernels import CELL, MARGIN, SCRATCH, STRIDE, grow
from streamd.objects.model import View
from streamd.objects.pictures import Pyramid, band_pass, colours_at, from_jpeg, grey, mapped, pixels_in, scaled, size_of

_LEAST_CORRELATION = 0.6
_LEAST_ON_OBJECT = 0.9
_LEAST_GRADIENT = 1.5
"""A textured cell changes by this many grey levels a pixel, in its weaker direction."""


@dataclass(frozen=True)
class Expansion:
    """Holds the cells that were found, one in each row."""

    in_view: Array
    in_scene: Array
    scores: Array
    colours: Array
    """These are the cells' BGR colours in the view."""
    visible: int
    """This many textured cells fall within the scene."""
    found: Array
    """This mask over the grid marks the cells that were found."""

    def breadth(self) -> float:
        """Return how wide the largest connected patch is, as a share of the view's size.

        It is small for a banner or a line of print.
        """
        _, labels = cv2.connectedComponents(self.found.astype(np.uint8))
        patch = np.argwhere(labels == np.bincount(labels[self.found]).argmax())
        return sqrt(12 * max(np.linalg.eigvalsh(np.cov(patch.T, bias=True))[0], 0) / self.found.size)


class Grid:
    """Holds the textured cells of a view that is scaled to about `side` × `side` pixels."""

    def __init__(self, view: View, side: int, in_colour: bool) -> None:
        """`in_colour` says that the scenes will be BGR and not grey."""
        photo = from_jpeg(view.jpeg)
        photo = scaled(photo, max(side / sqrt(pixels_in(photo)), CELL / min(photo.shape[:2])))
        self._size = size_of(photo)
        self._pixel = np.array([view.width, view.height]) / self._size
        self.pixel = float(self._pixel.mean())
        """One pixel of the grid spans this many of the view's."""
        self._mixture = _strongest_mixture(photo) if in_colour else None
        self._filtered = self._detail(photo)
        dy, dx = np.gradient(self._filtered)
        xx, xy, yy = (_cell_means(a * b) for a, b in ((dx, dx), (dx, dy), (dy, dy)))
        self._norms = CELL * np.sqrt(np.abs(_cell_means(self._filtered**2)))
        weaker = (xx + yy) / 2 - np.hypot((xx - yy) / 2, xy)
        self._textured = (weaker > _LEAST_GRADIENT**2) & (
            weaker > 0.08 * (xx + yy)
        )  # A cell on a plain edge would slide along it.
        mask = mask_of(np.divide(view.outline, self._pixel), self._size)
        self._textured &= _cell_means(mask / 255) > _LEAST_ON_OBJECT
        self.cells = int(self._textured.sum())
        centres = np.indices(self._textured.shape)[::-1].reshape(2, -1).T * STRIDE + CELL / 2
        self._centres = centres * self._pixel
        is_central = (abs(centres / self._size - 0.5) < 0.25).all(1)
        self._middle = self._textured & is_central.reshape(self._textured.shape)
        self._colours = colours_at(cv2.blur(photo, (STRIDE, STRIDE)), centres)

    def share_of_middle(self, expansion: Expansion) -> float:
        """Return the share that was found of the textured cells in the view's middle half, or 1 if it has none."""
        return float(expansion.found[self._middle].mean()) if self._middle.any() else 1.0

    def expand(self, scene: Pyramid, homography: Array, in_view: Array, in_scene: Array) -> Expansion:
        """Grow from the given matches, and then from every cell that the homography from view to scene places right."""
        to_view = np.diag([*self._pixel, 1.0])
        to_view[:2, 2] = -MARGIN * self._pixel
        width, height = (self._size + 2 * MARGIN).tolist()
        rectified = self._detail(scene.warped(homography @ to_view, width, height))
        expected = mapped(homography, self._centres)
        is_in_scene = ((expected > 0) & (expected < scene.size)).all(1)
        usable = self._textured & is_in_scene.reshape(self._textured.shape)

        rows, columns = usable.shape
        column, row = np.clip(np.rint((in_view / self._pixel - CELL / 2) / STRIDE), 0, (columns - 1, rows - 1)).T
        offsets = (mapped(np.linalg.inv(homography), in_scene) - in_view) / self._pixel
        offsets = np.fmin(np.fmax(offsets, -MARGIN), MARGIN)  # Unlike clip, this lets no NaN reach the kernel.
        waiting = usable.size + len(in_view)
        queue = np.zeros((waiting + 8 * usable.size, 3), np.int64)
        queue[: usable.size, 0] = np.arange(usable.size)
        queue[usable.size : waiting] = np.column_stack([row * columns + column, np.rint(offsets)])
        scores = np.zeros(usable.size)
        shifts = np.zeros((usable.size, 2))
        grow(
            view=self._filtered.ravel(),
            scene=rectified.ravel(),
            width=width,
            norms=self._norms * usable,
            queue=queue,
            waiting=waiting,
            least=_LEAST_CORRELATION,
            scratch=np.empty(SCRATCH, np.float32),
            scores=scores,
            shifts=shifts,
        )

        found = scores > 0
        centres = self._centres[found]
        seen = mapped(homography, centres + shifts[found] * self._pixel)
        grid = found.reshape(usable.shape)
        return Expansion(
            in_view=centres,
            in_scene=seen,
            scores=scores[found],
            colours=self._colours[found],
            visible=int(usable.sum()),
            found=grid,
        )

    def _detail(self, picture: Image) -> Array:
        if self._mixture is None:
            return band_pass(grey(picture))
        return band_pass(cv2.transform(picture.astype(np.float32), self._mixture))


def _strongest_mixture(photo: Image) -> Array:
    """Return (1, 3) weights of blue, green and red that show a photo's detail well.

    White print on yellow hardly shows in grey. The weights are the detail's first principal component, sharpened.
    """
    detail = band_pass(photo).reshape(-1, 3)
    weights = np.linalg.eigh(detail.T @ detail)[1][:, -1] ** 2
    return np.asarray(weights[None], np.float32)


def _cell_means(values: Array) -> Array:
    return cv2.blur(values, (CELL, CELL), anchor=(0, 0))[: 1 - CELL : STRIDE, : 1 - CELL : STRIDE]
