"""This module trains the default detector: the ferns, the screen behind them, the verifier and the refiner."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import torch

from streamd.arrays import Array, Image
from streamd.cascade.archive import write_arrays
from streamd.cascade.fern_kernels import WINDOW
from streamd.cascade.ferns import FernCascade
from streamd.cascade.network import IntegerNetwork
from streamd.faces.detectors.funnel import CASCADE_FILE, FLOAT_VERIFIER_FILE, VERIFIER_FILE, candidates, verified
from streamd.faces.landmarks import REFINER_FILE
from streamd.faces.verifiers.convnet import IntegerVerifier
from streamd.training.boosting import VALIDATION_SHARE, Targets, train_stages
from streamd.training.checkpoint import Checkpoint
from streamd.training.corpus import SCENES, Picture, is_validation_scene
from streamd.training.detector_corpus import CLUTTER, COVERED
from streamd.training.fern_learner import FernLearner, with_early_exits
from streamd.training.fitting import export
from streamd.training.mining import Backgrounds
from streamd.training.negatives import mine_in_parallel, plain_ground
from streamd.training.patches import FacePatches, Jitter
from streamd.training.verifier_nets import Schedule, train_network
from streamd.training.window_nets import REFINER_SIDE, WindowNet, refiner_net, screen_net, verifier_net
from streamd.training.window_quantising import export_quantised, integer_screen, integer_verifier

log = logging.getLogger(__name__)

_FERNS_FILE = "finished-ferns.npz"
_MINING_FACE = 20
_MINING_SCREEN_LOGIT = -2.5
_MINING_LOGIT = -3.5
"""These are looser than in use, so that a network also sees what the stages before it only just reject."""
_LENIENCY = 8
_SHORTEST_LEVEL = 12
_SCREEN_LOGIT = -1.0
"""`FernCascade` explains these three. They were chosen on the validation pictures, as were the next two."""
_STRICTNESS = 15
"""The last fern stage's threshold is raised by this once the screen is trained, and the earlier ones' by less."""
_SCORE_SHIFT = 2.5
"""This is added to the refiner's logit, so that the detector's fixed thresholds suit it."""
_HARD_SHARE = 0.42
"""The hard copies are drawn this often, compared with their originals."""
_SCREEN = Schedule(
    steps=10_000,
    new_windows=256,
    repeats=15,
    jitter=Jitter(shift=0.045, scale=0.11, roll=10, hardship=0.3, extremes=0.1),
    detail=0,
    lowest_priority=0.15,
)
_VERIFIER = Schedule(
    steps=14_000,
    new_windows=256,
    repeats=9,
    jitter=Jitter(shift=0.04, scale=0.1, roll=11, hardship=0.4, extremes=0.11),
    detail=0.15,
    lowest_priority=0.04,
)
_REFINER = Schedule(
    steps=19_000,
    new_windows=256,
    repeats=3,
    jitter=Jitter(shift=0.04, scale=0.09, roll=11, hardship=0.4, extremes=0.11),
    detail=1,
    lowest_priority=0.004,
)


def train_detector(corpus: list[Picture], out: Path, work: Path, effort: float, seed: int) -> None:
    """Write the detector's files to `out`, skipping those already there. `effort` scales samples and steps."""

    def scaled(count: int) -> int:
        return max(round(count * effort), 1)

    pictures = [picture for picture in corpus if not is_validation_scene(picture)]
    cache = work / f"faces-{effort:g}-{seed}.npz"
    faces = FacePatches(*_cached_arrays(cache, lambda: _face_patches(pictures, scaled(60_000), seed).columns()))
    # Portraits add parts of large faces, which scenes have too few of.
    scenes = [
        picture
        for index, picture in enumerate(pictures)
        if picture.source in SCENES or (picture.source not in CLUTTER and index % 60 == 0)
    ]
    photos = scenes + [picture for picture in pictures if picture.source == "photos"]
    drawings = [picture for picture in pictures if picture.source == "drawings"]

    def mined(propose: Callable[[Image], Array], sources: list[Picture], passes: int, side: int) -> list[Array]:
        rng = np.random.default_rng(seed)
        backgrounds = Backgrounds(sources[:: max(round(0.1 / effort), 1)], scaled(passes))
        return mine_in_parallel(propose, backgrounds, 150, side, rng)

    def train(net: WindowNet, name: str, negatives: list[Array], schedule: Schedule) -> Array:
        return train_network(net, faces, np.concatenate(negatives), schedule.scaled(effort), work / f"{name}.pt", seed)

    torch.manual_seed(seed)
    screen, verifier, refiner = screen_net(), verifier_net(), refiner_net()
    if not (out / CASCADE_FILE).exists():
        if not (work / _FERNS_FILE).exists():
            _train_ferns(faces, Backgrounds(scenes, passes=32), scaled(300_000), work, seed).save(work / _FERNS_FILE)
        ferns = FernCascade.load(work / _FERNS_FILE)
        negatives = mined(lambda image: ferns.windows(image)[0].boxes[:, [0, 1, 2, 2]], scenes + photos, 2, WINDOW)
        samples = train(screen, "screen", negatives, _SCREEN)
        _with_screen(ferns, integer_screen(screen, samples)).save(out / CASCADE_FILE)
    cascade = replace(FernCascade.load(out / CASCADE_FILE), screen_logit=_MINING_SCREEN_LOGIT)

    if not (out / VERIFIER_FILE).exists():
        negatives = mined(lambda image: candidates(cascade, image, _MINING_FACE)[1], scenes + photos, 4, WINDOW)
        samples = train(verifier, "verifier", negatives, _VERIFIER)
        export(verifier, (1, WINDOW, WINDOW), out / FLOAT_VERIFIER_FILE)
        write_arrays(out / VERIFIER_FILE, integer_verifier(verifier, samples).arrays())

    if not (out / REFINER_FILE).exists():
        propose = partial(_refiner_windows, cascade, IntegerVerifier(out / VERIFIER_FILE))
        # Drawn faces are so like real ones that only the largest network should learn the difference.
        negatives = mined(propose, scenes + photos, 7, REFINER_SIDE) + mined(propose, drawings, 4, REFINER_SIDE)
        negatives.append(plain_ground(scaled(20_000), negatives[0].shape[1], np.random.default_rng(seed)))
        samples = train(refiner, "refiner", negatives, _REFINER)
        refiner.shift_score(_SCORE_SHIFT)
        export_quantised(refiner, samples, out / REFINER_FILE)


