"""The recipe for the default detector: the fern cascade, then the verifier, then the refiner."""

import logging
from functools import partial
from pathlib import Path

import numpy as np
import torch

from streamd.arrays import Array, Image
from streamd.cascade.fern_kernels import WINDOW
from streamd.cascade.ferns import FernCascade
from streamd.faces.detectors.funnel import CASCADE_FILE, VERIFIER_FILE, candidates, verified
from streamd.faces.landmarks import REFINER_FILE
from streamd.faces.verifiers.convnet import ConvNet
from streamd.training.boosting import VALIDATION_SHARE, Targets, train_stages
from streamd.training.checkpoint import Checkpoint
from streamd.training.corpus import SCENES, Picture, is_validation_scene
from streamd.training.fern_learner import FernLearner, with_early_exits
from streamd.training.mining import Backgrounds
from streamd.training.patches import FacePatches, Jitter
from streamd.training.verifier_nets import mine, refiner_net, train_network, verifier_net

log = logging.getLogger(__name__)

_MINING_FACE = 18
_MINING_LOGIT = -4.0
"""Looser than in use, so that the refiner also sees what the verifier only just rejects."""


def train_detector(corpus: list[Picture], out: Path, work: Path, effort: float, seed: int) -> None:
    """Write the three stages to `out`, skipping those already there. `effort` scales samples and steps."""

    def scaled(count: int) -> int:
        return max(round(count * effort), 1)

    pictures = [picture for picture in corpus if not is_validation_scene(picture)]
    rng = np.random.default_rng(seed)
    faces = FacePatches.cut(pictures, rng)
    # Portraits add parts of large faces, which scenes have too few of.
    backgrounds = Backgrounds([p for i, p in enumerate(pictures) if p.source in SCENES or i % 12 == 0], passes=32)

    if not (out / CASCADE_FILE).exists():
        _train_ferns(faces, backgrounds, scaled(300_000), work, seed).save(out / CASCADE_FILE)
    cascade = FernCascade.load(out / CASCADE_FILE)

    def proposed(image: Image) -> Array:
        return candidates(cascade, image, _MINING_FACE)[1]

    def believed(image: Image) -> Array:
        windows = verified(verifier, *candidates(cascade, image, _MINING_FACE)[1:], _MINING_LOGIT)
        # A tracked box reaches the refiner whatever it now shows, so plain background belongs here too.
        side = min(image.shape) * rng.uniform(0.08, 0.5)
        return np.vstack([windows, [*(rng.random(2) * image.shape[::-1] - side / 2), side, side]])

    for file, make, propose, jitter, negatives, steps in (
        (VERIFIER_FILE, verifier_net, proposed, Jitter(0.05, 0.11, 14, 0.5), 700_000, 24_000),
        (REFINER_FILE, refiner_net, believed, Jitter(0.04, 0.09, 14, 0.5), 400_000, 26_000),
    ):
        if not (out / file).exists():
            torch.manual_seed(seed)
            net = make()
            mined = mine(propose, backgrounds, scaled(negatives), net.side, np.random.default_rng(seed))
            train_network(net, faces, mined, jitter, scaled(steps), work, out / file, seed)
        verifier = ConvNet(out / VERIFIER_FILE)


def _train_ferns(faces: FacePatches, backgrounds: Backgrounds, count: int, work: Path, seed: int) -> FernCascade:
    rng = np.random.default_rng(seed)
    held = rng.random(len(faces.images)) < VALIDATION_SHARE
    jitter = Jitter(0.022, 0.06, 12, 0.35)
    positives = faces.subset(~held).draw(count, WINDOW, jitter, rng)[0]
    held_positives = faces.subset(held).draw(count // 10, WINDOW, jitter, rng)[0]
    # A face lies in several windows, so far more faces get through than this share of windows suggests.
    targets = Targets(detection=0.986, false_positives=0.5, negatives=2 * count // 3, stages=11, seed=seed)
    checkpoint = Checkpoint(work / CASCADE_FILE, repr(targets))
    learner = FernLearner(FernCascade.load(checkpoint.cascade_file) if checkpoint.reports else None)
    checkpoint.resume_after(learner.stages)
    save = partial(checkpoint.save, learner.save)
    log.info(train_stages(learner, positives, held_positives, backgrounds, targets, checkpoint.reports, save))
    unseen = faces.subset(held).draw(count // 10, WINDOW, jitter, np.random.default_rng([seed, 1]))[0]
    return with_early_exits(learner.cascade, unseen)
