"""The fast cascade runs boosted ferns (after Özuysal and others) on brightness and gradient planes.

Comparisons need no variance term and work on bytes, so a vector holds four times the windows that
Haar features allow. The last stage may be a tiny network, the screen, which also corrects the windows.
"""

import math
from dataclasses import dataclass, fields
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
from streamd.cascade.network import IntegerNetwork
from streamd.cascade.pyramid import build_pyramid
from streamd.cascade.resampling import room_for_columns
from streamd.cascade.scan import Cutter, Scan
from streamd.cascade.screen_kernels import LOGIT, ROW, correct_windows, resample_windows

SCALE_STEP = 1.26
SHORTEST_LEVEL = 16
_NEUTRAL_WINDOWS = 60_000
"""The thresholds apply unchanged to a level that holds about this many windows together with all coarser ones."""
_STEPS_OF_LENIENCY = -1, 7
_SCREEN_LENIENCY = 0.15
SCREEN_OUTPUTS = 4
"""They are a logit, how far to move the window across and down in windows, and the logarithm of how to scale it."""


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
    """The thresholds fall by this much from each level of the pyramid to the next, within `_STEPS_OF_LENIENCY`.

    Coarse levels and small pictures hold few windows, so a lower threshold there finds more faces at little cost.
    """
    shortest_level: int = SHORTEST_LEVEL
    """The coarsest level's shorter side has this many pixels. With fewer, a face may overflow the picture more."""
    screen: IntegerNetwork | None = None
    screen_logit: float = 0
    """This is the lowest logit that passes the screen. It falls by `_SCREEN_LENIENCY` from level to level."""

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
                screen=IntegerNetwork.from_arrays(file) if "layers" in file else None,
                screen_logit=float(file.get("screen_logit", 0)),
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
        if self.screen and len(self.screen.units) != SCREEN_OUTPUTS:
            raise ValueError("its screen has the wrong number of outputs")

    def save(self, path: Path) -> None:
        arrays = {field.name: getattr(self, field.name) for field in fields(self) if field.name != "screen"}
        write_arrays(path, arrays | (self.screen.arrays() if self.screen else {}))

    def windows(self, gray: Image, smallest: float = WINDOW) -> tuple[Scan, Cutter]:
        """Return every accepted window from `smallest` pixels up, ungrouped."""
        pixels, levels = build_pyramid(gray, smallest / WINDOW, SCALE_STEP, self.shortest_level)
        cells = [(width // 2 + 2 * BORDER, height // 2 + 2 * BORDER) for _, width, height in levels.tolist()]
        windows = sum((columns - CELLS + 1) * (rows - CELLS + 1) for columns, rows in cells)
        finest = max(cells, default=(0, 0))
        planes = np.empty(PLANES * plane_length(*finest), np.uint8)
        offsets = np.empty(self.probes.shape[1], np.int32)
        found = np.empty((4, windows + LANES), np.int32)
        rejections = np.zeros(len(self.stage_ends) + bool(self.screen), np.int64)
        steps = _steps_of_leniency(windows, len(levels))
        thresholds = (self.thresholds - self.leniency * steps[:, None]).astype(np.int16)
        model = self.probes, self.tables, self.stage_ends, thresholds, self.gate
        promising = np.empty(finest[0] // LANES + 1, np.int64)
        count = scan_pyramid(pixels, levels, *model, planes, offsets, promising, rejections, found)

        def cut(chosen: Array) -> Array:
            crops = np.empty((len(chosen), WINDOW, WINDOW), np.uint8)
            cut_windows(pixels, levels, found, chosen, crops)
            return crops

        if not self.screen:
            scales = (gray.shape[::-1] / levels[:, 1:])[found[LEVEL, :count]]
            boxes = np.hstack([found[X : Y + 1, :count].T * scales, WINDOW * scales])
            scores = found[SCORE, :count]
            return Scan(boxes=boxes, scores=scores, rejections=rejections, windows=windows, accepted=count), cut

        rows = np.empty((count, ROW))
        outputs = self.screen(cut(np.arange(count)))
        least = self.screen_logit - _SCREEN_LENIENCY * steps
        passed = correct_windows(found, outputs, least, levels, *gray.shape[::-1], rows)

        def cut_corrected(chosen: Array) -> Array:
            crops = np.empty((len(chosen), WINDOW, WINDOW), np.uint8)
            resample_windows(pixels, levels, rows, chosen, room_for_columns(WINDOW), crops)
            return crops

        rejections[-1] = count - passed
        boxes = rows[:passed, :4]
        scores = rows[:passed, LOGIT]
        return Scan(boxes=boxes, scores=scores, rejections=rejections, windows=windows, accepted=passed), cut_corrected


def _steps_of_leniency(windows: int, levels: int) -> Array:
    """Return how many times to lower the thresholds at each level of a pyramid that holds this many windows."""
    first = round(math.log(_NEUTRAL_WINDOWS / max(windows, 1), SCALE_STEP**2))
    fewest, most = _STEPS_OF_LENIENCY
    return np.array([min(max(first + level, fewest), most) for level in range(levels)], np.int16)
