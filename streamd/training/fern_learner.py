"""This learner runs Real AdaBoost over ferns. A fern's four comparisons are chosen greedily from a random pool."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.cascade.fern_kernels import ACROSS_2, CELLS, MEAN_2, PLANES, REACH, WINDOW, fill_planes, plane_length
from streamd.cascade.ferns import FernCascade
from streamd.cascade.pyramid import SLACK
from streamd.simd.jit import kernel
from streamd.simd.vector import bits, count_bits, load
from streamd.training.boosting import Samples

_POOL = 6000
_DRAWN = 8192
"""A pool is judged on this many samples of each class, drawn by weight."""
_FERNS_PER_POOL = 2
_VOTE_UNIT = 48
_SHRINKAGE = 0.8
_EARLY_LOSS = 0.008


def _probe_table() -> Array:
    """Return (3, P): the plane, row and column of every value that lies within the window."""
    every = np.indices((PLANES, CELLS, CELLS)).reshape(3, -1)
    planes, rows, columns = every
    return every[:, np.maximum(rows, columns) + np.take(REACH, planes) < CELLS]


_PROBES = _probe_table()


class FernLearner:
    def __init__(self, cascade: FernCascade | None = None) -> None:
        self.cascade = cascade or FernCascade(
            probes=np.empty((3, 0), np.int32),
            tables=np.empty((0, 16), np.int8),
            stage_ends=np.empty(0, np.int32),
            thresholds=np.empty(0, np.int16),
        )
        self._probes: list[Array] = []
        self._tables: list[Array] = []

    @property
    def stages(self) -> int:
        return len(self.cascade.stage_ends)

    def save(self, path: Path) -> None:
        self.cascade.save(path)

    def passes(self, windows: Array) -> Array:
        return self._running_scores(_plane_values(windows))[1]

    def _running_scores(self, values: Array) -> tuple[Array, Array]:
        scores = np.zeros(values.shape[-1], np.int32)
        alive = np.ones(values.shape[-1], bool)
        thresholds = _thresholds(self.cascade)
        for ferns, scores in _scores_after_each_fern(self.cascade, values):
            if ferns in thresholds:
                alive &= scores >= thresholds[ferns]
        return scores, alive

    def boost(self, samples: Samples, rng: np.random.Generator) -> Iterator[tuple[Array, Array]]:
        groups = samples.positives, samples.negatives, samples.held_positives, samples.held_negatives
        values = [_plane_values(group) for group in groups]
        scores = [self._running_scores(group)[0] for group in values]
        by_sample = [np.ascontiguousarray(group.reshape(-1, group.shape[-1]).T) for group in values[:2]]
        while True:
            weights = _weights(-scores[0]), _weights(scores[1])
            if len(self._tables) % _FERNS_PER_POOL == 0:
                pool = _random_pairs(rng)
                drawn = [rng.choice(len(chances), _DRAWN, p=chances) for chances in weights]
                outcomes = _outcomes(np.vstack([by_sample[0][drawn[0]], by_sample[1][drawn[1]]]), pool)
            probes = _choose_probes(outcomes, pool)
            leaves = [_leaves(group, probes) for group in values]
            good, bad = (np.bincount(leaves[side], weights[side], 16) + 2e-4 for side in (0, 1))
            table = np.clip(np.round(_VOTE_UNIT * _SHRINKAGE * np.log(good / bad) / 2), -127, 127).astype(np.int8)
            self._probes.append(probes)
            self._tables.append(table)
            for score, leaf in zip(scores, leaves, strict=True):
                score += table.take(leaf)
            # The next fern of this pool should not find the same comparisons again.
            outcomes[(pool[:, :, None, 0] == probes[:, None, ::2]).all(0).any(1)] = 0
            yield scores[2], scores[3]

    def finish_stage(self, threshold: float) -> None:
        old = self.cascade
        tables = np.vstack([old.tables, *self._tables])
        self.cascade = FernCascade(
            probes=np.ascontiguousarray(np.hstack([old.probes, *self._probes]), np.int32),
            tables=tables,
            stage_ends=np.append(old.stage_ends, len(tables)).astype(np.int32),
            thresholds=np.append(old.thresholds, threshold).astype(np.int16),
        )
        self._probes = []
        self._tables = []


def with_early_exits(cascade: FernCascade, positives: Array) -> FernCascade:
    """Split long stages, at scores that nearly no window falls below if it is accepted in the end.

    This is Zhang and Viola's backward pruning. `positives` must not have been trained on.
    """
    values = _plane_values(positives[FernLearner(cascade).passes(positives)])
    thresholds = _thresholds(cascade)
    ends = sorted(thresholds)
    last = 0
    for ferns, scores in _scores_after_each_fern(cascade, values):
        gap = 4 + ferns // 8
        if ferns - last >= gap and min(end for end in ends if end >= ferns) - ferns >= gap // 2:
            thresholds[ferns] = int(np.quantile(scores, _EARLY_LOSS))
        last = ferns if ferns in thresholds else last
    stage_ends, least = zip(*sorted(thresholds.items()), strict=True)
    return replace(cascade, stage_ends=np.array(stage_ends, np.int32), thresholds=np.array(least, np.int16))


def _thresholds(cascade: FernCascade) -> dict[int, int]:
    """Return the thresholds, keyed by the number of ferns before each."""
    return dict(zip(cascade.stage_ends.tolist(), cascade.thresholds.tolist(), strict=True))


def _scores_after_each_fern(cascade: FernCascade, values: Array) -> Iterator[tuple[int, Array]]:
    """Yield the number of ferns so far, and the running scores, which the next step overwrites."""
    scores = np.zeros(values.shape[-1], np.int32)
    for ferns, table in enumerate(cascade.tables, 1):
        scores += table.take(_leaves(values, cascade.probes[:, 8 * ferns - 8 : 8 * ferns]))
        yield ferns, scores


def _plane_values(windows: Array) -> Array:
    """Return the plane values, as (plane, row, column, N), of (N, 24, 24) windows."""
    rows = len(windows) * CELLS
    planes = np.empty((PLANES, plane_length(CELLS, rows)), np.uint8)
    pixels = np.append(windows, np.zeros(SLACK, np.uint8))
    fill_planes(pixels, WINDOW, 2 * rows, 0, planes.ravel(), planes.shape[1])
    return np.ascontiguousarray(planes[:, : rows * CELLS].reshape(PLANES, -1, CELLS, CELLS).transpose(0, 2, 3, 1))


def _leaves(values: Array, probes: Array) -> Array:
    sides = values[tuple(probes)]
    first, second, third, fourth = (sides[::2] >= sides[1::2]).view(np.uint8)
    return np.asarray(8 * first + 4 * second + 2 * third + fourth)


def _weights(errors: Array) -> Array:
    # The weights are capped, so that a few mislabelled samples do not take over.
    weights = np.exp((np.minimum(errors, np.quantile(errors[::8], 0.92)) - errors.mean()) / _VOTE_UNIT)
    return np.asarray(weights / weights.sum())


def _random_pairs(rng: np.random.Generator) -> Array:
    """Return (3, pool, 2) probes. Brightness is paired with brightness and gradient with gradient, mostly nearby."""
    is_gradient = _PROBES[0] >= ACROSS_2
    chances = np.where(_PROBES[0] < MEAN_2, 0.35, 1) / (1 + (np.hypot(*(_PROBES[1:] - 5.25)) / 5.5) ** 4)
    first, second = rng.choice(len(chances), (2, 16 * _POOL), p=chances / chances.sum())
    distance = np.hypot(*(_PROBES[1:, first] - _PROBES[1:, second]))
    usable = (is_gradient[first] == is_gradient[second]) & (first != second)
    kept = np.flatnonzero(usable & (distance < rng.exponential(3, len(distance)) + 1))[:_POOL]
    return np.stack([_PROBES[:, first[kept]], _PROBES[:, second[kept]]], -1)


def _outcomes(samples: Array, pool: Array) -> Array:
    """Return (pool, words), with one bit for each comparison on each sample."""
    outcomes = np.empty((pool.shape[1], len(samples) // 64), np.int64)
    flat = np.ravel_multi_index(tuple(pool), (PLANES, CELLS, CELLS))
    _compare(cv2.transpose(samples), flat, outcomes)
    return outcomes


@kernel
def _compare(values: Array, pairs: Array, outcomes: Array) -> None:
    for pair in range(len(pairs)):
        first = pairs[pair, 0] * values.shape[1]
        second = pairs[pair, 1] * values.shape[1]
        for word in range(outcomes.shape[1]):
            outcomes[pair, word] = bits(load(values, first + 64 * word, 64) >= load(values, second + 64 * word, 64))


def _choose_probes(outcomes: Array, pool: Array) -> Array:
    """Return (3, 8): the four comparisons that, one after another, best separate the two halves of the samples."""
    leaves = np.full((1, outcomes.shape[1]), -1, np.int64)
    chosen = []
    for _ in range(4):
        sizes = np.bitwise_count(leaves.view(np.uint64)).reshape(len(leaves), 2, -1).sum(2)
        chosen.append(_best_split(outcomes, leaves, sizes))
        leaves = np.vstack([leaves & outcomes[chosen[-1]], leaves & ~outcomes[chosen[-1]]])
    return pool[:, chosen].reshape(3, 8)


@kernel
def _best_split(outcomes: Array, leaves: Array, sizes: Array) -> int:
    """Return the pair that minimises Schapire and Singer's Z, the sum over leaves of √(positives × negatives)."""
    half = outcomes.shape[1] // 2
    best = 0
    lowest = np.inf
    for pair in range(len(outcomes)):
        z = 0.0
        for leaf in range(len(leaves)):
            good = 0
            bad = 0
            for word in range(half):
                good += count_bits(outcomes[pair, word] & leaves[leaf, word])
            for word in range(half):
                bad += count_bits(outcomes[pair, np.uint64(half + word)] & leaves[leaf, np.uint64(half + word)])
            z += np.sqrt((good + 1.0) * (bad + 1)) + np.sqrt((sizes[leaf, 0] - good + 1.0) * (sizes[leaf, 1] - bad + 1))
        if z < lowest:
            best = pair
            lowest = z
    return best
