"""Strangers' faces under the conditions that make strangers look alike, ready for any recognizer."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.capture.video import VideoReader
from streamd.config import Camera
from streamd.errors import SourceError
from streamd.faces.crops import FaceCrop, crop_face
from streamd.faces.detector import NOWHERE, load_detector
from streamd.faces.embedder import aligned, objection_to
from streamd.faces.quality import CLEAR, ENROLLING, MATCHING, look_of
from streamd.geometry import as_box, size_of
from streamd.pipeline.subjects import Subject
from streamd.training.degrade import degrade

_CAMERA_FACE_SIZES = (28, 38, 52, 80)
_PEOPLE_PER_CAMERA, _VIEWS = 220, 3
_CLIP_RATE = 4


@dataclass(frozen=True)
class Condition:
    """Aligned faces. A track is all the consecutive rows that share a number in `tracks`."""

    name: str
    faces: Array
    people: Array
    tracks: Array
    enrolled: Array
    """Which faces make up the gallery."""
    clear: Array


def clean(subjects: list[Subject]) -> Condition:
    usable = [(subject, subject.crop) for subject in subjects if subject.crop and subject.matchable]
    return Condition(
        "clean photos",
        np.array([aligned(crop) for _, crop in usable]),
        np.array([subject.person for subject, _ in usable]),
        np.arange(len(usable)),
        np.array([subject.enrollable for subject, _ in usable]),
        np.array([subject.clear for subject, _ in usable]),
    )


def simulated_cameras(subjects: list[Subject], rng: np.random.Generator) -> list[Condition]:
    """For each camera, everyone gets the same size, light, blur and compression, and fresh noise in each view."""
    crops = {subject.person: subject.crop for subject in subjects if subject.crop and subject.enrollable}
    conditions = []
    for size in _CAMERA_FACE_SIZES:
        camera, rows = int(rng.integers(2**32)), []
        for number, person in enumerate(rng.permutation(list(crops))[:_PEOPLE_PER_CAMERA]):
            # Each person first comes near enough to be enrolled. Only views that pass their gate count.
            for view, gate in enumerate([ENROLLING] + [MATCHING] * _VIEWS):
                crop = _filmed(crops[person], max(size, 1.05 * gate.size), camera, rng)
                if objection_to(crop, gate) is None:
                    clear = objection_to(crop, CLEAR) is None
                    rows.append((aligned(crop), person, 2 * number + (view > 0), view == 0, clear))
        if sum(row[3] for row in rows) > 2:
            conditions.append(Condition(f"a simulated camera at {size} px", *map(np.array, zip(*rows, strict=True))))
    return conditions


def _filmed(crop: FaceCrop, size: float, camera: int, rng: np.random.Generator) -> FaceCrop:
    zoom = size / size_of(as_box(crop.box)) * rng.uniform(0.95, 1.1)
    image = cv2.resize(crop.image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    image = degrade(image, np.random.default_rng(camera), blur=size / 45, noise=0)
    image = cv2.add(image, rng.normal(0, 3, image.shape), dtype=cv2.CV_8U)
    return FaceCrop(image, crop.box * zoom)


def real_camera(clips: Sequence[Path]) -> Condition:
    """Each clip is one track of one person."""
    detector, rows = load_detector("builtin"), []
    for number, clip in enumerate(clips):
        try:
            for frame in VideoReader(Camera(str(clip)), _CLIP_RATE).frames():
                for face in detector.find(frame.luma, MATCHING.size, detector.confidence.start, NOWHERE)[0][:1]:
                    look, size = look_of(frame.luma, face), frame.whole[2:]
                    if MATCHING.objection(face, look, *size) is None:
                        view = aligned(crop_face(frame.colour, *size, face))
                        passed = (gate.objection(face, look, *size) is None for gate in (ENROLLING, CLEAR))
                        rows.append((view, number, number, *passed))
        except SourceError as error:
            raise SourceError(f"{clip}: {error}") from None
    if len({row[1] for row in rows}) < 2 or not any(row[3] for row in rows):
        raise SourceError("at least two clips must show a clear face")
    return Condition("a real camera", *map(np.array, zip(*rows, strict=True)))
