"""Scores a recognizer: how well it tells people apart, and how often it names strangers."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from tqdm import tqdm

from streamd.arrays import Array
from streamd.datasets.subjects import Subject
from streamd.faces.embedder import Embedder
from streamd.faces.matching import Index


@dataclass(frozen=True)
class OpenSet:
    """The results of open-set identification. Each field counts probe photos, summed over all galleries."""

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
    """Return an embedding for each subject. It is all zeros where no face was found."""
    crops = tqdm([subject.crop for subject in subjects if subject.crop], embedder.name, leave=False, disable=None)
    found = np.vstack([embedder.embed([crop]) for crop in crops])
    vectors = np.zeros((len(subjects), found.shape[1]), np.float32)
    vectors[[subject.crop is not None for subject in subjects]] = found
    return vectors


def random_pairs(people: Array, count: int, rng: np.random.Generator) -> Array:
    """Return (N, 2) row numbers: up to `count` pairs of one person, then as many pairs of two people."""
    order = np.lexsort((rng.random(len(people)), people))
    neighbours = np.column_stack([order[:-1], order[1:]])
    same = rng.permutation(neighbours[people[order[:-1]] == people[order[1:]]])[:count]
    candidates = rng.integers(len(people), size=(20 * len(same), 2))
    different = candidates[people[candidates[:, 0]] != people[candidates[:, 1]]]
    return np.vstack([same, different[: len(same)]])


def pair_accuracy(scores: Array, same: Array, folds: Array) -> float:
    """Return the share of pairs judged rightly. Each fold uses the threshold that is best for the other folds."""
    right = 0
    for fold in np.unique(folds):
        others = folds != fold
        order = np.argsort(scores[others])
        # Raising the threshold past a pair gains one if it shows two people, and loses one otherwise.
        gains = np.cumsum(np.where(same[others][order], -1, 1))
        threshold = scores[others][order][gains.argmax()]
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
    """Draw seeded galleries of `size` (people, photos each), and match every other photo as `analyze` does.

    A probe that is not `matchable` counts as not named.
    """
    most_people, photos_each = size
    people = np.unique([subject.person for subject in subjects], return_inverse=True)[1]
    enrollable = np.array([subject.enrollable for subject in subjects])
    rows_of = {person: np.flatnonzero(people == person) for person in np.unique(people)}
    enrollable_rows = {person: rows[enrollable[rows]] for person, rows in rows_of.items()}
    eligible = [
        person
        for person, rows in rows_of.items()
        if len(rows) > photos_each and len(enrollable_rows[person]) >= photos_each
    ]
    embeddings = embedder.cohort.locate(vectors)
    counts: Counter[str] = Counter()
    for seed in range(galleries if eligible else 0):
        rng = np.random.default_rng(seed)
        members = rng.permutation(eligible)[: min(most_people, len(rows_of) // 2)]
        photos = np.concatenate([rng.permutation(enrollable_rows[person])[:photos_each] for person in members])
        index = Index(
            people=[str(person) for person in members],
            starts=np.arange(len(members)) * photos_each,
            photos=photos,
            vectors=vectors[photos],
            small_photos=frozenset(int(row) for row in photos if subjects[row].is_small),
            yaws={int(row): subjects[row].yaw for row in photos},
        )
        thresholds = index.thresholds(embedder.calibration, stranger_rate, single_view=True)
        for row in np.setdiff1d(np.arange(len(people)), photos):
            subject = subjects[row]
            match = index.match(embeddings[row : row + 1], embedder.cohort, thresholds, subject.is_small, subject.yaw)
            named = subject.matchable and match.reject_reason is None
            if people[row] in members:
                counts["enrolled"] += 1
                counts["named" if match.person == str(people[row]) else "misnamed"] += named
            else:
                counts["strangers"] += 1
                counts["strangers_named"] += named
    return OpenSet(**counts)
