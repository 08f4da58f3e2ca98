"""Runs a cascade's long stages on packed copies of the windows that reach them.

Few of those windows lie side by side in the picture, so they would fill few of a vector's lanes. In the copy of a
batch, the same point of all its windows lies side by side.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.cascade.program import PAIRS, Program
from streamd.cascade.stage_kernels import BATCH, LANES, Stages, run_stage
from streamd.simd.jit import inlined, kernel
from streamd.simd.products import aligned_room
from streamd.simd.vector import count_bits, interleaved, joined, load, lowest_bit, store

_STRIP = 4
"""Points are copied in strips of this many neighbours."""
_PAIRS_PER_STRIP = 1.3
"""Packing pays from the first stage that reads this many pairs of points for each strip that is copied."""
_STAGES_PER_COPY = 3
_STARTS = tuple(range(0, BATCH, LANES))


@dataclass(frozen=True, kw_only=True)
class Packing:
    first_stage: int
    """The stages before this one run on the picture's own integral images."""
    first_node: int
    strips: Array
    """This is (3, N): the table, x and y at which each strip starts."""
    offsets: Array
    """This holds the offset of every node's points in the copy."""

    def scratch(self) -> tuple[Array, Array]:
        """Return room for a batch's positions and for its copy."""
        copy = aligned_room(self.strips.shape[1] * _STRIP * BATCH, np.int32)
        return np.empty(BATCH, np.int64), copy


def plan_packing(program: Program, step: int) -> Packing:
    """Plan the copy for windows that are `step` pixels apart."""
    table, x, y = program.points
    place_in_strip = x // step % _STRIP
    starts = np.array([table, x - place_in_strip * step, y]).reshape(3, -1)
    sizes = starts.max(1, initial=0) + 1
    keys, strip = np.unique(np.ravel_multi_index(starts, sizes), return_inverse=True)
    pairs = [stage.sum() for stage in np.split(program.nodes[:, PAIRS], program.stage_ends)[:-1]]
    # OpenCV skips the window after one that the first stage rejects, so that stage needs them in their places.
    long_stages = [stage for stage in range(1, len(pairs)) if pairs[stage] >= _PAIRS_PER_STRIP * len(keys)]
    first_stage = min(long_stages, default=len(pairs))
    return Packing(
        first_stage=first_stage,
        first_node=program.stage_ends[:first_stage].max(initial=0),
        strips=np.array(np.unravel_index(keys, sizes)),
        offsets=((strip.reshape(x.shape) * _STRIP + place_in_strip) * BATCH).astype(np.int32),
    )


@inlined
def _two_strips(sums: Array, strip: int, positions: Array, lane: int) -> Any:
    """Load one strip of the window in a lane, and of the window four lanes on."""
    first = load(sums, strip + positions[np.uint64(lane)], _STRIP)
    return joined(first, load(sums, strip + positions[np.uint64(lane + _STRIP)], _STRIP))


@inlined
def _store_two_points(copy: Array, target: int, even_windows: Any, odd_windows: Any) -> None:
    store(copy, target, interleaved(even_windows, odd_windows, 0))
    store(copy, target + BATCH, interleaved(even_windows, odd_windows, 1))


@inlined
def _pack(sums: Array, strips: Array, positions: Array, count: int, copy: Array) -> None:
    """Transpose the windows at the first `count` positions into `copy`. All of the positions must be valid."""
    for number in range(len(strips)):
        strip = strips[number]
        for block in range((count + LANES - 1) // LANES):
            lane = block * LANES
            first = _two_strips(sums, strip, positions, lane)
            second = _two_strips(sums, strip, positions, lane + 1)
            third = _two_strips(sums, strip, positions, lane + 2)
            fourth = _two_strips(sums, strip, positions, lane + 3)
            target = number * _STRIP * BATCH + lane
            _store_two_points(copy, target, interleaved(first, third, 0), interleaved(second, fourth, 0))
            _store_two_points(copy, target + 2 * BATCH, interleaved(first, third, 1), interleaved(second, fourth, 1))


@kernel
def run_packed_stages(
    sums: Array,
    gains: Array,
    count: int,
    first_stage: int,
    strips: Array,
    offsets: Array,
    scratch: tuple[Array, Array],
    stages: Stages,
    batch_gains: Array,
    votes: Array,
    found: Array,
    survivors: Array,
) -> int:
    """Go on from `run_stages`, with the `count` windows that it left in `found`. The results are as there."""
    positions, copy = scratch
    for start in range(first_stage, len(survivors), _STAGES_PER_COPY):
        kept = 0
        for first in range(0, count, BATCH):
            windows = min(BATCH, count - first)
            for lane in range(BATCH):
                positions[lane] = found[0, first + min(lane, windows - 1)]
                batch_gains[lane] = gains[positions[lane]]
            _pack(sums, strips, positions, windows, copy)
            alive = (1 << windows) - 1
            for stage in range(start, min(start + _STAGES_PER_COPY, len(survivors))):
                if alive:
                    alive &= run_stage(copy, _STARTS, batch_gains, stage, offsets, stages, votes)
                    survivors[stage] += count_bits(alive)
            while alive:
                found[0, kept] = positions[lowest_bit(alive)]
                found[1, kept] = votes[lowest_bit(alive)]
                kept += 1
                alive &= alive - 1
        count = kept
    return count
