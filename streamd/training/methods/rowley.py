"""Trains several perceptrons whose hidden units each see one part of the window (Rowley, Baluja and Kanade, 1998).

The receptive fields are the paper's: four quarters, sixteen small squares and six overlapping stripes.
Each has 16 units where the paper has two or three, they are rectified, and a second layer joins them.
"""

import numpy as np
import torch
from torch import Tensor, nn

from streamd.faces.verifiers.patterns import FINE, SIDE
from streamd.training.methods.bootstrap import Round
from streamd.training.methods.patterns import Schedule, train_on_patterns
from streamd.training.methods.recipe import Recipe

_NETWORKS = 3
_FIELD_UNITS = 16
_HEAD_UNITS = 40
_FIELDS = ((10, 10, 10), (5, 5, 5), (5, SIDE, 3))
"""Each kind of receptive field has a height, a width and a spacing."""
_ROUNDS = (
    Round(steps=2000, cascade_passes=2),
    Round(steps=3000, full_scan_passes=0.25, cascade_passes=2),
    Round(steps=3000, full_scan_passes=0.5, cascade_passes=3),
    Round(steps=10_000, full_scan_passes=0.75, cascade_passes=4),
)


def _pixels_of_fields(height: int, width: int, spacing: int) -> Tensor:
    """Return the (fields, height × width) indices of each field's pixels in a pattern, with -1 outside the oval."""
    numbers = np.where(FINE.mask, FINE.mask.cumsum().reshape(SIDE, SIDE) - 1, -1)
    fields = np.lib.stride_tricks.sliding_window_view(numbers, (height, width))[::spacing, ::spacing]
    return torch.tensor(fields.reshape(-1, height * width))


class _ReceptiveFields(nn.Module):
    """This layer maps (pixels, N) to each network's (fields × units, N). Unlike a convolution, it shares no weights."""

    pixels: Tensor
    inside: Tensor

    def __init__(self, pixels: Tensor) -> None:
        super().__init__()
        self.fields, self.inputs = pixels.shape
        self.register_buffer("pixels", pixels.clamp(min=0).flatten())
        self.register_buffer("inside", (pixels >= 0)[:, None].float().repeat(_NETWORKS, 1, 1))
        self.weights = nn.Parameter(torch.randn(_NETWORKS * self.fields, _FIELD_UNITS, self.inputs) / self.inputs**0.5)
        self.biases = nn.Parameter(torch.zeros(_NETWORKS * self.fields, _FIELD_UNITS, 1))

    def forward(self, patterns: Tensor) -> list[Tensor]:
        seen = patterns.index_select(0, self.pixels).reshape(self.fields, self.inputs, -1)
        networks = zip((self.weights * self.inside).split(self.fields), self.biases.split(self.fields), strict=True)
        return [(weights @ seen).add_(biases).relu_().flatten(0, 1) for weights, biases in networks]


class _Ensemble(nn.Module):
    """The networks start from different weights and learn independently, so they make different mistakes."""

    def __init__(self) -> None:
        super().__init__()
        kinds = [_ReceptiveFields(_pixels_of_fields(*shape)) for shape in _FIELDS]
        hidden = _FIELD_UNITS * sum(kind.fields for kind in kinds)
        self.kinds = nn.ModuleList(kinds)
        self.heads = nn.ModuleList(
            nn.Sequential(nn.Linear(hidden, _HEAD_UNITS), nn.ReLU(), nn.Linear(_HEAD_UNITS, 1))
            for _ in range(_NETWORKS)
        )

    def forward(self, patterns: Tensor) -> Tensor:
        by_pixel = patterns.T.contiguous()
        networks = zip(self.heads, *(kind(by_pixel) for kind in self.kinds), strict=True)
        return torch.cat([head(torch.cat(hidden).T) for head, *hidden in networks], 1)


def train(recipe: Recipe) -> None:
    train_on_patterns(
        recipe, "rowley", _Ensemble, Schedule(examples=1_200_000, rounds=_ROUNDS, rare_per_megapixel=0.03)
    )
