"""The recognizers `eigen`, `bayesian`, `fisher` and `ica` project a face's pixels onto a linear subspace.

They differ only in how the projection is fitted. Unlike the papers, all of them compare by cosine.
"""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.cascade.archive import reading_arrays, write_arrays

SHAPE = (44, 36)


def face_vectors(faces: Array) -> Array:
    """Return the inner part of each aligned face, without its broad shading, as (N, pixels) rows of unit length."""
    rows = np.empty((len(faces), SHAPE[0] * SHAPE[1]), np.float32)
    for row, face in zip(rows, faces, strict=True):
        inner = cv2.cvtColor(face[22:110, 20:92], cv2.COLOR_BGR2GRAY)
        brightness = np.log(cv2.resize(inner, SHAPE[::-1], interpolation=cv2.INTER_AREA) + np.float32(16))
        row[:] = (brightness - cv2.GaussianBlur(brightness, (0, 0), 3)).ravel()
    return np.asarray(rows / (np.linalg.norm(rows, axis=1, keepdims=True) + 1e-6))


@dataclass(frozen=True)
class Subspace:
    mean: Array
    basis: Array
    """Its shape is (D, pixels)."""
    farthest: float = np.inf
    """A face farther than this from face space is declined (Turk and Pentland). The basis must be orthonormal."""

    def project(self, vectors: Array) -> Array:
        return np.asarray((vectors - self.mean) @ self.basis.T)

    def distance_from_face_space(self, vectors: Array) -> Array:
        outside = np.square(vectors - self.mean).sum(1) - np.square(self.project(vectors)).sum(1)
        return np.asarray(np.sqrt(np.maximum(outside, 0)))

    def embed(self, faces: Array) -> Array:
        vectors = face_vectors(faces)
        is_face = self.distance_from_face_space(vectors) <= self.farthest
        return np.asarray(self.project(vectors) * is_face[:, None])

    def save(self, path: Path) -> None:
        scale = np.abs(self.basis).max()
        basis = (self.basis / scale).astype(np.float16)
        write_arrays(path, {"mean": self.mean, "basis": basis, "scale": scale, "farthest": self.farthest})

    @classmethod
    def load(cls, path: Path) -> "Subspace":
        with reading_arrays(path, "a subspace model") as file:
            basis = file["basis"].astype(np.float32) * np.float32(file["scale"])
            return cls(mean=file["mean"].astype(np.float32), basis=basis, farthest=float(file["farthest"]))


def load(weights: Path) -> Subspace:
    return Subspace.load(weights)
