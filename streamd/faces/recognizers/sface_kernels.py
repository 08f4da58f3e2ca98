"""These kernels compute SFace's layers. Arrays are flat, and ordered by row, column and channel.

A block is a 1×1 convolution in 8-bit integers and then a 3×3 depthwise one in floats, each followed by PReLU. Between
the two, only a few rows exist at a time, in a ring of pixels that stays in the cache. Between blocks, a pixel's
channels are bytes from 0 to 127, and `ranges` holds each pixel's lowest value and its step.
"""

from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.simd.jit import inlined, kernel
from streamd.simd.products import TOGETHER, convolve
from streamd.simd.vector import (
    add_products,
    align_stack,
    convert,
    full,
    largest,
    load,
    multiply_add,
    product_lanes,
    smallest,
    store,
    where,
)

BLOCK = 2 * product_lanes()
"""The 1×1 convolutions work on this many outputs at a time, so that their totals fill twelve registers."""
FIRST_CHANNELS = 32
DIMENSIONS = 128
FIRST_BIAS = 27
"""The first layer's weights have a row for each of its 27 taps, then the bias, and then PReLU's slopes."""
DEPTHWISE_BIAS = 9
"""A depthwise layer's weights are laid out likewise."""
SCALE, SUM, BIAS, SLOPE = range(4)
"""The rows of an integer layer's `terms`. `SUM` is the sum of each output's weights."""
RING_FLOATS = 40_000
"""Three rows of any layer fit in this, with `TOGETHER` pixels more and one pixel of zeros."""
_LANES = 16
_ZERO = np.float32(0)
_HIGHEST = np.float32(127)


@inlined
def _prelu(values: Any, slopes: Any) -> Any:
    return where(values > _ZERO, values, values * slopes)


@inlined
def _ring_length(side: int) -> int:
    """Return how many pixels the ring holds. The pixel after them is all zeros, and stands for the border."""
    return (3 * side + 2 * TOGETHER - 1) // TOGETHER * TOGETHER


@inlined
def _pointwise(layer: Array, ranges: Array, pixel: int, weights: Array, terms: Array, ring: Array, slot: int) -> None:
    """Convolve `TOGETHER` pixels of `layer`, and write them to the ring from the pixel `slot` on."""
    channels = len(terms) // 4
    inputs = len(weights) // channels
    for channel in range(0, channels, BLOCK):
        zeros = full(np.int32(0), BLOCK)
        totals = convolve(layer, pixel * inputs, inputs, range(0, inputs, 4), weights, channel * inputs, zeros)
        scales = load(terms, SCALE * channels + channel, BLOCK)
        sums = load(terms, SUM * channels + channel, BLOCK)
        biases = load(terms, BIAS * channels + channel, BLOCK)
        slopes = load(terms, SLOPE * channels + channel, BLOCK)
        for member in range(TOGETHER):
            at = np.uint64(2 * (pixel + member))
            offsets = multiply_add(sums, ranges[at], biases)
            values = multiply_add(convert(totals[member], np.float32) * ranges[at + np.uint64(1)], scales, offsets)
            store(ring, (slot + member) * channels + channel, _prelu(values, slopes))


