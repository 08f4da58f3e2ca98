"""One camera's faces: plans their scans and embeddings, and keeps their tracks."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from math import inf

import numpy as np
from msgspec.structs import replace

from streamd.bodies.body import likely_faces
from streamd.capture.frame import Frame
from streamd.events import Detections
from streamd.geometry import Box, Region, centre_of, size_of
from streamd.pipeline.context import Context
from streamd.pipeline.face_events import PublishedFace
from streamd.pipeline.face_naming import FaceNaming
from streamd.pipeline.jobs import EmbedWork, Expected, Job, Plan, ScanResult, ScanWork
from streamd.pipeline.regions import regions_with_tracks
from streamd.tracking.tracker import MOST_TRACKS, Track, Tracker

_WHOLE_FRAME_EVERY = 2.0
_TRACK_EVERY = 0.5
"""Seconds after which the whole frame, and a track's place, are scanned even though nothing has moved."""
_MARGIN = 0.6
_NO_TRACK = -1
"""The key of a place at which a body's face should be. The refiner looks there even if the cascade finds nothing."""


class FaceTracks:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._tracker = Tracker(context.single_view)
        self._faces: dict[int, PublishedFace] = {}
        self._naming = FaceNaming(context, self._faces)
        self._unscanned: Frame | None = None
        self._has_moved = False
        self._scanned: Frame | None = None
        """The frame of the last scan that was applied. Embeddings are cut from it."""
        self._was_embedded = False
        self._may_want_views = False
        """It is False once a look at the tracks has found no view to embed, until they change."""
        self._frame_interval = 0.0
        self._last_whole_scan = -inf

    @property
    def published(self) -> Collection[PublishedFace]:
        return self._faces.values()

    @property
    def needs_frames(self) -> bool:
        """A track that is not yet confirmed needs them."""
        return len(self._tracker.tracks) > len(self._faces)

    def notice(self, frame: Frame, moved: bool) -> None:
        if self._unscanned:
            self._context.stats.count("dropped" if self._has_moved else "still")
        self._unscanned = frame
        self._has_moved = moved

    def plan(self, pending: Sequence[Job]) -> Iterator[Plan]:
        """In a crowd, embeddings and scans take turns, so that neither starves the other."""
        scans = sum(isinstance(job.work, ScanWork) for job in pending)
        plans = [self._plan_embedding(), self._plan_scan(scans)]
        return filter(None, reversed(plans) if self._was_embedded else plans)

    def apply(self, job: Job) -> None:
        self._may_want_views = True
        if isinstance(job.work, EmbedWork):
            self._naming.apply(job, self._frame_interval)
        elif isinstance(job.work, ScanWork) and isinstance(job.result, ScanResult):
            self._apply_scan(job.frame, job.work, job.result)
        else:
            self._last_whole_scan = -inf
        if self._scanned:
            self._naming.announce(self._scanned.time)
        self._context.pacer.is_urgent = any(map(self._is_urgent, self._tracker.tracks.values()))
        self._context.pacer.has_names = any(face.identity.named for face in self._faces.values())

    def follow_last_scan(self) -> None:
        """Have the pacer follow the faces in view until the next scan."""
        if self._scanned:
            boxes = {key: face.track.last.face.box for key, face in self._faces.items() if face.track.visible}
            self._context.pacer.follow(self._scanned, boxes)

    def move(self, boxes: dict[int, Box], now: float) -> None:
        """Move the tracks to where the pacer has followed them."""
        for key in boxes.keys() & self._tracker.tracks.keys():
            self._tracker.tracks[key].followed = boxes[key], now

    def refresh(self) -> None:
        roster = self._context.roster
        for face in self._faces.values():
            face.identity.revise(roster.recognises, roster.ruled_out(face.id))
        if self._scanned:
            self._naming.announce(self._scanned.time)

    def describe(self, detections: Detections) -> None:
        """Faces that did not move were not scanned for, and keep their last box."""
        detections.faces = [face.describe() for face in self._faces.values() if face.track.visible]

    def awaits_confirmation(self) -> bool:
        """Return whether a name is hidden only until an embedding, which is out or about to be, confirms it."""
        hidden = [face for face in self._faces.values() if face.identity.named and not face.identity.shown]
        is_out = any(view.face in hidden for view in self._naming.asked)
        return is_out or bool(self._scanned and self._naming.wanted(self._scanned, hidden))

    def overload(self) -> str | None:
        """Say why not every face in view can be named, if that is so."""
        if self._tracker.is_full:
            return f"it shows more than the {MOST_TRACKS} faces that are tracked at once"
        return "it shows more faces than can be recognised in time" if self._naming.is_overloaded else None

    def close(self) -> None:
        for face in self._faces.values():
            face.end(face.track.seen, "offline")
        self._faces.clear()
        self._tracker.tracks.clear()
        self._naming.is_overloaded = False
        self._scanned = None
        self._unscanned = None
        self._last_whole_scan = -inf

    def _plan_embedding(self) -> Plan | None:
        frame = self._scanned
        if self._naming.asked or not frame or not self._may_want_views:
            return None
        if not (wanted := self._naming.wanted(frame, self._faces.values())):
            self._may_want_views = False
            return None

        def cut() -> Job:
            self._was_embedded = True
            return self._naming.cut(frame, wanted)

        return Plan(work_type=EmbedWork, cut=cut)

    def _plan_scan(self, scans_out: int) -> Plan | None:
        frame = self._unscanned
        if frame is None or scans_out >= self._context.scans_in_flight:
            return None
        tracks = [
            Expected(key=track.key, box=track.predicted(frame.time), is_due=self._is_due(track, frame.time))
            for track in self._tracker.tracks.values()
        ]
        is_whole = not 0 <= frame.time - self._last_whole_scan < _WHOLE_FRAME_EVERY
        if self._has_moved or is_whole or any(track.is_due for track in tracks):
            return Plan(work_type=ScanWork, cut=partial(self._cut_scan, frame, tracks, is_whole))
        self._context.stats.count("still")
        self._unscanned = None
        return None

    def _is_due(self, track: Track, now: float) -> bool:
        return now - track.looked >= _TRACK_EVERY or self._needs_next_frame(track)

    def _is_urgent(self, track: Track) -> bool:
        """Further views of someone who is far from everyone enrolled can wait for the next full scan."""
        face = self._faces.get(track.key)
        return self._needs_next_frame(track) and not (face and face.identity.is_surely_stranger)

    def _needs_next_frame(self, track: Track) -> bool:
        if track.key not in self._faces:
            return True
        need = self._faces[track.key].identity.needs_view(self._context.roster.version)
        return track.visible and not track.last.reject_reason and need is not None

    def _cut_scan(self, frame: Frame, tracks: list[Expected], is_whole: bool) -> Job:
        context = self._context
        if context.pacer.is_check:
            tracks = [replace(track, is_due=True) for track in tracks]
        changed = [frame.whole] if is_whole else [] if context.pacer.is_check else context.gate.regions()
        guesses = [box for body in context.faceless if body.visible for box in likely_faces(body.predicted(frame.time))]
        heads = [Expected(key=_NO_TRACK, box=box, is_due=False) for box in guesses if size_of(box) >= context.min_face]
        regions, tracks = regions_with_tracks(changed, tracks + heads, _MARGIN, frame)
        context.gate.scanned(regions)
        context.pacer.scanned(frame)
        self._unscanned = None
        if regions == [frame.whole]:
            self._last_whole_scan = frame.time
        return scan_job(frame, context.min_face, regions, tracks)

    def _apply_scan(self, frame: Frame, work: ScanWork, result: ScanResult) -> None:
        context = self._context
        if self._scanned and self._scanned.whole != frame.whole:
            self.close()
        self._frame_interval = frame.time - self._scanned.time if self._scanned else 0
        self._scanned = frame
        self._was_embedded = False
        sightings = [seen for seen in result.sightings if not context.areas.hides(seen.face.box, work.frame)]
        context.stats.funnel.reject("mask", len(result.sightings) - len(sightings))
        self._tracker.update(frame.time, self._scanned_tracks(work), sightings, result.confidence)
        for key, track in self._tracker.tracks.items():
            if not track.confirmed or track.seen != frame.time:
                continue
            if key not in self._faces:
                self._faces[key] = PublishedFace(context, track, track.born, work.frame)
            face = self._faces[key]
            face.seen_in(work.frame)
            face.identity.observe(track.last.appearance, track.swappable, frame.time)
            self._naming.keep_crop(face, frame)
            context.stats.count_face(size_of(track.last.face.box))
            if track.last.reject_reason:
                face.identity.reject_reasons[track.last.reject_reason] += 1
                context.stats.funnel.reject_view("quality", track.last.reject_reason)
        awaited = {view.face.track for view in self._naming.asked}
        for track in self._tracker.lost():
            if track not in awaited:
                del self._tracker.tracks[track.key]
                self._faces.pop(track.key).end(track.seen, "lost")

    def _scanned_tracks(self, work: ScanWork) -> list[int]:
        """With several scans out, a track can begin after the next job was cut, and yet lie in it."""
        keys = dict.fromkeys(track.key for track in work.tracks)
        for key, track in self._tracker.tracks.items():
            x, y = centre_of(track.last.face.box)
            if key not in keys and any(0 <= x - left < w and 0 <= y - top < h for left, top, w, h in work.regions):
                keys[key] = None
        return list(keys)


def scan_job(frame: Frame, min_face: int, regions: list[Region], tracks: list[Expected]) -> Job:
    work = ScanWork(frame=frame.info, min_face=min_face, regions=regions, tracks=tracks)
    pixels = [np.ascontiguousarray(frame.luma[y : y + h, x : x + w]) for x, y, w, h in regions]
    return Job(work=work, pixels=pixels, frame=frame)
