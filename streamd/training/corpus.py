"""This module reads the shipped models' public data sets into one form. docs/training.md gives their layout.

Only each set's training part is read. Whatever its authors did not label is model-labelled: boxes and
landmarks by YuNet, and pose by a regression on those landmarks.
"""

import pickle
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from tqdm import tqdm

from streamd.arrays import Array, Image
from streamd.datasets.labelled import read_picture, read_rows
from streamd.faces.alignment import TEMPLATE, similarity
from streamd.faces.detectors.yunet import YuNet
from streamd.faces.face import Face
from streamd.faces.landmarks import LANDMARK_COLUMNS
from streamd.geometry import Box, as_box, centre_of, overlaps, size_of

LFW_TRAINING_FOLDS = "12345"
POINTING_TRAINING_PEOPLE = range(1, 12)
SCENES = ("wider", "backgrounds")
_POSSIBLE_FACE_SCORE = 0.5
_CERTAIN_FACE_SCORE = 0.8


@dataclass
class Example:
    """An example is one labelled face. Unknown values are NaN."""

    box: Box
    landmarks: Array = field(default_factory=lambda: np.full((5, 2), np.nan))
    pose: Array = field(default_factory=lambda: np.full(3, np.nan))
    authors_landmarks: bool = False
    authors_pose: bool = False


@dataclass
class Picture:
    path: Path
    source: str
    faces: list[Example]
    occupied: Array
    """These (N, 4) boxes cover every possible face, usable or not. The rest of the picture is background."""

    def read(self, gray: bool = True) -> Image:
        return read_picture(self.path, gray)


def is_test_scene(path: Path) -> bool:
    return int(path.stem) % 5 == 0


def is_validation_scene(picture: Picture) -> bool:
    """Return whether the picture is left out of the detector's training, to choose its thresholds on."""
    return picture.source in SCENES and int(picture.path.stem) % 10 == 1


def load_corpus(root: Path, yunet_file: Path, work: Path) -> list[Picture]:
    """Labelling takes a minute, so the result is kept in the trainer's own `work` folder."""
    cache_file = work / "corpus.pickle"
    if cache_file.exists():
        return list(pickle.loads(cache_file.read_bytes()))
    pictures = list(tqdm(_pictures(root, YuNet(yunet_file)), "labelling", unit=" pictures", disable=None))
    fill_poses([face for picture in pictures for face in picture.faces])
    cache_file.write_bytes(pickle.dumps(pictures))
    return pictures


def _pictures(root: Path, labeller: YuNet) -> Iterator[Picture]:
    for row in read_rows(root / "lfw"):
        if row["fold"] in LFW_TRAINING_FOLDS:
            yield _portrait(root / "lfw" / row["file"], "lfw", labeller)
    for row in read_rows(root / "mtfl"):
        if row["split"] == "train":
            picture = _portrait(root / "mtfl" / row["file"], "mtfl", labeller)
            for face in picture.faces:
                face.landmarks = np.array([float(row[c]) for c in LANDMARK_COLUMNS]).reshape(5, 2)
                face.authors_landmarks = True
            yield picture
    for row in read_rows(root / "genki"):
        picture = _portrait(root / "genki" / row["file"], "genki", labeller)
        for face in picture.faces:
            face.pose[:2] = -float(row["yaw"]), float(row["pitch"])  # GENKI's yaw runs the other way.
            face.authors_pose = True
        yield picture
    for row in read_rows(root / "pointing04"):
        if int(row["person"]) in POINTING_TRAINING_PEOPLE:
            picture = _portrait(root / "pointing04" / row["file"], "pointing04", labeller, 0.2)
            for face in picture.faces:
                face.pose[:] = float(row["pan"]), float(row["tilt"]), 0
                face.authors_pose = True
            yield picture
    scenes = defaultdict(list)
    for row in read_rows(root / "wider"):
        scenes[root / "wider" / row["file"]].append(row)
    for path in [*scenes, *sorted((root / "backgrounds").glob("*.jpg"))]:
        if not is_test_scene(path):
            yield _scene(path, scenes.get(path, []), labeller)


