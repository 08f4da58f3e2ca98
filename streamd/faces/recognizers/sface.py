"""SFace (Zhong, Deng and others), rebuilt for the CPU.

It is a MobileNet: 3×3 depthwise convolutions and 1×1 convolutions by turns. Here channels come last, so each
1×1 convolution is one matrix product, which onnxruntime does in 8-bit integers; a kernel does the rest.
"""

import os
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from streamd.arrays import Array
from streamd.config.paths import cache_dir
from streamd.faces.alignment import SIDE
from streamd.faces.recognizers.sface_kernels import activate, depthwise, first_layer
from streamd.models.network import Network

_RECIPE = 1
"""Raise it when `sface_weights` changes what it makes."""


class SFace:
    def __init__(self, path: Path, fingerprint: str) -> None:
        parts = _prepared(path, cache_dir() / f"sface-{fingerprint}-{_RECIPE}.npz")
        self._first, self._strides, self._last_slopes = parts["first"], parts["strides"].tolist(), parts["last_slopes"]
        self._depthwise = [parts[f"depthwise{number}"] for number in range(len(self._strides))]
        *self._pointwise, self._dense = (
            Network(path, graph=parts[f"product{number}"].tobytes()) for number in range(len(self._strides) + 1)
        )

    def embed(self, faces: Array) -> Array:
        return np.array([self._embed(face) for face in faces])

    def _embed(self, face: Array) -> Array:
        padded = np.zeros((SIDE + 2, SIDE + 2, 3), np.float32)
        padded[1:-1, 1:-1] = (face - np.float32(127.5)) / 128
        side, layer = SIDE, np.empty((SIDE * SIDE, self._first.shape[1]), np.float32)
        first_layer(padded.ravel(), side, self._first.ravel(), layer.ravel())
        for weights, stride, product in zip(self._depthwise, self._strides, self._pointwise, strict=True):
            mixed = np.empty(((side // stride) ** 2, layer.shape[1]), np.float32)
            depthwise(layer.ravel(), side, layer.shape[1], stride, weights.ravel(), mixed.ravel())
            side, (layer,) = side // stride, product(mixed)
        activate(layer.ravel(), len(self._last_slopes), self._last_slopes)
        return np.asarray(self._dense(layer.reshape(1, -1))[0][0])


def _prepared(path: Path, cached: Path) -> dict[str, Array]:
    with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(cached) as stored:
        return dict(stored)
    from streamd.faces.recognizers.sface_weights import prepare  # slow, and so is importing it

    parts, draft = prepare(path), cached.with_suffix(f".{os.getpid()}.npz")
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        try:
            np.savez(draft, allow_pickle=False, **parts)
            draft.replace(cached)
        finally:
            draft.unlink(missing_ok=True)
    return parts
