"""Runs OpenCV's Haar and LBP cascade files (Viola and Jones), and finds the same boxes as OpenCV."""

import os
import threading
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from streamd.arrays import Array, Image
from streamd.cascade.grouping import group
from streamd.cascade.integral import SQUARES, UPRIGHT, integrate, offset, row_pitch
from streamd.cascade.model import CascadeModel
from streamd.cascade.opencv_xml import read_cascade
from streamd.cascade.packing import plan_packing, run_packed_stages
from streamd.cascade.program import flatten
from streamd.cascade.scan import Cutter, Scan, as_gray
from streamd.cascade.stage_kernels import BATCH, LANES, first_blocks, run_stages
from streamd.geometry import Box, as_box, merged, surroundings
from streamd.simd.products import aligned_room

LARGEST_PICTURE = 256_000_000
SMALLEST_SCALE_FACTOR = 1.001
_LARGEST_KEPT_SCRATCH = 16_000_000
_per_thread = threading.local()


class Cascade:
    """A Haar or LBP cascade. One object may serve several threads."""

    def __init__(self, model: CascadeModel) -> None:
        self.model = model
        self._program = flatten(model)
        self._offsets = lru_cache(maxsize=8)(self._compute_offsets)
        self._packings = {step: plan_packing(self._program, step) for step in (1, 2)}

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Cascade":
        """Read an OpenCV cascade XML file, or raise `StreamdError` with the reason."""
        return cls(read_cascade(Path(path)))

    def detect(
        self,
        gray: Image,
        scale_factor: float = 1.1,
        min_neighbors: int = 3,
        min_size: tuple[int, int] = (0, 0),
        max_size: tuple[int, int] | None = None,
        regions: Iterable[Box] | None = None,
    ) -> Scan:
        """Find objects in a uint8 image. The arguments mean what they do in OpenCV's `detectMultiScale`.

        `regions` limits the scan to boxes (x, y, w, h); those that overlap are scanned as one. A box's
        score is the number of windows behind it, or with `min_neighbors=0` the last stage's sum.
        """
        if not scale_factor >= SMALLEST_SCALE_FACTOR:
            raise ValueError(f"scale_factor must be at least {SMALLEST_SCALE_FACTOR}, not {scale_factor}")
        gray = as_gray(gray)
        if gray.size > LARGEST_PICTURE:
            raise ValueError(f"the picture has more than {LARGEST_PICTURE:,} pixels")
        height, width = gray.shape
        wanted = [(0, 0, width, height)] if regions is None else regions
        region_boxes = [np.empty((0, 4), np.int32)]
        region_scores = [np.empty(0)]
        rejections = np.zeros(len(self.model.stages), np.int64)
        windows = 0
        for x, y, w, h in merged(surroundings(as_box(box), 0, width, height) for box in wanted):
            part, _ = self.windows(gray[y : y + h, x : x + w], scale_factor, min_size, max_size)
            region_boxes.append(part.boxes + np.array([x, y, 0, 0], np.int32))
            region_scores.append(part.scores)
            rejections += part.rejections
            windows += part.windows
        boxes = np.vstack(region_boxes)
        scores = np.concatenate(region_scores)
        accepted = len(boxes)
        if min_neighbors > 0:
            boxes, scores = group(boxes, min_neighbors)
        boxes[:, 2:] = np.minimum(boxes[:, 2:], (width, height) - boxes[:, :2])
        return Scan(boxes=boxes, scores=scores, rejections=rejections, windows=windows, accepted=accepted)

    def windows(
        self,
        gray: Image,
        scale_factor: float = 1.1,
        min_size: tuple[int, int] = (0, 0),
        max_size: tuple[int, int] | None = None,
    ) -> tuple[Scan, Cutter]:
        """Return every accepted window, ungrouped, and a function that cuts them out.

        Flat windows, and those skipped after a rejection, count as rejected by the first stage.
        """
        window = self.model.width, self.model.height
        scales = _scales(window, gray.shape[::-1], scale_factor, min_size, max_size)
        gray = np.ascontiguousarray(gray)
        sizes = np.rint(np.array(gray.shape[::-1], np.float32) / scales[:, None]).astype(int).tolist()
        survivors = np.zeros(len(self.model.stages) + 1, np.int64)
        hits = np.hstack([np.empty((4, 0), np.int64), *self._scan_levels(gray, scales, sizes, survivors)])
        level = hits[0]
        corners = hits[1:3].T
        sums = hits[3]

        def cut(chosen: Array) -> Array:
            crops = np.empty((len(chosen), window[1], window[0]), np.uint8)
            for index in np.unique(level[chosen]):
                here = level[chosen] == index
                x, y = corners[chosen[here]].T
                crops[here] = sliding_window_view(_resized(gray, sizes[index]), window[::-1])[y, x]
            return crops

        shapes = np.hstack([corners, np.broadcast_to(window, corners.shape)]).astype(np.float32)
        boxes = np.rint(shapes * scales[level, None]).astype(np.int32)
        scan = Scan(
            boxes=boxes,
            scores=sums / self._program.vote_unit,
            rejections=-np.diff(survivors),
            windows=int(survivors[0]),
            accepted=len(boxes),
        )
        return scan, cut

    def _scan_levels(self, gray: Image, scales: Array, sizes: list[list[int]], survivors: Array) -> Iterator[Array]:
        """Yield a (4, N) array for each level: the level's index, x, y and score of its accepted windows."""
        if not sizes:
            return
        model = self.model
        program = self._program
        largest_width, largest_height = sizes[0]
        pitch = row_pitch(largest_width)
        length = pitch * (largest_height + 2)
        sums, blocks, found, gains = _scratch_buffers(program.tables, length)
        votes = aligned_room(program.slots * BATCH, np.int32)
        batch_gains = aligned_room(BATCH, np.float32)
        scratches = {step: packing.scratch() for step, packing in self._packings.items()}
        stages = program.nodes, program.node_thresholds, program.stage_ends, program.stage_thresholds, model.is_lbp
        shared = stages, batch_gains, votes, found, survivors[1:]
        area = 0 if model.is_lbp else (model.width - 2) * (model.height - 2)
        stripes = max(_divide_up(largest_width + 1 - model.width, 32), 1)
        for level, (width, height) in enumerate(sizes):
            step = 1 if scales[level] >= 2 else 2
            across = max(width + 1 - model.width, 0)
            down = max(height + 1 - model.height, 0)
            # OpenCV divides the rows into stripes, and its rounding can leave the last row unscanned.
            covered = max(_divide_up(down // step, stripes), 1) * stripes
            columns = _divide_up(across, step)
            rows = min(_divide_up(down, step), covered)
            survivors[0] += columns * rows
            totals = np.zeros((4, pitch + height + 1), np.int32)
            integrate(_resized(gray, sizes[level]), step, pitch, sums, np.zeros(pitch, np.uint8), totals)
            offsets, inner, strips = self._offsets(step, pitch, length)
            count = first_blocks(sums, columns, rows, step * pitch, inner, area, gains, blocks)
            if model.stages:
                packing = self._packings[step]
                count = run_stages(sums, gains, blocks, count, packing.first_stage, offsets, *shared)
                copying = strips, packing.offsets, scratches[step]
                count = run_packed_stages(sums, gains, count, packing.first_stage, *copying, *shared)
                positions, scores = found[:, :count]
            else:
                block, lane = np.nonzero((blocks[1, :count, None] >> np.arange(LANES)) & 1)
                positions = blocks[0, block] + lane
                scores = np.zeros_like(lane)
            if len(positions):
                yield np.array([np.full_like(scores, level), positions % pitch * step, positions // pitch, scores])

    def _compute_offsets(self, step: int, pitch: int, length: int) -> tuple[Array, Array, Array]:
        """Return the offsets of the unpacked nodes' points, of the corners for a window's contrast, and of strips."""
        packing = self._packings[step]
        layout = step, pitch, length
        points = np.ascontiguousarray(offset(self._program.points[:, : packing.first_node], *layout), np.int32)
        right = self.model.width - 1
        bottom = self.model.height - 1
        corner_x = np.tile([1, right, 1, right], 2)
        corner_y = np.tile([1, 1, bottom, bottom], 2)
        inner = offset(np.array([np.repeat([UPRIGHT, SQUARES], 4), corner_x, corner_y]), *layout)
        return points, inner, offset(packing.strips, *layout)


def _scales(
    window: tuple[int, int],
    picture: tuple[int, ...],
    factor: float,
    smallest: tuple[int, int],
    largest: tuple[int, int] | None,
) -> Array:
    """Return the powers of `factor` at which the window fits. If none is within the limits, return the nearest."""
    fitting = []
    scale = 1.0
    while round(window[0] * scale) <= picture[0] and round(window[1] * scale) <= picture[1]:
        fitting.append(scale)
        scale *= factor
    scales = np.array(fitting, np.float32)
    sizes = np.rint(np.outer(scales, np.array(window, np.float32)))
    limit = largest if largest and all(largest) else picture
    allowed = np.asarray(((sizes >= smallest) & (sizes <= limit)).all(1))
    if fitting and not allowed.any():
        allowed[np.square(sizes - smallest).sum(1).argmin()] = True
    return scales[allowed]


def _resized(gray: Image, size: list[int]) -> Image:
    return cv2.resize(gray, size, interpolation=cv2.INTER_LINEAR_EXACT)


def _divide_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def _scratch_buffers(tables: int, length: int) -> tuple[Array, Array, Array, Array]:
    """Return the kernels' `sums`, `blocks`, `found` and `gains`, for integral images of `length` entries.

    A thread reuses the memory for its next image unless it is large, because fresh pages cost a tenth of a scan.
    """
    count = (tables + 3) * length + length // 2
    memory: Array | None = getattr(_per_thread, "memory", None)
    if memory is None or len(memory) < count:
        memory = aligned_room(count, np.int32)
        _per_thread.memory = memory if count <= _LARGEST_KEPT_SCRATCH else None
    memory = memory[:count]
    sums = memory[: tables * length].reshape(-1, length)
    blocks = memory[tables * length : -3 * length].view(np.int64).reshape(2, -1)
    found = memory[-3 * length : -length].reshape(2, -1)
    gains = memory[-length:].view(np.float32)
    return sums, blocks, found, gains
