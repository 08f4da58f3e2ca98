"""The 8-bit matrix product that streamd's own networks are made of. Activations are bytes from 0 to 127."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from streamd.arrays import Array
from streamd.simd.jit import inlined
from streamd.simd.vector import add_products, load

TOGETHER = 6
"""This many places are convolved at once, so that each vector of weights is loaded once for all of them."""
_CACHE_LINE = 64


@inlined
def convolve(activations: Array, place: int, apart: int, taps: Any, weights: Array, weight: int, biases: Any) -> Any:
    """Return a block of int32 totals for each of `TOGETHER` places, which lie `apart` bytes from each other.

    A tap is the offset of four bytes from a place. The block is as wide as `biases`, and its weights begin at `weight`.
    """
    first = second = third = fourth = fifth = sixth = biases
    for tap in taps:
        at = place + tap
        first = add_products(weights, weight, load(activations, at, 4), first)
        second = add_products(weights, weight, load(activations, at + apart, 4), second)
        third = add_products(weights, weight, load(activations, at + 2 * apart, 4), third)
        fourth = add_products(weights, weight, load(activations, at + 3 * apart, 4), fourth)
        fifth = add_products(weights, weight, load(activations, at + 4 * apart, 4), fifth)
        sixth = add_products(weights, weight, load(activations, at + 5 * apart, 4), sixth)
        weight += 4 * len(biases)
    return first, second, third, fourth, fifth, sixth


def in_blocks(weights: Array, block: int) -> Array:
    """Order weights, whose first axis is the outputs, as `convolve` reads them: by block, tap, output and byte."""
    return weights.reshape(len(weights) // block, block, -1, 4).transpose(0, 2, 1, 3).ravel()


def aligned_room(length: int, dtype: DTypeLike) -> Array:
    """Return an empty array that starts a cache line, so that no vector of it straddles two."""
    size = length * np.dtype(dtype).itemsize
    room = np.empty(size + _CACHE_LINE, np.uint8)
    return room[-room.ctypes.data % _CACHE_LINE :][:size].view(dtype)


def aligned(values: Array) -> Array:
    """Return a flat copy in `aligned_room`."""
    copy = aligned_room(values.size, values.dtype)
    copy[:] = values.ravel()
    return copy
