"""Builds an image pyramid in one buffer. Each level is a bilinear resize of the one before."""

from functools import lru_cache

import numpy as np

from streamd.arrays import Array, Image
from streamd.simd.jit import inlined, kernel
from streamd.simd.vector import byte_pairs, convert, joined, load, lookup, store

SLACK = 64
"""This many spare bytes follow the last level, because vector loads and stores run past its end."""


def build_pyramid(gray: Image, first_scale: float, step: float, shortest: int) -> tuple[Array, Array]:
    """Return the levels' pixels as one flat array, and a (levels, 3) array of each one's start, width and height.

    No level has a side under `shortest` pixels. `step` is the scale between levels, and must be at most 1.5.
    """
    levels, wanted, area = _plan(*gray.shape, first_scale, step, shortest)
    if not wanted:
        return np.empty(0, np.uint8), levels
    pixels = np.empty(area + SLACK, np.uint8)
    longest_row = max(gray.shape[1], int(levels[0, 1])) + SLACK
    line = np.empty(longest_row, np.uint8)
    starts = np.empty(longest_row // 8, np.int64)
    picks = np.empty(2 * longest_row, np.uint8)
    shares = np.empty(longest_row, np.uint16)
    _fill_levels(flat_pixels(gray), gray.shape[1], gray.shape[0], levels, pixels, line, starts, picks, shares)
    return pixels, levels[-wanted:]


def flat_pixels(gray: Image) -> Array:
    """Return a picture's pixels in one read-only row, so that one compiled kernel also serves decoders' frames."""
    pixels = np.ascontiguousarray(gray).reshape(-1).view()
    pixels.flags.writeable = False
    return pixels


@lru_cache(64)
def _plan(height: int, width: int, first_scale: float, step: float, shortest: int) -> tuple[Array, int, int]:
    """Return the levels to fill, how many of the last of them are wanted, and how many pixels they all have."""
    sizes = []
    scale = first_scale
    while min(size := (round(width / scale), round(height / scale))) >= shortest:
        sizes.append(size)
        scale *= step
    # A step of more than two would skip pixels, so a large first one is taken in halves.
    halves: list[tuple[int, int]] = []
    while sizes and (width > 2 * sizes[0][0] or height > 2 * sizes[0][1]):
        width = max((width + 1) // 2, sizes[0][0])
        height = max((height + 1) // 2, sizes[0][1])
        halves.append((width, height))
    rows = []
    start = 0
    for width, height in halves + sizes:
        rows.append((start, width, height))
        start += width * height
    return np.array(rows, np.int64).reshape(-1, 3), len(sizes), start


@inlined
def _source_position(index: int, ratio: float, size: int) -> tuple[int, int]:
    """Return the source pixel at or before a target pixel, and the next source pixel's weight in 256ths."""
    position = int(min(max((index + 0.5) * ratio - 0.5, 0.0), size - 1.0) * 256 + 0.5)
    return position >> 8, position & 255


@inlined
def _resize(
    source: Array,
    width: int,
    height: int,
    level: Array,
    pixels: Array,
    line: Array,
    starts: Array,
    picks: Array,
    shares: Array,
) -> None:
    """Resize `source` into one level of `pixels`: blend two rows into `line`, then blend its columns.

    `line`, `starts`, `picks` and `shares` are scratch buffers.
    """
    start = level[0]
    new_width = level[1]
    new_height = level[2]
    # Eight target pixels come from sixteen neighbouring source pixels, so one lookup fetches them.
    for x in range(new_width + 15):
        before, shares[x] = _source_position(x, width / new_width, width)
        if x % 8 == 0:
            starts[x // 8] = before
        picks[2 * x] = before - starts[x // 8]
        picks[2 * x + 1] = min(before - starts[x // 8] + 1, 15)
    for y in range(new_height):
        row, share = _source_position(y, height / new_height, height)
        upper = row * width
        lower = min(row + 1, height - 1) * width
        # Vectors may run past the end of a row, but not past the end of the source.
        vector_end = (width + 31) & ~31 if lower + width + 31 <= len(source) else width & ~31
        for x in range(0, vector_end, 32):
            above = convert(load(source, upper + x, 32), np.uint16)
            below = convert(load(source, lower + x, 32), np.uint16)
            store(line, x, convert((above * (256 - share) + below * share + 128) >> 8, np.uint8))
        for x in range(vector_end, width):
            line[x] = (source[upper + x] * (256 - share) + source[lower + x] * share + 128) >> 8
        for group in range(np.uint64((new_width + 15) // 16)):
            x = int(16 * np.int64(group))
            nearby = joined(load(line, starts[group + group], 16), load(line, starts[group + group + np.uint64(1)], 16))
            pairs = byte_pairs(lookup(nearby, load(picks, 2 * x, 32)))
            weights = load(shares, x, 16)
            blend = (pairs & 255) * (256 - weights) + (pairs >> 8) * weights
            store(pixels, start + y * new_width + x, convert((blend + 128) >> 8, np.uint8))


@kernel
def _fill_levels(
    source: Array,
    width: int,
    height: int,
    levels: Array,
    pixels: Array,
    line: Array,
    starts: Array,
    picks: Array,
    shares: Array,
) -> None:
    _resize(source, width, height, levels[0], pixels, line, starts, picks, shares)
    for level in range(1, len(levels)):
        start = levels[level - 1, 0]
        width = levels[level - 1, 1]
        height = levels[level - 1, 2]
        _resize(pixels[start:], width, height, levels[level], pixels, line, starts, picks, shares)
