"""These kernels run a Haar or LBP cascade over the integral images of one pyramid level.

Windows are handled in blocks. A block is a position, and one bit for each of the eight windows from there that
has not been rejected. A stage runs one node at a time on a batch of blocks, so the node's numbers stay in
registers. It then packs the remaining windows into as few blocks as it can.
"""

from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.cascade.program import LEFT_SLOT, LEFT_VOTE, PAIRS, RIGHT_SLOT, RIGHT_VOTE, TARGET, WEIGHTS
from streamd.simd.jit import inlined, kernel
from streamd.simd.vector import bits, convert, count_bits, full, load, lowest_bit, square_root, store, where

LANES = 8
BATCH = 32
_ALL_LANES = (1 << LANES) - 1
FLAT = 0.1
"""OpenCV rejects a window whose standard deviation is at most 1 / FLAT."""


@inlined
def _difference(sums: Array, at: int, first: int, second: int) -> Any:
    return load(sums, at + first, LANES) - load(sums, at + second, LANES)


@inlined
def _weighted(sums: Array, at: int, pair: tuple[int, int, int]) -> Any:
    first, second, weight = pair
    return _difference(sums, at, first, second) * weight


@inlined
def _rectangle(sums: Array, at: int, corners: Array, first: int) -> Any:
    upper = _difference(sums, at, corners[first], corners[first + 1])
    return convert(upper - _difference(sums, at, corners[first + 2], corners[first + 3]), np.uint32)


@kernel
def first_blocks(
    sums: Array, columns: int, rows: int, row_step: int, inner: Array, area: int, gains: Array, blocks: Array
) -> int:
    """Fill `blocks` with the grid's windows that are not flat, and return the number of blocks.

    `gains` receives the factor that normalises each window's contrast. `inner` holds the corners of the window
    without its one-pixel border, first in the sums and then in the squares. LBP ignores contrast, and passes an
    `area` of zero.
    """
    count = 0
    for row in range(rows):
        for column in range(0, columns, LANES):
            at = row * row_step + column
            alive = _ALL_LANES >> max(column + LANES - columns, 0)
            if area:
                total = convert(convert(_rectangle(sums, at, inner, 0), np.int32), np.float64)
                spread = convert(_rectangle(sums, at, inner, 4), np.float64) * area - total * total
                gain = convert(1.0 / square_root(spread), np.float32)
                store(gains, at, gain)
                alive &= bits(convert(gain, np.float64) * area < FLAT)
            blocks[0, count] = at
            blocks[1, count] = alive
            count += alive != 0
    return count


@inlined
def _read_branches(nodes: Array, node: Any) -> tuple[int, ...]:
    """Read a node's votes and slots once for a batch. The compiler cannot know that storing votes leaves them alone."""
    row = nodes[node]
    slot = BATCH * LANES
    return row[LEFT_VOTE], row[RIGHT_VOTE], row[LEFT_SLOT] * slot, row[RIGHT_SLOT] * slot, row[TARGET] * slot


@inlined
def _store_branch(votes: Array, lane: int, goes_left: Any, branches: tuple[int, ...], is_stump: bool) -> None:
    """Store the value of each window's branch: a vote or a subtree's slot. Only a root adds to the stage's sum."""
    left_vote, right_vote, left_slot, right_slot, target = branches
    left = full(left_vote, LANES)
    right = full(right_vote, LANES)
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
    offsets: Array,
    weights: Array,
    threshold: float,
    votes: Array,
    branches: Any,
    pairs: int,
    is_stump: bool,
) -> None:
    """Run one Haar node on a batch. Callers pass constants for `pairs` and `is_stump`, so each case gets a loop."""
    # Copying to tuples keeps these numbers in registers for the whole batch.
    pair_0 = offsets[0], offsets[1], weights[0]
    pair_1 = offsets[2], offsets[3], weights[1]
    pair_2 = offsets[4], offsets[5], weights[2]
    pair_3 = offsets[6], offsets[7], weights[3]
    pair_4 = offsets[8], offsets[9], weights[4]
    pair_5 = offsets[10], offsets[11], weights[5]
    for block in range(len(starts)):
        at = starts[block]
        value = _weighted(sums, at, pair_0) + _weighted(sums, at, pair_1) + _weighted(sums, at, pair_2)
        if pairs > 3:
            value = value + _weighted(sums, at, pair_3)
        if pairs > 4:
            value = value + _weighted(sums, at, pair_4) + _weighted(sums, at, pair_5)
        goes_left = convert(value, np.float32) * load(gains, block * LANES, LANES) < threshold
        _store_branch(votes, block * LANES, goes_left, branches, is_stump)


@inlined
def _dispatch_haar(
    sums: Array,
    gains: Array,
    starts: Array,
    offsets: Array,
    weights: Array,
    threshold: float,
    votes: Array,
    branches: Any,
    pairs: int,
    is_stump: bool,
) -> None:
    """Call the version of `_haar_node` that is compiled for this number of pairs."""
    if pairs <= 3:
        _haar_node(sums, gains, starts, offsets, weights, threshold, votes, branches, np.int64(3), is_stump)
    elif pairs == 4:
        _haar_node(sums, gains, starts, offsets, weights, threshold, votes, branches, np.int64(4), is_stump)
    else:
        _haar_node(sums, gains, starts, offsets, weights, threshold, votes, branches, np.int64(6), is_stump)


