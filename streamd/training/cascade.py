"""Trains a cascade for any object on the user's own photos, for `streamd train cascade`."""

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
from streamd.datasets.labelled import LABELS, read_labelled, read_picture
from streamd.errors import TrainingError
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

_HAAR_JITTER = Jitter(shift=0.02, scale=0.045, roll=5, hardship=0.4)
_FERN_JITTER = Jitter(shift=0.03, scale=0.08, roll=5, hardship=0.4)
"""A fern scan takes coarser steps than a Haar scan, so its samples vary more."""
_OVERSAMPLING = 2
_MARGIN = 0.25
"""A patch reaches past each side of its object by this share of the object's size."""


@dataclass(frozen=True)
class CascadeJob:
    """The settings for training one cascade."""

    out: Path
    """The suffix chooses the kind: .xml for Haar stumps, .npz for ferns."""
    window: tuple[int, int]
    samples: int
    mirror: bool
    targets: Targets

    @property
    def is_haar(self) -> bool:
        return self.out.suffix == ".xml"


def train_cascade(positives: Path, backgrounds: Sequence[Path], job: CascadeJob) -> None:
    """Train on the photos in these folders. A file that cannot be read raises `SourceError`."""
    if not job.is_haar and (job.out.suffix != ".npz" or job.window != (WINDOW, WINDOW)):
        raise TrainingError(
            f"name the output .xml for Haar features, or .npz for ferns, whose window is {WINDOW}x{WINDOW}"
        )
    if job.is_haar:
        check_memory(*job.window, job.samples + job.targets.negatives)
    patches = np.array(list(_patches(positives, job.window)))
    if len(patches) < FEWEST_SAMPLES:
        raise TrainingError(
            f"too few positives: {positives} holds {len(patches)}; at least {FEWEST_SAMPLES} are needed"
        )
    pictures = [picture for folder in backgrounds for picture in _background_pictures(folder)]
    boost_cascade(patches, pictures, job)


def boost_cascade(patches: Array, pictures: list[Picture], job: CascadeJob) -> None:
    """Train on `patches` from `patch_of`, with negatives from the parts of `pictures` that are not occupied."""
    if not pictures:
        raise TrainingError("there are no background pictures")
    rng = np.random.default_rng(job.targets.seed)
    patches = rng.permutation(patches)
    held = round(len(patches) * VALIDATION_SHARE)
    positives = _augment(patches[held:], job.samples, job, rng)
    held_positives = _augment(patches[:held], max(job.samples // 2, 20), job, rng)

    # More backgrounds or stages may be added on resuming; other positives or targets may not.
    fingerprint = hashlib.sha256(positives.tobytes() + repr(replace(job.targets, stages=0)).encode()).hexdigest()
    job.out.parent.mkdir(parents=True, exist_ok=True)
    checkpoint = Checkpoint(job.out, fingerprint)
    learner: Learner
    if job.is_haar:
        empty = CascadeModel(width=job.window[0], height=job.window[1], stages=())
        learner = HaarLearner(read_cascade(job.out) if checkpoint.reports else empty)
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
    stages = learner.cascade.model.stages if isinstance(learner, HaarLearner) else ()
    tests = [tree.test for stage in stages for tree in stage.trees]
    plots.cascade_report(checkpoint.reports, tests, positives.mean(0), job.out.with_suffix(".png"))


def _background_pictures(folder: Path) -> Iterator[Picture]:
    for labelled in read_labelled(folder):
        occupied = np.reshape(labelled.boxes + labelled.doubtful, (-1, 4))
        picture = Picture(path=labelled.path, source="backgrounds", faces=[], occupied=occupied)
        picture.read()  # An unreadable file fails here, and not hours into training.
        yield picture


def _patches(folder: Path, window: tuple[int, int]) -> Iterator[Image]:
    """Yield a patch for each labelled box. In a folder without labels, each photo is one object."""
    for labelled in read_labelled(folder):
        image = read_picture(labelled.path, gray=True)
        height, width = image.shape
        boxes: list[Box] = labelled.boxes if (folder / LABELS).exists() else [(0, 0, width, height)]
        for x, y, w, h in boxes:
            _, _, visible_width, visible_height = surroundings((x, y, w, h), 0, width, height)
            if min(visible_width, visible_height) < 2 or max(w / width, h / height) > 2:
                raise TrainingError(f"{labelled.path}: the box {x:g}, {y:g}, {w:g}, {h:g} does not fit the picture")
            yield patch_of(image, (x, y, w, h), window)


def patch_of(image: Image, box: Box, window: tuple[int, int]) -> Image:
    """Cut out an object with a margin, at twice the window's resolution."""
    x, y, w, h = box
    with_margin = round(w * (1 + 2 * _MARGIN)), round(h * (1 + 2 * _MARGIN))
    patch = cv2.getRectSubPix(image, with_margin, (x + w / 2 - 0.5, y + h / 2 - 0.5))
    size = [round(side * _OVERSAMPLING * (1 + 2 * _MARGIN)) for side in window]
    return cv2.resize(patch, size, interpolation=cv2.INTER_AREA)


def _augment(patches: Array, count: int, job: CascadeJob, rng: np.random.Generator) -> Array:
    """Make `count` windows, each as far off its object as a scan's nearest window may be. Some are degraded."""
    jitter = _HAAR_JITTER if job.is_haar else _FERN_JITTER
    maps, mirrored = random_maps(count, jitter, rng.normal(0, jitter.roll, count), rng)
    if not job.mirror:
        maps[mirrored, 0] *= -1
    size = _OVERSAMPLING * np.array(job.window)
    _, patch_height, patch_width = patches.shape
    patch_centre = (np.array([patch_width, patch_height]) - 1) / 2
    maps[:, :, 2] = (size - 1) / 2 + maps[:, :, 2] * size - maps[:, :, :2] @ patch_centre
    windows = []
    for index, matrix in enumerate(maps):
        large = cv2.warpAffine(patches[index % len(patches)], matrix, size.tolist(), borderMode=cv2.BORDER_REPLICATE)
        window = cv2.resize(large, job.window, interpolation=cv2.INTER_AREA)
        windows.append(degrade(window, rng, 0.7, 5) if rng.random() < jitter.hardship else window)
    return np.array(windows)
