"""Four ways to fit a linear face space. Each takes (N, pixels) vectors and the person of each row."""

from collections.abc import Callable

import numpy as np
from scipy.linalg import eigh

from streamd.arrays import Array
from streamd.faces.recognizers.subspace import Subspace

DIMENSIONS = 128
_PRINCIPAL = 300
"""Components kept before a method that inverts a scatter matrix; later ones are mostly noise."""


def _principal(vectors: Array, count: int) -> tuple[Subspace, Array]:
    mean = vectors.mean(0)
    _, spreads, axes = np.linalg.svd((vectors - mean).astype(float), full_matrices=False)
    space = Subspace(mean, axes[: min(count, int((spreads > 1e-6 * spreads[0]).sum()))])
    return space, space.project(vectors)


def _scatters(points: Array, people: Array) -> tuple[Array, Array]:
    """Within and between people, each per sample."""
    _, person, counts = np.unique(people, return_inverse=True, return_counts=True)
    means = np.zeros((len(counts), points.shape[1]))
    np.add.at(means, person, points)
    own = (means / counts[:, None])[person]
    within, between = points - own, own - points.mean(0)
    return within.T @ within / max(len(points) - len(counts), 1), between.T @ between / len(points)


def _spare_dimensions(people: Array) -> int:
    return len(people) - len(set(people))


def eigen(vectors: Array, people: Array, dimensions: int = DIMENSIONS) -> Subspace:
    """Turk and Pentland: principal components, and a limit on the distance from the space they span."""
    space, _ = _principal(vectors, dimensions)
    # Faces that a space was fitted to lie too close to it, so the limit comes from faces that it has not seen.
    half, _ = _principal(vectors[: len(vectors) // 2], dimensions)
    return Subspace(
        space.mean, space.basis, 1.1 * float(half.distance_from_face_space(vectors[len(vectors) // 2 :]).max())
    )


def fisher(vectors: Array, people: Array, dimensions: int = DIMENSIONS, principal: int | None = _PRINCIPAL) -> Subspace:
    """Belhumeur, Hespanha and Kriegman: the directions that set people furthest apart for their own variation.

    The paper keeps all the principal components that it can, which `principal=None` does.
    """
    space, points = _principal(
        vectors, min(_spare_dimensions(people) // (2 if principal else 1), principal or len(vectors)) or 1
    )
    within, between = _scatters(points, people)
    _, axes = eigh(between, within)
    axes = axes[:, ::-1][:, : min(dimensions, len(set(people)) - 1)]
    return Subspace(space.mean, (axes / np.linalg.norm(axes, axis=0)).T @ space.basis)


def bayesian(vectors: Array, people: Array, dimensions: int = DIMENSIONS) -> Subspace:
    """Moghaddam and Pentland: Gaussian densities for differences within a person and between people.

    Along axes that make both diagonal, the log of their ratio is a weighted squared distance. The
    weights go into the basis, so that distance there ranks pairs as the posterior does.
    """
    space, points = _principal(vectors, min(_spare_dimensions(people) // 2, _PRINCIPAL) or 1)
    return Subspace(space.mean, likelihood_ratio_axes(points, people, dimensions) @ space.basis)


def likelihood_ratio_axes(points: Array, people: Array, dimensions: int, shrinkage: float = 0) -> Array:
    """The basis of `bayesian` for centred points. `shrinkage` adds a share of the mean variance within a person."""
    within, _ = _scatters(points, people)
    ridge = shrinkage * np.trace(within) / len(within) * np.eye(len(within))
    ratios, axes = eigh(points.T @ points / len(points) + ridge, within + ridge)
    ratios, axes = ratios[::-1][:dimensions], axes[:, ::-1][:, :dimensions]
    return np.asarray((axes * np.sqrt(np.maximum(1 - 1 / ratios, 1e-6))).T)


def ica(vectors: Array, people: Array, dimensions: int = DIMENSIONS) -> Subspace:
    """Bartlett, Movellan and Sejnowski's first architecture: independent basis images, by FastICA.

    Those that best tell people apart are kept.
    """
    from sklearn.decomposition import FastICA

    space, points = _principal(vectors, min(3 * dimensions // 2, len(vectors) // 2))
    # The basis is white already. FastICA's own whitening would lose axes of such input on some processors.
    white = space.basis.T * np.sqrt(space.basis.shape[1])
    mixing = FastICA(whiten=False, random_state=0, max_iter=1000, tol=1e-3).fit(white).mixing_
    coefficients = points @ mixing
    within, between = (np.diag(scatter) for scatter in _scatters(coefficients, people))
    best = np.argsort(-between / within)[:dimensions]
    return Subspace(space.mean, (mixing / np.sqrt(within))[:, best].T @ space.basis)


FITS: dict[str, Callable[[Array, Array], Subspace]] = {
    "eigen": eigen,
    "bayesian": bayesian,
    "fisher": fisher,
    "ica": ica,
}
