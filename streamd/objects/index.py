"""`Index` finds descriptors' approximate nearest neighbours in a two-level k-means tree (Muja and Lowe, 2009).

FLANN's trees take too long to search, and to build at every change of the catalogue.
"""

from math import sqrt

import numpy as np

from streamd.arrays import Array
from streamd.objects.index_kernels import BLOCK, FAR, fill_lists, search_lists
from streamd.objects.model import DIMENSIONS

_LEAF_SIZE = 100
_MOST_BRANCHES = 96
_BRANCHES_SEARCHED = 4
_LEAVES_SEARCHED = 8
_SAMPLES_PER_LEAF = 16
_ROUNDS = 4


class InvertedLists:
    """Stores (N, 64) int8 descriptors, each in the list whose number `lists` gives."""

    def __init__(self, descriptors: Array, lists: Array, count: int) -> None:
        capacities = -(-np.bincount(lists, minlength=count) // BLOCK) * BLOCK
        self._starts = np.cumsum(capacities) - capacities
        self._ends = self._starts.copy()
        self._blocks = np.zeros(capacities.sum() * DIMENSIONS, np.int8)
        self._rows = np.zeros(capacities.sum(), np.int32)
        fill_lists(_flat(descriptors), lists.astype(np.int32), self._ends, self._blocks, self._rows)

    def search(self, queries: Array, probes: Array, count: int) -> tuple[Array, Array]:
        """Return (N, count) rows and squared distances, from the lists in each query's row of `probes`.

        Where the lists hold too few descriptors, the row is -1.
        """
        nearest = np.full((len(queries), count), -1, np.int32)
        distances = np.full((len(queries), count), FAR, np.uint16)
        scratch = np.empty(BLOCK + DIMENSIONS, np.uint16)
        lists = self._starts, self._ends, self._blocks, self._rows
        search_lists(_flat(queries), np.ascontiguousarray(probes, np.int32), *lists, scratch, nearest, distances)
        return nearest, distances


class Index:
    def __init__(self, descriptors: Array) -> None:
        width = min(max(round(sqrt(len(descriptors) / _LEAF_SIZE)), 1), _MOST_BRANCHES)
        random = np.random.default_rng(0)
        sample = descriptors[random.integers(len(descriptors), size=_SAMPLES_PER_LEAF * width**2)]
        few = sample[: 100 * width]
        self._branches = _k_means(few, _root_probes(few), 1, width)
        self._leaves = _k_means(sample, self._branches.search(sample, _root_probes(sample), 1)[0], width, width)
        self._descriptors = InvertedLists(descriptors, self._leaves_near(descriptors, 1, 1)[:, 0], width**2)

    def search(self, queries: Array, count: int) -> tuple[Array, Array]:
        """Return the (N, count) rows and squared distances of the neighbours. A row is -1 where too few were found."""
        leaves = self._leaves_near(queries, _BRANCHES_SEARCHED, _LEAVES_SEARCHED)
        return self._descriptors.search(queries, leaves, count)

    def _leaves_near(self, queries: Array, branches: int, leaves: int) -> Array:
        near_branches, _ = self._branches.search(queries, _root_probes(queries), branches)
        near_leaves, _ = self._leaves.search(queries, near_branches, leaves)
        return near_leaves


def exact_neighbours(queries: Array, descriptors: Array, count: int) -> tuple[Array, Array]:
    """Answer as `Index.search` does, but compare each query with every descriptor."""
    return InvertedLists(descriptors, _root_probes(descriptors)[:, 0], 1).search(queries, _root_probes(queries), count)


def _flat(descriptors: Array) -> Array:
    return np.require(descriptors, np.int8, ["C", "W"]).reshape(-1)


def _root_probes(descriptors: Array) -> Array:
    """Return probes that send every descriptor to list 0."""
    return np.zeros((len(descriptors), 1), np.int32)


def _k_means(sample: Array, parents: Array, count: int, width: int) -> InvertedLists:
    """Find `width` centres for each of `count` parents, from the part of the sample that belongs to each."""
    lists = np.repeat(np.arange(count), width)
    sizes = np.bincount(parents[:, 0], minlength=count)
    firsts = (np.cumsum(sizes) - sizes)[lists] + np.tile(np.arange(width), count) % np.maximum(sizes, 1)[lists]
    centres = sample[np.argsort(parents[:, 0], kind="stable")[np.minimum(firsts, len(sample) - 1)]]
    columns = np.ascontiguousarray(sample.T)
    for _ in range(_ROUNDS):
        owners = InvertedLists(centres, lists, count).search(sample, parents, 1)[0][:, 0].astype(np.intp)
        members = np.bincount(owners, minlength=len(centres))
        sums = np.column_stack([np.bincount(owners, column, len(centres)) for column in columns])
        centres[members > 0] = np.rint(sums[members > 0] / members[members > 0, None])
    return InvertedLists(centres, lists, count)
