"""These tests compare one of SFace's blocks, with random weights, with plain NumPy."""

from pathlib import Path

import numba
import numpy as np
import pytest

from streamd.faces.recognizers.sface_kernels import BLOCK, RING_FLOATS, block
from streamd.simd.products import TOGETHER, in_blocks
from streamd.simd.vector import add_products, load, store


def prelu(values, slopes):
    return np.where(values > 0, values, values * slopes)


@pytest.mark.parametrize(("side", "stride"), [(7, 1), (14, 2), (14, 1), (28, 2), (56, 1), (112, 2)])
def test_a_block_is_within_half_a_step_of_the_exact_result(side, stride):
    random = np.random.default_rng(side + stride)
    inputs = 32
    channels = 64
    levels = random.integers(128, size=(side * side + TOGETHER, inputs), dtype=np.uint8)
    ranges = random.uniform((-1, 0.005), (0, 0.02), (len(levels), 2)).astype(np.float32)
    weights = random.integers(-127, 128, (channels, inputs), dtype=np.int8)
    levels[0] = weights[0] = 127  # The largest products must not saturate.
    scales, biases, slopes = random.uniform(-0.01, 0.01, (3, channels)) * [[1], [100], [100]]
    terms = np.array([scales, scales * weights.sum(1), biases, slopes], np.float32)
    depthwise = random.normal(size=(11, channels)).astype(np.float32)

    layer = (ranges[:, :1] + ranges[:, 1:] * levels)[: side * side]
    mixed = prelu(layer @ weights.T * scales + biases, slopes).reshape(side, side, channels)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(mixed, ((1, 1), (1, 1), (0, 0))), (3, 3), (0, 1))
    totals = np.einsum("yxcij,ijc->yxc", windows[::stride, ::stride], depthwise[:9].reshape(3, 3, -1))
    expected = prelu(totals + depthwise[9], depthwise[10]).reshape(-1, channels)

    out = np.empty(expected.shape, np.uint8)
    out_ranges = np.empty((len(out), 2), np.float32)
    ring, row = np.full((2, RING_FLOATS), np.nan, np.float32)
    model = in_blocks(weights, BLOCK), terms.ravel(), depthwise.ravel()
    block(levels.ravel(), ranges.ravel(), side, stride, *model, ring, row, out.ravel(), out_ranges.ravel())
    lowest, step = out_ranges.T[:, :, None]
    assert (np.abs(lowest + step * out - expected) <= 0.51 * step).all()
    assert (out.min(1) == 0).all() and (out.max(1) == 127).all()


def test_the_products_use_this_processors_instructions():
    flags = Path("/proc/cpuinfo").read_text().split()
    best_first = {"asimddp": "sdot", "asimd": "smull", "avx512_vnni": "vpdpbusd", "avx_vnni": "vpdpbusd"}
    instruction = next((name for flag, name in best_first.items() if flag in flags), "pmaddubsw")

    @numba.njit
    def product(values, weights, totals):
        store(totals, 0, add_products(weights, 0, load(values, 0, 4), load(totals, 0, 16)))

    totals = np.arange(16, dtype=np.int32)
    product(np.array([1, 2, 3, 127], np.uint8), np.full(64, -2, np.int8), totals)
    assert (totals == np.arange(16) - 266).all()
    assert instruction in product.inspect_asm(product.signatures[0])
