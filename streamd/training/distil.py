"""Trains the `builtin` recognizer to give, for a degraded face, SFace's embedding of the clean one.

It also imitates two of the teacher's inner layers (Romero and others, FitNets).
"""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from streamd.arrays import Array
from streamd.faces.alignment import SIDE
from streamd.faces.cohort import unit
from streamd.training.face_augmentation import augmented, sometimes_covered
from streamd.training.fitting import fit, mixed_precision
from streamd.training.student import Student, export_quantised
from streamd.training.teacher_data import TeacherData

STEPS = 12_000
_BATCH = 128
_MIRRORED = 40
"""This many faces of a batch are mirrored. The teacher's inner layers do not apply to them."""
_REAL_SHARE = 0.3
_COVERED_FROM = 0.5
"""Masks and sunglasses are drawn on faces after this share of the steps."""
_HINT_WEIGHT = 0.5
"""It falls to zero by the last step."""
_RATE = 4e-3
_DECAY = 0.08
_EXPORT_BATCHES = 32


def distil(data: TeacherData, steps: int, checkpoint: Path, out: Path, seed: int) -> None:
    """Train the student, resuming from `checkpoint` if it exists, and write it to `out` as ONNX."""
    torch.manual_seed(seed)
    student = Student()
    # SFace's embeddings share a small common part, which would make all strangers a little alike.
    centre = data.embeddings[data.real].mean(0)

    def losses_at(step: int) -> dict[str, Tensor]:
        rng = np.random.default_rng([seed, step])
        is_real = rng.random(_BATCH) < _REAL_SHARE
        rows = np.where(is_real, rng.choice(data.real, _BATCH), rng.choice(data.blends, _BATCH))
        faces = data.faces[rows]
        if step >= _COVERED_FROM * steps:
            faces = np.array([sometimes_covered(face, rng) for face in faces])
        with mixed_precision():
            early, late, embeddings = student.layers(_views(faces, rng))
            predictions = student.predicted_hints(early[_MIRRORED:], late[_MIRRORED:])
        targets = torch.from_numpy(unit(data.embeddings[rows] - centre))
        hints = [
            functional.mse_loss(predicted.permute(0, 2, 3, 1).float(), torch.from_numpy(hint[rows[_MIRRORED:]]).float())
            for predicted, hint in zip(predictions, data.hints, strict=True)
        ]
        return {
            "embedding": 1 - functional.cosine_similarity(embeddings.float(), targets).mean(),
            "hints": _HINT_WEIGHT * (1 - step / steps) * torch.stack(hints).mean(),
        }

    fit(student, losses_at, steps, checkpoint, _RATE, _DECAY)
    rng = np.random.default_rng(seed)
    batches = rng.choice(data.real, (min(_EXPORT_BATCHES, steps), _BATCH))
    export_quantised(student, [functional.interpolate(_views(data.faces[rows], rng), SIDE) for rows in batches], out)


def _views(faces: Array, rng: np.random.Generator) -> Tensor:
    """Return a batch of BGR faces as the student takes them, each augmented."""
    views = np.array([augmented(face, rng) for face in faces])
    views[:_MIRRORED] = views[:_MIRRORED, :, ::-1]
    return torch.from_numpy(views).flip(3).permute(0, 3, 1, 2).float()
