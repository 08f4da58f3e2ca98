"""The fast cascade runs boosted ferns (after Özuysal and others) on brightness and gradient planes.

Comparisons need no variance term and work on bytes, so a vector holds four times the windows that
Haar features allow.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.archive import reading_arrays, write_arrays
from streamd.cascade.fern_kernels import (
    BORDER,
    CELLS,
    LANES,
    LEVEL,
    NO_GATE,
    PLANES,
    REACH,
    SCORE,
    WINDOW,
    X,
    Y,
    cut_windows,
    plane_length,
    scan_pyramid,
)
from streamd.cascade.pyramid import build_pyramid
from streamd.cascade.scan import Cutter, Scan

SCALE_STEP = 1.26
SHORTEST_LEVEL = 16
_NEUTRAL_LEVEL = 1
_MOST_LENIENT_LEVEL = 8


@dataclass(frozen=True)
class FernCascade:
    probes: Array
    """This is (3, 8 × ferns) int32: plane, row and column. Each consecutive pair is compared."""
    tables: Array
    """The votes are (ferns, 16) int8."""
    stage_ends: Array
    """This is the number of ferns up to the end of each stage, as int32."""
    thresholds: Array
    """This is the lowest running score that passes each stage, as int16."""
    gate: int = NO_GATE
    """This stage lets the scan skip most of every second row of windows on the finest levels.

    A window in an odd row is scanned only if the one above or below it passed this stage; otherwise it counts
    as rejected by the first. This is the excitation of Dollár, Appel and Kienzle's crosstalk cascades.
    """
    leniency: int = 0
    """The thresholds fall by this much from each level of the pyramid to the next, up to `_MOST_LENIENT_LEVEL`.

    They apply unchanged at `_NEUTRAL_LEVEL`. Coarse levels hold few windows, so a lower threshold there
    finds more of the large faces at little cost.
    """
    shortest_level: int = SHORTEST_LEVEL
    """The coarsest level's shorter side has this many pixels. With fewer, a face may overflow the picture more."""

    @classmethod
    def load(cls, path: Path) -> "FernCascade":
        with reading_arrays(path, "a fern cascade") as file:
            cascade = cls(
                probes=np.ascontiguousarray(file["probes"], np.int32),
                tables=np.ascontiguousarray(file["tables"], np.int8),
                stage_ends=file["stage_ends"].astype(np.int32),
                thresholds=file["thresholds"].astype(np.int16),
                gate=int(file.get("gate", NO_GATE)),
                leniency=int(file.get("leniency", 0)),
                shortest_level=int(file.get("shortest_level", SHORTEST_LEVEL)),
            )
            cascade._check()
        return cascade

    def _check(self) -> None:
        """Check the arrays, because the kernel indexes memory with them and checks no bounds."""
        ferns = int(self.stage_ends[-1])
        shapes = self.probes.shape, self.tables.shape, self.thresholds.shape
        if shapes != ((3, 8 * ferns), (ferns, 16), (len(self.stage_ends),)):
            raise ValueError("its arrays do not fit together")
        if (np.diff(self.stage_ends, prepend=0) < 0).any():
            raise ValueError("its stages are out of order")
        if not NO_GATE <= self.gate < len(self.stage_ends):
            raise ValueError("its gate is not one of its stages")
        if self.shortest_level < WINDOW - 4 * BORDER:
            raise ValueError("its coarsest level holds no window")
        if self.probes.min() < 0 or (self.probes[1:] + np.take(REACH, self.probes[0]) >= CELLS).any():
            raise ValueError("a comparison lies outside the window")

    def as_trained(self) -> "FernCascade":
        """Return the same stages, scanning every row and treating every level alike."""
        return FernCascade(
            probes=self.probes, tables=self.tables, stage_ends=self.stage_ends, thresholds=self.thresholds
        )

    def save(self, path: Path) -> None:
        write_arrays(path, vars(self))

    def windows(self, gray: Image, smallest: float = WINDOW) -> tuple[Scan, Cutter]:
        """Return every accepted window from `smallest` pixels up, ungrouped."""
        pixels, levels = build_pyramid(gray, smallest / WINDOW, SCALE_STEP, self.shortest_level)
        cells = levels[:, 1:] // 2 + 2 * BORDER
        windows = int((cells - (CELLS - 1)).prod(1).sum())
        planes = np.empty(PLANES * plane_length(*cells.max(0, initial=0).tolist()), np.uint8)
        offsets = np.empty(self.probes.shape[1], np.int32)
        found = np.empty((4, windows + LANES), np.int32)
        rejections = np.zeros(len(self.stage_ends), np.int64)
        allowances = self.leniency * (np.minimum(np.arange(len(levels)), _MOST_LENIENT_LEVEL) - _NEUTRAL_LEVEL)
        thresholds = (self.thresholds - allowances[:, None]).astype(np.int16)
        model = self.probes, self.tables, self.stage_ends, thresholds, self.gate
        promising = np.empty(cells[:, 0].max(initial=0) // LANES + 1, np.int64)
        count = scan_pyramid(pixels, levels, *model, planes, offsets, promising, rejections, found)

        def cut(chosen: Array) -> Array:
            crops = np.empty((len(chosen), WINDOW, WINDOW), np.uint8)
            cut_windows(pixels, levels, found, chosen, crops)
            return crops

        scales = (gray.shape[::-1] / levels[:, 1:])[found[LEVEL, :count]]
        boxes = np.hstack([found[X : Y + 1, :count].T * scales, WINDOW * scales])
        scan = Scan(boxes=boxes, scores=found[SCORE, :count], rejections=rejections, windows=windows, accepted=count)
        return scan, cut
