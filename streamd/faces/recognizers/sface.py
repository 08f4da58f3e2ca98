"""The recognizer `sface` is SFace (Zhong, Deng and others), rebuilt to run faster on a CPU.

It is a MobileNet, in which 3×3 depthwise convolutions alternate with 1×1 convolutions. Here channels come last, so
each 1×1 convolution is a matrix product, which `sface_kernels` does in 8-bit integers.
"""

import os
from collections.abc import Container
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from streamd.arrays import Array
from streamd.config.paths import cache_dir
from streamd.faces.alignment import SIDE
from streamd.faces.recognizers import Recognizer, fingerprint, network
from streamd.faces.recognizers.sface_kernels import (
    BLOCK,
    DIMENSIONS,
    FIRST_CHANNELS,
    RING_FLOATS,
    block,
    dense,
    first_block,
)
from streamd.models.network import is_on_cpu
from streamd.simd.products import TOGETHER, aligned, aligned_room, in_blocks

_MOST_CHANNELS = 1024
_CACHE_VERSION = 2
"""Raise this when `sface_weights` changes what it makes."""


class SFace:
    def __init__(self, path: Path, weights_hash: str) -> None:
        parts = _cached_weights(path, cache_dir() / f"sface-{weights_hash}-{_CACHE_VERSION}.npz")
        self._first = aligned(parts["first"]), aligned(parts["depthwise0"])
        self._blocks = [
            (
                stride,
                aligned(in_blocks(parts[f"pointwise{number}"], BLOCK)),
                aligned(parts[f"terms{number}"]),
                aligned(parts[f"depthwise{number}"]),
            )
            for number, stride in enumerate(parts["strides"].tolist()[1:], 1)
        ]
        by_pixel = parts["dense"].reshape(-1, parts["dense"].shape[-1])
        self._dense = (
            aligned(in_blocks(by_pixel, DIMENSIONS)),
            parts["dense_scales"].ravel(),
            parts["dense_sums"].ravel(),
        )
        self._bias = parts["dense_bias"]

    def embed(self, faces: Array) -> Array:
        return np.array([self.layers(face)[0] for face in faces])

    def layers(self, face: Array, blocks: Container[int] = ()) -> list[Array]:
        """Return the (pixels, channels) outputs of these blocks, and then the embedding. Blocks are 1 to 13."""
        padded = np.zeros((SIDE + 2, SIDE + 2, 3), np.float32)
        padded[1:-1, 1:-1] = (face - np.float32(127.5)) / 128
        ring = aligned_room(RING_FLOATS, np.float32)
        row = aligned_room(RING_FLOATS // 3, np.float32)
        levels = np.empty((2, SIDE * SIDE * FIRST_CHANNELS + TOGETHER * _MOST_CHANNELS), np.uint8)
        ranges = np.empty((2, (SIDE * SIDE + TOGETHER) * 2), np.float32)
        source, target = zip(levels, ranges, strict=True)
        side = SIDE
        first_block(padded.ravel(), side, *self._first, ring, row, *source)
        kept = []
        for number, (stride, weights, terms, depthwise) in enumerate(self._blocks, 1):
            block(*source, side, stride, weights, terms, depthwise, ring, row, *target)
            source, target = target, source
            side //= stride
            if number in blocks:
                kept.append(_as_floats(*source, pixels=side * side, channels=len(terms) // 4))
        embedding = self._bias.copy()
        dense(*source, *self._dense, embedding)
        return [*kept, embedding]


def _as_floats(levels: Array, ranges: Array, pixels: int, channels: int) -> Array:
    lowest, step = ranges[: 2 * pixels].reshape(-1, 2, 1).swapaxes(0, 1)
    return np.asarray(lowest + step * levels[: pixels * channels].reshape(pixels, channels))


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
