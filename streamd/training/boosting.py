"""This is Viola and Jones's loop of mining negatives and boosting a stage, for any kind of weak learner."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
from msgspec import Struct
from tqdm import tqdm

from streamd.arrays import Array
from streamd.cascade.scan import WindowScanner
from streamd.errors import TrainingError
from streamd.training.mining import Backgrounds

log = logging.getLogger(__name__)

FEWEST_SAMPLES = 20
VALIDATION_SHARE = 0.15


class Targets(Struct, frozen=True):
    detection: float
    """Each stage must pass this share of the validation positives."""
    false_positives: float
    """A stage may pass this share of the validation negatives."""
    negatives: int
    stages: int
    longest_stage: int = 400
    seed: int = 0


class StageReport(Struct, frozen=True):
    """The rates are measured on validation samples that reached the stage."""

    learners: int
    detection: float
    false_positives: float
    windows_reaching: float
    """This share of the background windows passed the stages before."""


@dataclass(frozen=True)
class Samples:
    """Each field holds (N, height, width) windows, all of one size."""

    positives: Array
    negatives: Array
    held_positives: Array
    held_negatives: Array


class Learner(Protocol):
    @property
    def cascade(self) -> WindowScanner:
        """Return the finished stages. With none, it accepts every window."""

    @property
    def stages(self) -> int: ...

    def save(self, path: Path) -> None: ...

    def passes(self, windows: Array) -> Array:
        """Return which of the (N, height, width) windows the finished stages accept."""

    def boost(self, samples: Samples, rng: np.random.Generator) -> Iterator[tuple[Array, Array]]:
        """Add a weak learner to a new stage at each step; yield the held positives' and negatives' scores."""

    def finish_stage(self, threshold: float) -> None:
        """Windows that score `threshold` or more pass."""


def train_stages(
    learner: Learner,
    positives: Array,
    held_positives: Array,
    backgrounds: Backgrounds,
    targets: Targets,
    reports: list[StageReport],
    save: Callable[[], None],
) -> str:
    """Add stages after the `reports` so far, and say why it stopped.

    A stage depends only on the seed and the stages before it, so a resumed run gives the same cascade.
    """
    while len(reports) < targets.stages:
        rng = np.random.default_rng([targets.seed, len(reports)])
        positives, held_positives = (group[learner.passes(group)] for group in (positives, held_positives))
        if len(positives) < FEWEST_SAMPLES or not len(held_positives):
            return _stop_early(f"too few positives: {len(positives) + len(held_positives)} are usable", reports)
        wanted = round(targets.negatives / (1 - VALIDATION_SHARE))
        negatives, reaching = backgrounds.false_positives(learner.cascade, wanted, rng)
        if len(negatives) < max(wanted // 10, FEWEST_SAMPLES):
            return _stop_early(f"the backgrounds ran out: they gave {len(negatives)} of {wanted} negatives", reports)
        held = int(len(negatives) * VALIDATION_SHARE)
        samples = Samples(
            positives=positives,
            negatives=negatives[held:],
            held_positives=held_positives,
            held_negatives=negatives[:held],
        )
        rounds = learner.boost(samples, rng)
        with tqdm(desc=f"stage {len(reports) + 1}", unit=" learners", leave=False, disable=None) as progress:
            for learners, (positive_scores, negative_scores) in enumerate(rounds, 1):
                threshold = np.sort(positive_scores)[int(len(positive_scores) * (1 - targets.detection))]
                passed = float(np.mean(negative_scores >= threshold))
                progress.set_postfix(false_positives=passed, refresh=False)
                progress.update()
                if passed <= targets.false_positives or learners == targets.longest_stage:
                    break
        learner.finish_stage(float(threshold))
        reports.append(
            StageReport(
                learners=learners,
                detection=float(np.mean(positive_scores >= threshold)),
                false_positives=passed,
                windows_reaching=reaching,
            )
        )
        save()
        log.info(
            "stage %d: %d learners keep %.2f%% of positives and %.1f%% of negatives; %.2g of windows pass",
            *(len(reports), learners, 100 * reports[-1].detection, 100 * passed, reaching * passed),
        )
    return "all stages are trained"


def _stop_early(reason: str, reports: list[StageReport]) -> str:
    if not reports:
        raise TrainingError(reason)
    return reason
