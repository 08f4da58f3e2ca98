"""Chooses and aligns the faces that the `builtin` recognizer is distilled on. docs/training.md gives the layout.

They need no names, since the teacher labels them. No photo that calibrates or tests a recognizer is among them.
"""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path

import cv2
import numpy as np
from tqdm import tqdm

from streamd.arrays import Array, Image
from streamd.datasets.labelled import read_picture, read_rows
from streamd.errors import TrainingError
from streamd.faces.alignment import SIDE
from streamd.faces.crops import FaceCrop
from streamd.faces.detectors.registry import NOWHERE, load_detector
from streamd.faces.embedder import aligned
from streamd.training.corpus import LFW_TRAINING_FOLDS, lfw_people
from streamd.training.public_faces import fairface_calibration_photos

log = logging.getLogger(__name__)

_PHOTOS_PER_PERSON = 5
_LAST_CFP_PERSON = 150
"""The later people choose and test the limits for turned faces."""
_SMALLEST_FACE = 0.4
"""This is a share of the portrait's shorter side."""


def aligned_faces(photos: list[Path], cache: Path) -> Array:
    """Return (N, 112, 112, 3) BGR: the face of each photo that shows one. They are kept in the file `cache`."""
    if not cache.exists():
        partial = cache.with_suffix(".partial")
        with partial.open("wb") as file:
            file.writelines(face.tobytes() for face in _main_faces(photos))
        if not partial.stat().st_size:
            raise TrainingError("no face was found in the data sets")
        partial.replace(cache)
    return np.memmap(cache, np.uint8, "r").reshape(-1, SIDE, SIDE, 3)


def training_photos(data: Path) -> list[Path]:
    calibrating = {path for paths in fairface_calibration_photos(data / "fairface_more").values() for path in paths}
    cfp_people = [one for one in sorted(data.glob("cfp/[0-9]*")) if int(one.name) <= _LAST_CFP_PERSON]
    # The other families measure how often relatives get a name.
    fiw_people = [one for family in sorted(data.glob("fiw/*"))[::2] for one in sorted(family.glob("MID*"))]
    sets = {
        "lfw": [path for own in lfw_people(data, LFW_TRAINING_FOLDS).values() for path in own[:_PHOTOS_PER_PERSON]],
        "mtfl": [data / "mtfl" / row["file"] for row in read_rows(data / "mtfl") if row["split"] == "train"],
        "genki": sorted(data.glob("genki/*.jpg")),
        "fairface_more": sorted(set(data.glob("fairface_more/*.jpg")) - calibrating),
        "utkface": sorted(data.glob("utkface/*.jpg"))[::2],
        "fiw": [path for one in fiw_people for path in sorted(one.glob("*.jpg"))[:_PHOTOS_PER_PERSON]],
        "cfp": [path for one in cfp_people for path in sorted(one.glob("*/*.jpg"))],
        "masks": sorted(data.glob("masks/*.jpg"))[::2],
    }
    for name, paths in sets.items():
        log.log(logging.INFO if paths else logging.WARNING, "%s: %d photos", data / name, len(paths))
    return [path for paths in sets.values() for path in paths]


def held_out_photos(data: Path) -> list[Path]:
    """Return up to two photos of each person in the LFW folds that calibrate and test."""
    return [path for own in lfw_people(data, "678").values() for path in own[:2]]


def _main_faces(portraits: Iterable[Path]) -> Iterator[Image]:
    """Yield the face of each portrait that shows one, aligned as the daemon would align it."""
    detector = load_detector("builtin")
    for path in tqdm(portraits, "aligning faces", mininterval=2):
        image = read_picture(path)
        gray = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
        for face in detector.find(gray, _SMALLEST_FACE * min(gray.shape), detector.confidence.start, NOWHERE)[0][:1]:
            yield aligned(FaceCrop(image=image, box=np.array(face.box)))
