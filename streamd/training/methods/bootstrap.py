"""Runs Sung and Poggio's bootstrap: train, add the false detections as negatives, and train again."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

import msgspec
import numpy as np
import torch
from torch import Tensor, nn

from streamd.arrays import Array, Image
from streamd.cascade.ferns import FernCascade
from streamd.config.schema import DEFAULT_MIN_FACE
from streamd.errors import TrainingError
from streamd.faces.detectors.funnel import CASCADE_FILE, candidates
from streamd.faces.detectors.patterns import Levels, search
from streamd.faces.detectors.registry import NOWHERE
from streamd.faces.verifiers.convnet import WINDOW_PER_FACE, windows_around
from streamd.faces.verifiers.patterns import FINE, SIDE
from streamd.faces.verifiers.perceptrons import Perceptrons, screen_file
from streamd.models.folder import SHIPPED
from streamd.training.corpus import SCENES, Picture, is_validation_scene
from streamd.training.fitting import export
from streamd.training.methods.learning import as_bytes, learn
from streamd.training.methods.recipe import Recipe
from streamd.training.methods.screen import scattered_windows, train_screen
from streamd.training.mining import Backgrounds, is_background
from streamd.training.negatives import mine, views_of_mined
from streamd.training.parallel import in_parallel

log = logging.getLogger(__name__)

_PICTURES_PER_TASK = 16
_HARDEST_PER_PICTURE = 40
_COPIES_FROM_FULL_SCAN = 6
_COPIES_BEHIND_CASCADE = 3
"""Each false detection gives this many jittered negatives."""
_FEW_PER_MEGAPIXEL = 1.0
"""This rate of false detections defines the lower of a verifier's `Levels`."""


@dataclass(frozen=True)
class Round:
    """One round mines negatives and then trains for `steps` steps."""

    steps: int
    full_scan_passes: float = 0
    """Mining makes this many passes over the backgrounds with the verifier alone."""
    cascade_passes: float = 0
    """Mining makes this many passes with the verifier behind the cascade."""


