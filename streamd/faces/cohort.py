"""Scores that mean the same for every kind of face.

Two children, or two blurred faces, have a higher cosine than two adults in good light, so no single threshold on the
cosine fits all. A cohort is a fixed set of strangers' embeddings. It tells what cosine to expect between one face and
strangers who resemble the other, and a score is how far the pair's own cosine exceeds that. This is adaptive score
normalisation with each side's cohort chosen by the other side, without the usual division by the spread.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from streamd.arrays import Array

_FACES_PER_NEIGHBOUR = 60
_FEWEST_NEIGHBOURS = 10
_ROWS_AT_ONCE = 256


@dataclass(frozen=True)
class Embeddings:
    """One row for each face. `vectors` have unit length, and `neighbours` is the mean of the nearest cohort faces."""

    vectors: Array
    neighbours: Array

    def __getitem__(self, rows: Array | slice) -> "Embeddings":
        return Embeddings(vectors=self.vectors[rows], neighbours=self.neighbours[rows])

    @classmethod
    def joined(cls, parts: Sequence["Embeddings"]) -> "Embeddings":
        return cls(
            vectors=np.vstack([part.vectors for part in parts]),
            neighbours=np.vstack([part.neighbours for part in parts]),
        )

    @classmethod
    def from_bytes(cls, packed: bytes) -> "Embeddings":
        """Unpack the one face that `to_bytes` packed."""
        vectors, neighbours = np.frombuffer(packed, np.float32).reshape(2, 1, -1)
        return cls(vectors=vectors, neighbours=neighbours)

    def to_bytes(self) -> bytes:
        return np.array([self.vectors, self.neighbours], np.float32).tobytes()

    def commonness(self) -> Array:
        """Return each face's mean cosine to its neighbours. It is high where the recognizer sees few differences."""
        return np.asarray((self.vectors * self.neighbours).sum(1))

    def expected(self, other: "Embeddings") -> Array:
        """Return the (N, M) cosines that two strangers of these kinds would have."""
        return np.asarray((self.vectors @ other.neighbours.T + self.neighbours @ other.vectors.T) / 2)

    def scores(self, other: "Embeddings") -> Array:
        """Return the (N, M) scores. Strangers' scores are close to normally distributed around zero."""
        return np.asarray(fisher_z(self.vectors @ other.vectors.T) - fisher_z(self.expected(other)))

    def median_score(self, other: "Embeddings") -> float:
        return float(median(self.scores(other).ravel().tolist()))


class Cohort:
    def __init__(self, vectors: Array) -> None:
        """`vectors` is (N, D), of unit length. With no rows, every expected cosine is zero."""
        self._vectors = vectors
        self._neighbours = min(max(len(vectors) // _FACES_PER_NEIGHBOUR, _FEWEST_NEIGHBOURS), len(vectors))

    def locate(self, vectors: Array) -> Embeddings:
        """Find the cohort faces nearest to each of (N, D) unit vectors."""
        neighbours = np.zeros_like(vectors)
        for first in range(0, len(vectors) if self._neighbours else 0, _ROWS_AT_ONCE):
            rows = slice(first, first + _ROWS_AT_ONCE)
            nearest = np.argpartition(vectors[rows] @ self._vectors.T, -self._neighbours)[:, -self._neighbours :]
            neighbours[rows] = self._vectors[nearest].mean(1)
        return Embeddings(vectors=vectors, neighbours=neighbours)


def fisher_z(cosines: Array) -> Array:
    """Stretch cosines so that their spread is the same near one as near zero."""
    return np.asarray(np.arctanh(np.clip(cosines, -0.9999, 0.9999)))


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-12), np.float32)
