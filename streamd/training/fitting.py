"""All network trainers share this PyTorch code: the training loop, checkpoints and ONNX export."""

import io
import warnings
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from tqdm import trange

_CHECKPOINT_EVERY = 200
_REPORT_EVERY = 20
"""Reading a loss makes the processor wait for the GPU, so it is not done at every step."""


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def mixed_precision(device_type: str = "cpu") -> torch.autocast:
    """Return a context that computes in bfloat16 on devices that have instructions for it."""
    if device_type == "cuda":
        return torch.autocast("cuda", torch.bfloat16, enabled=torch.cuda.is_bf16_supported(including_emulation=False))
    return torch.autocast("cpu", enabled=bool(torch.cpu.get_capabilities().get("avx512_bf16")))


def convolution(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, pad: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, pad, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(True)
    )


class _Muon(torch.optim.Optimizer):
    """Muon is momentum with each update made orthogonal (Jordan and others). It is scaled to take AdamW's rates.

    PyTorch's own takes no convolutions and always computes in bfloat16, which many processors only emulate.
    """

    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            by_shape = defaultdict(list)
            for weights in group["params"]:
                by_shape[weights.shape].append(weights)
            for layers in by_shape.values():  # A GPU takes as long for one layer as for several.
                gradients = torch.stack([weights.grad.flatten(1) for weights in layers])
                momentum = self.state[layers[0]].setdefault("momentum", torch.zeros_like(gradients))
                updates = _orthogonal(gradients.lerp(momentum.lerp_(gradients, 0.07), 0.93))
                for weights, update in zip(layers, updates, strict=True):
                    weights.data.mul_(1 - group["lr"] * group["weight_decay"])
                    weights.data.add_(update.view(weights.shape), alpha=-group["lr"] * 0.2 * update.shape[1] ** 0.5)


def _orthogonal(matrices: Tensor) -> Tensor:
    """Make each of a stack of matrices nearly orthogonal, by Newton-Schulz iterations."""
    matrices = matrices / (matrices.norm(dim=(1, 2), keepdim=True) + 1e-12)
    with mixed_precision(matrices.device.type):
        for _ in range(4):
            gram = matrices @ matrices.mT
            polynomial = torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
            matrices = torch.baddbmm(matrices, polynomial, matrices, beta=3.4445)
    return matrices


def fit(
    model: nn.Module,
    losses_at: Callable[[int], dict[str, Tensor]],
    steps: int,
    checkpoint: Path,
    rate: float,
    decay: float,
) -> None:
    """Minimise the sum of `losses_at(step)`, going on from `checkpoint` if it exists."""
    model.to(memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    large = [
        weights for weights in model.parameters() if weights.ndim > 1 and weights[0].numel() > 130 and len(weights) > 20
    ]
    rest = [weights for weights in model.parameters() if not any(weights is other for other in large)]
    optimisers = (
        _Muon([{"params": large}], {"weight_decay": decay}),
        torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=0, fused=True),
    )
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        model.load_state_dict(saved["model"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        done = saved["step"]
    recent: dict[str, float] = {}
    progress = trange(done, steps, desc=checkpoint.stem, initial=done, total=steps, mininterval=2)
    for step in progress:
        losses = losses_at(step)
        model.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min((step + 1) / (0.03 * steps + 1), 1, 1.5 * (1 - step / steps))
            optimiser.step()
        if step % _REPORT_EVERY == 0:
            recent = {name: 0.8 * recent.get(name, loss.item()) + 0.2 * loss.item() for name, loss in losses.items()}
            progress.set_postfix(recent, refresh=False)
        if (step + 1) % _CHECKPOINT_EVERY == 0 or step + 1 == steps:
            partial = checkpoint.with_suffix(".partial")
            optimiser_states = [optimiser.state_dict() for optimiser in optimisers]
            state = {"model": model.state_dict(), "optimisers": optimiser_states, "step": step + 1}
            torch.save(state, partial)
            partial.replace(checkpoint)
    model.eval()


def as_onnx(model: nn.Module, shape: tuple[int, ...]) -> onnx.ModelProto:
    """Return the graph of a network on the CPU, for batches of `shape`."""
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            model.eval(),
            (torch.zeros(2, *shape),),
            buffer,  # type: ignore[arg-type]
            input_names=["input"],
            output_names=["output"],
            dynamic_axes={"input": {0: "batch"}, "output": {0: "batch"}},
            opset_version=17,
            dynamo=False,
        )
    exported = onnx.load_model_from_string(buffer.getvalue())
    for node in exported.graph.node:
        node.doc_string = ""  # It would hold paths of the training machine.
    return exported


def export(model: nn.Module, shape: tuple[int, ...], path: Path) -> None:
    """Write a network for batches of `shape`. Weights are stored as float16 and widened on loading."""
    exported = as_onnx(model, shape)
    for tensor in exported.graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) > 1:
            name = tensor.name
            half = onnx.numpy_helper.to_array(tensor).astype(np.float16)
            tensor.CopyFrom(onnx.numpy_helper.from_array(half, f"{name}.half"))
            widen = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            exported.graph.node.insert(0, widen)
    onnx.save(exported, path)
