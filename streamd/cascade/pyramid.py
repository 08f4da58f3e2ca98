"""A pyramid in one buffer, each level a bilinear resize of the one before."""

import numpy as np

from streamd.arrays import Array, Image
from streamd.simd.jit import inlined, kernel
from streamd.simd.vector import byte_pairs, convert, joined, load, lookup, store

SLACK = 64
"""Bytes after the last level, for vectors that run past it."""


def build_pyramid(gray: Image, first_scale: float, step: float, shortest: int) -> tuple[Array, Array]:
    """Flat pixels, and (levels, 3): start, width and height. No side is under `shortest`; `step` ≤ 1.5."""
    height, width = gray.shape
    sizes, scale = [], first_scale
    while min(size := (round(width / scale), round(height / scale))) >= shortest:
        sizes.append(size)
        scale *= step
    wanted = len(sizes)
    if not wanted:
        return np.empty(0, np.uint8), np.empty((0, 3), np.int64)
    # A step of more than two would skip pixels, so a large first one is taken in halves.
    halves: list[tuple[int, int]] = []
    while width > 2 * sizes[0][0] or height > 2 * sizes[0][1]:
        width, height = max(-(-width // 2), sizes[0][0]), max(-(-height // 2), sizes[0][1])
        halves.append((width, height))
    rows, start = [], 0
    for width, height in halves + sizes:
        rows.append((start, width, height))
        start += width * height
    levels, pixels = np.array(rows), np.empty(start + SLACK, np.uint8)
    room = max(gray.shape[1], sizes[0][0]) + SLACK
    scratch = np.empty(room, np.uint8), np.empty(room // 8, np.int64), np.empty(2 * room, np.uint8)
    source = np.ascontiguousarray(gray).reshape(-1).view()
    source.flags.writeable = False  # one compiled version serves decoders' read-only frames too
    _fill(source, gray.shape[1], gray.shape[0], levels, pixels, *scratch, np.empty(room, np.uint16))
    return pixels, levels[-wanted:]


@inlined
def _tap(index: int, ratio: float, size: int) -> tuple[int, int]:
    """The source pixel before a target pixel, and the share of the next one in 256ths."""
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
    start, new_width, new_height = level[0], level[1], level[2]
    # Eight target pixels come from sixteen neighbouring source pixels, so one lookup fetches them.
    for x in range(new_width + 15):
        before, shares[x] = _tap(x, width / new_width, width)
        if x % 8 == 0:
            starts[x // 8] = before
        picks[2 * x] = before - starts[x // 8]
        picks[2 * x + 1] = min(before - starts[x // 8] + 1, 15)
    for y in range(new_height):
        row, share = _tap(y, height / new_height, height)
        upper, lower = row * width, min(row + 1, height - 1) * width
        whole = width + 31 & ~31 if lower + width + 31 <= len(source) else width & ~31
        for x in range(0, whole, 32):
            a, b = (convert(load(source, upper + x, 32), np.uint16), convert(load(source, lower + x, 32), np.uint16))
            store(line, x, convert((a * (256 - share) + b * share + 128) >> 8, np.uint8))
        for x in range(whole, width):
            line[x] = (source[upper + x] * (256 - share) + source[lower + x] * share + 128) >> 8
        for group in range(np.uint64((new_width + 15) // 16)):
            x = int(16 * np.int64(group))
            nearby = joined(load(line, starts[group + group], 16), load(line, starts[group + group + np.uint64(1)], 16))
            pairs, weights = byte_pairs(lookup(nearby, load(picks, 2 * x, 32))), load(shares, x, 16)
            blend = (pairs & 255) * (256 - weights) + (pairs >> 8) * weights
            store(pixels, start + y * new_width + x, convert((blend + 128) >> 8, np.uint8))


@kernel
def _fill(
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
        start, width, height = levels[level - 1, 0], levels[level - 1, 1], levels[level - 1, 2]
        _resize(pixels[start:], width, height, levels[level], pixels, line, starts, picks, shares)
