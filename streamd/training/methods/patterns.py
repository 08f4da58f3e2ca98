"""Trains a classifier of 20×20 patterns on upright frontal faces."""

import math
import os
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from streamd.arrays import Array
from streamd.errors import TrainingError
from streamd.faces.verifiers.patterns import SIDE
from streamd.training.corpus import Picture
from streamd.training.methods.bootstrap import Bootstrap, Round, as_bytes, sample
from streamd.training.methods.recipe import Recipe
from streamd.training.parallel import in_parallel
from streamd.training.patches import FACE, FacePatches, Jitter, random_maps, render

Net = TypeVar("Net", bound=nn.Module)

_JITTER = Jitter(shift=0.028, scale=0.05, roll=6, hardship=0.35)
_FRONTAL = 35, 30
"""A face is frontal up to these degrees of yaw and pitch."""
_EXAMPLES_PER_TASK = 10_000


def train_on_patterns(
    recipe: Recipe,
    name: str,
    make_net: Callable[[], Net],
    examples: int,
    rounds: Sequence[Round],
    prefit: Callable[[Net, Tensor, Tensor], None] | None = None,
) -> None:
    """Train and install a verifier on `examples` faces.

    Before each round, `prefit(net, faces, non_faces)` fits whatever gradient descent does not learn.
    """
    torch.manual_seed(recipe.seed)
    net = make_net()
    bootstrap = Bootstrap(recipe, name)
    upright, weights = _upright_faces(recipe, bootstrap.pictures)

    count = recipe.scaled(examples, 2000)

    def virtual_examples(task: int) -> Array:
        """Make faces that are randomly mirrored, and slightly rotated, scaled and shifted."""
        rng = recipe.rng(0, task)
        size = min(count, _EXAMPLES_PER_TASK)
        chosen = rng.choice(len(upright), size, p=weights / weights.sum())
        maps, _ = random_maps(size, _JITTER, rng.normal(0, _JITTER.roll, size), rng)
        return as_bytes(render(upright[chosen], FACE, maps, SIDE, _JITTER.hardship, rng))

    tasks = math.ceil(count / _EXAMPLES_PER_TASK)
    faces = torch.from_numpy(np.vstack(in_parallel(virtual_examples, tasks, "faces")))
    for number, plan in enumerate(rounds, 1):
        bootstrap.mine(number, plan)
        if prefit:
            drawn = recipe.scaled(400_000, 2000)
            prefit(net, sample(faces, drawn), sample(bootstrap.negatives, drawn))
        bootstrap.learn(net, faces, plan)
    bootstrap.finish()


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
