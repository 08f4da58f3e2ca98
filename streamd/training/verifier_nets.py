"""This module trains a network behind the ferns, on faces and on what the stages before it let through.

All cores make new windows while the network learns, on a GPU if there is one.
"""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, TypeVar

import cv2
import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.utils.data import DataLoader, Dataset

from streamd.arrays import Array
from streamd.faces.landmarks import MIRRORED_LANDMARKS
from streamd.faces.verifiers.convnet import WINDOW_PER_FACE, Outputs
from streamd.training.fitting import best_device, fit
from streamd.training.negatives import views_of_mined
from streamd.training.parallel import usable_cores
from streamd.training.patches import FACE, FacePatches, Jitter, changed, render
from streamd.training.window_nets import WindowNet

Patches = TypeVar("Patches", Array, Tensor)

_STEPS_A_BLOCK = 8
"""A worker makes the new windows of this many steps at a time."""
_REMEMBERED_STEPS = 2000
_REVIEW_AFTER = 0.06, 0.2, 0.35, 0.65
"""After these shares of the steps, all the negatives are scored again."""
_RELABEL_AFTER = 0.35
"""After this share of the steps, the network's landmarks are better than YuNet's."""
_HIGHEST_PRIORITY = 0.4
"""The priority is capped, as some negatives are faces that nobody labelled."""
_SAMPLES = 2000


@dataclass(frozen=True)
class Schedule:
    """A schedule says how one network is trained."""

    steps: int
    new_windows: int
    """Each step has this many new faces, and as many new negatives."""
    repeats: int
    """Making windows costs more than learning from them, so a step also takes those of this many earlier steps."""
    jitter: Jitter
    detail: float
    """This weights the landmarks and the pose in the loss. From 1 up, the network also relabels landmarks."""
    lowest_priority: float
    """A negative is drawn in proportion to its score plus this."""

    def scaled(self, effort: float) -> "Schedule":
        share = effort ** (1 / 3)
        return replace(
            self,
            steps=max(round(self.steps * effort / share), 1),
            new_windows=max(round(self.new_windows * share), 8),
            repeats=round(self.repeats * min(share, 1)),
        )


class _Batch(NamedTuple):
    windows: Tensor
    wanted: Tensor
    """These are the outputs. In the logit's place is 1 for a face and 0 for a negative."""
    weights: Tensor
    """These weight the error of each output but the logit."""


class _Blocks(Dataset[_Batch]):
    """Item `n` holds the new windows of `_STEPS_A_BLOCK` steps from step `n` on, in random order."""

    def __init__(
        self, faces: FacePatches, negatives: Array, priority: Array, side: int, schedule: Schedule, seed: int
    ) -> None:
        self._faces = faces
        self._negatives = negatives
        self._cumulative = np.cumsum(priority, dtype=float)
        self._side = side
        self._schedule = schedule
        self._seed = seed

    def __getitem__(self, step: int) -> _Batch:
        rng = np.random.default_rng([self._seed, step])
        count = _STEPS_A_BLOCK * self._schedule.new_windows
        views, wanted, trust = self._faces.draw(count, self._side, self._schedule.jitter, rng)
        wanted[:, Outputs.LOGIT] = 1
        weights = np.zeros_like(wanted)
        weights[:, Outputs.CENTRE] = 2
        weights[:, Outputs.LOG_SIDES] = 1
        weights[:, Outputs.LANDMARKS] = 4 * self._schedule.detail * trust[:, :1]
        weights[:, Outputs.POSE] = 2.2 * self._schedule.detail * trust[:, 1:]
        weights *= np.isfinite(wanted)
        nothing = np.zeros_like(wanted)
        columns = (views, self._negative_views(count, rng)), (np.nan_to_num(wanted), nothing), (weights, nothing)
        order = rng.permutation(2 * count)
        return _Batch(*(torch.from_numpy(np.concatenate(column)[order]) for column in columns))

    def _negative_views(self, count: int, rng: np.random.Generator) -> Array:
        """Half are not resampled. If all were, blur would tell them from faces."""
        jitter = self._schedule.jitter
        chosen = np.searchsorted(self._cumulative, rng.random(count) * self._cumulative[-1])
        moved, still = np.array_split(self._negatives[chosen], 2)
        hardship = jitter.hardship / 2
        extremes = jitter.extremes * 0.7
        still = changed(_middles(still, self._side).copy(), hardship, rng, extremes)
        return np.vstack([views_of_mined(moved, self._side, hardship, rng, extremes), still])


