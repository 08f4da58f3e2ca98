"""The subject of each photo in a set of people, for fitting, calibrating and scoring recognizers."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from streamd.arrays import Array
from streamd.capture.frame import photo_frame
from streamd.datasets.labelled import read_picture
from streamd.errors import SourceError
from streamd.faces.crops import FaceCrop, crop_face
from streamd.faces.detectors.registry import load_detector
from streamd.faces.quality import ENROLLING, MATCHING, appearance_of
from streamd.geometry import centre_of, size_of
from streamd.pipeline.enrolment import portrait_faces

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Subject:
    person: str
    path: Path
    crop: FaceCrop | None
    """None if no face was found."""
    matchable: bool = False
    enrollable: bool = False


def find_subjects(people: Mapping[str, Sequence[Path]]) -> list[Subject]:
    """Of several faces, it takes the largest for its distance from the centre."""
    detector, subjects = load_detector("builtin"), []
    photos = [(person, path) for person, paths in people.items() for path in paths]
    for person, path in tqdm(photos, "finding faces", leave=False, disable=None):
        try:
            frame = photo_frame(read_picture(path))
        except SourceError as error:
            log.warning("skipped %s", error)
            continue
        size: Array = np.array(frame.whole[2:])
        faces = portrait_faces(detector, frame.luma)
        if not faces:
            subjects.append(Subject(person, path, None))
            continue
        face = max(faces, key=lambda face: size_of(face.box) - np.hypot(*(size / 2 - centre_of(face.box))))
        look = appearance_of(frame.luma, face)
        passed = (gate.reject_reason(face, look, *frame.whole[2:]) is None for gate in (MATCHING, ENROLLING))
        subjects.append(Subject(person, path, crop_face(frame.colour, *frame.whole[2:], face), *passed))
    return subjects
