"""Sung and Poggio's bootstrap: train, add the false detections as negatives, and train again."""

import logging
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from streamd.arrays import Array, Image
from streamd.cascade.ferns import FernCascade
from streamd.config.schema import DEFAULT_MIN_FACE
from streamd.errors import TrainingError
from streamd.faces.detectors.funnel import CASCADE_FILE, candidates
from streamd.faces.detectors.patterns import Levels, search
from streamd.faces.detectors.registry import NOWHERE
from streamd.faces.verifiers.convnet import WINDOW_PER_FACE, windows_around
from streamd.faces.verifiers.patterns import PIXELS, SIDE, patterns_of
from streamd.faces.verifiers.perceptrons import Perceptrons
from streamd.models.folder import SHIPPED
from streamd.training.corpus import SCENES, Picture, is_validation_scene
from streamd.training.fitting import export, fit
from streamd.training.methods.recipe import Recipe
from streamd.training.mining import Backgrounds, is_background
from streamd.training.parallel import in_parallel
from streamd.training.verifier_nets import mine, views_of_mined

log = logging.getLogger(__name__)

_PICTURES_A_TASK, _BATCH, _UNIT = 16, 1024, 127
_HARDEST, _VIEWS_OF_EACH = 40, 6
"""From each picture."""
_FEW, _RARE = 1.0, 0.03
"""False detections a megapixel."""


@dataclass(frozen=True)
class Round:
    steps: int
    swept: float = 0
    """Before it, passes over the backgrounds with the verifier alone."""
    behind_cascade: float = 0


def as_bytes(windows: Array) -> Array:
    """The windows' patterns in units of 1 / `_UNIT`, so that millions fit in memory."""
    return np.asarray(np.rint(patterns_of(windows) * _UNIT), np.int8)


def sample(patterns: Tensor, count: int) -> Tensor:
    return patterns[torch.randint(len(patterns), (count,))] / _UNIT