def boxes_of(faces: list[Face]) -> Array:
    return np.array([face.box for face in faces]).reshape(-1, 4)


def _portrait(path: Path, source: str, labeller: YuNet, threshold: float = _POSSIBLE_FACE_SCORE) -> Picture:
    """Label a picture that is cropped around one face."""
    picture = Picture(path=path, source=source, faces=[], occupied=np.empty((0, 4)))
    image = picture.read(gray=False)
    found = labeller.detect(image, threshold)
    middle = np.array(image.shape[1::-1]) / 2
    central = [
        face
        for face in found
        if size_of(face.box) > middle.min() / 2 and np.hypot(*(middle - centre_of(face.box))) < middle.min() / 2
    ]
    picture.faces = [Example(box=face.box, landmarks=np.array(face.landmarks)) for face in central[:1]]
    picture.occupied = boxes_of(found) if central else np.array([[0, 0, *(2 * middle)]])
    return picture


def _scene(path: Path, rows: list[dict[str, str]], labeller: YuNet) -> Picture:
    labelled = np.array([[float(row[key]) for key in "xywh"] for row in rows]).reshape(-1, 4)
    picture = Picture(path=path, source=path.parent.name, faces=[], occupied=labelled)
    found = labeller.detect(picture.read(), _POSSIBLE_FACE_SCORE, shrink=0.5 if rows else 1)
    for row, box, overlap in zip(rows, map(as_box, labelled), overlaps(labelled, boxes_of(found)), strict=True):
        seen = found[overlap.argmax()] if overlap.max(initial=0) > 0.5 else None
        if row["invalid"] == "0" and size_of(box) >= 16 and (seen or row["occlusion"] != "2"):
            picture.faces.append(Example(box=box))
            if seen and seen.score > _CERTAIN_FACE_SCORE and size_of(box) >= 24:
                picture.faces[-1].landmarks = np.array(seen.landmarks)
    # "Face-free" pictures do hold a few faces, and so do the unlabelled parts of scenes.
    picture.occupied = np.vstack([labelled, boxes_of([face for face in found if face.score > 0.75])])
    return picture


def fill_poses(faces: list[Example]) -> None:
    """Estimate yaw and pitch from the landmarks by ridge regression, and take roll from their rotation."""
    faces = [face for face in faces if np.isfinite(face.landmarks).all()]
    shapes = []
    for face in faces:
        upright = similarity(face.landmarks, TEMPLATE)
        points = np.vstack([face.landmarks, centre_of(face.box)]) - face.landmarks.mean(0)
        turned = points @ upright[:, :2].T / (np.hypot(*upright[0, :2]) * size_of(face.box))
        shapes.append(np.append(turned, 1))
        down = face.landmarks[3:].mean(0) - face.landmarks[:2].mean(0)
        if np.isnan(face.pose[2]):
            face.pose[2] = np.degrees(np.arctan2(-down[0], down[1]))
    design = np.array(shapes)
    known = np.array([face.authors_pose for face in faces])
    angles = np.array([face.pose[:2] for face in faces])[known]
    gram = design[known].T @ design[known] + 0.1 * np.eye(design.shape[1])
    for face, guess in zip(faces, design @ np.linalg.solve(gram, design[known].T @ angles), strict=True):
        if not face.authors_pose:
            face.pose[:2] = np.clip(guess, -90, 90)


def lfw_people(data: Path, folds: str) -> dict[str, list[Path]]:
    """Return the photos of each person in these folds of LFW."""
    people: dict[str, list[Path]] = {}
    for row in read_rows(data / "lfw"):
        if row["fold"] in folds:
            people.setdefault(row["person"], []).append(data / "lfw" / row["file"])
    return people
