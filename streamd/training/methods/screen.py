"""Trains a verifier's screen: a small likelihood ratio that rejects most windows of a scan at half the resolution."""

import logging
from pathlib import Path

import numpy as np
import torch

from streamd.arrays import Array
from streamd.cascade.resampling import cut_windows
from streamd.config.schema import DEFAULT_MIN_FACE
from streamd.errors import TrainingError
from streamd.faces.verifiers.patterns import COARSE, SIDE, halved
from streamd.training.corpus import Picture
from streamd.training.fitting import export
from streamd.training.methods.gaussians import LikelihoodRatio
from streamd.training.methods.learning import as_bytes, learn, sample_to_fit
from streamd.training.methods.recipe import Recipe
from streamd.training.mining import Backgrounds, is_background

log = logging.getLogger(__name__)

_CLUSTERS = 2
_DIMENSIONS = 12
_STEPS = 2000
_PICTURES = 600
_WINDOWS_PER_PICTURE = 700
_LOST_FACES = 0.02
"""The screen rejects this share of the windows of faces. A face has several windows, so far fewer faces are lost."""


def train_screen(recipe: Recipe, faces: Array, pictures: list[Picture], path: Path) -> None:
    """Write a screen that gives a logit of 0 or more to nearly all of the (N, SIDE, SIDE) windows of faces."""
    others = _background_windows(recipe, pictures)
    if not len(others):
        raise TrainingError(f"{recipe.data} holds no backgrounds")
    positives = _coarse_patterns(faces)
    negatives = _coarse_patterns(others)
    some_faces = sample_to_fit(recipe, positives)
    some_others = sample_to_fit(recipe, negatives)
    screen = LikelihoodRatio(_CLUSTERS, _DIMENSIONS, COARSE.pixels)
    screen.fit(some_faces, some_others)
    learn(recipe, screen, positives, negatives, _STEPS, "screen")
    with torch.no_grad():
        screen.log_peaks[:_CLUSTERS] -= screen(some_faces).quantile(_LOST_FACES)
        log.info("the screen accepts %.1f%% of background", 100 * (screen(some_others) >= 0).float().mean())
    export(screen, (COARSE.pixels,), path)


def scattered_windows(shape: tuple[int, ...], count: int, rng: np.random.Generator) -> Array:
    """Return (count, 4) random windows in a picture of this shape. As in a scan, most of them are small."""
    sides = DEFAULT_MIN_FACE * np.exp(rng.exponential(0.5, (count, 1)).clip(0, 2))
    return np.hstack([rng.random((count, 2)) * shape[::-1] - sides / 2, sides, sides])


def _background_windows(recipe: Recipe, pictures: list[Picture]) -> Array:
    rng = recipe.rng(0, 0, 1)
    chosen = [pictures[index] for index in rng.integers(len(pictures), size=recipe.scaled(_PICTURES, 8))]
    found = []
    for image, occupied in Backgrounds(pictures=chosen, passes=1).views(rng):
        windows = scattered_windows(image.shape, _WINDOWS_PER_PICTURE, rng)
        found.append(cut_windows(image, windows[is_background(windows, occupied)], SIDE))
    return np.vstack(found)


def _coarse_patterns(windows: Array) -> torch.Tensor:
    return torch.from_numpy(as_bytes(COARSE, halved(windows.reshape(-1, SIDE)).reshape(-1, COARSE.side, COARSE.side)))
