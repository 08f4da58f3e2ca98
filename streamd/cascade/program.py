"""A cascade flattened into the arrays that the scan kernel runs."""

from dataclasses import dataclass

import numpy as np

from streamd.arrays import Array
from streamd.cascade.integral import TILTED, UPRIGHT
from streamd.cascade.model import Branch, CascadeModel, HaarFeature, HaarTest, LbpTest, Tree

POINTS = 16
# Columns of `Program.nodes`. A slot holds a subtree's votes; slot 0 is the stage's running sum.
PAIRS, TARGET, LEFT_SLOT, RIGHT_SLOT, LEFT_VOTE, RIGHT_VOTE, WEIGHTS = range(7)
NODE_LENGTH = WEIGHTS + 8
_THRESHOLD_SLACK = np.float32(1e-5)  # OpenCV's


@dataclass(frozen=True)
class Program:
    """Nodes stand after their subtrees. Votes are fixed-point, so their order does not change a sum."""

    nodes: Array
    """(N, NODE_LENGTH) int32. From WEIGHTS on: a Haar node's weight for each pair, or an LBP node's set."""
    points: Array
    """(3, N, POINTS): table, x and y. Haar points come in pairs, the second subtracted from the first."""
    cuts: Array
    """(N,) float32: a Haar node's threshold."""
    stage_ends: Array
    thresholds: Array
    vote_unit: float
    slots: int
    tables: int
    """How many integral images it reads."""


def flatten(model: CascadeModel) -> Program:
    largest = max((abs(stage.threshold) + sum(map(_largest_vote, stage.trees)) for stage in model.stages), default=0)
    unit = 2.0 ** np.floor(np.log2(2**30 / max(largest, 1)))
    nodes: list[list[int]] = []
    points: list[list[tuple[int, int, int]]] = []
    cuts: list[float] = []

    def emit(tree: Tree, slot: int) -> None:
        branches = (tree.left, slot + 1), (tree.right, slot + 2)
        for branch, below in branches:
            if isinstance(branch, Tree):
                emit(branch, below)
        slots = [below if isinstance(branch, Tree) else 0 for branch, below in branches]
        votes = [0 if isinstance(b, Tree) else round(float(np.float32(b)) * unit) for b, _ in branches]
        weights, used = _lbp_terms(tree.test) if isinstance(tree.test, LbpTest) else _pairs(tree.test.feature)
        nodes.append([len(weights), slot, *slots, *votes, *weights, *[0] * (8 - len(weights))])
        points.append(used + [(UPRIGHT, 0, 0)] * (POINTS - len(used)))
        cuts.append(tree.test.threshold if isinstance(tree.test, HaarTest) else 0)

    ends = []
    for stage in model.stages:
        # Trees of one shape side by side keep the kernel's branches predictable.
        for tree in sorted(stage.trees, key=_shape):
            emit(tree, 0)
        ends.append(len(nodes))
    table = np.array(nodes, np.int32).reshape(-1, NODE_LENGTH)
    where = np.array(points, np.int64).reshape(-1, POINTS, 3).transpose(2, 0, 1)
    thresholds = [np.ceil(float(np.float32(s.threshold) - _THRESHOLD_SLACK) * unit) for s in model.stages]
    return Program(
        table,
        where,
        np.array(cuts, np.float32),
        np.array(ends, np.int32),
        np.array(thresholds, np.int32),
        float(unit),
        int(table[:, TARGET].max(initial=0)) + 1,
        1 if model.is_lbp else 2 + int((where[0] == TILTED).any()),
    )


def _largest_vote(branch: Branch) -> float:
    return max(_largest_vote(branch.left), _largest_vote(branch.right)) if isinstance(branch, Tree) else abs(branch)


def _shape(tree: Tree) -> int:
    return len(tree.test.feature.corners()) if isinstance(tree.test, HaarTest) else 0


def _lbp_terms(test: LbpTest) -> tuple[list[int], list[tuple[int, int, int]]]:
    x, y, w, h = test.cell
    return list(test.patterns), [(UPRIGHT, x + i * w, y + j * h) for j in range(4) for i in range(4)]


def _pairs(feature: HaarFeature) -> tuple[list[int], list[tuple[int, int, int]]]:
    """The feature as at most six weighted differences: three where two rectangles share an edge."""
    best: tuple[list[int], list[tuple[int, int, int]]] | None = None
    table = TILTED if feature.tilted else UPRIGHT
    separately = [HaarFeature((rectangle,), feature.tilted) for rectangle in feature.rectangles]
    for parts in ([feature], separately):
        weights, points = [], []
        for part in parts:
            left = part.corners()
            while left:  # the weights sum to zero, so a partner of the other sign always exists
                point = min(left, key=lambda p: abs(left[p]))
                weight = left.pop(point)
                partner = min((p for p in left if left[p] * weight < 0), key=lambda p: abs(left[p] + weight))
                left[partner] += weight
                if not left[partner]:
                    del left[partner]
                weights.append(weight)
                points += [(table, *point), (table, *partner)]
        if best is None or len(weights) < len(best[0]):
            best = weights, points
        if len(weights) <= 2 * len(separately):
            break
    assert best is not None
    return best
