"""How well a recognizer tells people apart, and how often it names strangers."""

from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from streamd.arrays import Array
from streamd.datasets.subjects import Subject
from streamd.faces.embedder import Embedder
from streamd.faces.matching import Index


@dataclass(frozen=True)
class OpenSet:
    """Counts of single photos, pooled over galleries."""

    enrolled: int = 0
    named: int = 0
    misnamed: int = 0
    strangers: int = 0
    strangers_named: int = 0

    def __str__(self) -> str:
        return (
            f"enrolled people: {self.named / self.enrolled:.1%} of {self.enrolled} photos named, "
            f"{self.misnamed} wrongly; strangers: {self.strangers_named / self.strangers:.3%} of {self.strangers} named"
        )


def vectors_of(subjects: list[Subject], embedder: Embedder) -> Array:
    """Zeros where no face was found."""
    crops = tqdm([subject.crop for subject in subjects if subject.crop], embedder.name, leave=False, disable=None)
    found = np.vstack([embedder.embed([crop]) for crop in crops])
    vectors = np.zeros((len(subjects), found.shape[1]), np.float32)
    vectors[[subject.crop is not None for subject in subjects]] = found
    return vectors


def random_pairs(people: Array, count: int, rng: np.random.Generator) -> Array:
    """(N, 2) row numbers: as many pairs of one person as of two."""
    order = np.lexsort((rng.random(len(people)), people))
    same = rng.permutation(np.column_stack([order[:-1], order[1:]])[people[order[:-1]] == people[order[1:]]])[:count]
    others = rng.integers(len(people), size=(20 * len(same), 2))
    return np.vstack([same, others[people[others[:, 0]] != people[others[:, 1]]][: len(same)]])


def pair_accuracy(scores: Array, same: Array, folds: Array) -> float:
    """Each fold is judged at the threshold that is best for the others."""
    right = 0
    for fold in np.unique(folds):
        others = folds != fold
        order = np.argsort(scores[others])
        threshold = scores[others][order][np.cumsum(np.where(same[others][order], -1, 1)).argmax()]
        right += int(((scores[~others] > threshold) == same[~others]).sum())
    return right / len(scores)


def open_set(
    vectors: Array,
    subjects: list[Subject],
    embedder: Embedder,
    stranger_rate: float,
    size: tuple[int, int] = (50, 3),
    galleries: int = 20,
) -> OpenSet:
    """Seeded galleries of `size` (people, photos each); every other photo is a probe, judged as `analyze` does.

    A probe that is not `matchable` gets no name, and counts as such.
    """
    people = np.unique([subject.person for subject in subjects], return_inverse=True)[1]
    enrollable = np.array([subject.enrollable for subject in subjects])
    rows_of = {person: np.flatnonzero(people == person) for person in np.unique(people)}
    able = [p for p, rows in rows_of.items() if len(rows) > size[1] and enrollable[rows].sum() >= size[1]]
    embeddings = embedder.cohort.locate(vectors)
    totals = np.zeros(5, int)
    for seed in range(galleries if able else 0):
        rng = np.random.default_rng(seed)
        members = rng.permutation(able)[: min(size[0], len(rows_of) // 2)]
        photos = np.concatenate([rng.permutation(rows_of[p][enrollable[rows_of[p]]])[: size[1]] for p in members])
        index = Index(0, [str(p) for p in members], np.arange(len(members)) * size[1], photos, vectors[photos])
        thresholds = embedder.calibration.thresholds(stranger_rate, len(photos), single_view=True)
        for row in np.setdiff1d(np.arange(len(people)), photos):
            match = index.match(embeddings[row : row + 1], embedder.cohort, thresholds)
            named, right = (subjects[row].matchable and match.reject_reason is None, match.person == str(people[row]))
            totals += (1, named and right, named and not right, 0, 0) if people[row] in members else (0, 0, 0, 1, named)
    return OpenSet(*totals.tolist())
