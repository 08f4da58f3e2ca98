"""This module prepares strangers' faces for calibration, under the conditions that make strangers look alike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.capture.video import VideoReader
from streamd.config.schema import Camera
from streamd.datasets.subjects import Subject
from streamd.errors import SourceError
from streamd.faces.crops import FaceCrop, crop_face
from streamd.faces.detectors.registry import NOWHERE, load_detector
from streamd.faces.embedder import aligned, reject_reason_of
from streamd.faces.quality import ENROLLING, MATCHING, appearance_of
from streamd.geometry import as_box, size_of
from streamd.training.degrade import degrade

_CAMERA_FACE_SIZES = (30, 44, 80)
_CAMERAS_PER_SIZE = 12
_PEOPLE_PER_CAMERA = 55
_VIEWS = 3
_SMALL_FACES = (27, 48)
_CLIP_RATE = 4


@dataclass(frozen=True, kw_only=True)
class Condition:
    """A condition holds aligned faces. A track is all the consecutive rows that share a number in `tracks`."""

    name: str
    faces: Array
    people: Array
    tracks: Array
    enrolled: Array
    """Whether each face is in the gallery."""
    cameras: Array
    """Faces are compared only if they share a number here."""
    is_small: bool
    """This says whether most of the faces are under `SMALL_FACE`."""
    is_video: bool = False
    is_infants: bool = False


@dataclass(frozen=True, kw_only=True)
class CalibrationFaces:
    cohort: Array
    """These aligned faces are in random order, and of other people than those in the conditions."""
    conditions: list[Condition]


def cohort_faces(subjects: list[Subject], rng: np.random.Generator) -> Array:
    """Return the subjects' aligned faces, and some of them again as a camera would show them."""
    crops = [subject.crop for subject in subjects if subject.crop and subject.matchable]
    filmed = (_filmed(crop, rng.uniform(*_SMALL_FACES), int(rng.integers(2**32)), rng) for crop in crops[::3])
    crops += [crop for crop in filmed if reject_reason_of(crop, MATCHING) is None]
    return np.array([aligned(crops[index]) for index in rng.permutation(len(crops))])


def photos(name: str, subjects: list[Subject], is_infants: bool = False) -> Condition:
    usable = [(subject, subject.crop) for subject in subjects if subject.crop and subject.matchable]
    return Condition(
        name=name,
        faces=np.array([aligned(crop) for _, crop in usable]),
        people=np.array([subject.person for subject, _ in usable]),
        tracks=np.arange(len(usable)),
        enrolled=np.array([subject.enrollable for subject, _ in usable]),
        cameras=np.zeros(len(usable), int),
        is_small=2 * sum(crop.is_small for _, crop in usable) > len(usable),
        is_infants=is_infants,
    )


def cropped_tightly(subjects: list[Subject]) -> list[Subject]:
    """Cut each face at the brow, the chin and the cheeks, as other systems' thumbnails are."""

    def cut(crop: FaceCrop) -> FaceCrop:
        x, y, w, h = crop.box
        left = int(max(x, 0))
        top = int(max(y + 0.12 * h, 0))
        return FaceCrop(image=crop.image[top : int(y + h), left : int(x + w)].copy(), box=crop.box - (left, top, 0, 0))

    return [replace(subject, crop=cut(subject.crop)) for subject in subjects if subject.crop]


def simulated_cameras(name: str, subjects: list[Subject], rng: np.random.Generator) -> list[Condition]:
    """Return a condition of several cameras for each size of face.

    On one camera everyone gets the same light, blur and compression, with fresh noise in each view.
    """
    crops = {subject.person: subject.crop for subject in subjects if subject.crop and subject.enrollable}
    conditions = []
    for size in _CAMERA_FACE_SIZES:
        rows: list[_Row] = []
        for camera in rng.integers(2**32, size=_CAMERAS_PER_SIZE).tolist():
            for person in rng.permutation(list(crops))[:_PEOPLE_PER_CAMERA]:
                first_track = len(rows) * 2
                # Each person first comes near enough to be enrolled. Only views that pass their gate count.
                for view, gate in enumerate([ENROLLING] + [MATCHING] * _VIEWS):
                    crop = _filmed(crops[person], max(size, 1.05 * gate.size), camera, rng)
                    if reject_reason_of(crop, gate) is None:
                        track = first_track + (view > 0)
                        rows.append(_Row(crop=crop, person=person, track=track, enrolled=view == 0, camera=camera))
        if sum(row.enrolled for row in rows) > 2:
            conditions.append(_from_rows(f"{name}, on simulated cameras at {size} px", rows))
    return conditions


@dataclass(frozen=True, kw_only=True)
class _Row:
    crop: FaceCrop
    person: object
    track: int
    enrolled: bool
    camera: int = 0


def _from_rows(name: str, rows: Sequence[_Row]) -> Condition:
    return Condition(
        name=name,
        faces=np.array([aligned(row.crop) for row in rows]),
        people=np.array([row.person for row in rows]),
        tracks=np.array([row.track for row in rows]),
        enrolled=np.array([row.enrolled for row in rows]),
        cameras=np.array([row.camera for row in rows]),
        is_small=2 * sum(row.crop.is_small for row in rows) > len(rows),
    )


def _filmed(crop: FaceCrop, size: float, camera: int, rng: np.random.Generator) -> FaceCrop:
    zoom = size / size_of(as_box(crop.box)) * rng.uniform(0.95, 1.1)
    image = cv2.resize(crop.image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    image = degrade(image, np.random.default_rng(camera), blur=size / 45, noise=0)
    image = cv2.add(image, rng.normal(0, 3, image.shape), dtype=cv2.CV_8U)
    return FaceCrop(image=image, box=crop.box * zoom)


def real_camera(clips: Sequence[Path]) -> Condition:
    """Each clip is one track of one person."""
    detector = load_detector("builtin")
    rows = []
    for number, clip in enumerate(clips):
        try:
            for frame in VideoReader(Camera(source=str(clip)), _CLIP_RATE).frames():
                for face in detector.find(frame.luma, MATCHING.size, detector.confidence.start, NOWHERE)[0][:1]:
                    appearance = appearance_of(frame.luma, face)
                    size = frame.whole[2:]
                    if MATCHING.reject_reason(face, appearance, *size) is None:
                        crop = crop_face(frame, face)
                        is_enrollable = ENROLLING.reject_reason(face, appearance, *size) is None
                        rows.append(_Row(crop=crop, person=number, track=number, enrolled=is_enrollable))
        except SourceError as error:
            raise SourceError(f"{clip}: {error}") from None
    if len({row.person for row in rows}) < 2 or not any(row.enrolled for row in rows):
        raise SourceError("at least two clips must show a clear face")
    return replace(_from_rows("a real camera", rows), is_video=True)
