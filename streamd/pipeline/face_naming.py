"""Chooses which of a camera's faces to embed, and turns the matches into names."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from streamd.capture.frame import Frame
from streamd.faces.calibration import UNKNOWN_YAW
from streamd.faces.cohort import Embeddings
from streamd.faces.crops import FaceCrop, crop_face
from streamd.faces.matching import Match
from streamd.faces.quality import view_quality
from streamd.geometry import as_box
from streamd.pipeline.context import Context
from streamd.pipeline.face_events import PublishedFace
from streamd.pipeline.jobs import EmbedResult, EmbedWork, Job
from streamd.pipeline.track_crop import TrackCrop
from streamd.tracking.identity import Need
from streamd.tracking.tracker import Sighting
from streamd.tracking.votes import View

_VIEWS_PER_JOB = 32
_LONGEST_WAIT = 5.0
"""Seconds that a face may wait for its first view before the camera counts as overloaded."""
_BETTER_CROP = 1.3


@dataclass(frozen=True)
class WantedView:
    face: PublishedFace
    sighting: Sighting
    quality: float


class FaceNaming:
    """`faces` holds the camera's confirmed tracks by their keys. One embedding job is out at a time."""

    def __init__(self, context: Context, faces: dict[int, PublishedFace]) -> None:
        self.asked: list[WantedView] = []
        """The views of the job that is out."""
        self.is_overloaded = False
        self._context = context
        self._faces = faces
        self._waiting_since: float | None = None

    def wanted(self, frame: Frame, faces: Iterable[PublishedFace]) -> list[tuple[Need, WantedView]]:
        """Return the views of these faces that are worth embedding, the most urgent first."""
        wanted = []
        for face in faces:
            sighting = face.track.last
            if face.track.seen != frame.time or sighting.face.landmarks is None:
                continue
            quality = view_quality(sighting.face, sighting.appearance)
            usable = sighting.reject_reason is None
            version = self._context.roster.version
            if need := face.identity.wants(sighting.appearance, quality, usable, frame.time, version):
                wanted.append((need, WantedView(face=face, sighting=sighting, quality=quality)))
        return sorted(wanted, key=lambda entry: (entry[0], entry[1].face.identity.last_asked))

    def cut(self, frame: Frame, wanted: list[tuple[Need, WantedView]]) -> Job:
        if not any(need is Need.FIRST_VIEW for need, _ in wanted[_VIEWS_PER_JOB:]):
            self._waiting_since = None
        elif self._waiting_since is None:
            self._waiting_since = frame.time
        self.is_overloaded = self._waiting_since is not None and frame.time - self._waiting_since > _LONGEST_WAIT
        self.asked = [view for _, view in wanted[:_VIEWS_PER_JOB]]
        for view in self.asked:
            view.face.identity.asked(view.sighting.appearance, view.quality, frame.time)
        crops = [crop_face(frame, view.sighting.face) for view in self.asked]
        work = EmbedWork(
            boxes=[as_box(crop.box) for crop in crops],
            gallery_version=self._context.roster.version,
            stranger_rate=self._context.roster.stranger_rate,
            single_view=self._context.single_view,
        )
        return Job(work=work, pixels=[crop.image for crop in crops], frame=frame)

    def apply(self, job: Job, frame_interval: float) -> None:
        asked = self.asked
        self.asked = []
        result = job.result
        if not (isinstance(result, EmbedResult) and isinstance(job.work, EmbedWork)):
            return
        for position, (wanted, match) in enumerate(zip(asked, result.matches, strict=True)):
            face = wanted.face
            if face.track.key not in self._faces or not self._context.roster.recognises(match):
                continue
            view = View(
                time=job.frame.time,
                appearance=wanted.sighting.appearance,
                quality=wanted.quality,
                usable=wanted.sighting.reject_reason is None,
                yaw=pose[0] if (pose := wanted.sighting.face.pose) else UNKNOWN_YAW,
                embedding=Embeddings.from_bytes(result.embeddings[position]),
                match=match,
                thresholds=result.thresholds,
                gallery_version=result.gallery_version,
            )
            counts = face.identity.add(view)
            if newcomer := face.identity.newcomer(frame_interval):
                face = self._hand_over(face, *newcomer, job.frame)
            if view.usable and match.reject_reason:
                self._context.stats.funnel.reject_view("identity", match.reject_reason)
            if not (counts or (newcomer and view.usable)):
                continue
            face.add_view(view)
            if result.attributes:
                face.add_attributes(result.attributes[position])
            if self._context.keeps_crops and (True, view.quality) > face.crop_rank:
                face.crop_rank = True, view.quality
                crop = FaceCrop(job.pixels[position], np.array(job.work.boxes[position]))
                vector = view.embedding.vectors.tobytes()
                self._context.outputs.append(
                    TrackCrop.of(face.id, crop, quality=view.quality, embedder=result.embedder, vector=vector)
                )

    def keep_crop(self, face: PublishedFace, frame: Frame) -> None:
        """Give the hub a picture of a face that has no embedded view to show for it yet."""
        sighting = face.track.last
        quality = view_quality(sighting.face, sighting.appearance) * (0.5 if sighting.reject_reason else 1)
        if self._context.keeps_crops and (False, quality / _BETTER_CROP) > face.crop_rank:
            face.crop_rank = False, quality
            crop = crop_face(frame, sighting.face)
            self._context.outputs.append(TrackCrop.of(face.id, crop, quality=quality))

    def announce(self, now: float) -> None:
        """Emit the new verdicts. Of the faces in view that show one name, only the best match keeps it."""
        visible = [face for face in self._faces.values() if face.track.visible]
        claims = [(face.identity.shown, face.identity) for face in visible if face.identity.shown]
        holders: dict[str | None, Match] = {}
        for match, identity in sorted(claims, key=lambda claim: -claim[0].lead):
            if holders.setdefault(match.person, match) is not match:
                identity.yield_to(holders[match.person])
        for face in visible:
            face.announce(now)

    def _hand_over(self, face: PublishedFace, since: float, views: list[View], frame: Frame) -> PublishedFace:
        """End a track for subscribers, and start another for the person whom these views show."""
        track = face.track
        face.end(since, "replaced")
        newcomer = PublishedFace(self._context, track, since, frame.info)
        self._faces[track.key] = newcomer
        for view in views:
            newcomer.identity.asked(view.appearance, view.quality, view.time)
            newcomer.identity.add(view)
        newcomer.identity.observe(track.last.appearance, track.swappable and track.seen > frame.time, track.seen)
        return newcomer
