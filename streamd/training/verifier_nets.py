"""This module trains the two networks behind the fern cascade, each on what the stage before it lets through."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from tqdm import tqdm

from streamd.arrays import Array, Image
from streamd.faces.landmarks import MIRRORED_LANDMARKS
from streamd.faces.verifiers.convnet import WINDOW_PER_FACE, Outputs, cut_windows
from streamd.training.fitting import convolution, export, fit, mixed_precision
from streamd.training.mining import Backgrounds, is_background
from streamd.training.patches import FACE, FacePatches, Jitter, random_maps, render

_CONTEXT = 1.4
"""Mined windows are kept with a margin, so that they can be shifted and turned like the faces."""
_POSITIVES_A_STEP = 108
_NEGATIVES_A_STEP = 84
_REVIEW_AFTER = 0.06, 0.3, 0.65
"""After these shares of the steps, all the negatives are scored again."""
_RELABEL_AFTER = 0.5
"""After this share of the steps, the network's landmarks are better than YuNet's."""


@dataclass(frozen=True)
class Schedule:
    """A schedule says how one network is trained."""

    steps: int
    negatives: int
    """This many negatives are mined."""
    jitter: Jitter
    detail: float
    """This weights the landmarks and the pose in the loss. From 1 up, the network also relabels landmarks."""
    score_shift: float = 0
    """This is added to the trained network's logit, so that the detector's fixed thresholds suit it."""


class WindowNet(nn.Module):
    """This network takes raw grey levels.

    It normalises them by the middle of the window, which is all face, so that a dim face before a bright
    background keeps its contrast.
    """

    def __init__(self, side: int, features: nn.Sequential, hidden: int) -> None:
        super().__init__()
        self.side = side
        self.features = features
        flat = features(torch.zeros(2, 1, side, side))[0].numel()
        self.head = nn.Sequential(
            nn.Flatten(),
            nn.Linear(flat, hidden, bias=False),
            nn.BatchNorm1d(hidden),
            nn.ReLU(True),
            nn.Linear(hidden, Outputs.COUNT),
        )
        # Coordinates are small numbers; this lets them learn at the same pace as the logit.
        self.units: Tensor
        self.register_buffer("units", torch.tensor([2.0] + [0.15] * 14 + [0.4] * 3))

    def forward(self, windows: Tensor) -> Tensor:
        margin = self.side // 4
        middle = windows[:, :, margin:-margin, margin:-margin]
        mean = middle.mean((2, 3), keepdim=True)
        variance = (middle - mean).square().mean((2, 3), keepdim=True)
        normalised = ((windows - mean) * torch.rsqrt(variance + 9)).clamp(-4, 4)
        with mixed_precision() if self.training else nullcontext():
            hidden = self.head[:-1](self.features(normalised))
        return self.head[-1](hidden.float()) * self.units  # type: ignore[no-any-return]

    def shift_score(self, logits: float) -> None:
        bias = self.get_parameter(f"head.{len(self.head) - 1}.bias")
        bias.data[Outputs.LOGIT] += logits / self.units[Outputs.LOGIT]


def verifier_net() -> WindowNet:
    layers = (
        convolution(1, 16, 4, 2),
        convolution(16, 32, stride=2),
        convolution(32, 32, pad=0),
        convolution(32, 64, pad=0),
    )
    return WindowNet(24, nn.Sequential(*layers), 96)


def refiner_net() -> WindowNet:
    layers = (
        convolution(1, 16, 4, 2),
        convolution(16, 32, stride=2),
        convolution(32, 64, pad=0),
        convolution(64, 64, pad=0),
        convolution(64, 96, stride=2),
    )
    return WindowNet(40, nn.Sequential(*layers), 192)


def mine(
    propose: Callable[[Image], Array],
    backgrounds: Backgrounds,
    wanted: int,
    side: int,
    rng: np.random.Generator,
    quiet: bool = False,
) -> Array:
    """Return up to `wanted` patches around the square windows that `propose` wrongly gives."""
    found: list[Array] = []
    quota = max(20, wanted // len(backgrounds.pictures))
    with tqdm(desc="mining", total=wanted, mininterval=2, disable=quiet) as progress:
        for image, occupied in backgrounds.views(rng):
            windows = propose(image)
            windows = rng.permutation(windows[is_background(windows, occupied)])[:quota]
            windows += windows[:, 2:3] * (_CONTEXT - 1) * (-0.5, -0.5, 1, 1)
            found.extend(cut_windows(image, windows, 2 * round(side * _CONTEXT / 2)))
            progress.update(len(windows))
            if len(found) >= wanted:
                break
    return np.array(found)


def views_of_mined(patches: Array, side: int, hardship: float, rng: np.random.Generator, extremes: float = 0) -> Array:
    maps, _ = random_maps(len(patches), Jitter(shift=0.025, scale=0.05), rng.normal(0, 5, len(patches)), rng)
    return render(patches, patches.shape[1] / _CONTEXT, maps, side, hardship, rng, extremes)


def train_network(
    net: WindowNet, faces: FacePatches, negatives: Array, schedule: Schedule, work: Path, out: Path, seed: int
) -> None:
    """Negatives are drawn more often the more the network takes them for faces."""
    priority = np.ones(len(negatives), np.float32)
    reviews = [share * schedule.steps for share in _REVIEW_AFTER]
    cumulative = np.cumsum(priority, dtype=float)
    jitter = schedule.jitter
    must_relabel = schedule.detail >= 1

    def losses_at(step: int) -> dict[str, Tensor]:
        nonlocal faces, must_relabel
        if must_relabel and step >= _RELABEL_AFTER * schedule.steps:
            faces = _with_own_landmarks(net, faces)
            must_relabel = False
        if reviews and step >= reviews[0]:
            reviews[:] = [review for review in reviews if review > step]
            margin = (negatives.shape[1] - net.side) // 2
            priority[:] = _priority(_outputs(net, negatives[:, margin:-margin, margin:-margin])[:, Outputs.LOGIT])
        rng = np.random.default_rng([seed, step])
        if step % 100 == 0:
            np.cumsum(priority, dtype=float, out=cumulative)
        views, wanted, trust = faces.draw(_POSITIVES_A_STEP, net.side, jitter, rng)
        chosen = np.searchsorted(cumulative, rng.random(_NEGATIVES_A_STEP) * cumulative[-1])
        others = views_of_mined(negatives[chosen], net.side, jitter.hardship / 2, rng, jitter.extremes * 0.7)
        outputs = net(torch.from_numpy(np.vstack([views, others])[:, None]).float())

        logits = outputs[:, Outputs.LOGIT]
        is_face = (torch.arange(len(logits)) < len(views)).float()
        priority[chosen] = np.maximum(_priority(logits[len(views) :].detach()), priority[chosen] / 2)
        known = torch.from_numpy(np.isfinite(wanted))
        target = torch.from_numpy(np.nan_to_num(wanted))
        errors = functional.smooth_l1_loss(outputs[: len(views)], target, reduction="none", beta=0.01) * known
        weights = torch.from_numpy(trust).float() * schedule.detail
        return {
            "face": functional.binary_cross_entropy_with_logits(logits, is_face),
            "box": 2 * errors[:, Outputs.CENTRE].mean() + errors[:, Outputs.LOG_SIDES].mean(),
            "landmarks": 20 * (errors[:, Outputs.LANDMARKS] * weights[:, :1]).mean(),
            "pose": 3.3 * (errors[:, Outputs.POSE] * weights[:, 1:]).mean(),
        }

    fit(net, losses_at, schedule.steps, work / f"{out.stem}.pt", rate=3e-3, decay=0.04)
    net.shift_score(schedule.score_shift)
    export(net, (1, net.side, net.side), out)


def _priority(logits: Tensor) -> Array:
    """Return how often to draw each negative. It is capped, as some are faces that nobody labelled."""
    return (0.008 + logits.sigmoid().clamp(max=0.4)).numpy()


def _outputs(net: WindowNet, views: Array) -> Tensor:
    """Return what a network that is in training gives for (N, side, side) windows."""
    net.eval()
    with torch.no_grad():
        outputs = torch.cat([net(batch[:, None].float()) for batch in torch.from_numpy(views).split(128)])
    net.train()
    return outputs


def _with_own_landmarks(net: WindowNet, faces: FacePatches) -> FacePatches:
    """Replace YuNet's landmarks by the network's own for the undegraded face, averaged with its mirror image.

    These are closer to the authors' labels than YuNet's, and teach the network to find them in degraded windows.
    """
    landmarks = faces.landmarks.copy()
    trust = faces.trust.copy()
    chosen = np.flatnonzero((trust[:, 0] < 1) & np.isfinite(landmarks).all((1, 2)))
    centred = np.tile(np.eye(2, 3), (len(chosen), 1, 1))
    views = render(faces.images[chosen], FACE * WINDOW_PER_FACE, centred, net.side, 0, np.random.default_rng(0))
    outputs = _outputs(net, np.vstack([views, views[:, :, ::-1]]))
    plain, mirrored = outputs[:, Outputs.LANDMARKS].numpy().reshape(2, -1, 5, 2) * WINDOW_PER_FACE
    landmarks[chosen] = (plain + mirrored[:, MIRRORED_LANDMARKS] * (-1, 1)) / 2
    trust[chosen, 0] = 0.3
    return replace(faces, landmarks=landmarks, trust=trust)
