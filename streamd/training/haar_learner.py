"""Learns Haar stages by discrete AdaBoost over decision stumps on every rectangle feature (Viola and Jones).

Two departures from the paper make a round fast. Features are compared with their values in 256 bins, and
without the samples that together carry the last 1% of the weight. The best feature then gets an exact threshold.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.cascade.classic import Cascade
from streamd.cascade.model import CascadeModel, HaarFeature, HaarTest, Stage, Tree
from streamd.cascade.opencv_xml import write_cascade
from streamd.cascade.stage_kernels import FLAT
from streamd.errors import TrainingError
from streamd.simd.jit import inlined, kernel
from streamd.simd.vector import convert, full, load, store, where
from streamd.training.boosting import Samples

LARGEST_TABLE = 7 << 30
"""This limits the table of binned values, which takes one byte for each feature and sample."""
_BLOCK = 16
"""The kernels compare this many features at a time."""
_MOST_CORNERS = 9
_RUN = 32
"""The kernels compute a feature on this many samples at a time."""
_TRIMMED_WEIGHT = 0.01

# A shape is its columns and rows of equal cells, and the cells that are weighed against the whole rectangle.
_SHAPES = [(2, 1, [(1, 0)]), (1, 2, [(0, 1)]), (3, 1, [(1, 0)]), (1, 3, [(0, 1)]), (2, 2, [(0, 0), (1, 1)])]


def all_features(width: int, height: int) -> list[HaarFeature]:
    """List every upright feature that fits in a window. A 24×24 window has 162,336."""
    features = []
    for columns, rows, cells in _SHAPES:
        weight = columns * rows // len(cells)
        for w, h in product(range(1, width // columns + 1), range(1, height // rows + 1)):
            for y, x in product(range(height - rows * h + 1), range(width - columns * w + 1)):
                parts = ((x + column * w, y + row * h, w, h, weight) for column, row in cells)
                features.append(HaarFeature(rectangles=((x, y, columns * w, rows * h, -1), *parts)))
    return features


def check_memory(width: int, height: int, samples: int) -> None:
    """Raise `TrainingError` if the table of binned values would be too large."""

    def placements(side: int, cells: int) -> int:
        return sum(side - cells * size + 1 for size in range(1, side // cells + 1))

    features = sum(placements(width, columns) * placements(height, rows) for columns, rows, _ in _SHAPES)
    if features * samples > LARGEST_TABLE:
        raise TrainingError(
            f"{features:,} features on {samples:,} samples need more than {LARGEST_TABLE >> 30} GB; "
            "use a smaller window or fewer samples"
        )


class _Windows:
    """The integral images of N windows, stored side by side: `sums` is (points, N)."""

    def __init__(self, windows: Array) -> None:
        padded = np.pad(windows.astype(np.int32), ((0, 0), (1, 0), (1, 0)))
        self.pitch = padded.shape[2]
        self.sums = np.ascontiguousarray(padded.cumsum(1).cumsum(2).reshape(len(windows), -1).T, np.int32)
        inner = windows[:, 1:-1, 1:-1].reshape(len(windows), -1).astype(np.int64)
        spread = inner.shape[1] * np.square(inner).sum(1) - np.square(inner.sum(1))
        self.gains = (1 / np.sqrt(np.maximum(spread, 1))).astype(np.float32)
        self.textured = self.gains.astype(float) * inner.shape[1] < FLAT

    def values(self, feature: HaarFeature) -> Array:
        total = sum(weight * self.sums[y * self.pitch + x] for (x, y), weight in feature.corners().items())
        return np.asarray(np.asarray(total, np.float32) * self.gains)

    def votes(self, stump: Tree) -> Array:
        assert isinstance(stump.test, HaarTest)
        below = self.values(stump.test.feature) < np.float32(stump.test.threshold)
        return np.where(below, np.array(stump.left), np.array(stump.right))


class HaarLearner:
    """The `boosting.Learner` for Haar stumps."""

    def __init__(self, model: CascadeModel) -> None:
        self.cascade = Cascade(model)
        self._stumps: list[Tree] = []
        self._features = all_features(model.width, model.height)
        self._features += self._features[: -len(self._features) % _BLOCK]  # Pad to whole blocks.
        self._terms = np.zeros((len(self._features), 2, _MOST_CORNERS), np.int32)
        for terms, feature in zip(self._terms, self._features, strict=True):
            corners = feature.corners()
            terms[0, : len(corners)] = [y * (model.width + 1) + x for x, y in corners]
            terms[1, : len(corners)] = list(corners.values())

    @property
    def stages(self) -> int:
        return len(self.cascade.model.stages)

    def save(self, path: Path) -> None:
        write_cascade(self.cascade.model, path)

    def passes(self, windows: Array) -> Array:
        prepared = _Windows(windows)
        alive = prepared.textured
        for stage in self.cascade.model.stages:
            alive &= sum(map(prepared.votes, stage.trees)) >= stage.threshold
        return np.asarray(alive)

    def boost(self, samples: Samples, rng: np.random.Generator) -> Iterator[tuple[Array, Array]]:
        counts = len(samples.positives), len(samples.negatives)
        windows = _Windows(np.vstack([samples.positives, samples.negatives]))
        held = _Windows(samples.held_positives), _Windows(samples.held_negatives)
        scores = np.zeros(len(samples.held_positives)), np.zeros(len(samples.held_negatives))
        labels = np.repeat([1, -1], counts)
        weights = np.repeat(0.5 / np.array(counts), counts)
        bins = np.empty((len(self._features) // _BLOCK, sum(counts), _BLOCK), np.uint8)
        _fill_bins(windows.sums, windows.gains, self._terms, np.empty((_BLOCK, sum(counts)), np.float32), bins)
        edges = np.empty(len(self._features), np.float32)
        while True:
            order = np.argsort(weights, kind="stable")
            heavy = np.sort(order[np.cumsum(weights[order]) > _TRIMMED_WEIGHT]).astype(np.uint32)
            signed = (weights * labels)[heavy].astype(np.float32)
            _best_edges(bins, heavy, signed, np.empty(256 * _BLOCK, np.float32), edges)
            feature = self._features[edges.argmax()]
            stump = _best_stump(feature, windows.values(feature), weights * labels)
            self._stumps.append(stump)
            weights = weights * np.exp(-labels * windows.votes(stump))
            weights /= weights.sum()
            for score, group in zip(scores, held, strict=True):
                score += group.votes(stump)
            yield scores

    def finish_stage(self, threshold: float) -> None:
        model = self.cascade.model
        # The threshold is set a little lower, so that rounding elsewhere cannot reject windows that score exactly it.
        stage = Stage(trees=tuple(self._stumps), threshold=float(np.float32(threshold - 1e-4)))
        self.cascade = Cascade(replace(model, stages=(*model.stages, stage)))
        self._stumps = []


def _best_stump(feature: HaarFeature, values: Array, signed: Array) -> Tree:
    """Find the threshold with the least weighted error. `signed` is each sample's weight times its label, ±1."""
    order = np.argsort(values, kind="stable")
    ranked = values[order]
    # An edge is 1 - 2 × the weighted error. No threshold can split equal values.
    edges = (2 * np.cumsum(signed[order]) - signed.sum())[:-1] * (ranked[1:] > ranked[:-1])
    split = np.abs(edges).argmax()
    vote = float(np.float32(np.arctanh(np.clip(edges[split], -0.9999, 0.9999))))
    threshold = max((ranked[split] + ranked[split + 1]) / 2, np.nextafter(ranked[split], np.float32(np.inf)))
    return Tree(test=HaarTest(feature=feature, threshold=float(threshold)), left=vote, right=-vote)