@inlined
def _three_strips(sums: Array, at: int, offsets: Array, row: int) -> Any:
    """Return the sums above one line of an LBP grid, for each of its three columns."""
    first = load(sums, at + offsets[4 * row], LANES)
    second = load(sums, at + offsets[4 * row + 1], LANES)
    third = load(sums, at + offsets[4 * row + 2], LANES)
    fourth = load(sums, at + offsets[4 * row + 3], LANES)
    return second - first, third - second, fourth - third


@inlined
def _cells_between(upper: Any, lower: Any) -> Any:
    return lower[0] - upper[0], lower[1] - upper[1], lower[2] - upper[2]


@inlined
def _lbp_node(
    sums: Array, starts: Array, offsets: Array, patterns: Array, votes: Array, branches: Any, is_stump: bool
) -> None:
    """Run one LBP node on a batch."""
    words = patterns[0], patterns[1], patterns[2], patterns[3], patterns[4], patterns[5], patterns[6], patterns[7]
    for block in range(len(starts)):
        at = starts[block]
        line_0 = _three_strips(sums, at, offsets, 0)
        line_1 = _three_strips(sums, at, offsets, 1)
        line_2 = _three_strips(sums, at, offsets, 2)
        line_3 = _three_strips(sums, at, offsets, 3)
        top = _cells_between(line_0, line_1)
        west, centre, east = _cells_between(line_1, line_2)
        bottom = _cells_between(line_2, line_3)
        # The top three cells choose a word of the set. The other five, clockwise, choose a bit of that word.
        left = top[0] >= centre
        middle = top[1] >= centre
        right = top[2] >= centre
        low = where(middle, where(right, words[3], words[2]), where(right, words[1], words[0]))
        high = where(middle, where(right, words[7], words[6]), where(right, words[5], words[4]))
        bit = full(np.int32(0), LANES)
        for cell in (east, bottom[2], bottom[1], bottom[0], west):
            bit = bit + bit + where(cell >= centre, np.int32(1), np.int32(0))
        _store_branch(votes, block * LANES, (where(left, high, low) >> bit) & 1 > 0, branches, is_stump)


@inlined
def _skipped(failed: int, carry: int) -> int:
    """Return the windows that OpenCV skips: each one after a window that it tried and the first stage rejected.

    Bit 8 of the result is the carry into the next block.
    """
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
    node_thresholds: Array,
    stage_ends: Array,
    stage_thresholds: Array,
    is_lbp: bool,
    votes: Array,
    batch_gains: Array,
    found: Array,
    survivors: Array,
) -> int:
    """Run every stage on `count` blocks, and return the number of accepted windows.

    `found` receives each accepted window's position and last stage's sum. `survivors` counts what passes each stage.
    """
    accepted = 0
    skip_at = 0
    for stage in range(len(stage_ends)):
        kept = 0
        for first in range(0, count, BATCH):
            starts = blocks[0, first : min(first + BATCH, count)]
            for block in range(len(starts)):
                store(votes, block * LANES, full(np.int32(0), LANES))
                if not is_lbp:
                    store(batch_gains, block * LANES, load(gains, starts[block], LANES))
            for node in range(np.uint64(stage_ends[stage - 1] if stage else 0), np.uint64(stage_ends[stage])):
                points = offsets[node]
                weights = nodes[node, WEIGHTS:]
                branches = _read_branches(nodes, node)
                pairs = nodes[node, PAIRS]
                threshold = node_thresholds[node]
                is_stump = not (branches[2] | branches[3] | branches[4])
                if is_lbp:
                    _lbp_node(sums, starts, points, weights, votes, branches, is_stump)
                elif is_stump:
                    _dispatch_haar(
                        sums, batch_gains, starts, points, weights, threshold, votes, branches, pairs, np.True_
                    )
                else:
                    _dispatch_haar(
                        sums, batch_gains, starts, points, weights, threshold, votes, branches, pairs, np.False_
                    )
            for block in range(len(starts)):
                at = blocks[0, first + block]
                entered = blocks[1, first + block]
                alive = entered & bits(load(votes, block * LANES, LANES) >= stage_thresholds[stage])
                if stage == 0:
                    skipped = _skipped(entered ^ alive, at == skip_at - 1)
                    skip_at = (at + LANES + 1) * (skipped >> LANES)
                    alive &= ~skipped
                survivors[stage] += count_bits(alive)
                if stage == len(stage_ends) - 1:
                    while alive:
                        lane = lowest_bit(alive)
                        found[0, accepted] = at + lane
                        found[1, accepted] = votes[block * LANES + lane]
                        accepted += 1
                        alive &= alive - 1
                elif alive:
                    # Move windows into the previous block while they fit, and start a new block for the rest.
                    if kept and at < blocks[0, kept - 1] + LANES:
                        alive <<= at - blocks[0, kept - 1]
                        blocks[1, kept - 1] |= alive & _ALL_LANES
                        at = blocks[0, kept - 1] + LANES
                        alive >>= LANES
                    if alive:
                        blocks[0, kept] = at + lowest_bit(alive)
                        blocks[1, kept] = alive >> lowest_bit(alive)
                        kept += 1
        count = kept
    return accepted
