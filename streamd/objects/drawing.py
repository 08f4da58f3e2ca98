"""A `Canvas` draws the scene and enrolled photos at the same size and angle, so that their pixels can be compared."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import sqrt

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.objects import colour
from streamd.objects.backdrop import mask_of
from streamd.objects.candidate import Placement, area_of
from streamd.objects.model import View
from streamd.objects.pictures import Pyramid, band_pass, corners_of, from_jpeg, grey, mapped, warped

_WINDOW = (9, 9)
_COLOUR_WINDOW = (3, 3)
_BEND_REACH = 0.06
"""A matched point bends the photo over about this share of the canvas's side."""
_FAINTEST_WEIGHT = 1e-4
"""Where the matched points have less weight than this, the bend fades out."""


@dataclass(frozen=True)
class Drawing:
    """Holds the scene or a photo, as it is compared."""

    colours: Array
    detail: Array
    """Both are BGR floats."""
    mask: Array
    """This marks the pixels that are within the scene, or on the photo's object."""

    @classmethod
    def of(cls, picture: Image, mask: Array) -> "Drawing":
        bgr = picture if picture.ndim == 3 else cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)
        return cls(colours=cv2.blur(bgr.astype(np.float32), _COLOUR_WINDOW), detail=band_pass(bgr), mask=mask)

    @cached_property
    def in_colour(self) -> bool:
        return not colour.is_grey(self.colours[::3, ::3])

    @cached_property
    def variance(self) -> Array:
        """This says how much detail there is around each pixel."""
        return _local_mean(self.detail**2)

    def correlation(self, other: "Drawing", noise: float = 1) -> Array:
        """Return how alike the detail is around each pixel, from -1 to 1. `noise` is a variance."""
        products = _local_mean(self.detail * other.detail)
        return np.asarray(products / np.sqrt((self.variance + noise) * (other.variance + noise)))


class Canvas:
    """Covers one placement's view with about `side` × `side` pixels, or fewer if the scene or the photo has fewer."""

    def __init__(self, placement: Placement, side: int) -> None:
        size = np.array([placement.view.width, placement.view.height])
        side_in_scene = sqrt(area_of(mapped(placement.homography, corners_of(*size))))
        self.finest = min(0.8 * side_in_scene, sqrt(_photo_of(placement.view).size.prod()))
        """A longer side than this would show nothing more."""
        self.side = min(side, self.finest)
        self._size = np.ceil(size * self.side / sqrt(size.prod())).astype(int)
        self._to_scene = placement.homography @ np.diag([*size / self._size, 1])
        self._pixels = np.dstack(np.meshgrid(*(np.arange(length, dtype=np.float32) for length in self._size)))

    def draw_scene(self, scene: Pyramid) -> Drawing:
        places = cv2.perspectiveTransform(self._pixels + 0.5, self._to_scene)
        in_scene = cv2.inRange(places, (0, 0), tuple(scene.size.tolist())) > 0
        return Drawing.of(scene.warped(self._to_scene, *self._size.tolist()), in_scene)

    def draw_photo(self, placement: Placement, in_colour: bool, bend: bool) -> Drawing:
        """Draw a placement's photo by its homography. With `bend`, it also follows the matched points."""
        view = placement.view
        photo = _photo_of(view)
        scale = photo.size / (view.width, view.height)
        to_photo = np.diag([*scale, 1]) @ np.linalg.inv(placement.homography) @ self._to_scene
        mask = mask_of(view.outline * scale, photo.size)
        mask[[0, -1]] = mask[:, [0, -1]] = 0  # Warping repeats the edge.
        drawn = photo.warped(to_photo, *self._size.tolist())
        if bend:
            x, y = cv2.split(self._pixels + self._bend(placement))
            drawn = cv2.remap(drawn, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return Drawing.of(drawn if in_colour else grey(drawn), warped(mask, to_photo, *self._size.tolist()) > 0)

    def hull_of(self, in_scene: Array) -> Image:
        """Return a mask that is 255 between (N, 2) points of the scene."""
        points = self._from_scene(in_scene).astype(np.float32)
        return mask_of(cv2.convexHull(points).reshape(-1, 2), self._size)

    def _from_scene(self, points: Array) -> Array:
        return mapped(np.linalg.inv(self._to_scene), points)

    def _bend(self, placement: Placement) -> Array:
        """Return each pixel's offset from where the homography puts it, as a weighted mean of the matched points'."""
        seen = self._from_scene(placement.in_scene)
        offsets = self._from_scene(mapped(placement.homography, placement.in_view)) - seen
        x, y = np.clip(seen, 0, self._size - 1).astype(int).T
        sums = np.zeros((*self._size[::-1], 3), np.float32)
        sums[y, x] = np.column_stack([offsets, np.ones(len(seen))])
        spread = cv2.GaussianBlur(sums, (0, 0), _BEND_REACH * self.side, borderType=cv2.BORDER_CONSTANT)
        return np.asarray(spread[..., :2] / (spread[..., 2:] + _FAINTEST_WEIGHT))


def _local_mean(values: Array) -> Array:
    """Return the mean of the three channels in a window around each pixel."""
    return cv2.blur(cv2.transform(values, np.full((1, 3), 1 / 3)), _WINDOW)


@lru_cache(32)
def _photo_of(view: View) -> Pyramid:
    return Pyramid(from_jpeg(view.jpeg))
