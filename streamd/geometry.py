"""These functions measure, move and compare boxes.

A box is x, y, width and height in pixels. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
"""

from collections.abc import Iterable
from math import ceil, floor, sqrt
from typing import TypeAlias

import numpy as np

from streamd.arrays import Array

Box: TypeAlias = tuple[float, float, float, float]
Region: TypeAlias = tuple[int, int, int, int]
"""A region is a box of whole pixels."""


def as_box(values: Iterable[float]) -> Box:
    x, y, width, height = map(float, values)
    return x, y, width, height


def size_of(box: Box) -> float:
    """Return the side of the square with the same area. `min_face` is compared with this."""
    return sqrt(box[2] * box[3])


def centre_of(box: Box) -> tuple[float, float]:
    return box[0] + box[2] / 2, box[1] + box[3] / 2


def shifted(box: Box, dx: float, dy: float) -> Box:
    return box[0] + dx, box[1] + dy, box[2], box[3]


def surroundings(box: Box, margin: float, width: int, height: int) -> Region:
    """Return the whole pixels within `margin` pixels of a box, cut to a frame. The result may have no area."""
    left = min(max(floor(box[0] - margin), 0), width)
    top = min(max(floor(box[1] - margin), 0), height)
    right = max(min(ceil(box[0] + box[2] + margin), width), left)
    bottom = max(min(ceil(box[1] + box[3] + margin), height), top)
    return left, top, right - left, bottom - top


def bounds_of(points: Iterable[Iterable[float]]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def whole_pixels(box: Box, width: int, height: int) -> list[int]:
    """Round a box, and cut it to a frame."""
    left = max(round(box[0]), 0)
    top = max(round(box[1]), 0)
    right = min(round(box[0] + box[2]), width)
    bottom = min(round(box[1] + box[3]), height)
    return [left, top, max(right - left, 0), max(bottom - top, 0)]


def share_in_frame(box: Box, width: int, height: int) -> float:
    """Return the share of a box's area that lies within a frame."""
    return shared_area(box, (0, 0, width, height)) / (box[2] * box[3])


def shared_area(first: Box, second: Box) -> float:
    """Return the area that two boxes share. For a few boxes, this is much quicker than `intersections`."""
    x, y, width, height = first
    other_x, other_y, other_width, other_height = second
    if not (other_x < x + width and x < other_x + other_width and other_y < y + height and y < other_y + other_height):
        return 0
    across = min(x + width, other_x + other_width) - max(x, other_x)
    return across * (min(y + height, other_y + other_height) - max(y, other_y))


def intersections(first: Array, second: Array) -> Array:
    """Return the (N, M) areas that (N, 4) boxes share with (M, 4) boxes."""
    rows = np.reshape(first, (-1, 1, 4))
    columns = np.reshape(second, (1, -1, 4))
    top_left = np.maximum(rows[..., :2], columns[..., :2])
    bottom_right = np.minimum(rows[..., :2] + rows[..., 2:], columns[..., :2] + columns[..., 2:])
    sides = bottom_right - top_left
    return np.asarray(np.maximum(sides[..., 0], 0) * np.maximum(sides[..., 1], 0))


def areas(boxes: Array) -> Array:
    rows = np.reshape(boxes, (-1, 4))
    return np.asarray(rows[:, 2] * rows[:, 3])


def overlaps(first: Array, second: Array) -> Array:
    """Return the (N, M) intersection over union of (N, 4) boxes with (M, 4) boxes."""
    shared = intersections(first, second)
    return np.asarray(shared / np.maximum(areas(first)[:, None] + areas(second) - shared, 1e-9))


def merged(regions: Iterable[Region]) -> list[Region]:
    """Return disjoint regions that cover the given ones. Any that overlap become their bounding box."""
    disjoint: list[Region] = []
    for region in regions:
        while touching := [other for other in disjoint if shared_area(region, other)]:
            disjoint = [other for other in disjoint if other not in touching]
            region = bounding_region([region, *touching])
        if region[2] > 0 and region[3] > 0:
            disjoint.append(region)
    return disjoint


def bounding_region(regions: list[Region]) -> Region:
    left = min(x for x, _, _, _ in regions)
    top = min(y for _, y, _, _ in regions)
    right = max(x + width for x, _, width, _ in regions)
    bottom = max(y + height for _, y, _, height in regions)
    return left, top, right - left, bottom - top
