"""These kernels run a Haar or LBP cascade over the integral images of one pyramid level.

Windows are handled in blocks. A block is a position, and one bit for each of the eight windows from there that
has not been rejected. A stage runs on a batch of four blocks at a time, which share the reading of each node. It then
merges the remaining windows into as few blocks as it can.
"""

from typing import Any, TypeAlias

import numpy as np

from streamd.arrays import Array
from streamd.cascade.program import LEFT_SLOT, LEFT_VOTE, PAIRS, RIGHT_SLOT, RIGHT_VOTE, TARGET, WEIGHTS
from streamd.simd.jit import inlined, kernel
from streamd.simd.vector import bits, convert, count_bits, full, joined, load, lowest_bit, square_root, store, where

LANES = 8
BATCH = 32
"""A batch has this many windows."""
_BLOCKS = BATCH // LANES
_ALL_LANES = (1 << LANES) - 1
FLAT = 0.1
"""OpenCV rejects a window whose standard deviation is at most 1 / FLAT."""
Starts: TypeAlias = tuple[int, int, int, int]
"""These are the positions of a batch's blocks."""
Stages: TypeAlias = tuple[Array, Array, Array, Array, bool]
"""These are a `Program`'s nodes, node thresholds, stage ends and stage thresholds, and whether it is LBP."""


@inlined
def _rectangle(sums: Array, at: int, corners: Array, first: int) -> Any:
    upper = load(sums, at + corners[first], LANES) - load(sums, at + corners[first + 1], LANES)
    lower = load(sums, at + corners[first + 2], LANES) - load(sums, at + corners[first + 3], LANES)
    return convert(upper - lower, np.uint32)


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
def _batch_at(array: Array, starts: Starts, offset: int) -> Any:
    """Load the value at one offset from each window of a batch."""
    low = joined(load(array, starts[0] + offset, LANES), load(array, starts[1] + offset, LANES))
    high = joined(load(array, starts[2] + offset, LANES), load(array, starts[3] + offset, LANES))
    return joined(low, high)


@inlined
def _weighted(sums: Array, starts: Starts, offsets: Array, node: Array, pair: int) -> Any:
    first = _batch_at(sums, starts, offsets[np.uint64(2 * pair)])
    second = _batch_at(sums, starts, offsets[np.uint64(2 * pair + 1)])
    return (first - second) * node[np.uint64(WEIGHTS + pair)]


@inlined
def _haar_value(sums: Array, starts: Starts, offsets: Array, node: Array) -> Any:
    """Return a Haar node's feature. Most have three or four pairs of points, and unused pairs weigh nothing."""
    value = _weighted(sums, starts, offsets, node, 0)
    value = value + _weighted(sums, starts, offsets, node, 1)
    value = value + _weighted(sums, starts, offsets, node, 2)
    if node[PAIRS] > 3:
        value = value + _weighted(sums, starts, offsets, node, 3)
    if node[PAIRS] > 4:
        value = value + _weighted(sums, starts, offsets, node, 4)
        value = value + _weighted(sums, starts, offsets, node, 5)
    return convert(value, np.float32)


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
def _is_in_lbp_set(sums: Array, at: int, offsets: Array, node: Array) -> Any:
    """Return 1 for each of a block's windows whose pattern is in an LBP node's set, and 0 for the others."""
    words = node[WEIGHTS:]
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
    return (where(left, high, low) >> bit) & 1


@inlined
def _lbp_mask(sums: Array, starts: Starts, offsets: Array, node: Array, scratch: Array) -> Any:
    """Test a batch block by block, since the sixteen points of a whole one do not fit the registers."""
    for block in range(_BLOCKS):
        store(scratch, block * LANES, convert(_is_in_lbp_set(sums, starts[block], offsets, node), np.float32))
    return load(scratch, 0, BATCH) > 0


@inlined
def _vote(goes_left: Any, node: Array, votes: Array) -> None:
    """Add a root's vote to the stage's sum, in slot 0 of `votes`. A subtree leaves its vote in its own slot."""
    left = full(node[LEFT_VOTE], BATCH)
    right = full(node[RIGHT_VOTE], BATCH)
    if node[LEFT_SLOT]:
        left = load(votes, node[LEFT_SLOT] * BATCH, BATCH)
    if node[RIGHT_SLOT]:
        right = load(votes, node[RIGHT_SLOT] * BATCH, BATCH)
    if node[TARGET]:
        store(votes, node[TARGET] * BATCH, where(goes_left, left, right))
    else:
        store(votes, 0, load(votes, 0, BATCH) + where(goes_left, left, right))


@inlined
def run_stage(
    sums: Array, starts: Starts, gains: Array, stage: int, offsets: Array, stages: Stages, votes: Array
) -> int:
    """Run a stage on a batch, and return a bit for each window that passes. Their sums are left in `votes`.

    `gains` holds the batch's own. LBP needs none, and overwrites them.
    """
    nodes, node_thresholds, stage_ends, stage_thresholds, is_lbp = stages
    numbers = range(np.uint64(stage_ends[stage - 1] if stage else 0), np.uint64(stage_ends[stage]))
    store(votes, 0, full(np.int32(0), BATCH))
    if is_lbp:
        for number in numbers:
            _vote(_lbp_mask(sums, starts, offsets[number], nodes[number], gains), nodes[number], votes)
    else:
        for number in numbers:
            value = _haar_value(sums, starts, offsets[number], nodes[number])
            _vote(value * load(gains, 0, BATCH) < node_thresholds[number], nodes[number], votes)
    return bits(load(votes, 0, BATCH) >= stage_thresholds[stage])  # type: ignore[no-any-return]


def _skipped(failed: int, carry: int) -> int:
    """Return the windows that OpenCV skips: each one after a window that it tried and the first stage rejected.

    Bit 8 of the result is the carry into the next block.
    """
    skipped = carry
    for lane in range(LANES):
        skipped |= (failed & ~skipped & (1 << lane)) << 1
    return skipped


_SKIPPED = np.array([[_skipped(failed, carry) for failed in range(_ALL_LANES + 1)] for carry in (0, 1)], np.int16)


@kernel
def run_stages(
    sums: Array,
    gains: Array,
    blocks: Array,
    count: int,
    end_stage: int,
    offsets: Array,
    stages: Stages,
    batch_gains: Array,
    votes: Array,
    found: Array,
    survivors: Array,
) -> int:
    """Run the stages before `end_stage` on `count` blocks, and return the number of accepted windows.

    `found` receives each accepted window's position and last stage's sum. `survivors` counts what passes each stage.
    """
    positions = blocks[0]
    accepted = 0
    skip_at = 0
    for stage in range(end_stage):
        kept = 0
        last = count - 1
        for first in range(0, count, _BLOCKS):
            starts = (
                positions[np.uint64(first)],
                positions[np.uint64(min(first + 1, last))],
                positions[np.uint64(min(first + 2, last))],
                positions[np.uint64(min(first + 3, last))],
            )
            store(batch_gains, 0, _batch_at(gains, starts, 0))
            passed = run_stage(sums, starts, batch_gains, stage, offsets, stages, votes)
            for block in range(min(_BLOCKS, count - first)):
                at = positions[np.uint64(first + block)]
                entered = blocks[1, np.uint64(first + block)]
                alive = entered & (passed >> (block * LANES))
                if stage == 0:
                    skipped = _SKIPPED[np.uint64(at == skip_at - 1), np.uint64(entered ^ alive)]
                    skip_at = (at + LANES + 1) * (skipped >> LANES)
                    alive &= ~skipped
                survivors[stage] += count_bits(alive)
                if stage == end_stage - 1:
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