def _with_screen(ferns: FernCascade, screen: IntegerNetwork) -> FernCascade:
    raised = ferns.thresholds + np.round(_STRICTNESS * np.sqrt(ferns.stage_ends / ferns.stage_ends[-1]))
    return replace(ferns, thresholds=raised.astype(np.int16), screen=screen, screen_logit=_SCREEN_LOGIT)


def _refiner_windows(cascade: FernCascade, verifier: IntegerVerifier, image: Image) -> Array:
    """Return the verified windows and two random ones, as a tracked box reaches the refiner whatever it now shows."""
    rng = np.random.default_rng(int(image.sum()))
    sides = min(image.shape) * rng.uniform(0.08, 0.9, (2, 1))
    anywhere = np.hstack([rng.random((2, 2)) * image.shape[::-1] - sides / 2, sides, sides])
    likely, _ = verified(verifier, *candidates(cascade, image, _MINING_FACE)[1:], _MINING_LOGIT)
    return np.vstack([likely, anywhere])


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
    jitter = Jitter(shift=0.022, scale=0.06, roll=8, hardship=0.18, extremes=0.09)
    positives = faces.subset(~held).draw(count, WINDOW, jitter, rng)[0]
    held_positives = faces.subset(held).draw(count // 10, WINDOW, jitter, rng)[0]
    # A face lies in several windows, so far more faces get through than this share of windows suggests.
    targets = Targets(
        detection=0.974, false_positives=0.5, negatives=2 * count // 3, stages=8, longest_stage=40, seed=seed
    )
    checkpoint = Checkpoint(work / CASCADE_FILE, repr(targets))
    learner = FernLearner(FernCascade.load(checkpoint.cascade_file) if checkpoint.reports else None)
    checkpoint.resume_after(learner.stages)
    save = partial(checkpoint.save, learner.save)
    log.info(train_stages(learner, positives, held_positives, backgrounds, targets, checkpoint.reports, save))
    unseen = faces.subset(held).draw(count // 10, WINDOW, jitter, np.random.default_rng([seed, 1]))[0]
    cascade = with_early_exits(learner.cascade, unseen)
    return replace(cascade, gate=len(cascade.stage_ends) - 1, leniency=_LENIENCY, shortest_level=_SHORTEST_LEVEL)
