"""This module reads the default detector's optional data sets: hard faces, and things that look like faces.

Each set is divided into a training, a validation and a test part, by person where it names its people.
Only the training part is read here. All labels are model-labelled by YuNet.
"""

import logging
import pickle
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from tqdm import tqdm

from streamd.faces.detectors.yunet import YuNet
from streamd.geometry import as_box, centre_of, size_of
from streamd.training.corpus import Example, Picture, boxes_of, fill_poses, load_corpus

log = logging.getLogger(__name__)

Part = Literal["training", "validation", "test"]

CLUTTER = {"photos": 0.5, "drawings": 0.8}
"""Each set of negatives has a YuNet score above which a box in it is not used as a negative."""
COVERED = ("rof/masked", "rof/sunglasses", "masks")
"""The faces in these sets wear masks or sunglasses."""
_PORTRAITS = ("fairface_more", "cfp", *COVERED)
_CFP_TRAINING_PEOPLE = 300
_LABELLING_SIDE = 84
_LABELLING_CANVAS = 128
_LEAST_PORTRAIT_SCORE = 0.35
_CERTAIN_FACE_SCORE = 0.85


def files_of(root: Path, source: str, part: Part) -> list[Path]:
    """Return the pictures in one part of one of the optional sets. A set that is missing has none."""
    if source == "cfp":
        files = sorted(root.glob("cfp/*/profile/*.jpg"))
        return [path for path in files if _part_of_person(int(path.parts[-3]) - 1, _CFP_TRAINING_PEOPLE) == part]
    if source.startswith("rof/"):
        people = sorted({_rof_person(folder) for folder in root.glob("rof/*/*")})
        parts = {person: _part_of_person(place, len(people) // 2) for place, person in enumerate(people)}
        return [path for path in sorted(root.glob(f"{source}/*/*.jpg")) if parts[_rof_person(path.parent)] == part]
    files = sorted((root / source).rglob("*.jpg"))
    return [path for path in files if _part_of_number(int(path.stem), has_test=source in CLUTTER) == part]


def _rof_person(folder: Path) -> str:
    return folder.name.partition("_wearing_")[0]


def _part_of_person(place: int, training_people: int) -> Part:
    if place >= training_people:
        return "test"
    return "validation" if place % 8 == 7 else "training"


def _part_of_number(number: int, has_test: bool) -> Part:
    if has_test and number % 5 == 0:
        return "test"
    return "validation" if number % 10 == 1 else "training"


def load_detector_corpus(root: Path, yunet_file: Path, work: Path) -> list[Picture]:
    """Return the common corpus and the optional sets. The labels are kept in the trainer's `work` folder."""
    common = load_corpus(root, yunet_file, work)
    cache_file = work / "detector-corpus.pickle"
    if not cache_file.exists():
        pictures = list(tqdm(_pictures(root, YuNet(yunet_file)), "labelling", unit=" pictures", disable=None))
        fill_poses([face for picture in common + pictures for face in picture.faces])
        cache_file.write_bytes(pickle.dumps(pictures))
    return common + list(pickle.loads(cache_file.read_bytes()))


def _pictures(root: Path, labeller: YuNet) -> Iterator[Picture]:
    for source in (*_PORTRAITS, *CLUTTER):
        files = files_of(root, source, "training")
        if not files:
            log.warning("%s has no pictures, so the detector trains without them", root / source)
        for path in files:
            yield _clutter(path, source, labeller) if source in CLUTTER else _tight_portrait(path, source, labeller)


def _tight_portrait(path: Path, source: str, labeller: YuNet) -> Picture:
    """YuNet misses faces that fill a picture, so it is shown a small copy with a margin."""
    picture = Picture(path=path, source=source, faces=[], occupied=np.empty((0, 4)))
    image = picture.read(gray=False)
    size = np.array(image.shape[1::-1])
    zoom = _LABELLING_SIDE / size.max()
    small = cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    corner = (_LABELLING_CANVAS - np.array(small.shape[1::-1])) // 2
    left, top = corner
    canvas = np.full((_LABELLING_CANVAS, _LABELLING_CANVAS, 3), 110, np.uint8)
    canvas[top : top + small.shape[0], left : left + small.shape[1]] = small

    found = labeller.detect(canvas, _LEAST_PORTRAIT_SCORE)
    boxes = (boxes_of(found) - (left, top, 0, 0)) / zoom
    whole = as_box((0, 0, *size))
    for face, box in zip(found, map(as_box, boxes), strict=True):
        if size_of(box) > size.min() / 3 and np.hypot(*(size / 2 - centre_of(box))) < size.max() / 4:
            picture.faces = [Example(box=box, landmarks=(np.array(face.landmarks) - corner) / zoom)]
            break
    picture.occupied = boxes if picture.faces else np.array([whole])
    if not picture.faces and source.startswith("rof/"):  # ROF's authors cropped each picture to the face's box.
        picture.faces = [Example(box=whole)]
    return picture


def _clutter(path: Path, source: str, labeller: YuNet) -> Picture:
    """People who happen to be in a photo become examples too."""
    picture = Picture(path=path, source=source, faces=[], occupied=np.empty((0, 4)))
    found = labeller.detect(picture.read(gray=False), CLUTTER[source])
    picture.occupied = boxes_of(found)
    if source == "photos":
        certain = [face for face in found if face.score > _CERTAIN_FACE_SCORE and size_of(face.box) >= 20]
        picture.faces = [Example(box=face.box, landmarks=np.array(face.landmarks)) for face in certain]
    return picture