class Bootstrap:
    """Call `learn_screen`, then `mine` and `learn` for each round, and then `finish`."""

    def __init__(self, recipe: Recipe, name: str) -> None:
        corpus = recipe.corpus()
        self.pictures = [picture for picture in corpus if not is_validation_scene(picture)]
        self._validation = [picture for picture in corpus if is_validation_scene(picture)]
        # Portraits add parts of large faces, which scenes have too few of.
        self._backgrounds = [
            picture for index, picture in enumerate(self.pictures) if picture.source in SCENES or index % 25 == 0
        ]
        if not self._backgrounds:
            raise TrainingError(f"{recipe.data} holds no backgrounds")
        self._cascade = FernCascade.load(SHIPPED / CASCADE_FILE)
        self._recipe = recipe
        self._weights = recipe.work / f"{name}.onnx"
        self.negatives = torch.empty((0, FINE.pixels), dtype=torch.int8)

    def learn_screen(self, faces: Array) -> None:
        """Train and export the screen, on (N, SIDE, SIDE) windows of faces. It makes mining several times faster."""
        train_screen(self._recipe, faces, self._backgrounds, screen_file(self._weights))

    def mine(self, number: int, plan: Round) -> None:
        """Add to `negatives`. Rounds count from 1. The first has no network yet, so it takes any window."""
        if number == 1:
            mined = self._mine(self._any_windows, plan.cascade_passes, 1, number, 0)
        else:
            verifier = Perceptrons(self._weights)
            full_scan = _strongest_detections(verifier, None)
            behind_cascade = _strongest_detections(verifier, self._cascade)
            mined = self._mine(full_scan, plan.full_scan_passes, _COPIES_FROM_FULL_SCAN, number, 0)
            mined += self._mine(behind_cascade, plan.cascade_passes, _COPIES_BEHIND_CASCADE, number, 1)
        self.negatives = torch.cat([self.negatives, *(torch.from_numpy(part) for part in mined)])
        if not len(self.negatives):
            raise TrainingError(f"{self._recipe.data} holds no backgrounds")
        log.info("round %d: %d negatives", number, len(self.negatives))

    def learn(self, net: nn.Module, faces: Tensor, plan: Round) -> None:
        """Train and export the network."""
        learn(self._recipe, net, faces, self.negatives, plan.steps, self._weights.stem)
        export(net, (FINE.pixels,), self._weights)

    def finish(self, rare_per_megapixel: float) -> None:
        """Measure the verifier's thresholds on the validation scenes, and install all its files."""
        scenes = (self._validation or self._backgrounds)[: self._recipe.scaled(400, 3)]
        levels = _measure_levels(Perceptrons(self._weights), scenes, rare_per_megapixel, self._recipe)
        file = self._weights.with_suffix(".json")
        log.info("false detections are few from a logit of %.2f and rare from %.2f", levels.few, levels.rare)
        file.write_bytes(msgspec.json.encode(levels) + b"\n")
        self._recipe.install(file, screen_file(self._weights), self._weights)

    def _any_windows(self, image: Image) -> Array:
        """Propose the cascade's candidates, and about as many random windows."""
        rng = np.random.default_rng(int(image.sum()))
        windows = candidates(self._cascade, image, DEFAULT_MIN_FACE)[1]
        scattered = scattered_windows(image.shape, len(windows) + 20, rng)
        return np.vstack([windows_around(windows, 1 / WINDOW_PER_FACE), scattered])

    def _mine(self, propose: Callable[[Image], Array], passes: float, copies: int, *purpose: int) -> list[Array]:
        def negatives(task: int) -> Array | None:
            rng = self._recipe.rng(*purpose, task + 1)
            pictures = [
                self._backgrounds[index] for index in rng.integers(len(self._backgrounds), size=_PICTURES_PER_TASK)
            ]
            # The patches are twice the window's size, like those of faces, or sharpness would tell the two apart.
            backgrounds = Backgrounds(pictures=pictures, passes=1)
            patches = mine(propose, backgrounds, 300, 2 * SIDE, rng)
            return as_bytes(FINE, views_of_mined(patches.repeat(copies, 0), SIDE, 0.2, rng)) if len(patches) else None

        tasks = self._recipe.scaled(round(passes * len(self._backgrounds) / _PICTURES_PER_TASK)) if passes else 0
        return [part for part in in_parallel(negatives, tasks, "mining") if part is not None]


def _strongest_detections(verifier: Perceptrons, cascade: FernCascade | None) -> Callable[[Image], Array]:
    return lambda image: search(verifier, cascade, image, DEFAULT_MIN_FACE, NOWHERE)[0][:_HARDEST_PER_PICTURE]


def _measure_levels(verifier: Perceptrons, scenes: list[Picture], rare_per_megapixel: float, recipe: Recipe) -> Levels:
    def false_logits(scene: int) -> tuple[list[float], float]:
        found = []
        pixels = 0
        backgrounds = Backgrounds(pictures=[scenes[scene]], passes=2)
        for image, occupied in backgrounds.views(recipe.rng(0, 0, 0, scene + 1)):
            boxes, logits, _ = search(verifier, None, image, DEFAULT_MIN_FACE, NOWHERE)
            found += logits[is_background(boxes, occupied)].tolist()
            pixels += image.size
        return found, pixels / 1e6

    logits, megapixels = zip(*in_parallel(false_logits, len(scenes), "thresholds"), strict=True)
    ranked = sorted((logit for scene in logits for logit in scene), reverse=True) or [0.0]

    def logit_at(false_per_megapixel: float) -> float:
        return float(ranked[min(int(false_per_megapixel * sum(megapixels)), len(ranked) - 1)])

    few = logit_at(_FEW_PER_MEGAPIXEL)
    rare = max(logit_at(rare_per_megapixel), few + 0.1)
    return Levels(few=round(few, 3), rare=round(rare, 3))
