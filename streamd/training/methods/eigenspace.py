"""Trains a verifier on the distances from face space (Turk and Pentland) and within it (Moghaddam and Pentland).

The two distances are weighed by a logistic regression against non-faces, not by the eigenvalues left out.
"""

import torch
from torch import Tensor, nn

from streamd.faces.verifiers.patterns import PIXELS
from streamd.training.methods.bootstrap import Round
from streamd.training.methods.gaussians import Distances
from streamd.training.methods.patterns import train_on_patterns
from streamd.training.methods.recipe import Recipe

_DIMENSIONS = 20
_ROUNDS = [Round(steps=3000, cascade_passes=0.3)]
"""There is only one round, because two weights have nothing to learn from a bootstrap."""


class _FaceSpace(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.distances = Distances(1, _DIMENSIONS)
        self.standardising = nn.BatchNorm1d(2)
        self.weighing = nn.Linear(2, 1)
        nn.init.constant_(self.weighing.weight, -1)

    def fit(self, faces: Tensor, non_faces: Tensor) -> None:
        self.distances.fit(0, faces)

    def forward(self, patterns: Tensor) -> Tensor:
        # Equal pixels share one rank, so a flat window would lie nearer to the mean face than any face does.
        # If ties were broken at random, the squared length that its pattern lacks would lie outside face space.
        lacking = PIXELS / 3 - (patterns * patterns).sum(1)
        within, outside = self.distances(patterns).unbind(1)
        distances = torch.stack([within, outside + lacking], 1)
        return self.weighing(self.standardising(distances))  # type: ignore[no-any-return]


def train(recipe: Recipe) -> None:
    train_on_patterns(recipe, "eigenspace", _FaceSpace, examples=100_000, rounds=_ROUNDS, prefit=_FaceSpace.fit)
