"""The scan over one level's integral images, for Haar and LBP trees.

Windows travel in blocks: a position and a bit for each of the eight windows from there that is still
alive. A stage takes a batch of blocks through one node after another, so a node's numbers stay in
registers, and then packs the survivors into as few blocks as it can.
"""

from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.cascade.program import LEFT_SLOT, LEFT_VOTE, PAIRS, RIGHT_SLOT, RIGHT_VOTE, TARGET, WEIGHTS
from streamd.simd.jit import inlined, kernel
from streamd.simd.vector import bits, convert, count_bits, full, load, lowest_bit, square_root, store, where

LANES = 8
BATCH = 32
_ALL = (1 << LANES) - 1
FLAT = 0.1
"""OpenCV rejects a window whose standard deviation is at most 1 / FLAT."""


@inlined
def _difference(sums: Array, at: int, first: int, second: int) -> Any:
    return load(sums, at + first, LANES) - load(sums, at + second, LANES)


@inlined
def _rectangle(sums: Array, at: int, corners: Array, first: int) -> Any:
    upper = _difference(sums, at, corners[first], corners[first + 1])
    return convert(upper - _difference(sums, at, corners[first + 2], corners[first + 3]), np.uint32)


@kernel
def first_blocks(
    sums: Array, columns: int, rows: int, row_step: int, inner: Array, area: int, gains: Array, blocks: Array
) -> int:
    """List every window of a grid that is not flat, and note in `gains` what normalises its features.

    `inner` holds the corners of the window less a one-pixel border, in the sums and in the squares.
    An `area` of zero stands for LBP, which has no use for contrast.
    """
    count = 0
    for row in range(rows):
        for column in range(0, columns, LANES):
            at, alive = row * row_step + column, _ALL >> max(column + LANES - columns, 0)
            if area:
                total = convert(convert(_rectangle(sums, at, inner, 0), np.int32), np.float64)
                spread = convert(_rectangle(sums, at, inner, 4), np.float64) * area - total * total
                gain = convert(1.0 / square_root(spread), np.float32)
                store(gains, at, gain)
                alive &= bits(convert(gain, np.float64) * area < FLAT)
            blocks[0, count], blocks[1, count] = at, alive
            count += alive != 0
    return count


@inlined
def _branches(nodes: Array, node: Any) -> tuple[int, ...]:
    """Read once for a batch: the compiler cannot know that storing votes leaves them unchanged."""
    row, slot = nodes[node], BATCH * LANES
    return row[LEFT_VOTE], row[RIGHT_VOTE], row[LEFT_SLOT] * slot, row[RIGHT_SLOT] * slot, row[TARGET] * slot


@inlined
def _branch(votes: Array, lane: int, goes_left: Any, branches: tuple[int, ...], is_stump: bool) -> None:
    """A branch is a vote or a subtree's slot, and only a root adds to the sum."""
    left_vote, right_vote, left_slot, right_slot, target = branches
    left, right = full(left_vote, LANES), full(right_vote, LANES)
    if is_stump:
        store(votes, lane, load(votes, lane, LANES) + where(goes_left, left, right))
        return
    if left_slot:
        left = load(votes, left_slot + lane, LANES)
    if right_slot:
        right = load(votes, right_slot + lane, LANES)
    chosen = where(goes_left, left, right)
    store(votes, target + lane, chosen if target else chosen + load(votes, lane, LANES))


@inlined
def _haar_node(
    sums: Array,
    gains: Array,
    starts: Array,
    o: Array,
    w: Array,
    cut: float,
    votes: Array,
    branches: Any,
    pairs: int,
    is_stump: bool,
) -> None:
    """`pairs` and `is_stump` are constants where this is called, so each shape gets a loop of its own."""
    o0, o1, o2, o3, o4, o5, o6, o7, o8, o9, o10, o11 = (
        o[0],
        o[1],
        o[2],
        o[3],
        o[4],
        o[5],
        o[6],
        o[7],
        o[8],
        o[9],
        o[10],
        o[11],
    )
    w0, w1, w2, w3, w4, w5 = w[0], w[1], w[2], w[3], w[4], w[5]
    for block in range(len(starts)):
        at = starts[block]
        value = _difference(sums, at, o0, o1) * w0 + _difference(sums, at, o2, o3) * w1
        value = value + _difference(sums, at, o4, o5) * w2
        if pairs > 3:
            value = value + _difference(sums, at, o6, o7) * w3
        if pairs > 4:
            value = value + _difference(sums, at, o8, o9) * w4 + _difference(sums, at, o10, o11) * w5
        goes_left = convert(value, np.float32) * load(gains, block * LANES, LANES) < cut
        _branch(votes, block * LANES, goes_left, branches, is_stump)


@inlined
def _haar_shapes(
    sums: Array,
    gains: Array,
    starts: Array,
    o: Array,
    w: Array,
    cut: float,
    votes: Array,
    branches: Any,
    pairs: int,
    is_stump: bool,
) -> None:
    if pairs <= 3:
        _haar_node(sums, gains, starts, o, w, cut, votes, branches, np.int64(3), is_stump)
    elif pairs == 4:
        _haar_node(sums, gains, starts, o, w, cut, votes, branches, np.int64(4), is_stump)
    else:
        _haar_node(sums, gains, starts, o, w, cut, votes, branches, np.int64(6), is_stump)


