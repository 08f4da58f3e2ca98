"""Trains a perceptron on the distances to Gaussian clusters of faces and of non-faces (Sung and Poggio, 1998).

The clusters come from plain k-means, not the paper's elliptical one, and are then trained with the perceptron.
They have fewer dimensions than the paper's 75, and the perceptron is larger.
"""

import torch
from torch import Tensor, nn

from streamd.faces.verifiers.patterns import FINE
from streamd.training.methods.gaussians import Gaussians
from streamd.training.methods.patterns import FOR_GAUSSIANS, train_on_patterns
from streamd.training.methods.recipe import Recipe

_CLUSTERS = 6
_DIMENSIONS = 40
_HIDDEN = 48


class _Classifier(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.gaussians = Gaussians(_CLUSTERS, _DIMENSIONS, FINE.pixels)
        self.perceptron = nn.Sequential(
            nn.BatchNorm1d(4 * _CLUSTERS),
            nn.Linear(4 * _CLUSTERS, _HIDDEN),
            nn.BatchNorm1d(_HIDDEN),
            nn.ReLU(),
            nn.Linear(_HIDDEN, _HIDDEN),
            nn.ReLU(),
            nn.Linear(_HIDDEN, 1),
        )

    def fit(self, faces: Tensor, non_faces: Tensor) -> None:
        self.gaussians.fit(faces, non_faces)

    def forward(self, patterns: Tensor) -> Tensor:
        return self.perceptron(torch.cat(self.gaussians(patterns)).T)  # type: ignore[no-any-return]


def train(recipe: Recipe) -> None:
    train_on_patterns(recipe, "sung-poggio", _Classifier, FOR_GAUSSIANS, prefit=_Classifier.fit)
