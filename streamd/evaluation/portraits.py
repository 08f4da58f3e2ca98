"""Scores landmarks and attributes on pictures of one face each, with a row of labels for each picture."""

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
from streamd.pipeline.enrolment import portrait_faces

Row = Mapping[str, str]


def rows_where(folder: Path, conditions: Iterable[str]) -> list[Row]:
    """The rows of a labels.csv that meet every `COLUMN=VALUE,VALUE…`."""
    rows: list[Row] = list(read_rows(folder))
    for condition in conditions:
        column, _, values = condition.partition("=")
        rows = [row for row in rows if row.get(column.lower()) in values.split(",")]
    if not rows:
        raise SourceError(f"{folder / LABELS}: no row to score")
    for name in (row.get("file", "") for row in rows):
        if not (folder / name).is_file():
            raise SourceError(f"{folder / LABELS}: there is no picture {name!r}")
    return rows


@dataclass(frozen=True)
class Rates:
    """A photo in which no face is found counts as wrong."""

    positives: int
    negatives: int
    positives_right: float
    negatives_right: float

    @property
    def balanced(self) -> float:
        return (self.positives_right + self.negatives_right) / 2


def subjects_of(folder: Path, rows: Sequence[Row]) -> dict[Path, Subject]:
    return {subject.path: subject for subject in find_subjects({"": [folder / row["file"] for row in rows]})}


def score_attributes(
    reader: AttributeReader, folder: Path, rows: Sequence[Row], subjects: Mapping[Path, Subject]
) -> dict[str, Rates]:
    """For each of the reader's attributes for which the rows hold both answers."""
    right: dict[str, tuple[list[bool], list[bool]]] = {name: ([], []) for name in reader.names}
    for row in tqdm(rows, "attributes", leave=False, disable=None):
        subject, labels = subjects.get(folder / row["file"]), labels_of(row)
        chances = reader.read([subject.crop])[0] if subject and subject.crop else None
        for name in right.keys() & labels.keys():
            right[name][labels[name]].append(chances is not None and (chances[name] > 0.5) == labels[name])
    return {
        name: Rates(len(yes), len(no), float(np.mean(yes)), float(np.mean(no)))
        for name, (no, yes) in right.items()
        if yes and no
    }


def landmark_errors(detector: Detector, folder: Path, rows: Sequence[Row]) -> Array:
    """(N, 5) distances from the labels, in distances between the eyes; NaN where no face is found."""
    errors = np.full((len(rows), 5), np.nan)
    for error, row in zip(errors, tqdm(rows, detector.name, leave=False, disable=None), strict=True):
        try:
            truth = np.array([float(row[column]) for column in LANDMARK_COLUMNS]).reshape(5, 2)
        except (KeyError, ValueError):
            raise SourceError(f"the row for {row['file']} needs numbers for {', '.join(LANDMARK_COLUMNS)}") from None
        faces = portrait_faces(detector, read_picture(folder / row["file"], gray=True))
        if distances := [np.linalg.norm(truth - face.landmarks, axis=1) for face in faces if face.landmarks]:
            error[:] = min(distances, key=np.sum) / max(np.linalg.norm(truth[0] - truth[1]), 1)
    return errors
