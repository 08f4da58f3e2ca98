"""Trains a perceptron on the distances to Gaussian clusters of faces and of non-faces (Sung and Poggio, 1998).

The clusters come from plain k-means, not the paper's elliptical one, and the perceptron is larger.
"""

import torch
from sklearn.cluster import KMeans
from torch import Tensor, nn

from streamd.training.methods.bootstrap import Round
from streamd.training.methods.gaussians import Distances
from streamd.training.methods.patterns import train_on_patterns
from streamd.training.methods.recipe import Recipe

_CLUSTERS = 6
_DIMENSIONS = 75
_HIDDEN = 96
_ROUNDS = (
    Round(steps=2000, cascade_passes=1),
    Round(steps=2000, full_scan_passes=0.15, cascade_passes=1),
    Round(steps=2000, full_scan_passes=0.2, cascade_passes=2),
    Round(steps=8000, full_scan_passes=0.3, cascade_passes=2),
)


class _Classifier(nn.Sequential):
    def __init__(self) -> None:
        super().__init__()
        self.distances = Distances(2 * _CLUSTERS, _DIMENSIONS)
        self.perceptron = nn.Sequential(
            nn.BatchNorm1d(4 * _CLUSTERS),
            nn.Linear(4 * _CLUSTERS, _HIDDEN),
            nn.BatchNorm1d(_HIDDEN),
            nn.ReLU(),
            nn.Linear(_HIDDEN, _HIDDEN),
            nn.ReLU(),
            nn.Linear(_HIDDEN, 1),
        )

    def cluster(self, faces: Tensor, non_faces: Tensor) -> None:
        for first, patterns in ((0, faces), (_CLUSTERS, non_faces)):
            points = patterns.numpy()
            labels = KMeans(_CLUSTERS, max_iter=40, random_state=0).fit(points[:30_000]).predict(points)
            for cluster in range(_CLUSTERS):
                self.distances.fit(first + cluster, patterns[torch.from_numpy(labels == cluster)])


def train(recipe: Recipe) -> None:
    train_on_patterns(recipe, "sung-poggio", _Classifier, examples=500_000, rounds=_ROUNDS, prefit=_Classifier.cluster)
