"""Describes a Haar or LBP cascade as plain data, independent of any file format or kernel."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True)
class HaarFeature:
    """A weighted sum of rectangles, each (x, y, width, height, weight), divided by the window's contrast.

    A tilted rectangle hangs from its top corner (x, y): `width` runs down to the right, `height` down
    to the left (Lienhart and Maydt).
    """

    rectangles: tuple[tuple[int, int, int, int, int], ...]
    tilted: bool = False

    def corners(self) -> dict[tuple[int, int], int]:
        """Return the same sum as weights on points (x, y) of the integral image. Shared corners are merged."""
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
    """A window takes the left branch if the feature is below the threshold."""

    feature: HaarFeature
    threshold: float


@dataclass(frozen=True)
class LbpTest:
    """A window takes the left branch if the local binary pattern of 3×3 cells is in a set (Liao and others)."""

    cell: tuple[int, int, int, int]
    """This is the top left cell, as (x, y, width, height)."""
    patterns: tuple[int, ...]
    """The set is eight int32 words, with one bit for each pattern."""


@dataclass(frozen=True)
class Tree:
    """A weak classifier. A branch is a vote or another tree; a stump has two votes."""

    test: HaarTest | LbpTest
    left: "Branch"
    right: "Branch"


Branch: TypeAlias = Tree | float


@dataclass(frozen=True)
class Stage:
    """A window passes a stage if the sum of its trees' votes reaches the threshold."""

    trees: tuple[Tree, ...]
    threshold: float


@dataclass(frozen=True)
class CascadeModel:
    """A window of `width` × `height` pixels is accepted if it passes every stage."""

    width: int
    height: int
    stages: tuple[Stage, ...]
    is_lbp: bool = False
