"""Trains a classifier of 20×20 patterns on upright frontal faces."""

import math
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from streamd.arrays import Array
from streamd.errors import TrainingError
from streamd.faces.verifiers.patterns import FINE, SIDE
from streamd.training.corpus import Picture
from streamd.training.methods.bootstrap import Bootstrap, Round
from streamd.training.methods.learning import as_bytes, sample_to_fit
from streamd.training.methods.recipe import Recipe
from streamd.training.parallel import in_parallel
from streamd.training.patches import FACE, FacePatches, Jitter, random_maps, render

Net = TypeVar("Net", bound=nn.Module)

_JITTER = Jitter(shift=0.028, scale=0.05, roll=8, hardship=0.35)
_FRONTAL = 35, 30
"""A face is frontal up to these degrees of yaw and pitch."""
_EXAMPLES_PER_TASK = 10_000


@dataclass(frozen=True)
class Schedule:
    examples: int
    """This many windows of faces are made."""
    rounds: Sequence[Round]
    rare_per_megapixel: float
    """The score that starts a track is set where the validation scenes give this many false detections."""


FOR_GAUSSIANS = Schedule(
    examples=600_000,
    rounds=(
        Round(steps=1000, cascade_passes=0.5),
        Round(steps=1000, full_scan_passes=0.3, cascade_passes=0.25),
        Round(steps=1500, full_scan_passes=0.8, cascade_passes=0.5),
        Round(steps=5000, full_scan_passes=1.5, cascade_passes=1),
    ),
    rare_per_megapixel=0.1,
)
"""`sung-poggio` and `eigenspace` share this schedule."""


def train_on_patterns(
    recipe: Recipe,
    name: str,
    make_net: Callable[[], Net],
    schedule: Schedule,
    prefit: Callable[[Net, Tensor, Tensor], None] | None = None,
) -> None:
    """Train and install a verifier and its screen.

    `prefit(net, faces, non_faces)` sets the weights that gradient descent starts from.
    """
    torch.manual_seed(recipe.seed)
    net = make_net()
    bootstrap = Bootstrap(recipe, name)
    upright, weights = _upright_faces(recipe, bootstrap.pictures)

    count = recipe.scaled(schedule.examples, 2000)

    def virtual_examples(task: int) -> Array:
        """Make faces that are randomly mirrored, and slightly rotated, scaled and shifted."""
        rng = recipe.rng(0, task)
        size = min(count, _EXAMPLES_PER_TASK)
        chosen = rng.choice(len(upright), size, p=weights / weights.sum())
        maps, _ = random_maps(size, _JITTER, rng.normal(0, _JITTER.roll, size), rng)
        return render(upright[chosen], FACE, maps, SIDE, _JITTER.hardship, rng)

    tasks = math.ceil(count / _EXAMPLES_PER_TASK)
    windows = np.vstack(in_parallel(virtual_examples, tasks, "faces"))
    bootstrap.learn_screen(windows)
    faces = torch.from_numpy(as_bytes(FINE, windows))
    for number, plan in enumerate(schedule.rounds, 1):
        bootstrap.mine(number, plan)
        if prefit and number == 1:
            prefit(net, sample_to_fit(recipe, faces), sample_to_fit(recipe, bootstrap.negatives))
        bootstrap.learn(net, faces, plan)
    bootstrap.finish(schedule.rare_per_megapixel)


def _upright_faces(recipe: Recipe, pictures: list[Picture]) -> tuple[Array, Array]:
    """Return upright frontal faces and their sampling weights. The methods share a cache in the work folder."""
    cache = recipe.work / f"upright-{recipe.seed}.npz"
    if not cache.exists():
        patches = FacePatches.cut(pictures, recipe.rng())
        frontal = patches.subset(np.flatnonzero((np.abs(patches.poses[:, :2]) <= _FRONTAL).all(1)))
        if not len(frontal.images):
            raise TrainingError(f"{recipe.data} holds no frontal faces")
        partial = cache.with_suffix(f".{os.getpid()}.npz")
        np.savez(partial, faces=frontal.upright(), weights=frontal.weights)
        partial.replace(cache)
    with np.load(cache) as file:
        return file["faces"], file["weights"]
