"""This module mines the networks' negatives, and draws random windows from them."""

import math
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.cascade.resampling import cut_windows
from streamd.training.mining import Backgrounds, is_background
from streamd.training.parallel import in_parallel
from streamd.training.patches import Jitter, random_maps, render

_CONTEXT = 1.4
"""Mined windows are kept with a margin, so that they can be shifted and turned like the faces."""
_PICTURES_PER_TASK = 50


def mine(
    propose: Callable[[Image], Array], backgrounds: Backgrounds, quota: int, side: int, rng: np.random.Generator
) -> Array:
    """Return patches around the square windows that `propose` wrongly gives, at most `quota` from each view."""
    found = []
    for image, occupied in backgrounds.views(rng):
        windows = propose(image)
        windows = rng.permutation(windows[is_background(windows, occupied)])[:quota]
        windows += windows[:, 2:3] * (_CONTEXT - 1) * (-0.5, -0.5, 1, 1)
        found.append(cut_windows(image, windows, 2 * round(side * _CONTEXT / 2)))
    return np.concatenate(found)


def mine_in_parallel(
    propose: Callable[[Image], Array], backgrounds: Backgrounds, quota: int, side: int, rng: np.random.Generator
) -> list[Array]:
    """Run `mine` on all cores, and return its results for each part of the pictures."""
    tasks = math.ceil(len(backgrounds.pictures) / _PICTURES_PER_TASK)
    rngs = rng.spawn(tasks)

    def some(task: int) -> Array:
        return mine(propose, replace(backgrounds, pictures=backgrounds.pictures[task::tasks]), quota, side, rngs[task])

    return in_parallel(some, tasks, "mining")


def plain_ground(count: int, side: int, rng: np.random.Generator) -> Array:
    """Return side×side patches of an unevenly lit wall with sensor noise, which photos seldom show."""
    patches = np.empty((count, side, side), np.uint8)
    for patch in patches:
        light, grain = (
            cv2.resize(rng.normal(0, rng.exponential(5), (cells, cells)), (side, side), interpolation=cv2.INTER_CUBIC)
            for cells in (rng.integers(2, 6), rng.integers(side // 6, side))
        )
        patch[:] = np.clip(rng.uniform(10, 245) + light + grain, 0, 255)
    return patches


def views_of_mined(patches: Array, side: int, hardship: float, rng: np.random.Generator, extremes: float = 0) -> Array:
    maps, _ = random_maps(len(patches), Jitter(shift=0.025, scale=0.05), rng.normal(0, 5, len(patches)), rng)
    return render(patches, patches.shape[1] / _CONTEXT, maps, side, hardship, rng, extremes)
