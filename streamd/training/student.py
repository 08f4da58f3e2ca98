"""The network of the `builtin` recognizer, and its export with 8-bit weights and activations."""

import logging
from pathlib import Path

import torch
from onnxruntime import quantization
from torch import Tensor, nn
from torch.nn import functional

from streamd.faces.alignment import SIDE
from streamd.faces.recognizers.sface_kernels import DIMENSIONS
from streamd.training.fitting import as_onnx, convolution
from streamd.training.teacher_data import HINTS
from streamd.training.window_quantising import SampleBatches

_EARLY_WIDTH = 64
_EARLY_BLOCKS = 3
_LATE_WIDTH = 160
_LATE_BLOCKS = 4
_WHITENING_POWER = 0.125
"""Full whitening would be 0.5. It magnifies what a camera adds to all its faces."""
_RANGE_BATCHES = 8


class _Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.branch = nn.Sequential(convolution(width, width), *list(convolution(width, width))[:2])
        nn.init.constant_(list(self.branch.parameters())[-2], 0.3)

    def forward(self, features: Tensor) -> Tensor:
        return functional.relu(features + self.branch(features))


class Student(nn.Module):
    """The network takes SFace's input (RGB, 0–255, 112×112), and works on 96×96 pixels of it at half the size."""

    def __init__(self) -> None:
        super().__init__()
        self.early = nn.Sequential(
            convolution(3, 32, 4, 2),
            convolution(32, _EARLY_WIDTH, stride=2),
            *(_Residual(_EARLY_WIDTH) for _ in range(_EARLY_BLOCKS)),
        )
        self.late = nn.Sequential(
            convolution(_EARLY_WIDTH, _LATE_WIDTH, stride=2), *(_Residual(_LATE_WIDTH) for _ in range(_LATE_BLOCKS))
        )
        self.head = nn.Sequential(
            nn.Flatten(), nn.Linear(_LATE_WIDTH * 6 * 6, DIMENSIONS, bias=False), nn.BatchNorm1d(DIMENSIONS)
        )
        self.hints = nn.ModuleList(
            nn.Conv2d(width, hint.components, 1) for width, hint in zip((_EARLY_WIDTH, _LATE_WIDTH), HINTS, strict=True)
        )
        """These predict the teacher's inner layers, in training only."""

    def layers(self, halved: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return the two inner layers and the embeddings, for faces that are already at half size."""
        pixels = halved[:, :, 8:, 4:-4]  # The top and the sides show mostly hair and background.
        centred = pixels - pixels[:, :, 8:44, 8:40].mean((2, 3), keepdim=True)
        variance = centred[:, :, 8:44, 8:40].square().mean((1, 2, 3), keepdim=True)
        # A bright background must not use up the range of the 8-bit input.
        early = self.early((centred * torch.rsqrt(variance.clamp(min=9))).clamp(-5, 5))
        late = self.late(early)
        return early, late, self.head(late)

    def predicted_hints(self, early: Tensor, late: Tensor) -> tuple[Tensor, Tensor]:
        """Return a prediction for the cells of each of `HINTS`."""
        return self.hints[0](early)[:, :, :-1, 1:], self.hints[1](late)

    def forward(self, faces: Tensor) -> Tensor:
        return self.layers(functional.avg_pool2d(faces, 2))[2]


class _Whitened(nn.Module):
    """The student learns some directions better than others. Whitening them a little separates strangers better."""

    def __init__(self, student: Student, samples: list[Tensor]) -> None:
        super().__init__()
        self.student = student
        with torch.no_grad():
            vectors = functional.normalize(torch.cat([student(batch) for batch in samples]))
        variances, axes = torch.linalg.eigh(vectors.T.cov())
        self.mean = nn.Parameter(vectors.mean(0))
        self.whitening = nn.Parameter(axes * (variances / variances.mean() + 0.1) ** -_WHITENING_POWER)

    def forward(self, faces: Tensor) -> Tensor:
        return (functional.normalize(self.student(faces)) - self.mean) @ self.whitening


def export_quantised(student: Student, samples: list[Tensor], path: Path) -> None:
    """Write the student as ONNX. The batches of `samples` set the whitening and the layers' ranges."""
    flatten, linear, norm = student.head
    student.head = nn.Sequential(flatten, nn.utils.fuse_linear_bn_eval(linear, norm))  # type: ignore[type-var, arg-type]
    logging.disable(logging.WARNING)  # The quantiser advises steps that the export has already taken.
    try:
        quantization.quantize_static(
            as_onnx(_Whitened(student, samples), (3, SIDE, SIDE)),
            path,
            SampleBatches(batch.numpy() for batch in samples[:_RANGE_BATCHES]),
            op_types_to_quantize=["Conv", "Add", "Relu", "Flatten", "Gemm"],
            activation_type=quantization.QuantType.QUInt8,
            per_channel=True,
            reduce_range=True,  # Without VNNI, two products of a byte and a weight must fit in 16 bits.
        )
    finally:
        logging.disable(logging.NOTSET)
