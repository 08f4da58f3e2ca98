"""Trains the `builtin` recognizer to give, for a degraded face, SFace's embedding of the clean one.

It also imitates two of the teacher's inner layers (Romero and others, FitNets).
"""

from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from streamd.arrays import Array, Image
from streamd.faces.alignment import SIDE
from streamd.training.degrade import degrade
from streamd.training.fitting import convolution, export, fit
from streamd.training.teacher_data import HINTS, TeacherData

EXAMPLES = 70_000
STEPS = 11_000
BATCH = 64
HINT_WEIGHT = 0.5
_HALF = SIDE // 2


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.branch = nn.Sequential(convolution(width, width), *list(convolution(width, width))[:2])
        nn.init.constant_(list(self.branch.parameters())[-2], 0.3)

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.branch(features))


class Student(nn.Module):
    """The network takes SFace's input (RGB, 0–255, 112×112) and works at half that size."""

    def __init__(self) -> None:
        super().__init__()
        self.early = nn.Sequential(convolution(3, 32, 4, 2), convolution(32, 64, stride=2), _Residual(64))
        self.late = nn.Sequential(convolution(64, 128, stride=2), _Residual(128), _Residual(128))
        self.head = nn.Sequential(nn.Flatten(), nn.Linear(128 * 7 * 7, 128, bias=False), nn.BatchNorm1d(128))
        self.hints = nn.ModuleList(
            nn.Conv2d(width, kept, 1) for width, (_, kept) in zip((64, 128), HINTS.values(), strict=True)
        )

    def layers(self, halved: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return the two inner layers and the embeddings, for faces that are already at half size."""
        centred = halved - halved[:, :, 16:52, 12:44].mean((2, 3), keepdim=True)
        variance = centred[:, :, 16:52, 12:44].square().mean((1, 2, 3), keepdim=True)
        early = self.early(centred * torch.rsqrt(variance + 9))
        late = self.late(early)
        return early, late, self.head(late)

    def forward(self, faces: Tensor) -> Tensor:
        return self.layers(functional.avg_pool2d(faces, 2))[2]


class _Whitened(nn.Module):
    """The student learns some directions better than others. Half whitening them separates strangers better."""

    def __init__(self, student: Student, faces: Array, seed: int) -> None:
        super().__init__()
        self.student = student
        self.whitening = nn.Linear(128, 128)
        rng = np.random.default_rng(seed)
        batch = torch.from_numpy(np.array([_augment(face, False, rng) for face in faces])).permute(0, 3, 1, 2)
        with torch.no_grad():
            vectors = functional.normalize(torch.cat([student.layers(part.float())[2] for part in batch.split(BATCH)]))
            variances, axes = torch.linalg.eigh(vectors.T.cov())
            self.whitening.weight[:] = (axes * (variances / variances.mean() + 0.1) ** -0.25).T
            self.whitening.bias[:] = -self.whitening.weight @ vectors.mean(0)

    def forward(self, faces: Tensor) -> Tensor:
        return self.whitening(functional.normalize(self.student(faces)))  # type: ignore[no-any-return]


def distil(data: TeacherData, steps: int, checkpoint: Path, out: Path, seed: int) -> None:
    """Train the student, resuming from `checkpoint` if it exists, and write it to `out` as ONNX."""
    torch.manual_seed(seed)
    student = Student()
    # SFace's embeddings share a small common part, which would make all strangers a little alike.
    centre = data.embeddings.mean(0)

    def losses_at(step: int) -> dict[str, Tensor]:
        rng = np.random.default_rng([seed, step])
        real = rng.random(BATCH) < 0.35
        chosen = rng.integers(np.where(real, data.real, len(data.faces)))
        unmirrored = BATCH * 5 // 8  # The rest are mirrored, and the hints do not apply to mirrored faces.
        batch = np.array([_augment(data.faces[row], index >= unmirrored, rng) for index, row in enumerate(chosen)])
        *layers, embeddings = student.layers(torch.from_numpy(batch).permute(0, 3, 1, 2).float())
        targets = torch.from_numpy(data.embeddings[chosen] - centre)
        hints = [
            functional.mse_loss(regressor(layer[:unmirrored]), torch.from_numpy(hint[chosen[:unmirrored]]).float())
            for regressor, layer, hint in zip(student.hints, layers, data.hints, strict=True)
        ]
        return {
            "embedding": 1 - functional.cosine_similarity(embeddings, targets).mean(),
            "hints": HINT_WEIGHT * torch.stack(hints).mean(),
        }

    fit(student, losses_at, steps, checkpoint, rate=4e-3, decay=0.08)
    export(_Whitened(student, data.faces[: data.real : 4], seed), (3, SIDE, SIDE), out)


def _augment(face: Image, mirrored: bool, rng: np.random.Generator) -> Array:
    """Return a face as (56, 56, 3) RGB, a little misaligned and as a worse camera would show it."""
    matrix = cv2.getRotationMatrix2D((_HALF - 0.5, 70), rng.normal(0, 2.5), np.exp(rng.normal(0, 0.035)))
    matrix[:, 2] = matrix[:, 2] + rng.normal(0, 1.5, 2)
    image = cv2.warpAffine(face, matrix, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)
    image = cv2.resize(image, (_HALF, _HALF), interpolation=cv2.INTER_AREA)
    if rng.random() < 0.7:
        image = degrade(image, rng, blur=1.3, noise=6)
    if rng.random() < 0.12:
        image = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    return image[:, ::-1, ::-1] if mirrored else image[..., ::-1]
