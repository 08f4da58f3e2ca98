"""These kernels find exact nearest neighbours within lists of descriptors.

A list is stored in blocks of 32 descriptors, dimension by dimension, so that one vector holds 32 distances.
"""

import numpy as np

from streamd.arrays import Array
from streamd.objects.model import DIMENSIONS
from streamd.simd.jit import kernel
from streamd.simd.vector import bits, convert, full, load, lowest_bit, store

BLOCK = 32
FAR = 65535


@kernel
def fill_lists(descriptors: Array, lists: Array, ends: Array, blocks: Array, rows: Array) -> None:
    """Append each descriptor to its list. `ends` holds each list's next free slot, and `rows` each slot's row."""
    for row in range(len(lists)):
        slot = ends[lists[row]]
        ends[lists[row]] += 1
        rows[slot] = row
        first = slot // BLOCK * BLOCK * DIMENSIONS + slot % BLOCK
        for dimension in range(DIMENSIONS):
            blocks[first + dimension * BLOCK] = descriptors[row * DIMENSIONS + dimension]


@kernel
def search_lists(
    queries: Array,
    probes: Array,
    starts: Array,
    ends: Array,
    blocks: Array,
    rows: Array,
    scratch: Array,
    nearest: Array,
    distances: Array,
) -> None:
    """Keep each query's row of `nearest` and of squared `distances` sorted. A probe of -1 is skipped."""
    last = nearest.shape[1] - 1
    for query in range(len(probes)):
        store(scratch, BLOCK, convert(load(queries, query * DIMENSIONS, DIMENSIONS), np.uint16))
        for probe in probes[query]:
            if probe < 0:
                continue
            for slot in range(starts[probe], ends[probe], BLOCK):
                total = full(np.uint16(0), BLOCK)
                for dimension in range(DIMENSIONS):
                    stored = convert(load(blocks, slot * DIMENSIONS + dimension * BLOCK, BLOCK), np.uint16)
                    difference = stored - scratch[BLOCK + dimension]
                    total = total + difference * difference
                nearer = bits(total < distances[query, last]) & ((1 << min(ends[probe] - slot, BLOCK)) - 1)
                store(scratch, 0, total)
                while nearer:
                    lane = lowest_bit(nearer)
                    nearer &= nearer - 1
                    distance = scratch[lane]
                    rank = last
                    if distance >= distances[query, last]:
                        continue
                    while rank and distances[query, rank - 1] > distance:
                        distances[query, rank] = distances[query, rank - 1]
                        nearest[query, rank] = nearest[query, rank - 1]
                        rank -= 1
                    distances[query, rank] = distance
                    nearest[query, rank] = rows[slot + lane]
