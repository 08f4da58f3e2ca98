"""Flattens a Haar or LBP cascade into the arrays that the scan kernel reads."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from streamd.arrays import Array
from streamd.cascade.integral import TILTED, UPRIGHT
from streamd.cascade.model import Branch, CascadeModel, HaarFeature, HaarTest, LbpTest, Tree

POINTS = 16
# These are the columns of `Program.nodes`. A slot holds a subtree's votes; slot 0 is the stage's running sum.
PAIRS, TARGET, LEFT_SLOT, RIGHT_SLOT, LEFT_VOTE, RIGHT_VOTE, WEIGHTS = range(7)
NODE_LENGTH = WEIGHTS + 8
_THRESHOLD_SLACK = np.float32(1e-5)  # OpenCV lowers each stage's threshold by this much.

_Point: TypeAlias = tuple[int, int, int]
"""A point is an integral image's number, x and y."""
_Terms: TypeAlias = tuple[list[int], list[_Point]]
"""A node's terms are its weights and the points that it reads."""


@dataclass(frozen=True)
class Program:
    """A cascade as arrays. Nodes come after their subtrees. Votes are fixed-point, so their order changes no sum."""

    nodes: Array
    """This is (N, NODE_LENGTH) int32. From WEIGHTS on, a row has a Haar node's weights or an LBP node's set."""
    points: Array
    """This is (3, N, POINTS): table, x and y. Haar points come in pairs, the second subtracted from the first."""
    node_thresholds: Array
    """This is (N,) float32. Only Haar nodes use it."""
    stage_ends: Array
    """This counts the nodes up to the end of each stage."""
    stage_thresholds: Array
    vote_unit: float
    """A vote of 1.0 has this fixed-point value."""
    slots: int
    tables: int
    """The cascade reads this many integral images."""


def flatten(model: CascadeModel) -> Program:
    largest = max((abs(stage.threshold) + sum(map(_largest_vote, stage.trees)) for stage in model.stages), default=0)
    vote_unit = 2.0 ** np.floor(np.log2(2**30 / max(largest, 1)))
    nodes: list[list[int]] = []
    points: list[list[_Point]] = []
    node_thresholds: list[float] = []

    def add_branch(branch: Branch, slot: int) -> tuple[int, int]:
        """Return a subtree's slot and no vote, or no slot and a leaf's vote."""
        if isinstance(branch, Tree):
            add_tree(branch, slot)
            return slot, 0
        return 0, round(float(np.float32(branch)) * vote_unit)

    def add_tree(tree: Tree, slot: int) -> None:
        left_slot, left_vote = add_branch(tree.left, slot + 1)
        right_slot, right_vote = add_branch(tree.right, slot + 2)
        weights, used = _lbp_terms(tree.test) if isinstance(tree.test, LbpTest) else _haar_terms(tree.test.feature)
        node = [len(weights), slot, left_slot, right_slot, left_vote, right_vote, *weights]
        nodes.append(node + [0] * (NODE_LENGTH - len(node)))
        points.append(used + [(UPRIGHT, 0, 0)] * (POINTS - len(used)))
        node_thresholds.append(tree.test.threshold if isinstance(tree.test, HaarTest) else 0)

    stage_ends = []
    stage_thresholds = []
    for stage in model.stages:
        # Trees with the same number of corners stay together, which keeps the kernel's branches predictable.
        for tree in sorted(stage.trees, key=_corner_count):
            add_tree(tree, 0)
        stage_ends.append(len(nodes))
        stage_thresholds.append(np.ceil(float(np.float32(stage.threshold) - _THRESHOLD_SLACK) * vote_unit))
    node_array = np.array(nodes, np.int32).reshape(-1, NODE_LENGTH)
    point_array = np.array(points, np.int64).reshape(-1, POINTS, 3).transpose(2, 0, 1)
    has_tilted = (point_array[0] == TILTED).any()
    return Program(
        nodes=node_array,
        points=point_array,
        node_thresholds=np.array(node_thresholds, np.float32),
        stage_ends=np.array(stage_ends, np.int32),
        stage_thresholds=np.array(stage_thresholds, np.int32),
        vote_unit=float(vote_unit),
        slots=int(node_array[:, TARGET].max(initial=0)) + 1,
        tables=1 if model.is_lbp else 2 + int(has_tilted),
    )


def _largest_vote(branch: Branch) -> float:
    return max(_largest_vote(branch.left), _largest_vote(branch.right)) if isinstance(branch, Tree) else abs(branch)


def _corner_count(tree: Tree) -> int:
    return len(tree.test.feature.corners()) if isinstance(tree.test, HaarTest) else 0


def _lbp_terms(test: LbpTest) -> _Terms:
    x, y, w, h = test.cell
    return list(test.patterns), [(UPRIGHT, x + column * w, y + row * h) for row in range(4) for column in range(4)]


def _haar_terms(feature: HaarFeature) -> _Terms:
    """Write a feature as at most six weighted differences. Two rectangles that share an edge need only three."""
    weights, points = _paired_corners(feature)
    if len(weights) <= 2 * len(feature.rectangles):
        return weights, points
    # Merging the corners did not help, so each rectangle becomes two differences of its own.
    weights = []
    points = []
    for rectangle in feature.rectangles:
        own_weights, own_points = _paired_corners(HaarFeature(rectangles=(rectangle,), tilted=feature.tilted))
        weights += own_weights
        points += own_points
    return weights, points


def _paired_corners(feature: HaarFeature) -> _Terms:
    """Pair a feature's corners greedily, smallest weight first, into weighted differences."""
    table = TILTED if feature.tilted else UPRIGHT
    weights = []
    points = []
    unpaired = feature.corners()
    while unpaired:
        point = min(unpaired, key=lambda corner: abs(unpaired[corner]))
        weight = unpaired.pop(point)
        # The weights sum to zero, so a partner of the other sign always exists.
        opposite = [corner for corner in unpaired if unpaired[corner] * weight < 0]
        partner = min(opposite, key=lambda corner: abs(unpaired[corner] + weight))
        unpaired[partner] += weight
        if not unpaired[partner]:
            del unpaired[partner]
        weights.append(weight)
        points += [(table, *point), (table, *partner)]
    return weights, points
