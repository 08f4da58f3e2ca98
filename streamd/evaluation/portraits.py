"""Scores landmarks and attributes on photos of one face each, with a row of labels for each photo."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from streamd.arrays import Array
from streamd.datasets.labelled import LABELS, read_picture, read_rows
from streamd.datasets.subjects import Subject, find_subjects
from streamd.errors import SourceError
from streamd.faces.attributes import AttributeReader
from streamd.faces.attributes.labels import labels_of
from streamd.faces.detectors.registry import Detector
from streamd.faces.landmarks import LANDMARK_COLUMNS
from streamd.pipeline.enrolment import faces_in_photo

Row = Mapping[str, str]


def rows_where(folder: Path, conditions: Iterable[str]) -> list[Row]:
    """Return the rows of a labels.csv that meet every `COLUMN=VALUE,VALUE…`."""
    rows: list[Row] = list(read_rows(folder))
    for condition in conditions:
        column, _, values = condition.partition("=")
        wanted = set(map(_plain, values.split(",")))
        rows = [row for row in rows if _plain(row.get(column.lower(), "")) in wanted]
        if not rows:
            raise SourceError(f"{folder / LABELS}: no row has {condition}")
    if not rows:
        raise SourceError(f"{folder / LABELS}: no row to score")
    for name in (row.get("file", "") for row in rows):
        if not (folder / name).is_file():
            raise SourceError(f"{folder / LABELS}: there is no picture {name!r}")
    return rows


def _plain(value: str) -> str:
    """Drop what differs between two typings of one word: case, the width of letters, and a full stop."""
    return unicodedata.normalize("NFKC", value).casefold().strip().removesuffix(".")


@dataclass(frozen=True)
class Rates:
    """The shares of right answers for one attribute. A photo in which no face is found counts as wrong."""

    positives: int
    negatives: int
    positives_right: float
    negatives_right: float

    @property
    def balanced(self) -> float:
        return (self.positives_right + self.negatives_right) / 2


def subjects_of(folder: Path, rows: Sequence[Row]) -> dict[Path, Subject]:
    """Find the face in each row's photo."""
    return {subject.path: subject for subject in find_subjects({"": [folder / row["file"] for row in rows]})}


def score_attributes(
    reader: AttributeReader, folder: Path, rows: Sequence[Row], subjects: Mapping[Path, Subject]
) -> dict[str, Rates]:
    """Score each of the reader's attributes for which the rows hold both positives and negatives."""
    positives: dict[str, list[bool]] = {name: [] for name in reader.names}
    negatives: dict[str, list[bool]] = {name: [] for name in reader.names}
    for row in tqdm(rows, "attributes", leave=False, disable=None):
        crop = subjects[folder / row["file"]].crop
        probabilities = reader.read([crop])[0] if crop else None
        labels = labels_of(row)
        for name in labels.keys() & reader.names:
            is_right = probabilities is not None and (probabilities[name] > 0.5) == labels[name]
            answers = positives if labels[name] else negatives
            answers[name].append(is_right)
    return {
        name: Rates(
            positives=len(positives[name]),
            negatives=len(negatives[name]),
            positives_right=float(np.mean(positives[name])),
            negatives_right=float(np.mean(negatives[name])),
        )
        for name in reader.names
        if positives[name] and negatives[name]
    }


def landmark_errors(detector: Detector, folder: Path, rows: Sequence[Row]) -> Array:
    """Return the (N, 5) landmark errors, divided by the distance between the eyes. NaN means no face was found."""
    errors = np.full((len(rows), 5), np.nan)
    for error, row in zip(errors, tqdm(rows, detector.name, leave=False, disable=None), strict=True):
        try:
            truth = np.asarray_chkfinite([float(row[column]) for column in LANDMARK_COLUMNS]).reshape(5, 2)
        except (KeyError, ValueError):
            raise SourceError(f"the row for {row['file']} needs numbers for {', '.join(LANDMARK_COLUMNS)}") from None
        faces = faces_in_photo(detector, read_picture(folder / row["file"], gray=True))
        if distances := [np.linalg.norm(truth - face.landmarks, axis=1) for face in faces if face.landmarks]:
            error[:] = min(distances, key=np.sum) / max(np.linalg.norm(truth[0] - truth[1]), 1)
    return errors
