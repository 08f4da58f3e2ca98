"""Computes Moghaddam and Pentland's two distances to a Gaussian: within its principal subspace, and from it."""

import torch
from torch import Tensor, nn

from streamd.faces.verifiers.patterns import PIXELS


class Distances(nn.Module):
    """This layer maps (N, PIXELS) patterns to (N, 2 × Gaussians) squared distances.

    The Mahalanobis distances within each Gaussian's subspace come first, then the Euclidean distances from each.
    """

    means: Tensor
    axes: Tensor
    precisions: Tensor

    def __init__(self, gaussians: int, dimensions: int) -> None:
        super().__init__()
        self.register_buffer("means", torch.zeros(gaussians, PIXELS))
        self.register_buffer("axes", torch.zeros(gaussians, dimensions, PIXELS))
        self.register_buffer("precisions", torch.zeros(gaussians, 1, dimensions))

    def fit(self, gaussian: int, patterns: Tensor) -> None:
        """Fit the Gaussian with this index to the patterns."""
        variances, axes = torch.linalg.eigh(torch.cov(patterns.T.double(), correction=0))
        kept = slice(-self.axes.shape[1], None)
        self.means[gaussian] = patterns.mean(0)
        self.axes[gaussian] = axes.T[kept]
        self.precisions[gaussian] = 1 / (variances[kept] + 1e-3)

    def forward(self, patterns: Tensor) -> Tensor:
        gaussians, dimensions, _ = self.axes.shape
        by_pixel = patterns.T
        projected = (self.axes.flatten(0, 1) @ by_pixel).reshape(gaussians, dimensions, -1)
        projected = projected - self.axes @ self.means[:, :, None]
        weights = torch.cat([self.precisions, torch.ones_like(self.precisions)], 1)
        within, projected_length = (weights @ (projected * projected)).unbind(1)
        total_length = (
            (patterns * patterns).sum(1) - 2 * (self.means @ by_pixel) + self.means.square().sum(1, keepdim=True)
        )
        return torch.cat([within, total_length - projected_length]).T
