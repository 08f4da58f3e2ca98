"""`align` fits small patches of one picture to another, each by its own affine map.

It takes the inverse compositional steps of Baker and Matthews (2004), for all patches at once.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.objects.descriptors import determinants, inverses

_RADIUS = 9
_SIDE = 2 * _RADIUS + 1
_OFFSETS = np.indices((_SIDE, _SIDE), np.float32)[::-1].reshape(2, -1) - _RADIUS
_WEIGHTS = np.exp(-(_OFFSETS**2).sum(0) / (4 * 5.8**2))
"""Their squares are a Gaussian window."""
_STEPS = 4
_DAMPING = np.diag([0.001, 0.001, 1, 1, 1, 1]).astype(np.float32)
"""It holds back the shape, which a small patch hardly determines, more than the position."""
_MOST_SQUEEZE = 3.5


@dataclass(frozen=True)
class PatchMatches:
    """Holds one match between two pictures in each row."""

    first: Array
    second: Array
    local: Array
    """These (N, 2, 2) maps take the surroundings of a point in the first picture to those in the second."""

    def __len__(self) -> int:
        return len(self.first)

    def __getitem__(self, rows: Array) -> "PatchMatches":
        return PatchMatches(first=self.first[rows], second=self.second[rows], local=self.local[rows])

    def __add__(self, other: "PatchMatches") -> "PatchMatches":
        return PatchMatches(**{name: np.concatenate([rows, vars(other)[name]]) for name, rows in vars(self).items()})

    def reversed(self) -> "PatchMatches":
        return PatchMatches(first=self.second, second=self.first, local=inverses(self.local))

    def moved_to(self, first: Array) -> "PatchMatches":
        """Return what each match predicts for a nearby point of the first picture."""
        second = self.second + (self.local @ (first - self.first)[..., None])[..., 0]
        return PatchMatches(first=first, second=second, local=self.local)


def detail_of(picture: Image, spacing: int) -> Array:
    """Return a grey picture without its shading, as `align` needs it for this `spacing`."""
    values = picture.astype(np.float32)
    return np.asarray(cv2.GaussianBlur(values, (0, 0), 0.8 * spacing) - cv2.GaussianBlur(values, (0, 0), 4 * spacing))


def align(first: Array, second: Array, guesses: PatchMatches, spacing: int) -> tuple[PatchMatches, Array]:
    """Return the improved matches and their correlations. A patch's samples are `spacing` pixels apart."""
    count = len(guesses)
    if not count:
        return guesses, np.empty(0)
    patches = _sampled(first, guesses.first, spacing * np.eye(2)[None])
    templates, norms = _normalised(patches)
    dy, dx = (
        each.reshape(count, -1) * _WEIGHTS / norms
        for each in np.gradient(patches.reshape(-1, _SIDE, _SIDE), axis=(1, 2))
    )
    x, y = _OFFSETS
    jacobians = np.stack([dx, dy, dx * x, dx * y, dy * x, dy * y], 1)
    solvers = np.linalg.inv(jacobians @ jacobians.transpose(0, 2, 1) + _DAMPING)
    places = guesses.second
    local = guesses.local
    for _ in range(_STEPS):
        errors = _normalised(_sampled(second, places, spacing * local))[0] - templates
        steps = solvers @ (jacobians @ errors[..., None])
        local = local @ inverses(np.eye(2) + np.clip(steps[:, 2:], -0.3, 0.3).reshape(-1, 2, 2))
        places = places - spacing * (local @ steps[:, :2])[..., 0]
    scores = (_normalised(_sampled(second, places, spacing * local))[0] * templates).sum(1)
    is_plausible = (local**2).sum((1, 2)) < (_MOST_SQUEEZE + 1 / _MOST_SQUEEZE) * determinants(local)
    return PatchMatches(first=guesses.first, second=places, local=local), scores * is_plausible


def _sampled(picture: Array, centres: Array, axes: Array) -> Array:
    places = axes.astype(np.float32) @ _OFFSETS + (centres[..., None] - 0.5).astype(np.float32)
    return cv2.remap(picture, places[:, 0], places[:, 1], cv2.INTER_LINEAR)


def _normalised(patches: Array) -> tuple[Array, Array]:
    """Return the patches under their window, with a mean of 0 and a length of about 1, and their former lengths."""
    centred = (patches - (patches @ _WEIGHTS**2)[:, None] / (_WEIGHTS**2).sum()) * _WEIGHTS
    norms = np.sqrt(np.einsum("ij,ij->i", centred, centred) + 10)[:, None]
    return centred / norms, norms
