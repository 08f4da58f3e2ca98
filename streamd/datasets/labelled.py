"""Reads folders of photos that are labelled by a labels.csv, or by a subfolder for each person."""

import math
import os
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Image
from streamd.capture.folders import entries_in, files_in
from streamd.capture.photos import LARGEST_AT_FULL_SIZE, load_photo
from streamd.datasets.label_table import read_table
from streamd.errors import SourceError
from streamd.geometry import Box, as_box

LABELS = "labels.csv"
_BOX_COLUMNS = ("x", "y", "w", "h")
_POINT_COLUMNS = tuple(f"{part}_{axis}" for part in ("eye_l", "eye_r", "mouth_l", "mouth_r") for axis in "xy")


@dataclass
class LabelledPhoto:
    """A photo and the boxes of the objects in it."""

    path: Path
    boxes: list[Box] = field(default_factory=list)
    doubtful: list[Box] = field(default_factory=list)
    """These boxes are marked `invalid`. A detector need not find them, and finding them is not an error."""


def read_rows(folder: Path, name: str = LABELS) -> list[dict[str, str]]:
    """Return the rows of a folder's labels.csv, or of a table of pairs such as LFW's, which has a `fold` column."""
    return read_table(folder / name, "file" if name == LABELS else "fold")


def read_labelled(folder: Path) -> list[LabelledPhoto]:
    """Return every file below the folder, with the boxes that its labels.csv gives, if it has one."""
    files = [path for path in files_in([folder]) if path.suffix.lower() not in (".csv", ".txt", ".md")]
    pictures = {_lookup_key(path): LabelledPhoto(path=path) for path in files}
    rows = read_rows(folder) if os.path.lexists(folder / LABELS) else []
    if unclear := sorted({row.get("invalid", "") for row in rows} - {"", "0", "1"}):
        raise SourceError(f"{folder / LABELS}: the column 'invalid' takes 0 or 1, but has {unclear[:5]}")
    for row in rows:
        name = row.get("file", "")
        picture = pictures.get(_lookup_key(folder / name.replace("\\", "/")))
        if picture is None:
            raise SourceError(f"{folder / LABELS}: there is no picture {name!r}")
        has_box_columns = any(column in row for column in _BOX_COLUMNS + _POINT_COLUMNS)
        if has_box_columns and not any(row.get(column) for column in _BOX_COLUMNS + _POINT_COLUMNS):
            continue  # The row says that the photo holds no object.
        boxes = picture.doubtful if row.get("invalid") == "1" else picture.boxes
        boxes.append(_box(row, folder))
    return list(pictures.values())


def _lookup_key(path: Path) -> str:
    """Normalise a path, because a row may go through a linked folder and macOS encodes accents differently."""
    return unicodedata.normalize("NFC", os.path.join(os.path.realpath(path.parent), path.name))


def _box(row: dict[str, str], folder: Path) -> Box:
    """Return a row's box, from its x, y, w and h, or else as a square around its eyes and mouth."""
    columns = _BOX_COLUMNS if "w" in row or not set(_POINT_COLUMNS) <= set(row) else _POINT_COLUMNS
    try:
        numbers = [float(row[column]) for column in columns]
        if not all(map(math.isfinite, numbers)) or (columns == _BOX_COLUMNS and min(numbers[2:]) < 0):
            raise ValueError
    except (KeyError, ValueError):
        found = ", ".join(f"{column}={row.get(column)!r}" for column in columns)
        raise SourceError(
            f"{folder / LABELS}: the row for {row['file']} needs plain numbers, but has {found}"
        ) from None
    if columns == _BOX_COLUMNS:
        return as_box(numbers)
    eyes, mouth = np.reshape(numbers, (2, 2, 2))
    side = 2.2 * max(math.dist(*eyes), math.dist(eyes.mean(0), mouth.mean(0)))
    left, top = (eyes.mean(0) + mouth.mean(0)) / 2 - side / 2
    return as_box([left, top, side, side])


def people_in(folder: Path) -> dict[str, list[Path]]:
    """Return the files in FOLDER/NAME/ for each NAME. A broken link is listed too, so that reading it reports it."""
    people = [entry for entry in entries_in(folder) if os.path.isdir(entry) or _is_broken_link(entry)]
    return {person.name: list(files_in([person])) for person in people}


def _is_broken_link(path: Path) -> bool:
    return os.path.islink(path) and not os.path.exists(path)  # noqa: PTH110  # `Path.exists` can raise PermissionError.


def read_picture(path: Path, gray: bool = False) -> Image:
    """Read a photo at its full size, to which its labels refer."""
    try:
        photo = load_photo(path)
        if photo is None:
            raise SourceError("not a photo")
        if photo.pixels.shape[:2] != (photo.height, photo.width):
            raise SourceError(f"more than {LARGEST_AT_FULL_SIZE:,} pixels, the limit for training and scoring")
    except SourceError as error:
        raise SourceError(f"{path}: {error}") from None
    return cv2.cvtColor(photo.pixels, cv2.COLOR_BGR2GRAY) if gray else photo.pixels
