"""These kernels run a small network of 8-bit convolutions on 24×24 windows.

Activations are bytes from 0 to 127, with the channels of a place side by side. Six windows go through a layer
together.
"""

from typing import Any

import numpy as np

from streamd.arrays import Array
from streamd.cascade.fern_kernels import WINDOW
from streamd.simd.jit import inlined, kernel
from streamd.simd.products import TOGETHER, convolve
from streamd.simd.vector import align_stack, convert, load, store, where

BLOCK = 16
"""A layer's output channels come in blocks of this many."""
HIGHEST = 127
INPUT_ZERO = 64
INPUT_UNIT = 16
"""The first layer sees the window's mean as `INPUT_ZERO`, and one standard deviation as `INPUT_UNIT`."""
NOISE_VARIANCE = 9
"""This is added to a window's variance, so that the noise in a flat window is not taken for contrast."""
PLACES, TAPS, CHANNELS = range(3)
_AREA = WINDOW * WINDOW
_MARGIN = WINDOW // 4
_MIDDLE = WINDOW // 2


@inlined
def _normalise(windows: Array, source: int, activations: Array, target: int) -> None:
    """Copy one window, with the mean and the contrast of its middle made standard."""
    total = np.int32(0)
    squares = np.int32(0)
    for y in range(_MARGIN, _MARGIN + _MIDDLE):
        for x in range(_MARGIN, _MARGIN + _MIDDLE):
            level = np.int32(windows[np.uint64(source + y * WINDOW + x)])
            total = np.int32(total + level)
            squares = np.int32(squares + level * level)
    mean = total * (1 / _MIDDLE**2)
    gain = np.int32(4096 * INPUT_UNIT / np.sqrt(squares * (1 / _MIDDLE**2) - mean * mean + NOISE_VARIANCE))
    offset = np.int32(4096 * (INPUT_ZERO + 0.5) - mean * gain)
    for at in range(0, _AREA, BLOCK):
        levels = convert(load(windows, source + at, BLOCK), np.int32)
        store(activations, target + at, _as_activations((levels * gain + offset) >> 12))


@inlined
def _as_activations(values: Any) -> Any:
    positive = where(values > 0, values, 0)
    return convert(where(positive < HIGHEST, positive, HIGHEST), np.uint8)


@kernel
def run_network(
    windows: Array,
    plan: Array,
    places: Array,
    taps: Array,
    weights: Array,
    biases: Array,
    shifts: Array,
    activations: Array,
    totals: Array,
) -> None:
    """Write the last layer's `BLOCK` int32 `totals` for each of the flat `windows`.

    `plan` has each layer's number of PLACES, TAPS and CHANNELS, and the next five arrays hold the layers one after
    another. A place is the input byte at which one output's kernel starts, and a tap is the offset of four of the
    kernel's bytes from there. `activations` has room for the largest layer's output for twice `TOGETHER` windows.
    `totals` needs room for a multiple of `TOGETHER` windows.
    """
    align_stack()
    count = len(windows) // _AREA
    half = len(activations) // 2
    apart = half // TOGETHER
    for group in range(0, count, TOGETHER):
        for member in range(TOGETHER):
            _normalise(windows, min(group + member, count - 1) * _AREA, activations, member * apart)
        first_place = 0
        first_tap = 0
        first_channel = 0
        weight = 0
        for layer in range(len(plan)):
            source = layer % 2 * half
            channels = plan[layer, CHANNELS]
            own_taps = taps[first_tap : first_tap + plan[layer, TAPS]]
            for channel in range(0, channels, BLOCK):
                own_biases = load(biases, first_channel + channel, BLOCK)
                own_shifts = load(shifts, first_channel + channel, BLOCK)
                for place in range(plan[layer, PLACES]):
                    at = source + places[np.uint64(first_place + place)]
                    results = convolve(activations, at, apart, own_taps, weights, weight, own_biases)
                    if layer == len(plan) - 1:
                        for member in range(TOGETHER):
                            store(totals, (group + member) * BLOCK, results[member])
                        continue
                    target = half - source + place * channels + channel
                    for member in range(TOGETHER):
                        store(activations, target + member * apart, _as_activations(results[member] >> own_shifts))
                weight += 4 * BLOCK * len(own_taps)
            first_place += plan[layer, PLACES]
            first_tap += len(own_taps)
            first_channel += channels
