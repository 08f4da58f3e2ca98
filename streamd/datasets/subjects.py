"""Finds the main face in each photo of a set of people, for fitting, calibrating and scoring recognizers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from tqdm import tqdm

from streamd.arrays import Array
from streamd.capture.frame import photo_frame
from streamd.datasets.labelled import read_picture
from streamd.faces.crops import FaceCrop, crop_face
from streamd.faces.detectors.registry import load_detector
from streamd.faces.embedder import aligned_with_yaw
from streamd.faces.quality import ENROLLING, MATCHING, appearance_of
from streamd.geometry import centre_of, size_of
from streamd.pipeline.enrolment import faces_in_photo


@dataclass(frozen=True)
class Subject:
    """The main face in one photo of a person."""

    person: str
    path: Path
    crop: FaceCrop | None
    """This is None if no face was found."""
    matchable: bool = False
    """The face is good enough to be matched against a gallery."""
    enrollable: bool = False
    """The face is good enough to be enrolled."""

    @property
    def is_small(self) -> bool:
        return self.crop is None or self.crop.is_small

    @cached_property
    def yaw(self) -> float:
        return aligned_with_yaw(self.crop)[1] if self.crop else 0


def find_subjects(people: Mapping[str, Sequence[Path]]) -> list[Subject]:
    """Return a subject for every photo, or raise `SourceError` naming the first file that cannot be read.

    Of several faces in a photo, the subject is the one whose size most exceeds its distance from the centre.
    """
    detector = load_detector("builtin")
    photos = [(person, path) for person, paths in people.items() for path in paths]
    subjects = []
    for person, path in tqdm(photos, "finding faces", leave=False, disable=None):
        frame = photo_frame(read_picture(path))
        faces = faces_in_photo(detector, frame.luma)
        if not faces:
            subjects.append(Subject(person=person, path=path, crop=None))
            continue
        width, height = frame.whole[2:]
        centre: Array = np.array([width, height]) / 2
        face = max(faces, key=lambda face: size_of(face.box) - np.hypot(*(centre - centre_of(face.box))))
        appearance = appearance_of(frame.luma, face)
        subject = Subject(
            person=person,
            path=path,
            crop=crop_face(frame, face),
            matchable=MATCHING.reject_reason(face, appearance, width, height) is None,
            enrollable=ENROLLING.reject_reason(face, appearance, width, height) is None,
        )
        subjects.append(subject)
    return subjects
