"""Finds the pictures of tracks and visits: in the running hub, among the kept strangers, or in the snapshots.

A damaged file counts as holding no picture, so that messages still go out. /healthz reports the damage.
"""

import json
from collections.abc import Sequence
from contextlib import suppress

from streamd.errors import GalleryError, JournalError, NotRunning
from streamd.service.ipc.control_client import ControlClient
from streamd.service.ipc.control_messages import PictureKind
from streamd.store.database import LISTED
from streamd.store.faces import StoredFace
from streamd.store.gallery import Gallery
from streamd.store.snapshots import Snapshots
from streamd.store.visit_reader import VisitHistory, VisitSummary


def find_track_crop(track: str, control: ControlClient, hold: bool = False) -> StoredFace | None:
    """With `hold`, the hub keeps the crop for a while after the track ends."""
    with suppress(NotRunning):
        if crop := control.track_crop(track, hold):
            return StoredFace.of(crop, track)
    with suppress(GalleryError):
        if face := Gallery().unknown(track):
            return face
    with suppress(GalleryError):
        return Snapshots().of(track)
    return None


def find_visit_picture(visit: str, kind: PictureKind, control: ControlClient) -> bytes | None:
    """Return a JPEG of a visit's best scene or face."""
    if kind == "face":
        face = find_visit_face(visit, control)
        return face.jpeg if face else None
    with suppress(NotRunning):
        if scene := control.visit_picture(visit, "scene"):
            return scene
    summary = _summary(visit)
    with suppress(GalleryError):
        return Snapshots().scene(summary.visit if summary else visit)
    return None


def find_visit_face(visit: str, control: ControlClient) -> StoredFace | None:
    """Return a visit's best crop, or else any that is kept. Its `origin` is its track."""
    with suppress(NotRunning):
        if face := control.visit_face(visit):
            return face
    summary = _summary(visit)
    with suppress(GalleryError):
        if face := Snapshots().best_face(summary.visit if summary else visit):
            return face
    tracks = summary.tracks if summary else []
    kept = _with_stored_crop(tracks)
    return next((find_track_crop(track, control) for track in tracks if track in kept), None)


def pictured_visits(visits: Sequence[VisitSummary], control: ControlClient) -> dict[PictureKind, set[str]]:
    """Return the ids of those visits that have a scene, and of those that have a face."""
    ids = [visit.visit for visit in visits]
    kept = _with_stored_crop([track for visit in visits for track in visit.tracks])
    faces = {visit.visit for visit in visits if kept.intersection(visit.tracks)}
    scenes = set()
    with suppress(NotRunning):
        held = control.pictured(ids)
        scenes.update(held.scenes)
        faces.update(held.faces)
    with suppress(GalleryError):
        scenes |= Snapshots().with_scene(ids)
    return {"scene": scenes, "face": faces}


def _with_stored_crop(tracks: Sequence[str]) -> set[str]:
    found: set[str] = set()
    with suppress(GalleryError), Gallery().transaction() as db:
        query = f"SELECT origin FROM faces WHERE person IS NULL AND origin IN {LISTED}"
        found.update(track for (track,) in db.execute(query, (json.dumps(tracks),)))
    with suppress(GalleryError):
        found |= Snapshots().among(tracks)
    return found


def _summary(visit: str) -> VisitSummary | None:
    with suppress(JournalError):
        return VisitHistory().visit(visit)
    return None