def train_network(
    net: WindowNet, faces: FacePatches, negatives: Array, schedule: Schedule, checkpoint: Path, seed: int
) -> Array:
    """Train `net` and leave it on the CPU. Return sample windows, half of them faces."""
    cv2.setNumThreads(0)  # OpenCV's threads would not survive the fork of the workers.
    net.to(best_device())
    rng = np.random.default_rng(seed)
    earlier: deque[_Batch] = deque(maxlen=_REMEMBERED_STEPS)
    batches = None

    def losses_at(step: int) -> dict[str, Tensor]:
        nonlocal batches
        batches = batches or _new_batches(net, faces, negatives, schedule, step, seed)
        earlier.append(next(batches))
        repeated = [earlier[index] for index in rng.integers(len(earlier), size=schedule.repeats)]
        windows, wanted, weights = map(torch.cat, zip(earlier[-1], *repeated, strict=True))
        outputs = net(windows[:, None].float())
        errors = functional.smooth_l1_loss(outputs, wanted, reduction="none", beta=0.01)
        return {
            "face": functional.binary_cross_entropy_with_logits(outputs[:, Outputs.LOGIT], wanted[:, Outputs.LOGIT]),
            "shape": (errors * weights).sum() / len(windows),
        }

    fit(net, losses_at, schedule.steps, checkpoint, rate=3e-3, decay=0.04)
    net.cpu()
    others = _middles(negatives[rng.integers(len(negatives), size=_SAMPLES // 2)], net.side)
    return rng.permutation(np.vstack([faces.draw(_SAMPLES // 2, net.side, schedule.jitter, rng)[0], others]))


def _new_batches(
    net: WindowNet, faces: FacePatches, negatives: Array, schedule: Schedule, first_step: int, seed: int
) -> Iterator[_Batch]:
    """Yield each step's new windows. Negatives are drawn more often the more the network takes them for faces."""
    priority = np.zeros(len(negatives), np.float32)
    middles = _middles(torch.from_numpy(negatives).to(best_device()), net.side)
    must_relabel = schedule.detail >= 1
    step = first_step
    for share in (*_REVIEW_AFTER, 1):
        end = math.ceil(share * schedule.steps)
        if step >= end:
            continue
        if step:
            scores = _outputs(net, middles)[:, Outputs.LOGIT].sigmoid()
            priority = np.maximum(scores.clamp(max=_HIGHEST_PRIORITY).numpy(), priority / 2)
        if must_relabel and step >= _RELABEL_AFTER * schedule.steps:
            faces = _with_own_landmarks(net, faces)
            must_relabel = False
        blocks = _Blocks(faces, negatives, priority + schedule.lowest_priority, net.side, schedule, seed)
        starts = range(step, end, _STEPS_A_BLOCK)
        for block in DataLoader(blocks, batch_size=None, sampler=starts, num_workers=usable_cores() - 1):
            columns = (column.to(best_device()).chunk(_STEPS_A_BLOCK) for column in block)
            yield from map(_Batch._make, zip(*columns, strict=True))
            step += _STEPS_A_BLOCK


def _middles(patches: Patches, side: int) -> Patches:
    margin = (patches.shape[1] - side) // 2
    return patches[:, margin:-margin, margin:-margin]


def _outputs(net: WindowNet, views: Tensor) -> Tensor:
    """Return what a network that is in training gives for (N, side, side) windows."""
    net.eval()
    with torch.no_grad():
        outputs = torch.cat([net(batch.to(best_device())[:, None].float()) for batch in views.split(4096)])
    net.train()
    return outputs.cpu()


def _with_own_landmarks(net: WindowNet, faces: FacePatches) -> FacePatches:
    """Replace YuNet's landmarks by the network's own for the undegraded face, averaged with its mirror image.

    These are closer to the authors' labels than YuNet's, and teach the network to find them in degraded windows.
    """
    landmarks = faces.landmarks.copy()
    trust = faces.trust.copy()
    chosen = np.flatnonzero((trust[:, 0] < 1) & np.isfinite(landmarks).all((1, 2)))
    centred = np.tile(np.eye(2, 3), (len(chosen), 1, 1))
    views = render(faces.images[chosen], FACE * WINDOW_PER_FACE, centred, net.side, 0, np.random.default_rng(0))
    outputs = _outputs(net, torch.from_numpy(np.vstack([views, views[:, :, ::-1]])))
    plain, mirrored = outputs[:, Outputs.LANDMARKS].numpy().reshape(2, -1, 5, 2) * WINDOW_PER_FACE
    landmarks[chosen] = (plain + mirrored[:, MIRRORED_LANDMARKS] * (-1, 1)) / 2
    trust[chosen, 0] = 0.3
    return replace(faces, landmarks=landmarks, trust=trust)
