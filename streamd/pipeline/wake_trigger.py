"""Watches a camera's substream, and says when the main stream is worth decoding.

Any new movement is reason enough, since a face may be too small to be found in the substream. Where movement has
several times turned out to be nobody and still goes on, as in leaves, a detector has to find someone first.
"""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, inf

import numpy as np

from streamd.arrays import Array
from streamd.bodies.body import START_SCORE
from streamd.capture.frame import Frame
from streamd.capture.motion import MotionGate
from streamd.config.schema import SMALLEST_MIN_FACE, Camera
from streamd.counts import Stopwatch
from streamd.geometry import Box, merged, size_of, surroundings
from streamd.pipeline.body_tracks import LOOK_EVERY, body_job
from streamd.pipeline.context import Context
from streamd.pipeline.face_tracks import scan_job
from streamd.pipeline.jobs import BodyResult, BodyWork, Job, Plan, Result, ScanResult, ScanWork
from streamd.tracking.scenery import Scenery, Thumbnail

_FALSE_ALARMS = 3
_FORGOTTEN_AFTER = 60.0
"""After so many false alarms a place is restless, until it has been still for so many seconds."""
_LEAST_CHANGE = 4
"""Cells of the motion gate. One changed cell gives a box of three, and is noise."""
_LEAST_NEW = 0.5
"""Movement is new if at least this share of its box lies outside the restless places."""


class WakeTrigger:
    """It plans jobs as a loop does. `context` is the main stream's, and `wake` is called when there is a reason."""

    def __init__(self, context: Context, wake: Callable[[], None]) -> None:
        self.gate = MotionGate(SMALLEST_MIN_FACE)
        self.has_movement = False
        """Whether anything moved in the last frame."""
        self._context = context
        self._wake = wake
        self._scenery = Scenery()
        self._alarms: Array = np.empty((0, 0), np.uint8)
        self._moved_at: Array = np.empty((0, 0))
        self._alarm_began: float | None = None
        self._unchecked: tuple[Frame, Thumbnail, list[Box]] | None = None
        self._out: Thumbnail | None = None
        self._last_look = -inf

    def configure(self, camera: Camera) -> None:
        self.gate = MotionGate(SMALLEST_MIN_FACE, camera.masks.values())
        self._out = None  # A hub that has been replaced never answers.

    def offer(self, frame: Frame, is_awake: bool, is_needed: bool) -> None:
        """`is_needed` says whether the main stream shows someone now."""
        watch = Stopwatch()
        gate = self.gate
        moved = gate.observe(frame.luma)
        thumbnail = Thumbnail(time=frame.time, cells=gate.cells, size=frame.whole[2:])
        cell = frame.whole[3] / len(gate.cells)
        changes = [box for box in gate.changed_boxes() if min(box[2:]) >= _LEAST_CHANGE * cell - 0.5] if moved else []
        if gate.cells.shape != self._alarms.shape:
            self._alarms = np.zeros(gate.cells.shape, np.uint8)
            self._moved_at = np.full(gate.cells.shape, -inf)
            changes = []
        if moved:
            gate.scanned([frame.whole])
        self._scenery.observe(thumbnail)
        self._judge_alarm(is_awake, is_needed)
        is_new = self._note(changes, cell, frame.time)
        self.has_movement = bool(changes)
        self._unchecked = (frame, thumbnail, changes) if changes and not (is_awake or is_new) else None
        if is_new and not is_awake:
            self._raise_alarm(frame.time)
        self._context.stats.funnel.reject("substream", not (is_awake or is_new))
        watch.lap(self._context.stats.funnel, "substream")

    def plans(self, kind: str) -> Iterator[Plan]:
        if self._out or not self._unchecked or 0 <= self._unchecked[0].time - self._last_look < LOOK_EVERY:
            return
        if kind == ("bodies" if self._context.finds_bodies else "faces"):
            yield Plan(work_type=BodyWork if kind == "bodies" else ScanWork, cut=partial(self._cut, *self._unchecked))

    def start(self, kind: str, plan: Plan) -> Job:
        return plan.cut()

    def finish(self, kind: str, job: Job, result: Result | None) -> None:
        seen = self._out
        self._out = None
        if seen is None:
            return
        if isinstance(result, BodyResult):
            boxes = [body.box for body in result.bodies if body.score >= START_SCORE]
        elif isinstance(result, ScanResult):
            boxes = [sighting.face.box for sighting in result.sightings]
        else:
            return
        self._context.stats.funnel.spend("substream", sum(result.funnel.seconds.values()))
        unmasked = [box for box in boxes if not self._context.areas.hides(box, job.frame.info)]
        if not all(self._scenery.holds(box, seen, seen.time) for box in unmasked):
            self._raise_alarm(seen.time)

    def _cut(self, frame: Frame, thumbnail: Thumbnail, changes: list[Box]) -> Job:
        self._unchecked = None
        self._out = thumbnail
        self._last_look = frame.time
        if self._context.finds_bodies:
            return body_job(frame, changes)
        _, _, width, height = frame.whole
        regions = merged(surroundings(box, SMALLEST_MIN_FACE + size_of(box) / 8, width, height) for box in changes)
        return scan_job(frame, SMALLEST_MIN_FACE, regions, [])

    def _raise_alarm(self, now: float) -> None:
        self._alarm_began = now
        self._wake()

    def _judge_alarm(self, is_awake: bool, is_needed: bool) -> None:
        """A wake that ends with nobody seen counts against every place that moved during it."""
        if self._alarm_began is not None and not is_awake:
            self._alarms[(self._moved_at >= self._alarm_began) & (self._alarms < _FALSE_ALARMS)] += 1
        if is_needed or not is_awake:
            self._alarm_began = None

    def _note(self, changes: list[Box], cell: float, now: float) -> bool:
        """Record where things have moved, and return whether any movement is new."""
        is_new = False
        for x, y, width, height in changes:
            cells = np.s_[int(y / cell) : ceil((y + height) / cell), int(x / cell) : ceil((x + width) / cell)]
            alarms = self._alarms[cells]
            alarms[now - self._moved_at[cells] > _FORGOTTEN_AFTER] = 0
            self._moved_at[cells] = now
            is_new |= bool(np.count_nonzero(alarms < _FALSE_ALARMS) >= _LEAST_NEW * alarms.size > 0)
        return is_new
