"""Holds the folders and settings that every method's `train` function is given."""

import logging
import shutil
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from streamd.arrays import Array
from streamd.errors import TrainingError
from streamd.models.folder import require
from streamd.training.boosting import FEWEST_SAMPLES
from streamd.training.cascade import CascadeJob, boost_cascade
from streamd.training.corpus import Picture, load_corpus

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recipe:
    """Training reads the data sets in `data`, keeps checkpoints in `work` and installs models in `out`."""

    data: Path
    out: Path
    work: Path
    effort: float
    seed: int

    def scaled(self, count: int, least: int = 1) -> int:
        """Multiply a number of samples or steps by the effort."""
        return max(round(count * self.effort), least)

    def corpus(self) -> list[Picture]:
        return load_corpus(self.data, require("yunet"), self.work)

    def rng(self, *purpose: int) -> np.random.Generator:
        """Return a generator that depends only on the seed and on `purpose`."""
        return np.random.default_rng([self.seed, *purpose])

    def install(self, *files: Path) -> None:
        """Copy files from the work folder to `out` atomically, so that a running daemon never sees half a model."""
        for file in files:
            Path(shutil.copyfile(file, f"{file}.copy")).replace(self.out / file.name)
            log.info("wrote %s", self.out / file.name)

    def train_cascade(self, patches: Array, pictures: list[Picture], job: CascadeJob) -> None:
        """Train a cascade and install it."""
        if len(patches) < FEWEST_SAMPLES:
            raise TrainingError(f"{job.out.stem} needs {FEWEST_SAMPLES} examples, and {self.data} has {len(patches)}")
        boost_cascade(patches, pictures, job)
        self.install(job.out)