@inlined
def _three_strips(sums: Array, at: int, o: Array, row: int) -> Any:
    a, b = load(sums, at + o[4 * row], LANES), load(sums, at + o[4 * row + 1], LANES)
    c, d = load(sums, at + o[4 * row + 2], LANES), load(sums, at + o[4 * row + 3], LANES)
    return b - a, c - b, d - c


@inlined
def _lbp_node(sums: Array, starts: Array, o: Array, words: Array, votes: Array, branches: Any, is_stump: bool) -> None:
    w = words[0], words[1], words[2], words[3], words[4], words[5], words[6], words[7]
    for block in range(len(starts)):
        at = starts[block]
        a, b = _three_strips(sums, at, o, 0), _three_strips(sums, at, o, 1)
        c, d = _three_strips(sums, at, o, 2), _three_strips(sums, at, o, 3)
        centre = c[1] - b[1]
        # The top three cells choose a word of the set; the other five, clockwise, a bit of it.
        left, middle, right = b[0] - a[0] >= centre, b[1] - a[1] >= centre, b[2] - a[2] >= centre
        low = where(middle, where(right, w[3], w[2]), where(right, w[1], w[0]))
        high = where(middle, where(right, w[7], w[6]), where(right, w[5], w[4]))
        bit = full(np.int32(0), LANES)
        for cell in (c[2] - b[2], d[2] - c[2], d[1] - c[1], d[0] - c[0], c[0] - b[0]):
            bit = bit + bit + where(cell >= centre, np.int32(1), np.int32(0))
        _branch(votes, block * LANES, (where(left, high, low) >> bit) & 1 > 0, branches, is_stump)


@inlined
def _skipped(failed: int, carry: int) -> int:
    """OpenCV skips the window after one that it tried and the first stage rejected. Bit 8 is the carry."""
    skipped = carry
    for lane in range(LANES):
        skipped |= (failed & ~skipped & (1 << lane)) << 1
    return skipped


@kernel
def run_stages(
    sums: Array,
    gains: Array,
    blocks: Array,
    count: int,
    nodes: Array,
    offsets: Array,
    cuts: Array,
    stage_ends: Array,
    thresholds: Array,
    is_lbp: bool,
    votes: Array,
    batch_gains: Array,
    found: Array,
    survivors: Array,
) -> int:
    """Take `count` blocks through every stage, counting each stage's `survivors`.

    Writes the position and last stage's sum of each accepted window to `found`; returns how many.
    """
    accepted = skip_at = 0
    for stage in range(len(stage_ends)):
        kept = 0
        for first in range(0, count, BATCH):
            starts = blocks[0, first : min(first + BATCH, count)]
            for block in range(len(starts)):
                store(votes, block * LANES, full(np.int32(0), LANES))
                if not is_lbp:
                    store(batch_gains, block * LANES, load(gains, starts[block], LANES))
            for node in range(np.uint64(stage_ends[stage - 1] if stage else 0), np.uint64(stage_ends[stage])):
                o, w, branches, pairs = (
                    offsets[node],
                    nodes[node, WEIGHTS:],
                    _branches(nodes, node),
                    nodes[node, PAIRS],
                )
                is_stump = not (branches[2] | branches[3] | branches[4])
                if is_lbp:
                    _lbp_node(sums, starts, o, w, votes, branches, is_stump)
                elif is_stump:
                    _haar_shapes(sums, batch_gains, starts, o, w, cuts[node], votes, branches, pairs, np.True_)
                else:
                    _haar_shapes(sums, batch_gains, starts, o, w, cuts[node], votes, branches, pairs, np.False_)
            for block in range(len(starts)):
                at, entered = blocks[0, first + block], blocks[1, first + block]
                alive = entered & bits(load(votes, block * LANES, LANES) >= thresholds[stage])
                if stage == 0:
                    skipped = _skipped(entered ^ alive, at == skip_at - 1)
                    skip_at = (at + LANES + 1) * (skipped >> LANES)
                    alive &= ~skipped
                survivors[stage] += count_bits(alive)
                if stage == len(stage_ends) - 1:
                    while alive:
                        lane = lowest_bit(alive)
                        found[0, accepted], found[1, accepted] = at + lane, votes[block * LANES + lane]
                        accepted += 1
                        alive &= alive - 1
                elif alive:
                    if kept and at < blocks[0, kept - 1] + LANES:
                        alive <<= at - blocks[0, kept - 1]
                        blocks[1, kept - 1] |= alive & _ALL
                        at, alive = blocks[0, kept - 1] + LANES, alive >> LANES
                    if alive:
                        blocks[0, kept], blocks[1, kept] = at + lowest_bit(alive), alive >> lowest_bit(alive)
                        kept += 1
        count = kept
    return accepted
