"""`streamd train cascade`: a cascade for any object, from the user's own pictures."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from msgspec.structs import replace

from streamd.arrays import Array, Image
from streamd.cascade.fern_kernels import WINDOW
from streamd.cascade.ferns import FernCascade
from streamd.cascade.model import CascadeModel
from streamd.cascade.opencv_xml import read_cascade
from streamd.datasets.labelled import LABELS, Labelled, read_labelled, read_picture
from streamd.errors import SourceError, TrainingError
from streamd.geometry import Box, surroundings
from streamd.training import plots
from streamd.training.boosting import FEWEST_SAMPLES, VALIDATION_SHARE, Learner, Targets, train_stages
from streamd.training.checkpoint import Checkpoint
from streamd.training.corpus import Picture
from streamd.training.degrade import degrade
from streamd.training.fern_learner import FernLearner
from streamd.training.haar_learner import HaarLearner, check_memory
from streamd.training.mining import Backgrounds
from streamd.training.patches import Jitter, random_maps

log = logging.getLogger(__name__)

_JITTER = {".xml": Jitter(0.02, 0.045, roll=5, hardship=0.4), ".npz": Jitter(0.03, 0.08, roll=5, hardship=0.4)}
"""A fern scan takes coarser steps."""
_DETAIL, _MARGIN = 2, 0.25


@dataclass(frozen=True)
class CascadeJob:
    out: Path
    """.xml for Haar stumps, .npz for ferns."""
    window: tuple[int, int]
    samples: int
    mirror: bool
    targets: Targets


def train_cascade(positives: Path, backgrounds: Sequence[Path], job: CascadeJob) -> None:
    is_haar = job.out.suffix == ".xml"
    if not is_haar and (job.out.suffix != ".npz" or job.window != (WINDOW, WINDOW)):
        raise TrainingError(
            f"name the output .xml for Haar features, or .npz for ferns, whose window is {WINDOW}x{WINDOW}"
        )
    if is_haar:
        check_memory(*job.window, job.samples + job.targets.negatives)
    patches = np.array(list(_patches(positives, job.window)))
    if len(patches) < FEWEST_SAMPLES:
        raise TrainingError(
            f"too few positives: {positives} holds {len(patches)}; at least {FEWEST_SAMPLES} are needed"
        )
    pictures = [
        Picture(labelled.path, "backgrounds", [], np.reshape(labelled.boxes + labelled.doubtful, (-1, 4)))
        for folder in backgrounds
        for labelled, _ in _readable(folder)
    ]
    boost_cascade(patches, pictures, job)


def boost_cascade(patches: Array, pictures: list[Picture], job: CascadeJob) -> None:
    """`patches` come from `patch_of`; negatives are mined from what is not occupied in `pictures`."""
    if not pictures:
        raise TrainingError("there are no background pictures")
    is_haar, rng = job.out.suffix == ".xml", np.random.default_rng(job.targets.seed)
    patches, held = rng.permutation(patches), round(len(patches) * VALIDATION_SHARE)
    positives, held_positives = (
        _views(patches[held:], job.samples, job, rng),
        _views(patches[:held], max(job.samples // 2, 20), job, rng),
    )

    # More backgrounds or stages may be added on resuming; other positives or targets may not.
    identity = hashlib.sha256(positives.tobytes() + repr(replace(job.targets, stages=0)).encode()).hexdigest()
    job.out.parent.mkdir(parents=True, exist_ok=True)
    checkpoint = Checkpoint(job.out, identity)
    learner: Learner
    if is_haar:
        learner = haar = HaarLearner(read_cascade(job.out) if checkpoint.reports else CascadeModel(*job.window, ()))
    else:
        learner = FernLearner(FernCascade.load(job.out) if checkpoint.reports else None)
    checkpoint.resume_after(learner.stages)
    backgrounds = Backgrounds(pictures)
    reason = train_stages(
        learner,
        positives,
        held_positives,
        backgrounds,
        job.targets,
        checkpoint.reports,
        partial(checkpoint.save, learner.save),
    )
    log.info("%s; %s has %d stages", reason, job.out, learner.stages)
    first = [tree.test for stage in haar.cascade.model.stages for tree in stage.trees] if is_haar else []
    plots.cascade_report(checkpoint.reports, first, positives.mean(0), job.out.with_suffix(".png"))


def _readable(folder: Path) -> Iterator[tuple[Labelled, Image]]:
    for labelled in read_labelled(folder):
        try:
            yield labelled, read_picture(labelled.path, gray=True)
        except SourceError as error:
            log.warning("skipped %s", error)


def _patches(folder: Path, window: tuple[int, int]) -> Iterator[Image]:
    """With no labels, a picture is one object."""
    for labelled, image in _readable(folder):
        height, width = image.shape
        boxes: list[Box] = labelled.boxes if (folder / LABELS).exists() else [(0, 0, width, height)]
        for x, y, w, h in boxes:
            if min(surroundings((x, y, w, h), 0, width, height)[2:]) < 2 or max(w / width, h / height) > 2:
                raise TrainingError(f"{labelled.path}: the box {x:g}, {y:g}, {w:g}, {h:g} does not fit the picture")
            yield patch_of(image, (x, y, w, h), window)


def patch_of(image: Image, box: Box, window: tuple[int, int]) -> Image:
    """An object with a margin, at twice the window's resolution."""
    x, y, w, h = box
    wide = round(w * (1 + 2 * _MARGIN)), round(h * (1 + 2 * _MARGIN))
    patch = cv2.getRectSubPix(image, wide, (x + w / 2 - 0.5, y + h / 2 - 0.5))
    size = [round(side * _DETAIL * (1 + 2 * _MARGIN)) for side in window]
    return cv2.resize(patch, size, interpolation=cv2.INTER_AREA)


def _views(patches: Array, count: int, job: CascadeJob, rng: np.random.Generator) -> Array:
    """`count` windows, each as far off its object as a scan's nearest window may be, and some degraded."""
    jitter = _JITTER[job.out.suffix]
    maps, mirrored = random_maps(count, jitter, rng.normal(0, jitter.roll, count), rng)
    if not job.mirror:
        maps[mirrored, 0] *= -1
    size = _DETAIL * np.array(job.window)
    maps[:, :, 2] = (size - 1) / 2 + maps[:, :, 2] * size - maps[:, :, :2] @ ((np.array(patches.shape[:0:-1]) - 1) / 2)
    large = (
        cv2.warpAffine(patches[index % len(patches)], matrix, size.tolist(), borderMode=cv2.BORDER_REPLICATE)
        for index, matrix in enumerate(maps)
    )
    views = (cv2.resize(view, job.window, interpolation=cv2.INTER_AREA) for view in large)
    return np.array([degrade(view, rng, 0.7, 5) if rng.random() < jitter.hardship else view for view in views])
