"""Fits a linear face space in one of four ways. Each fit takes (N, pixels) vectors and the person of each row."""

from collections.abc import Callable

import numpy as np
from scipy.linalg import eigh

from streamd.arrays import Array
from streamd.faces.recognizers.subspace import Subspace

DIMENSIONS = 128
_PCA_COMPONENTS = 300
"""A method that inverts a scatter matrix first keeps this many components. Later ones are mostly noise."""


def _pca(vectors: Array, count: int) -> tuple[Subspace, Array]:
    """Return the space of at most `count` principal components, and the vectors' coordinates in it."""
    mean = vectors.mean(0)
    _, singular_values, axes = np.linalg.svd((vectors - mean).astype(float), full_matrices=False)
    rank = int((singular_values > 1e-6 * singular_values[0]).sum())
    space = Subspace(mean=mean, basis=axes[: min(count, rank)])
    return space, space.project(vectors)


def _scatters(points: Array, people: Array) -> tuple[Array, Array]:
    """Return the scatter matrices within people and between people, each per sample."""
    _, person, counts = np.unique(people, return_inverse=True, return_counts=True)
    means = np.zeros((len(counts), points.shape[1]))
    np.add.at(means, person, points)
    person_means = (means / counts[:, None])[person]
    within = points - person_means
    between = person_means - points.mean(0)
    return within.T @ within / max(len(points) - len(counts), 1), between.T @ between / len(points)


def _within_rank(people: Array) -> int:
    """Return the highest rank that the scatter within people can have."""
    return len(people) - len(set(people))


def eigen(vectors: Array, people: Array, dimensions: int = DIMENSIONS) -> Subspace:
    """Fit eigenfaces (Turk and Pentland): principal components, and a limit on the distance from their span."""
    space, _ = _pca(vectors, dimensions)
    # Faces that a space was fitted to lie too close to it, so the limit comes from faces that it has not seen.
    middle = len(vectors) // 2
    half, _ = _pca(vectors[:middle], dimensions)
    farthest = 1.1 * float(half.distance_from_face_space(vectors[middle:]).max())
    return Subspace(mean=space.mean, basis=space.basis, farthest=farthest)


def fisher(
    vectors: Array, people: Array, dimensions: int = DIMENSIONS, principal: int | None = _PCA_COMPONENTS
) -> Subspace:
    """Fit Fisherfaces (Belhumeur, Hespanha and Kriegman).

    They are the directions in which people differ most, relative to how much each person varies.
    The paper keeps all the principal components that it can, which `principal=None` does.
    """
    rank = _within_rank(people)
    components = min(rank // 2, principal) if principal else min(rank, len(vectors))
    space, points = _pca(vectors, max(components, 1))
    within, between = _scatters(points, people)
    _, axes = eigh(between, within)
    axes = axes[:, ::-1][:, : min(dimensions, len(set(people)) - 1)]
    return Subspace(mean=space.mean, basis=(axes / np.linalg.norm(axes, axis=0)).T @ space.basis)


def bayesian(vectors: Array, people: Array, dimensions: int = DIMENSIONS) -> Subspace:
    """Fit Gaussian densities to the differences within a person and between people (Moghaddam and Pentland).

    Along axes that make both diagonal, the log of their ratio is a weighted squared distance. The
    weights go into the basis, so that distance there ranks pairs as the posterior does.
    """
    components = min(_within_rank(people) // 2, _PCA_COMPONENTS)
    space, points = _pca(vectors, max(components, 1))
    return Subspace(mean=space.mean, basis=likelihood_ratio_axes(points, people, dimensions) @ space.basis)


def likelihood_ratio_axes(points: Array, people: Array, dimensions: int, shrinkage: float = 0) -> Array:
    """Return the basis of `bayesian` for centred points.

    `shrinkage` adds that share of the mean variance within a person to every direction.
    """
    within, _ = _scatters(points, people)
    ridge = shrinkage * np.trace(within) / len(within) * np.eye(len(within))
    ratios, axes = eigh(points.T @ points / len(points) + ridge, within + ridge)
    ratios = ratios[::-1][:dimensions]
    axes = axes[:, ::-1][:, :dimensions]
    return np.asarray((axes * np.sqrt(np.maximum(1 - 1 / ratios, 1e-6))).T)


def ica(vectors: Array, people: Array, dimensions: int = DIMENSIONS) -> Subspace:
    """Fit independent basis images with FastICA (Bartlett, Movellan and Sejnowski's first architecture).

    The images that best tell people apart are kept.
    """
    from sklearn.decomposition import FastICA

    space, points = _pca(vectors, min(3 * dimensions // 2, len(vectors) // 2))
    # The basis is white already. FastICA's person_means whitening would lose axes of such input on some processors.
    white = space.basis.T * np.sqrt(space.basis.shape[1])
    mixing = FastICA(whiten=False, random_state=0, max_iter=1000, tol=1e-3).fit(white).mixing_
    coefficients = points @ mixing
    within, between = (np.diag(scatter) for scatter in _scatters(coefficients, people))
    best = np.argsort(-between / within)[:dimensions]
    return Subspace(mean=space.mean, basis=(mixing / np.sqrt(within))[:, best].T @ space.basis)


FITS: dict[str, Callable[[Array, Array], Subspace]] = {
    "eigen": eigen,
    "bayesian": bayesian,
    "fisher": fisher,
    "ica": ica,
}
