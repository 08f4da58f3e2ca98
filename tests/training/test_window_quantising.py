"""The detector's 8-bit networks give nearly what their floating-point originals do."""

import cv2
import numpy as np
import pytest

from harness.support import needs_module
from streamd.faces.verifiers.convnet import WINDOW_PER_FACE, ConvNet, Outputs


def untrained(name):
    """Return a network whose normalisations have seen some windows, those windows, and its outputs for them."""
    needs_module("torch")
    import torch

    from streamd.training import window_nets

    torch.manual_seed(0)
    net = getattr(window_nets, name)()
    noise = np.random.default_rng(0).integers(256, size=(200, net.side, net.side), dtype=np.uint8)
    windows = np.array([cv2.blur(window, (3, 3)) for window in noise])
    batch = torch.from_numpy(windows[:, None]).float()
    with torch.no_grad():
        for _ in range(20):
            net(batch[:40])
        return net.eval(), windows, net(batch).numpy()


def assert_close(actual, expected):
    assert (np.abs(actual - expected).mean(0) < 0.1 * expected.std(0)).all()


def test_the_screen_gives_the_logit_and_how_to_correct_the_window():
    net, windows, outputs = untrained("screen_net")
    from streamd.training.window_quantising import integer_screen

    zoom = outputs[:, Outputs.LOG_SIDES].mean(1) + np.log(WINDOW_PER_FACE)
    assert_close(integer_screen(net, windows)(windows), np.column_stack([outputs[:, :3], zoom]))


def test_the_verifier_gives_the_logit_and_the_box():
    net, windows, outputs = untrained("verifier_net")
    from streamd.training.window_quantising import integer_verifier

    assert_close(integer_verifier(net, windows)(windows), outputs[:, :5])


def test_the_refiner_is_written_in_8_bits(tmp_path):
    net, windows, outputs = untrained("refiner_net")
    from streamd.training.window_quantising import export_quantised

    path = tmp_path / "refiner.onnx"
    export_quantised(net, windows, path)
    assert_close(ConvNet(path).logits(windows), outputs[:, Outputs.LOGIT])
    assert path.stat().st_size == pytest.approx(sum(weights.numel() for weights in net.parameters()), rel=0.1)
