"""Computes Moghaddam and Pentland's two distances to Gaussians, and the likelihood ratio of two mixtures of them."""

import torch
from sklearn.cluster import KMeans
from torch import Tensor, nn

from streamd.training.fitting import mixed_precision

_LEAST_VARIANCE = 1e-3
_MOST_CLUSTERED = 20_000
_AXIS_LENGTH = 2.0
"""Axes are stored at this length, so that the optimiser's steps turn them slowly."""
_TEMPERATURE = 8.0
"""Every variance is this many times its cluster's. Pixels are less independent than a Gaussian takes them to be."""


class Gaussians(nn.Module):
    """Holds `clusters` Gaussians of faces, and then as many of non-faces. Each has a principal subspace.

    `fit` finds them by k-means and PCA. Gradient descent then moves them, and their axes stay orthonormal.
    """

    axes: Tensor

    def __init__(self, clusters: int, dimensions: int, pixels: int) -> None:
        super().__init__()
        self.clusters = clusters
        self.means = nn.Parameter(torch.zeros(2 * clusters, pixels, 1))
        self.directions = nn.Parameter(torch.zeros(2 * clusters, dimensions, pixels))
        self.log_variances = nn.Parameter(torch.zeros(2 * clusters, 1, dimensions))
        # ONNX cannot orthonormalise `directions`, so each step of training leaves the result here for the export.
        self.register_buffer("axes", torch.zeros_like(self.directions))

    @torch.no_grad()
    def fit(self, faces: Tensor, non_faces: Tensor) -> Tensor:
        """Fit the Gaussians to patterns. Return each one's mean variance outside its subspace."""
        dimensions = self.axes.shape[1]
        outside = []
        for gaussian, patterns in enumerate([*self._clusters_of(faces), *self._clusters_of(non_faces)]):
            variances, axes = torch.linalg.eigh(torch.cov(patterns.T, correction=0).double())
            variances = variances.flip(0) + _LEAST_VARIANCE
            self.means[gaussian, :, 0] = patterns.mean(0)
            self.directions[gaussian] = axes.T.flip(0)[:dimensions] * _AXIS_LENGTH
            self.log_variances[gaussian] = variances[:dimensions].log()
            outside.append(variances[dimensions:].mean())
        return torch.stack(outside)

    def _clusters_of(self, patterns: Tensor) -> list[Tensor]:
        points = patterns.numpy()
        labels = KMeans(self.clusters, max_iter=40, random_state=0).fit(points[:_MOST_CLUSTERED]).predict(points)
        return [patterns[torch.from_numpy(labels == cluster)] for cluster in range(self.clusters)]

    def forward(self, patterns: Tensor) -> tuple[Tensor, Tensor]:
        """Return two (Gaussians, N) squared distances: Mahalanobis within each subspace, and Euclidean from it."""
        gaussians, dimensions, pixels = self.axes.shape
        if self.training:
            triangle = torch.linalg.cholesky(self.directions @ self.directions.mT)
            axes = torch.linalg.solve_triangular(triangle, self.directions, upper=False)
            self.axes.copy_(axes.detach())
            with mixed_precision():
                projected = axes.flatten(0, 1) @ patterns.T
        else:
            axes = self.axes
            projected = axes.flatten(0, 1) @ patterns.T
        projected = projected.reshape(gaussians, dimensions, -1) - axes @ self.means
        weights = torch.cat([(-self.log_variances).exp(), torch.ones(gaussians, 1, dimensions)], 1)
        within, projected_length = (weights @ (projected * projected)).unbind(1)
        # Equal pixels share one rank, so a flat window would lie nearer to every mean than any face does. If ties
        # were broken at random, every pattern would have this squared length, so that is the one taken.
        length = pixels / 3
        total_length = length + self.means.square().sum(1) - 2 * self.means[:, :, 0] @ patterns.T
        return within, total_length - projected_length


class LikelihoodRatio(nn.Module):
    """Maps (N, pixels) patterns to the (N, 1) logarithm of their density as faces over their density as non-faces.

    Each density is a mixture of Moghaddam and Pentland's Gaussians: a variance along each principal axis, and one
    for all other directions.
    """

    def __init__(self, clusters: int, dimensions: int, pixels: int) -> None:
        super().__init__()
        self.gaussians = Gaussians(clusters, dimensions, pixels)
        self.log_outside_variances = nn.Parameter(torch.zeros(2 * clusters, 1))
        self.log_peaks = nn.Parameter(torch.zeros(2 * clusters, 1))
        """A peak is a Gaussian's density at its mean, times its weight in the mixture and its class's prior."""

    @torch.no_grad()
    def fit(self, faces: Tensor, non_faces: Tensor) -> None:
        _, dimensions, pixels = self.gaussians.axes.shape
        self.log_outside_variances[:, 0] = self.gaussians.fit(faces, non_faces).log()
        log_determinants = self.gaussians.log_variances.sum(2) + (pixels - dimensions) * self.log_outside_variances
        self.log_peaks[:] = -log_determinants / (2 * _TEMPERATURE)

    def forward(self, patterns: Tensor) -> Tensor:
        within, outside = self.gaussians(patterns)
        distances = within + outside * (-self.log_outside_variances).exp()
        log_densities = self.log_peaks - distances / (2 * _TEMPERATURE)
        faces, non_faces = log_densities.reshape(2, self.gaussians.clusters, -1).logsumexp(1)
        return torch.unsqueeze(faces - non_faces, 1)
