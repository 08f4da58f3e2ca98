"""These are the default detector's three networks, in PyTorch: the screen, the verifier and the refiner."""

from contextlib import nullcontext

import torch
from torch import Tensor, nn

from streamd.cascade.fern_kernels import WINDOW
from streamd.cascade.network_kernels import INPUT_UNIT, INPUT_ZERO, NOISE_VARIANCE
from streamd.faces.verifiers.convnet import Outputs
from streamd.training.fitting import convolution, mixed_precision

REFINER_SIDE = 40
_MOST_DEVIATIONS = INPUT_ZERO / INPUT_UNIT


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

    def normalised(self, windows: Tensor) -> Tensor:
        margin = self.side // 4
        middle = windows[:, :, margin:-margin, margin:-margin]
        mean = middle.mean((2, 3), keepdim=True)
        variance = (middle - mean).square().mean((2, 3), keepdim=True)
        return ((windows - mean) * torch.rsqrt(variance + NOISE_VARIANCE)).clamp(-_MOST_DEVIATIONS, _MOST_DEVIATIONS)

    def forward(self, windows: Tensor) -> Tensor:
        normalised = self.normalised(windows)
        with mixed_precision(windows.device.type) if self.training else nullcontext():
            hidden = self.head[:-1](self.features(normalised))
        return self.head[-1](hidden.float()) * self.units  # type: ignore[no-any-return]

    def shift_score(self, logits: float) -> None:
        bias = self.get_parameter(f"head.{len(self.head) - 1}.bias")
        bias.data[Outputs.LOGIT] += logits / self.units[Outputs.LOGIT]


def screen_net() -> WindowNet:
    layers = convolution(1, 32, 4, 4, pad=0), convolution(32, 32, 2, 2, pad=0)
    return WindowNet(WINDOW, nn.Sequential(*layers), 48)


def verifier_net() -> WindowNet:
    layers = (
        convolution(1, 32, 4, 2, pad=0),
        convolution(32, 48, stride=2, pad=0),
        convolution(48, 64, pad=0),
    )
    return WindowNet(WINDOW, nn.Sequential(*layers), 128)


def refiner_net() -> WindowNet:
    layers = (
        convolution(1, 32, 4, 2),
        convolution(32, 64, stride=2),
        convolution(64, 64, pad=0),
        convolution(64, 128, pad=0),
        convolution(128, 128, stride=2),
    )
    return WindowNet(REFINER_SIDE, nn.Sequential(*layers), 256)
