"""Chooses the cohort and the conditions for the shipped recognizers from public data sets.

docs/training.md gives the layout. Nobody in the cohort is in a condition, as far as the sets' labels tell.
"""

from collections import defaultdict
from pathlib import Path

import numpy as np

from streamd.datasets.labelled import people_in, read_rows
from streamd.datasets.subjects import Subject, find_subjects
from streamd.faces.cohort import Cohort, unit
from streamd.faces.embedder import aligned
from streamd.faces.recognizers import open_recognizer, weights_of
from streamd.training import impostors
from streamd.training.corpus import LFW_TRAINING_FOLDS, lfw_people
from streamd.training.impostors import CalibrationFaces

_INFANTS = "infants"
_CHILDREN = "children"
_FILMED_GROUP = "Indian Female"
"""This group's faces are among the most alike, so it is also put in front of the simulated cameras."""
_GROUP_SIZES = {_INFANTS: 800, _CHILDREN: 1800}
_ADULT_GROUP_SIZE = 800
_LFW_COHORT_SIZE = 1400
_COVERED_PHOTOS = 4
_REPEAT_SCORE = 0.4
"""Two FairFace photos to which SFace gives a higher score nearly always show one person (model-labelled)."""


def lfw_subjects(data: Path, folds: str, most: int | None = None) -> list[Subject]:
    """Return the faces in these folds. With `most`, take one photo each of that many people."""
    people = lfw_people(data, folds)
    return find_subjects({name: paths[:1] for name, paths in list(people.items())[:most]} if most else people)


def public_faces(data: Path, seed: int) -> CalibrationFaces:
    rng = np.random.default_rng(seed)
    cohort = lfw_subjects(data, LFW_TRAINING_FOLDS, _LFW_COHORT_SIZE)
    lfw = lfw_subjects(data, "6")
    conditions = [
        impostors.photos("LFW", lfw),
        impostors.photos("LFW, cropped tightly", impostors.cropped_tightly(lfw)),
        *impostors.simulated_cameras("LFW", lfw, rng),
    ]
    if clips := sorted((data / "nrc_iit").glob("[0-9][0-9]-1.mp4")):
        conditions.append(impostors.real_camera(clips))
    for group, subjects in _fairface_groups(data / "fairface_more").items():
        cohort += subjects[::2]
        conditions.append(impostors.photos(group, subjects[1::2], is_infants=group == _INFANTS))
        if group == _FILMED_GROUP:
            conditions += impostors.simulated_cameras(group, subjects[1::2], rng)
    for covering in ("masked", "sunglasses"):
        folder = data / "rof" / covering
        people = (
            [(name, paths[:_COVERED_PHOTOS]) for name, paths in people_in(folder).items()] if folder.exists() else []
        )
        cohort += find_subjects(dict(people[::2]))
        if people:
            conditions.append(impostors.photos(covering, find_subjects(dict(people[1::2]))))
    return CalibrationFaces(cohort=impostors.cohort_faces(cohort, rng), conditions=conditions)


def fairface_calibration_photos(folder: Path) -> dict[str, list[Path]]:
    """Return the first photos of infants, of children, and of everyone older by group and sex."""
    paths = defaultdict(list)
    for row in read_rows(folder) if folder.exists() else ():
        group = {"0-2": _INFANTS, "3-9": _CHILDREN}.get(row["age"], f"{row['group']} {row['gender']}")
        paths[group].append(folder / row["file"])
    return {group: files[: _GROUP_SIZES.get(group, _ADULT_GROUP_SIZE)] for group, files in paths.items()}


def _fairface_groups(folder: Path) -> dict[str, list[Subject]]:
    """Return each group's usable faces, with one photo of each person."""
    groups = {
        group: [s for s in find_subjects({file.name: [file] for file in files}) if s.matchable]
        for group, files in fairface_calibration_photos(folder).items()
    }
    repeats = _repeats([subject for subjects in groups.values() for subject in subjects])
    return {group: [s for s in subjects if s.path not in repeats] for group, subjects in groups.items()}


def _repeats(subjects: list[Subject]) -> set[Path]:
    """Return the photos whose person is also in an earlier photo. FairFace does not say who is who."""
    if not subjects:
        return set()
    recognizer = open_recognizer("sface", weights_of("sface"))
    vectors = unit(np.vstack([recognizer.embed(aligned(s.crop)[None]) for s in subjects if s.crop]))
    embeddings = Cohort(vectors).locate(vectors)
    repeats = set()
    for first in range(0, len(subjects), 500):
        scores = np.tril(embeddings[first : first + 500].scores(embeddings), first - 1)
        repeats |= {subjects[first + row].path for row in np.flatnonzero(scores.max(1) > _REPEAT_SCORE)}
    return repeats
