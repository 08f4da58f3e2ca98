"""The loop from one camera's frames to its events.

An executor drives it: it offers frames, starts the jobs that are planned, has them run, finishes them with their
results, and takes the outputs. The daemon's executor sends jobs to workers, and `InlineExecutor` runs them at once.
"""

import time
from collections.abc import Iterator
from typing import cast

from streamd.capture.frame import Frame
from streamd.capture.motion import MotionGate
from streamd.config.schema import DEFAULT_MIN_FACE, DEFAULT_SEARCH_FPS, Camera
from streamd.counts import Stopwatch
from streamd.events import Detections, FrameInfo
from streamd.pipeline.animal_tracks import AnimalTracks
from streamd.pipeline.areas import Areas
from streamd.pipeline.body_tracks import BodyTracks
from streamd.pipeline.context import Context, Output
from streamd.pipeline.face_tracks import FaceTracks
from streamd.pipeline.jobs import BodyWork, Job, Plan, Result, ScanWork, SearchWork
from streamd.pipeline.kinds import KINDS
from streamd.pipeline.people import People
from streamd.pipeline.roster import Roster
from streamd.pipeline.scene_pictures import ScenePictures
from streamd.tracking.scenery import Thumbnail


class CameraLoop:
    """If it is not `paced`, every frame is scanned, and the next must be offered only once the loop is idle."""

    def __init__(self, context: Context, paced: bool) -> None:
        self.context = context
        self._paced = paced
        self._tracks = {name: kind.tracks(context) for name, kind in KINDS.items()}
        self._pending: dict[str, list[Job]] = {name: [] for name in KINDS}
        self.faces = cast(FaceTracks, self._tracks["faces"])
        self._bodies = cast(BodyTracks, self._tracks["bodies"])
        self._animals = cast(AnimalTracks, self._tracks["pets"])
        self._people = People(context)
        self._pictures = ScenePictures(context)
        self._next_gate: MotionGate | None = None
        self._reported: FrameInfo | None = None
        self._unreported: FrameInfo | None = None
        """The frame whose `detections` event is still to come."""

    def configure(self, camera: Camera) -> None:
        """Take on the settings of a camera that `Config.with_defaults` has completed."""
        context = self.context
        context.min_face = camera.min_face or DEFAULT_MIN_FACE
        context.finds_objects = camera.objects
        context.finds_bodies = camera.bodies
        context.areas = Areas(camera.zones, camera.masks)
        context.pacer.interval = 1 / (camera.search_fps or DEFAULT_SEARCH_FPS) if self._paced else 0
        self._next_gate = MotionGate(context.min_face, camera.masks.values())
        self.set_roster(context.roster)

    def set_roster(self, roster: Roster) -> None:
        self.context.roster = roster
        for tracks in self._tracks.values():
            tracks.refresh()
        self._update_people(self.context.thumbnail.time)

    def offer(self, frame: Frame) -> bool:
        """Make this the newest frame, and return whether the motion gate looked at it."""
        context = self.context
        watch = Stopwatch()
        followed = context.pacer.between_scans(frame)
        if followed:
            self.faces.move(followed, frame.time)
            context.stats.count_analysed(time.monotonic() - frame.decoded_at)
            self._unreported = frame.info
            watch.lap(context.stats.funnel, "follow")
        elif followed is not None:
            context.stats.count("skipped")
        else:
            context.gate = self._next_gate or context.gate
            self._next_gate = None
            moved = context.gate.observe(frame.luma)
            context.pacer.gated(frame, moved)
            context.thumbnail = Thumbnail(time=frame.time, cells=context.gate.cells, size=frame.whole[2:])
            context.scenery.observe(context.thumbnail)
            for tracks in self._tracks.values():
                tracks.notice(frame, moved)
            if context.outputs:  # A body's track has ended without any job.
                self._update_people(frame.time)
            if not self._paced:
                self._unreported = frame.info
            watch.lap(context.stats.funnel, "motion")
        return followed is None

    def plans(self, kind: str) -> Iterator[Plan]:
        """Yield the jobs of this kind that are wanted now. After one is started, the others are void."""
        return self._tracks[kind].plan(self._pending[kind])

    def start(self, kind: str, plan: Plan) -> Job:
        job = plan.cut()
        self._pending[kind].append(job)
        return job

    def finish(self, kind: str, job: Job, result: Result | None) -> None:
        """No result means that the job was lost. Jobs count in their frames' order, whichever was done first."""
        job.is_done = True
        job.result = result
        pending = self._pending[kind]
        for due in [other for other in pending if type(other.work) is type(job.work)]:
            if not due.is_done:
                break
            pending.remove(due)
            self._apply(kind, due)

    def is_idle(self) -> bool:
        return not any(self._pending[kind] or next(self.plans(kind), None) for kind in KINDS)

    def needs_frames(self) -> bool:
        """Return whether further frames are needed even if nothing moves: for a person, or for a missing object."""
        has_people = self._people.has_visitor(self.context.thumbnail.time)
        return has_people or any(tracks.needs_frames for tracks in self._tracks.values())

    def take_outputs(self) -> list[Output]:
        """Return what has happened. A `detections` event comes for each analysed frame, even if it is empty.

        That event waits for an embedding that is to confirm a name, so that the label does not flicker.
        """
        if self._unreported and (not self.faces.awaits_confirmation() if self._paced else self.is_idle()):
            self._report()
        outputs = self.context.outputs
        self.context.outputs = []
        return outputs

    def detections(self, frame: FrameInfo) -> Detections:
        detections = Detections(frame=frame, faces=[])
        for tracks in self._tracks.values():
            tracks.describe(detections)
        return detections

    def close(self) -> None:
        """Give up every job and end every track, because the source has ended or gone offline."""
        for kind, pending in self._pending.items():
            while pending:
                self.finish(kind, pending[0], None)
            self._tracks[kind].close()
        self._update_people(self.context.thumbnail.time)
        self._unreported = None

    def _apply(self, kind: str, job: Job) -> None:
        stats = self.context.stats
        is_scan = isinstance(job.work, ScanWork)
        if is_scan and self._paced:
            self._report()
        self._tracks[kind].apply(job)
        self._update_people(job.frame.time)
        if job.result is None:
            stats.count("dropped", is_scan)
            return
        if isinstance(job.work, BodyWork):
            self._animals.take_look(job.frame)
        if self.context.keeps_crops:
            self._consider_picture(job.frame)
        stats.funnel.add(job.result.funnel)
        if is_scan:
            stats.count_analysed(time.monotonic() - job.frame.decoded_at)
            self._unreported = job.frame.info
            if not any(isinstance(other.work, ScanWork) for other in self._pending[kind]):
                self.faces.follow_last_scan()
        elif isinstance(job.work, SearchWork) and self.detections(job.frame.info).objects:
            self._unreported = self._unreported or self._reported or job.frame.info

    def _consider_picture(self, frame: Frame) -> None:
        bodies = self._bodies.published.values()
        faceless = {body.id: body.track for body in bodies if not self._people.has_shown_face(body)}
        faceless |= {animal.id: animal.track for animal in self._animals.in_visits}
        if faceless or self.faces.published:
            self._pictures.consider(frame, self.faces.published, faceless, [body.id for body in bodies])

    def _update_people(self, now: float) -> None:
        self.context.faces = [face.track for face in self.faces.published]
        self._people.update(self.faces.published, self._bodies.published.values(), now)

    def _report(self) -> None:
        if self._unreported:
            self.context.outputs.append(self.detections(self._unreported))
            self._reported = self._unreported
            self._unreported = None
