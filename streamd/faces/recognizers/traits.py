"""The recognizer `attributes` uses Kumar, Berg, Belhumeur and Nayar's attribute and simile classifiers.

A face's traits say how much it has each attribute, and how much each of its regions is like a reference person's.
The paper's classifiers are kernel machines on selected features, and these are linear. The paper's verification
classifier scores a pair of faces. This one is factored, so that a gallery can hold one vector for each face.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from streamd.arrays import Array
from streamd.cascade.archive import reading_arrays, write_arrays
from streamd.faces.alignment import SIDE
from streamd.faces.recognizers.regions import REGIONS, region_features

TRAITS_FILE = "attributes.npz"


@dataclass(frozen=True)
class Traits:
    components: list[Array]
    """Each region has (features, components) principal axes."""
    classifiers: Array
    """Its shape is (all components + 1, traits), and its last row is the bias.

    The attributes come first, as log odds, and then the similes.
    """
    names: list[str]
    """These are the attributes' names."""
    verification: Array
    """This (traits + 1, D) map turns traits into embeddings, which point the same way for one person."""

    def of(self, faces: Array) -> Array:
        """Return the (N, traits) of (N, 112, 112, 3) BGR faces."""
        regions = zip(region_features(faces), self.components, strict=True)
        return affine(np.hstack([features @ axes for features, axes in regions]), self.classifiers)

    def embed(self, faces: Array) -> Array:
        return affine(self.of(faces), self.verification)

    def save(self, path: Path) -> None:
        regions = {region: axes.astype(np.float16) for region, axes in zip(REGIONS, self.components, strict=True)}
        rest = {
            "classifiers": self.classifiers.astype(np.float32),
            "verification": self.verification.astype(np.float32),
        }
        write_arrays(path, {"names": self.names, **regions, **rest})

    @classmethod
    def load(cls, path: Path) -> "Traits":
        with reading_arrays(path, "a set of attribute classifiers") as file:
            components = [file[region].astype(np.float32) for region in REGIONS]
            traits = cls(
                components=components,
                classifiers=file["classifiers"],
                names=file["names"].tolist(),
                verification=file["verification"],
            )
            traits.embed(np.zeros((1, SIDE, SIDE, 3), np.uint8))  # This fails if the arrays do not fit together.
        return traits


def affine(rows: Array, weights: Array) -> Array:
    """Multiply rows by weights whose last row is the bias."""
    return np.asarray(rows @ weights[:-1] + weights[-1])


def load(weights: Path) -> Traits:
    return Traits.load(weights)