@inlined
def _feature_values(sums: Array, gains: Array, terms: Array, sample: int) -> Any:
    total = full(np.int32(0), _RUN)
    for corner in range(_MOST_CORNERS):
        if terms[1, corner]:
            total = total + load(sums, terms[0, corner] * len(gains) + sample, _RUN) * terms[1, corner]
    return convert(total, np.float32) * load(gains, sample, _RUN)


@kernel
def _fill_bins(sums: Array, gains: Array, terms: Array, values: Array, bins: Array) -> None:
    """Quantise every feature's value on every sample to a byte.

    There must be at least `_RUN` samples, because the last run overlaps the one before.
    """
    count = len(gains)
    for block in range(len(bins)):
        for lane in range(_BLOCK):
            row = values[lane]
            for sample in range(0, count, _RUN):
                at = min(sample, count - _RUN)
                store(row, at, _feature_values(sums, gains, terms[block * _BLOCK + lane], at))
            low = row[0]
            high = row[0]
            # The range comes from a subset of the samples. The others may fall in the outer bins.
            for sample in range(0, count, 1 + count // 256):
                low = min(low, row[sample])
                high = max(high, row[sample])
            bin_scale = np.float32(255 / (high - low + 1e-12))
            for sample in range(count):
                row[sample] = min(max((row[sample] - low) * bin_scale, np.float32(0)), np.float32(255))
        for sample in range(count):
            for lane in range(_BLOCK):
                bins[block, sample, lane] = np.int32(values[lane, sample])


@kernel
def _best_edges(bins: Array, samples: Array, signed: Array, histogram: Array, result: Array) -> None:
    """Fill `result` with the edge of each feature's best stump: 1 - 2 × its weighted error."""
    total = np.float32(0)
    for weight in signed:
        total += weight
    for block in range(len(bins)):
        for at in range(len(histogram)):
            histogram[at] = 0
        for i in range(len(samples)):
            row = bins[block, samples[i]]
            weight = signed[i]
            for lane in range(_BLOCK):
                histogram[np.uint64(_BLOCK) * row[lane] + np.uint64(lane)] += weight
        edge = full(-total, _BLOCK)
        highest = full(np.float32(0), _BLOCK)
        lowest = full(np.float32(0), _BLOCK)
        for level in range(255):
            edge = edge + load(histogram, level * _BLOCK, _BLOCK) * 2
            highest = where(edge > highest, edge, highest)
            lowest = where(edge < lowest, edge, lowest)
        store(result, block * _BLOCK, where(highest + lowest > 0, highest, 0 - lowest))
