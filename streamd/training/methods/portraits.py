"""Loads aligned faces from the training parts of LFW, MTFL and GENKI, with the attributes their authors labelled."""

import pickle
from dataclasses import dataclass

import numpy as np

from streamd.arrays import Array
from streamd.datasets.labelled import read_rows
from streamd.datasets.subjects import find_subjects
from streamd.errors import TrainingError
from streamd.faces.attributes.labels import labels_of
from streamd.faces.embedder import aligned
from streamd.training.corpus import LFW_TRAINING_FOLDS
from streamd.training.methods.recipe import Recipe


@dataclass(frozen=True)
class Portraits:
    faces: Array
    """This is (N, 112, 112, 3) BGR."""
    people: Array
    """A name is empty where the data set gives none."""
    sources: Array
    labels: dict[str, Array]
    """A label is 1 or 0, or NaN where the data set has none."""


def load_portraits(recipe: Recipe) -> Portraits:
    """Finding the faces takes minutes, so the result is cached in the work folder."""
    cache = recipe.work / "portraits.pickle"
    if cache.exists():
        return Portraits(**pickle.loads(cache.read_bytes()))
    rows = {
        recipe.data / source / row["file"]: row | {"source": source}
        for source in ("lfw", "mtfl", "genki")
        for row in read_rows(recipe.data / source)
        if row.get("fold", "1") in LFW_TRAINING_FOLDS and row.get("split", "train") == "train"
    }
    found = [(subject.crop, rows[subject.path]) for subject in find_subjects({"": list(rows)}) if subject.crop]
    if not found:
        raise TrainingError(f"{recipe.data} holds no faces")
    labels = [labels_of(row) for _, row in found]
    portraits = Portraits(
        faces=np.array([aligned(crop) for crop, _ in found]),
        people=np.array([row.get("person", "") for _, row in found]),
        sources=np.array([row["source"] for _, row in found]),
        labels={name: np.array([face.get(name, np.nan) for face in labels]) for name in sorted(set().union(*labels))},
    )
    cache.write_bytes(pickle.dumps(vars(portraits)))
    return portraits