class Bootstrap:
    def __init__(self, recipe: Recipe, name: str) -> None:
        corpus = recipe.corpus()
        self.pictures = [picture for picture in corpus if not is_validation_scene(picture)]
        self._held = [picture for picture in corpus if is_validation_scene(picture)]
        # Portraits add parts of large faces, which scenes have too few of.
        self._scenery = [p for i, p in enumerate(self.pictures) if p.source in SCENES or i % 25 == 0]
        self._cascade = FernCascade.load(SHIPPED / CASCADE_FILE)
        self._recipe, self._weights = recipe, recipe.work / f"{name}.onnx"
        self.negatives = torch.empty((0, PIXELS), dtype=torch.int8)

    def mine(self, number: int, plan: Round) -> None:
        """Add to `negatives`. Rounds count from 1, which has no network yet to make mistakes."""
        if number == 1:
            mined = self._mine(self._anything, plan.behind_cascade, 1, number, 0)
        else:
            verifier = Perceptrons(self._weights)
            mined = self._mine(_mistakes(verifier, None), plan.swept, _VIEWS_OF_EACH, number, 0)
            mined += self._mine(_mistakes(verifier, self._cascade), plan.behind_cascade, 3, number, 1)
        self.negatives = torch.cat([self.negatives, *(torch.from_numpy(part) for part in mined)])
        if not len(self.negatives):
            raise TrainingError(f"{self._recipe.data} holds no backgrounds")
        log.info("round %d: %d views of negatives", number, len(self.negatives))

    def learn(self, net: nn.Module, faces: Tensor, plan: Round) -> None:
        """Negatives that were wrong when last seen are drawn more often. Effort goes to steps and batches alike."""
        share = self._recipe.effort**0.5
        steps, batch = max(round(plan.steps * share), 20), max(round(_BATCH * share), 16)
        priority = torch.full((len(self.negatives),), 0.1)
        cumulative = torch.empty_like(priority, dtype=torch.float64)

        def losses_at(step: int) -> dict[str, Tensor]:
            if step % 20 == 0:
                torch.cumsum(priority, 0, dtype=torch.float64, out=cumulative)
            chosen = torch.searchsorted(cumulative, torch.rand(batch) * 0.999999 * cumulative[-1])
            good, bad = net(torch.cat([sample(faces, batch), self.negatives[chosen] / _UNIT])).chunk(2)
            priority[chosen] = 0.02 + bad.detach().mean(1).sigmoid().clamp(max=0.3)
            return {"faces": functional.softplus(-good).mean(), "others": functional.softplus(bad).mean()}

        with tempfile.TemporaryDirectory(dir=self._recipe.work) as folder:
            fit(net, losses_at, steps, Path(folder) / f"{self._weights.stem}.pt", rate=4e-3, decay=0.04)
        export(net, (PIXELS,), self._weights)

    def finish(self) -> None:
        scenes = (self._held or self._scenery)[: self._recipe.scaled(400, 3)]
        levels, file = _levels(Perceptrons(self._weights), scenes, self._recipe), self._weights.with_suffix(".json")
        log.info("false detections are few from a logit of %.2f and rare from %.2f", levels.few, levels.rare)
        file.write_bytes(msgspec.json.encode(levels) + b"\n")
        self._recipe.install(file, self._weights)

    def _anything(self, image: Image) -> Array:
        """The cascade's candidates, and as many windows at random."""
        rng, windows = np.random.default_rng(int(image.sum())), candidates(self._cascade, image, DEFAULT_MIN_FACE)[1]
        sides = DEFAULT_MIN_FACE * np.exp(rng.exponential(0.5, (len(windows) + 20, 1)).clip(0, 2))
        scattered = np.hstack([rng.random((len(sides), 2)) * image.shape[::-1] - sides / 2, sides, sides])
        return np.vstack([windows_around(windows, 1 / WINDOW_PER_FACE), scattered])

    def _mine(self, propose: Callable[[Image], Array], passes: float, views: int, *purpose: int) -> list[Array]:
        def negatives(task: int) -> Array | None:
            rng = self._recipe.rng(*purpose, task + 1)
            pictures = [self._scenery[index] for index in rng.integers(len(self._scenery), size=_PICTURES_A_TASK)]
            # Twice as large, like the faces' patches, or sharpness would tell the two apart.
            patches = mine(propose, Backgrounds(pictures, 1), 300 * len(pictures), 2 * SIDE, rng, quiet=True)
            return as_bytes(views_of_mined(patches.repeat(views, 0), SIDE, 0.2, rng)) if len(patches) else None

        tasks = self._recipe.scaled(round(passes * len(self._scenery) / _PICTURES_A_TASK)) if passes else 0
        return [part for part in in_parallel(negatives, tasks, "mining") if part is not None]


def _mistakes(verifier: Perceptrons, cascade: FernCascade | None) -> Callable[[Image], Array]:
    return lambda image: search(verifier, cascade, image, DEFAULT_MIN_FACE, NOWHERE)[0][:_HARDEST]


def _levels(verifier: Perceptrons, scenes: list[Picture], recipe: Recipe) -> Levels:
    def false_logits(scene: int) -> tuple[list[float], float]:
        found, pixels = [], 0
        for image, occupied in Backgrounds([scenes[scene]], 2).views(recipe.rng(0, 0, 0, scene + 1)):
            boxes, logits, _ = search(verifier, None, image, DEFAULT_MIN_FACE, NOWHERE)
            found += logits[is_background(boxes, occupied)].tolist()
            pixels += image.size
        return found, pixels / 1e6

    logits, megapixels = zip(*in_parallel(false_logits, len(scenes), "thresholds"), strict=True)
    ranked = sorted((logit for scene in logits for logit in scene), reverse=True) or [0.0]
    few, rare = (ranked[min(int(rate * sum(megapixels)), len(ranked) - 1)] for rate in (_FEW, _RARE))
    return Levels(round(few, 3), round(max(rare, few + 0.1), 3))
