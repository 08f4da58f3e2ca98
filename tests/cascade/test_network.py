"""The 8-bit network and the screen that ends the fern cascade, against plain NumPy."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from streamd.cascade.ferns import FernCascade
from streamd.cascade.grouping import merged
from streamd.cascade.network import IntegerNetwork, Layer
from streamd.errors import ModelError

SHAPES = [(16, 24, 4)], [(16, 8, 4), (32, 3, 2), (48, 2, 1), (16, 1, 1)], [(32, 4, 2), (16, 3, 2), (16, 5, 1)]


def random_network(shapes, rng):
    """`shapes` has each layer's channels, kernel side and stride."""
    layers = []
    depth = 1
    for channels, side, stride in shapes:
        weights = rng.integers(-127, 128, (channels, side, side, depth), dtype=np.int8)
        weights[0] = 127  # This gives the largest totals.
        biases = rng.integers(-5000, 5000, channels)
        layers.append(Layer(weights=weights, biases=biases, shifts=rng.integers(7, 11, channels), stride=stride))
        depth = channels
    return IntegerNetwork(layers, np.ones(4))


def plain_outputs(network, window):
    middle = window[6:18, 6:18]
    gain = int(4096 * 16 / np.sqrt(middle.var() + 9))
    values = ((window.astype(int) * gain + int(4096 * 64.5 - middle.mean() * gain)) >> 12).clip(0, 127)[..., None]
    for layer in network.layers:
        parts = sliding_window_view(values, layer.weights.shape[1:3], (0, 1))[:: layer.stride, :: layer.stride]
        totals = np.einsum("yxcij,oijc->yxo", parts, layer.weights.astype(int)) + layer.biases
        values = (totals >> layer.shifts).clip(0, 127)
    return totals.ravel()[:4]


@pytest.mark.parametrize("shapes", SHAPES)
@pytest.mark.parametrize("count", [0, 1, 6, 13])
def test_the_network_gives_exactly_what_plain_arithmetic_does(shapes, count):
    rng = np.random.default_rng(count)
    network = random_network(shapes, rng)
    windows = rng.integers(256, size=(count, 24, 24), dtype=np.uint8)
    windows[1::2, 6:18, 6:18] //= 64  # A dark and flat middle drives the rest to the highest input.
    expected = np.reshape([plain_outputs(network, window) for window in windows], (count, 4))
    np.testing.assert_array_equal(network(windows), expected)


def accepting_ferns():
    return FernCascade(
        probes=np.zeros((3, 8), np.int32),
        tables=np.zeros((1, 16), np.int8),
        stage_ends=np.array([1], np.int32),
        thresholds=np.array([0], np.int16),
    )


def test_the_screen_is_counted_as_a_stage_and_is_saved_with_the_ferns(tmp_path):
    rng = np.random.default_rng(0)
    gray = rng.integers(256, size=(50, 60), dtype=np.uint8)
    screen = IntegerNetwork(random_network(SHAPES[1], rng).layers, np.full(4, 1e-6))
    every, cut = accepting_ferns().windows(gray)
    logits = screen(cut(np.arange(every.accepted)))[:, 0]
    least = float(np.median(logits))
    # A picture this small gets the most lenient threshold on every level.
    replace(accepting_ferns(), screen=screen, screen_logit=least + 7 * 0.15 - 1e-9).save(tmp_path / "ferns.npz")
    scan, _ = FernCascade.load(tmp_path / "ferns.npz").windows(gray)
    assert scan.rejections.tolist() == [0, (logits < least).sum()]
    assert scan.windows == scan.rejections.sum() + scan.accepted
    np.testing.assert_array_equal(scan.scores, logits[logits >= least])


def test_the_screen_moves_windows_and_they_are_cut_where_they_then_lie():
    constant = Layer(weights=np.zeros((16, 24, 24, 1), np.int8), biases=np.arange(1, 17), shifts=np.zeros(16), stride=4)
    screen = IntegerNetwork([constant], np.array([1, 0.05, -0.02, np.log(1.2) / 4]))
    gray = cv2.GaussianBlur(np.random.default_rng(0).integers(256, size=(40, 50), dtype=np.uint8), (0, 0), 1)
    before, _ = accepting_ferns().windows(gray)
    after, cut = replace(accepting_ferns(), screen=screen).windows(gray)
    sides = before.boxes[:, 2:]
    np.testing.assert_allclose(after.boxes - before.boxes, np.hstack([sides * (0, -0.16), sides * 0.2]), atol=1e-4)
    finest = np.flatnonzero(sides[:, 0] == 24)
    for crop, (x, y, _, _) in zip(cut(finest), after.boxes[finest], strict=True):
        matrix = np.array([[1.2, 0, x + 0.1], [0, 1.2, y + 0.1]])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        expected = cv2.warpAffine(gray, matrix, (24, 24), flags=flags, borderMode=cv2.BORDER_REPLICATE)
        assert np.abs(crop.astype(int) - expected).max() <= 2


@pytest.mark.parametrize(
    "damage",
    [
        {"stride0": 2},
        {"stride1": 0},
        {"layers": 3},
        {"layers": 0},
        {"biases1": np.zeros(8)},
        {"weights2": np.zeros((48, 3, 3, 32))},
        {"units": np.ones(3)},
    ],
)
def test_a_screen_whose_layers_do_not_fit_is_refused(tmp_path, damage):
    path = tmp_path / "ferns.npz"
    replace(accepting_ferns(), screen=random_network(SHAPES[1], np.random.default_rng(0))).save(path)
    np.savez(path, **(dict(np.load(path)) | damage))
    with pytest.raises(ModelError, match="not a fern cascade"):
        FernCascade.load(path)


def test_overlapping_boxes_are_merged_by_their_weights():
    boxes = np.array([[0, 0, 10, 10], [50, 0, 10, 10], [2, 0, 10, 14]])
    kept, means = merged(boxes, np.array([1, 2, 3]), 0.35)
    assert kept.tolist() == [2, 1]
    np.testing.assert_allclose(means, [[1.5, 0, 10, 13], [50, 0, 10, 10]])
