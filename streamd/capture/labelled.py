"""Folders of labelled pictures, for training and scoring."""

import csv
import io
import math
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Image
from streamd.capture.photos import files_in, is_hidden, read_photo
from streamd.errors import SourceError
from streamd.geometry import Box, as_box

LABELS = "labels.csv"
_BOX = ("x", "y", "w", "h")
_POINTS = tuple(f"{part}_{axis}" for part in ("eye_l", "eye_r", "mouth_l", "mouth_r") for axis in "xy")


@dataclass
class Labelled:
    path: Path
    boxes: list[Box] = field(default_factory=list)
    doubtful: list[Box] = field(default_factory=list)
    """Marked `invalid`: neither to be found nor to be counted as false."""


def read_rows(folder: Path, name: str = LABELS) -> list[dict[str, str]]:
    """The rows of a folder's labels.csv that are not empty, with column names in lower case."""
    path = folder / name
    try:
        text = path.read_text("utf-8-sig")
        delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        header, *body = [[cell.strip() for cell in row] for row in rows if "".join(row).strip()] or [[]]
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from None
    except (UnicodeDecodeError, csv.Error):
        raise SourceError(f"{path}: not UTF-8 text; save it as 'CSV UTF-8'") from None
    names = [column.lower() for column in header]
    if name == LABELS and "file" not in names:
        raise SourceError(f"{path}: its first line must name the columns, one being 'file'")
    for row in body:
        if any(row[len(names) :]):
            raise SourceError(f"{path}: the row for {row[0]} has more values than there are columns")
    return [dict(zip(names, row, strict=False)) for row in body]


def read_labelled(folder: Path) -> list[Labelled]:
    """Every file below the folder, with the boxes that its labels.csv gives, if it has one."""
    pictures = {
        path: Labelled(path) for path in files_in([folder]) if path.suffix.lower() not in (".csv", ".txt", ".md")
    }
    for row in read_rows(folder) if (folder / LABELS).exists() else ():
        name = row.get("file", "")
        picture = pictures.get(folder / name.replace("\\", "/"))
        if picture is None:
            raise SourceError(f"{folder / LABELS}: there is no picture {name!r}")
        if any(row.get(column) for column in _BOX + _POINTS) or not set(row) & {*_BOX, *_POINTS}:
            invalid = row.get("invalid", "").lower() not in ("", "0", "0.0", "false", "no")
            (picture.doubtful if invalid else picture.boxes).append(_box(row, folder))
    return list(pictures.values())


def _box(row: dict[str, str], folder: Path) -> Box:
    columns = _BOX if "w" in row or not set(_POINTS) <= set(row) else _POINTS
    try:
        numbers = [float(row[column]) for column in columns]
        if not all(map(math.isfinite, numbers)) or (columns == _BOX and min(numbers[2:]) < 0):
            raise ValueError
    except (KeyError, ValueError):
        found = ", ".join(f"{column}={row.get(column)!r}" for column in columns)
        raise SourceError(
            f"{folder / LABELS}: the row for {row['file']} needs plain numbers, but has {found}"
        ) from None
    if columns == _BOX:
        return as_box(numbers)
    eyes, mouth = np.reshape(numbers, (2, 2, 2))
    side = 2.2 * max(math.dist(*eyes), math.dist(eyes.mean(0), mouth.mean(0)))
    return as_box([*((eyes.mean(0) + mouth.mean(0)) / 2 - side / 2), side, side])


def people_in(folder: Path) -> dict[str, list[Path]]:
    """From FOLDER/NAME/*."""
    return {e.name: list(files_in([e])) for e in sorted(folder.iterdir()) if e.is_dir() and not is_hidden(e.name)}


def read_picture(path: Path, gray: bool = False) -> Image:
    try:
        photo = read_photo(path)
        if photo is None:
            raise SourceError("not a photo")
    except SourceError as error:
        raise SourceError(f"{path}: {error}") from None
    return cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY) if gray else photo
