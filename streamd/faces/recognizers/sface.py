"""The recognizer `sface` is SFace (Zhong, Deng and others), rebuilt to run faster on a CPU.

It is a MobileNet, in which 3×3 depthwise convolutions alternate with 1×1 convolutions. Here channels come last, so
each 1×1 convolution is one matrix product, which onnxruntime does in 8-bit integers. Kernels do the rest.
"""

import os
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from streamd.arrays import Array
from streamd.config.paths import cache_dir
from streamd.faces.alignment import SIDE
from streamd.faces.recognizers import Recognizer, fingerprint, network
from streamd.faces.recognizers.sface_kernels import activate, depthwise, first_layer
from streamd.models.network import Network, is_on_cpu

_CACHE_VERSION = 1
"""Raise this when `sface_weights` changes what it makes."""


class SFace:
    def __init__(self, path: Path, weights_hash: str) -> None:
        parts = _cached_weights(path, cache_dir() / f"sface-{weights_hash}-{_CACHE_VERSION}.npz")
        self._first = parts["first"]
        self._strides = parts["strides"].tolist()
        self._last_slopes = parts["last_slopes"]
        self._depthwise = [parts[f"depthwise{number}"] for number in range(len(self._strides))]
        *self._pointwise, self._dense = (
            Network(path, graph=parts[f"product{number}"].tobytes()) for number in range(len(self._strides) + 1)
        )

    def embed(self, faces: Array) -> Array:
        return np.array([self._embed(face) for face in faces])

    def _embed(self, face: Array) -> Array:
        padded = np.zeros((SIDE + 2, SIDE + 2, 3), np.float32)
        padded[1:-1, 1:-1] = (face - np.float32(127.5)) / 128
        side = SIDE
        layer = np.empty((SIDE * SIDE, self._first.shape[1]), np.float32)
        first_layer(padded.ravel(), side, self._first.ravel(), layer.ravel())
        for weights, stride, product in zip(self._depthwise, self._strides, self._pointwise, strict=True):
            mixed = np.empty(((side // stride) ** 2, layer.shape[1]), np.float32)
            depthwise(layer.ravel(), side, layer.shape[1], stride, weights.ravel(), mixed.ravel())
            side = side // stride
            (layer,) = product(mixed)
        activate(layer.ravel(), len(self._last_slopes), self._last_slopes)
        return np.asarray(self._dense(layer.reshape(1, -1))[0][0])


def _cached_weights(path: Path, cached: Path) -> dict[str, Array]:
    """Return the converted weights from the cache, or convert them and try to cache them."""
    with suppress(OSError, ValueError, EOFError, BadZipFile), np.load(cached) as stored:
        return dict(stored)
    from streamd.faces.recognizers.sface_weights import prepare  # It is slow to import.

    parts = prepare(path)
    draft = cached.with_suffix(f".{os.getpid()}.npz")
    with suppress(OSError):
        cached.parent.mkdir(parents=True, exist_ok=True)
        try:
            np.savez(draft, allow_pickle=False, **parts)
            draft.replace(cached)
        finally:
            draft.unlink(missing_ok=True)
    return parts


def load(weights: Path) -> Recognizer:
    """Use the rebuilt network on the CPU, and the file's own graph on an accelerator."""
    return SFace(weights, fingerprint(weights)) if is_on_cpu() else network.load(weights)