@inlined
def _depthwise_row(ring: Array, y: int, side: int, stride: int, weights: Array, row: Array, ranges: Array) -> None:
    """Convolve the ring around row `y`. Write the result to `row`, and each pixel's range to `ranges`."""
    channels = len(weights) // (DEPTHWISE_BIAS + 2)
    length = _ring_length(side)
    border = length * channels
    middle = y * side % length
    top = middle - side + (length if middle < side else 0)
    bottom = middle + side - (length if middle + side >= length else 0)
    for column in range(side // stride):
        x = column * stride
        places = (
            _neighbours(top, x, side, length, channels) if y > 0 else (border, border, border),
            _neighbours(middle, x, side, length, channels),
            _neighbours(bottom, x, side, length, channels) if y < side - 1 else (border, border, border),
        )
        low = full(np.float32(np.inf), _LANES)
        high = full(np.float32(-np.inf), _LANES)
        for channel in range(0, channels, _LANES):
            total = load(weights, DEPTHWISE_BIAS * channels + channel, _LANES)
            for down in range(3):
                for across in range(3):
                    taps = load(weights, (3 * down + across) * channels + channel, _LANES)
                    total = multiply_add(taps, load(ring, places[down][across] + channel, _LANES), total)
            total = _prelu(total, load(weights, (DEPTHWISE_BIAS + 1) * channels + channel, _LANES))
            store(row, column * channels + channel, total)
            low = where(total < low, total, low)
            high = where(total > high, total, high)
        lowest = smallest(low)
        ranges[np.uint64(2 * column)] = lowest
        ranges[np.uint64(2 * column + 1)] = (largest(high) - lowest) * (np.float32(1) / _HIGHEST) + np.float32(1e-20)


@inlined
def _neighbours(first: int, x: int, side: int, length: int, channels: int) -> tuple[int, int, int]:
    """Return where the ring has the pixels left of, at and right of `x`, in the row that starts at pixel `first`."""
    here = first + x - (length if first + x >= length else 0)
    left = length if x == 0 else here - 1 if here > 0 else length - 1
    right = length if x == side - 1 else here + 1 if here < length - 1 else 0
    return left * channels, here * channels, right * channels


@inlined
def _finish_row(
    ring: Array, y: int, side: int, stride: int, weights: Array, row: Array, out: Array, ranges: Array
) -> None:
    """Convolve the ring around row `y`, and write the result to its place in `out` as bytes."""
    channels = len(weights) // (DEPTHWISE_BIAS + 2)
    first = y // stride * (side // stride)
    _depthwise_row(ring, y, side, stride, weights, row, ranges[2 * first :])
    for column in range(side // stride):
        at = np.uint64(2 * (first + column))
        gain = np.float32(1) / ranges[at + np.uint64(1)]
        for channel in range(0, channels, _LANES):
            values = load(row, column * channels + channel, _LANES) - ranges[at]
            levels = convert(multiply_add(values, gain, np.float32(0.5)), np.int32)
            store(out, (first + column) * channels + channel, convert(levels, np.uint8))


@kernel
def first_block(
    padded: Array, side: int, weights: Array, depthwise: Array, ring: Array, row: Array, out: Array, out_ranges: Array
) -> None:
    """Compute the first block, whose convolution is 3×3 and in floats. `padded` is BGR with a border of one pixel."""
    align_stack()
    length = _ring_length(side)
    ring[length * FIRST_CHANNELS : (length + 1) * FIRST_CHANNELS] = 0
    biases = load(weights, FIRST_BIAS * FIRST_CHANNELS, FIRST_CHANNELS)
    slopes = load(weights, (FIRST_BIAS + 1) * FIRST_CHANNELS, FIRST_CHANNELS)
    slot = 0
    for y in range(side + 1):
        for x in range(0, side if y < side else 0, 2):
            left = right = biases
            for down in range(3):
                start = np.uint64(((y + down) * (side + 2) + x) * 3)
                for tap in range(9):
                    taps = load(weights, (9 * down + tap) * FIRST_CHANNELS, FIRST_CHANNELS)
                    left = multiply_add(taps, padded[start + np.uint64(tap)], left)
                    right = multiply_add(taps, padded[start + np.uint64(tap + 3)], right)
            store(ring, slot * FIRST_CHANNELS, _prelu(left, slopes))
            store(ring, (slot + 1) * FIRST_CHANNELS, _prelu(right, slopes))
            slot = slot + 2 if slot + 2 < length else 0
        if y > 0:
            _finish_row(ring, y - 1, side, 1, depthwise, row, out, out_ranges)


@kernel
def block(
    layer: Array,
    ranges: Array,
    side: int,
    stride: int,
    weights: Array,
    terms: Array,
    depthwise: Array,
    ring: Array,
    row: Array,
    out: Array,
    out_ranges: Array,
) -> None:
    """Compute one block. `layer` and `ranges` must have room for `TOGETHER` pixels more than they hold."""
    align_stack()
    channels = len(terms) // 4
    length = _ring_length(side)
    ring[length * channels : (length + 1) * channels] = 0
    pixel = 0
    slot = 0
    for y in range(0, side, stride):
        while pixel < min(y + 2, side) * side:
            _pointwise(layer, ranges, pixel, weights, terms, ring, slot)
            pixel += TOGETHER
            slot = slot + TOGETHER if slot + TOGETHER < length else 0
        _finish_row(ring, y, side, stride, depthwise, row, out, out_ranges)


@kernel
def dense(layer: Array, ranges: Array, weights: Array, scales: Array, sums: Array, embedding: Array) -> None:
    """Add the last layer's product to `embedding`. `scales` and `sums` have a row for each pixel."""
    align_stack()
    pixels = len(scales) // DIMENSIONS
    inputs = len(weights) // len(scales)
    for pixel in range(pixels):
        totals = full(np.int32(0), DIMENSIONS)
        for at in range(pixel * inputs, (pixel + 1) * inputs, 4):
            totals = add_products(weights, at * DIMENSIONS, load(layer, at, 4), totals)
        values = convert(totals, np.float32) * ranges[2 * pixel + 1] * load(scales, pixel * DIMENSIONS, DIMENSIONS)
        values = multiply_add(load(sums, pixel * DIMENSIONS, DIMENSIONS), ranges[2 * pixel], values)
        store(embedding, 0, load(embedding, 0, DIMENSIONS) + values)
