"""Stores patterns compactly, and trains a network to tell those of faces from the others."""

import tempfile
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from streamd.arrays import Array
from streamd.faces.verifiers.patterns import Oval
from streamd.training.fitting import fit
from streamd.training.methods.recipe import Recipe

_BATCH = 1024
_INT8_SCALE = 127
_WINDOWS_AT_A_TIME = 10_000


def as_bytes(oval: Oval, windows: Array) -> Array:
    """Return the windows' patterns in units of 1 / `_INT8_SCALE`, so that millions fit in memory."""
    parts = np.array_split(windows, 1 + len(windows) // _WINDOWS_AT_A_TIME)
    return np.vstack([np.rint(oval.patterns_of(part) * _INT8_SCALE).astype(np.int8) for part in parts])


def sample(patterns: Tensor, count: int) -> Tensor:
    """Draw `count` of the patterns from `as_bytes` at random, as floats."""
    return patterns[torch.randint(len(patterns), (count,))] / _INT8_SCALE


def sample_to_fit(recipe: Recipe, patterns: Tensor) -> Tensor:
    """Draw enough patterns to fit a few Gaussians to."""
    return sample(patterns, recipe.scaled(100_000, 2000))


def learn(recipe: Recipe, net: nn.Module, faces: Tensor, negatives: Tensor, steps: int, name: str) -> None:
    """Train on patterns from `as_bytes`. Negatives that were wrong when last seen are drawn more often."""
    share = recipe.effort**0.5  # The effort is split evenly between steps and batch size.
    batch = max(round(_BATCH * share), 16)
    priority = torch.full((len(negatives),), 0.1)
    cumulative = torch.empty_like(priority, dtype=torch.float64)

    def losses_at(step: int) -> dict[str, Tensor]:
        if step % 20 == 0:
            torch.cumsum(priority, 0, dtype=torch.float64, out=cumulative)
        chosen = torch.searchsorted(cumulative, torch.rand(batch) * 0.999999 * cumulative[-1])
        patterns = torch.cat([sample(faces, batch), negatives[chosen] / _INT8_SCALE])
        face_logits, other_logits = net(patterns).chunk(2)
        priority[chosen] = 0.02 + other_logits.detach().mean(1).sigmoid().clamp(max=0.3)
        return {
            "faces": functional.softplus(-face_logits).mean(),
            "others": functional.softplus(other_logits).mean(),
        }

    with tempfile.TemporaryDirectory(dir=recipe.work) as folder:
        fit(net, losses_at, max(round(steps * share), 20), Path(folder) / f"{name}.pt", rate=4e-3, decay=0.04)
