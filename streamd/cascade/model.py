"""A Haar or LBP cascade as data, independent of any file format or kernel."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class HaarFeature:
    """A weighted sum of rectangles, each (x, y, width, height, weight), over the window's contrast.

    A tilted rectangle hangs from its top corner (x, y): `width` runs down to the right, `height` down
    to the left (Lienhart and Maydt).
    """

    rectangles: tuple[tuple[int, int, int, int, int], ...]
    tilted: bool = False

    def corners(self) -> dict[tuple[int, int], int]:
        """The same sum as weights on points (x, y) of the integral image; shared corners are merged."""
        weights: dict[tuple[int, int], int] = {}
        for x, y, w, h, weight in self.rectangles:
            if self.tilted:
                points = (x, y), (x + w, y + w), (x - h, y + h), (x + w - h, y + w + h)
            else:
                points = (x, y), (x + w, y), (x, y + h), (x + w, y + h)
            for point, sign in zip(points, (1, -1, -1, 1), strict=True):
                weights[point] = weights.get(point, 0) + sign * weight
        return {point: weight for point, weight in weights.items() if weight}


@dataclass(frozen=True)
class HaarTest:
    """Goes left if the feature is below the threshold."""

    feature: HaarFeature
    threshold: float


@dataclass(frozen=True)
class LbpTest:
    """Goes left if the local binary pattern of a 3×3 grid of cells is in a set (Liao and others)."""

    cell: tuple[int, int, int, int]
    """The top left cell."""
    patterns: tuple[int, ...]
    """Eight int32 words, one bit for each pattern."""


@dataclass(frozen=True)
class Tree:
    """A weak classifier. A branch is a vote or another tree; a stump has two votes."""

    test: HaarTest | LbpTest
    left: "Branch"
    right: "Branch"


Branch: TypeAlias = Tree | float


@dataclass(frozen=True)
class Stage:
    trees: tuple[Tree, ...]
    threshold: float


@dataclass(frozen=True)
class CascadeModel:
    width: int
    height: int
    stages: tuple[Stage, ...]
    is_lbp: bool = False
