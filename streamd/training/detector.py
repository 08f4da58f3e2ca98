"""This module trains the default detector: first the fern cascade, then the verifier, then the refiner."""

import logging
from collections.abc import Callable
from dataclasses import replace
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
from streamd.training.detector_corpus import CLUTTER, COVERED
from streamd.training.fern_learner import FernLearner, with_early_exits
from streamd.training.mining import Backgrounds
from streamd.training.patches import FacePatches, Jitter
from streamd.training.verifier_nets import Schedule, WindowNet, mine, refiner_net, train_network, verifier_net

log = logging.getLogger(__name__)

_MINING_FACE = 18
_MINING_LOGIT = -4.0
"""This is looser than in use, so that the refiner also sees what the verifier only just rejects."""
_LENIENCY = 8
_SHORTEST_LEVEL = 12
"""`FernCascade` explains these two. They were chosen on the validation pictures."""
_HARD_SHARE = 0.33
"""The hard copies are drawn this often, compared with their originals."""
_VERIFIER = Schedule(
    steps=16_000,
    negatives=600_000,
    jitter=Jitter(shift=0.05, scale=0.11, roll=11, hardship=0.45, extremes=0.1),
    detail=0.15,
)
_REFINER = Schedule(
    steps=34_000,
    negatives=220_000,
    jitter=Jitter(shift=0.04, scale=0.09, roll=11, hardship=0.45, extremes=0.1),
    detail=1,
    score_shift=1.0,
)


def train_detector(corpus: list[Picture], out: Path, work: Path, effort: float, seed: int) -> None:
    """Write the three stages to `out`, skipping those already there. `effort` scales samples and steps."""

    def scaled(count: int) -> int:
        return max(round(count * effort), 1)

    pictures = [picture for picture in corpus if not is_validation_scene(picture)]
    rng = np.random.default_rng(seed)

    def cached(name: str, make: Callable[[], list[Array]]) -> list[Array]:
        return _cached_arrays(work / f"{name}-{effort:g}-{seed}.npz", make)

    faces = FacePatches(*cached("faces", lambda: _face_patches(pictures, scaled(40_000), seed).columns()))
    # Portraits add parts of large faces, which scenes have too few of.
    scenes = [
        picture
        for index, picture in enumerate(pictures)
        if picture.source in SCENES or (picture.source not in CLUTTER and index % 40 == 0)
    ]
    clutter = [picture for picture in pictures if picture.source in CLUTTER]
    # The cascade is there for speed on ordinary scenes. Things that look like faces are left to the networks.
    backgrounds = Backgrounds(scenes + clutter, passes=5)

    if not (out / CASCADE_FILE).exists():
        _train_ferns(faces, Backgrounds(scenes, passes=32), scaled(300_000), work, seed).save(out / CASCADE_FILE)
    cascade = FernCascade.load(out / CASCADE_FILE).as_trained()

    def proposed(image: Image) -> Array:
        return candidates(cascade, image, _MINING_FACE)[1]

    def verified_windows(image: Image) -> Array:
        windows = verified(verifier, *candidates(cascade, image, _MINING_FACE)[1:], _MINING_LOGIT)
        # A tracked box reaches the refiner whatever it now shows, so plain background belongs here too.
        if rng.random() < 0.7:
            return windows
        side = min(image.shape) * rng.uniform(0.08, 0.5)
        return np.vstack([windows, [*(rng.random(2) * image.shape[::-1] - side / 2), side, side]])

    def train(file: str, make: Callable[[], WindowNet], propose: Callable[[Image], Array], schedule: Schedule) -> None:
        if (out / file).exists():
            return
        torch.manual_seed(seed)
        net = make()
        (mined,) = cached(
            f"{Path(file).stem}-negatives",
            lambda: [mine(propose, backgrounds, scaled(schedule.negatives), net.side, np.random.default_rng(seed))],
        )
        train_network(net, faces, mined, replace(schedule, steps=scaled(schedule.steps)), work, out / file, seed)

    train(VERIFIER_FILE, verifier_net, proposed, _VERIFIER)
    verifier = ConvNet(out / VERIFIER_FILE)
    train(REFINER_FILE, refiner_net, verified_windows, _REFINER)


def _cached_arrays(path: Path, make: Callable[[], list[Array]]) -> list[Array]:
    """Make the arrays once and save them, so that a resumed run need not make them again."""
    if not path.exists():
        unfinished = path.with_suffix(".partial.npz")
        np.savez(unfinished, *make())
        unfinished.replace(path)
    with np.load(path) as file:
        return list(file.values())


def _face_patches(pictures: list[Picture], hard_copies: int, seed: int) -> FacePatches:
    """Return the faces, and hard copies of those that wear no mask or sunglasses already."""
    rng = np.random.default_rng(seed)
    plain = FacePatches.cut([picture for picture in pictures if picture.source not in COVERED], rng)
    parts = [plain, plain.hard_copies(hard_copies, _HARD_SHARE, rng)]
    if any(picture.source in COVERED and picture.faces for picture in pictures):
        parts.append(
            FacePatches.cut([picture for picture in pictures if picture.source in COVERED or not picture.faces], rng)
        )
    return FacePatches.joined(parts)


def _train_ferns(faces: FacePatches, backgrounds: Backgrounds, count: int, work: Path, seed: int) -> FernCascade:
    rng = np.random.default_rng(seed)
    held = rng.random(len(faces.images)) < VALIDATION_SHARE
    jitter = Jitter(shift=0.022, scale=0.06, roll=8, hardship=0.18, extremes=0.11)
    positives = faces.subset(~held).draw(count, WINDOW, jitter, rng)[0]
    held_positives = faces.subset(held).draw(count // 10, WINDOW, jitter, rng)[0]
    # A face lies in several windows, so far more faces get through than this share of windows suggests.
    targets = Targets(
        detection=0.98, false_positives=0.5, negatives=2 * count // 3, stages=11, longest_stage=130, seed=seed
    )
    checkpoint = Checkpoint(work / CASCADE_FILE, repr(targets))
    learner = FernLearner(FernCascade.load(checkpoint.cascade_file) if checkpoint.reports else None)
    checkpoint.resume_after(learner.stages)
    save = partial(checkpoint.save, learner.save)
    log.info(train_stages(learner, positives, held_positives, backgrounds, targets, checkpoint.reports, save))
    unseen = faces.subset(held).draw(count // 10, WINDOW, jitter, np.random.default_rng([seed, 1]))[0]
    cascade = with_early_exits(learner.cascade, unseen)
    return replace(cascade, gate=len(cascade.stage_ends) - 1, leniency=_LENIENCY, shortest_level=_SHORTEST_LEVEL)
