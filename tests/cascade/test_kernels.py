"""The vector kernels against plain NumPy."""

import os
import platform
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import cv2
import llvmlite.binding
import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.support import ROOT
from streamd import FaceDetector
from streamd.cascade.classic import Cascade
from streamd.cascade.fern_kernels import BORDER, NO_GATE, PLANES, REACH, scan_pyramid
from streamd.cascade.ferns import SCALE_STEP, FernCascade
from streamd.cascade.model import CascadeModel, HaarFeature, HaarTest, LbpTest, Stage, Tree
from streamd.cascade.pyramid import build_pyramid
from streamd.errors import ModelError
from tests.cascade import reference

seeds = st.integers(0, 2**32)


def random_picture(rng, height, width, layout):
    """Noise with a flat patch, laid out in memory as a caller might have it."""
    big = rng.integers(256, size=(2 * height, 2 * width), dtype=np.uint8)
    big[: height // 2, : width // 2] = 200
    picture = {
        "plain": big[:height, :width].copy(),
        "window": big[1 : height + 1, :width],
        "strided": big[::2, ::2],
        "backwards": big[height - 1 :: -1, width - 1 :: -1],
        "columns": np.asfortranarray(big[:height, :width]),
    }[layout]
    picture.flags.writeable = bool(rng.integers(2))
    return picture


layouts = st.sampled_from(["plain", "window", "strided", "backwards", "columns"])


def random_model(rng, kind, most_stages=4):
    width, height = rng.integers(9, 16, 2).tolist()

    def rectangle(tilted):
        w, h = rng.integers(1, 5, 2).tolist()
        x = rng.integers(h * tilted, width - w + 1)
        return int(x), int(rng.integers(height - h - w * tilted + 1)), w, h, int(rng.choice([-3, -1, 1, 2]))

    def test():
        if kind == "lbp":
            w, h = rng.integers(1, 4, 2).tolist()
            cell = int(rng.integers(width - 3 * w + 1)), int(rng.integers(height - 3 * h + 1)), w, h
            return LbpTest(cell, tuple(rng.integers(-(2**31), 2**31, 8).tolist()))
        tilted = kind == "tilted" and rng.random() < 0.6
        return HaarTest(
            HaarFeature(tuple(rectangle(tilted) for _ in range(rng.integers(1, 4))), tilted), rng.normal(0, 0.1)
        )

    def tree(depth):
        left, right = (tree(depth - 1) if depth and rng.random() < 0.5 else rng.integers(-64, 64) / 64 for _ in "lr")
        return Tree(test(), left, right)

    stages = [
        Stage(tuple(tree(2) for _ in range(rng.integers(1, 5))), -0.3) for _ in range(rng.integers(1, most_stages))
    ]
    return CascadeModel(width, height, tuple(stages), kind == "lbp")


@pytest.mark.parametrize("kind", ["upright", "tilted", "lbp"])
@pytest.mark.parametrize("pairs_per_strip", [0, 100], ids=["packed", "unpacked"])
@given(seed=seeds, height=st.integers(2, 70), width=st.integers(2, 110), layout=layouts)
def test_classic_scan_equals_the_reference(kind, pairs_per_strip, seed, height, width, layout):
    rng = np.random.default_rng(seed)
    model, picture = random_model(rng, kind, 8), random_picture(rng, height, width, layout)
    with patch("streamd.cascade.packing._PAIRS_PER_STRIP", pairs_per_strip):
        scan = Cascade(model).detect(picture, 1.3, 0)
    boxes, rejections = reference.scan(model, picture, 1.3)
    assert sorted(map(tuple, scan.boxes.tolist())) == boxes
    assert scan.rejections.tolist() == rejections.tolist()
    assert scan.windows == rejections.sum() + len(boxes)


@pytest.mark.parametrize("kind", ["upright", "tilted", "lbp"])
def test_sums_that_overflow_on_a_white_4k_frame_change_nothing(kind):
    rng = np.random.default_rng(3)
    model, frame = random_model(rng, kind), np.full((2160, 4096), 255, np.uint8)
    assert frame.sum() > 2**31
    frame[-40:, -64:] = rng.integers(256, size=(40, 64))
    corner = frame[-80:, -128:]
    size = model.width, model.height
    found = Cascade(model).detect(frame, 9, 0, size, size).boxes - (4096 - 128, 2160 - 80, 0, 0)
    expected = reference.scan(model, corner, 99)[0]

    def in_noise(boxes):  # rows near the end depend on OpenCV's stripes
        return sorted(tuple(box) for box in boxes if box[0] >= 64 and 40 <= box[1] < 60)

    assert in_noise(found.tolist()) == in_noise(expected) != []


@given(seed=seeds, height=st.integers(1, 150), width=st.integers(1, 200), scale=st.floats(0.7, 5), layout=layouts)
def test_pyramid_levels_are_bilinear_resizes(seed, height, width, scale, layout):
    picture = random_picture(np.random.default_rng(seed), height + 1, width + 1, layout)
    pixels, levels = build_pyramid(picture, scale, 1.26, 8)
    images = [pixels[start : start + w * h].reshape(h, w) for start, w, h in levels]
    assert bool(images) == (round(min(picture.shape) / scale) >= 8)
    for before, image in zip([picture, *images], images, strict=False):
        if (np.array(before.shape) <= 2 * np.array(image.shape)).all():
            assert np.abs(cv2.resize(before.astype(np.float32), image.shape[::-1]) - image).max() <= 2
        else:
            assert abs(image.mean() - before.mean()) < 6


@given(
    seed=seeds,
    height=st.integers(2, 90),
    width=st.integers(2, 150),
    layout=layouts,
    gate=st.integers(-1, 2),
    leniency=st.integers(0, 20),
    shortest=st.integers(8, 16),
)
def test_fern_scan_equals_the_reference(seed, height, width, layout, gate, leniency, shortest):
    rng = np.random.default_rng(seed)
    planes = rng.integers(PLANES, size=80)
    probes = np.array([planes, *rng.integers(12 - np.take(REACH, planes), size=(2, 80))], np.int32)
    tables = rng.integers(-127, 128, (10, 16), np.int8)
    cascade = FernCascade(
        probes, tables, np.array([2, 5, 10], np.int32), np.array([-40, -20, 0], np.int16), gate, leniency, shortest
    )
    picture = random_picture(rng, height, width, layout)
    scan, cut = cascade.windows(picture)

    pixels, levels = build_pyramid(picture, 1, SCALE_STEP, shortest)
    results = []
    first_step = round(np.log(60_000 / max(scan.windows, 1)) / np.log(SCALE_STEP**2))
    for level, (at, w, h) in enumerate(levels):
        thresholds = cascade.thresholds - leniency * min(first_step + level, 7)
        lenient = replace(cascade, thresholds=thresholds, gate=gate if level < 4 else NO_GATE)
        results.append(reference.fern_scan(lenient, pixels[at : at + w * h].reshape(h, w), BORDER))
    in_row_order = np.lexsort((scan.boxes[:, 0], scan.boxes[:, 1], scan.boxes[:, 2], scan.boxes[:, 3]))
    assert scan.scores[in_row_order].tolist() == [score for scores, _ in results for score in scores]
    assert scan.rejections.tolist() == sum((counts for _, counts in results), np.zeros(3, int)).tolist()
    assert scan.windows == scan.rejections.sum() + scan.accepted
    for index in np.flatnonzero((scan.boxes[:, 2:] == 24).all(1))[::17]:
        x, y = scan.boxes[index, :2].astype(int) + 8
        assert (cut(np.array([index]))[0] == np.pad(picture, 8, "edge")[y : y + 24, x : x + 24]).all()


def test_a_fern_cascade_keeps_its_scan_settings_and_older_files_scan_every_window(tmp_path):
    path = tmp_path / "ferns.npz"
    arrays = {"probes": np.zeros((3, 8)), "tables": np.zeros((1, 16)), "stage_ends": [1], "thresholds": [0]}
    np.savez(path, format=1, **arrays)
    older = FernCascade.load(path)
    scan, _ = older.windows(np.zeros((90, 90), np.uint8))
    assert older.gate == NO_GATE and scan.accepted == scan.windows
    replace(older, gate=0, leniency=5, shortest_level=9).save(path)
    newer = FernCascade.load(path)
    assert (newer.gate, newer.leniency, newer.shortest_level) == (0, 5, 9)
    for unusable in ({"gate": 1}, {"shortest_level": 7}):
        np.savez(path, format=1, **arrays, **unusable)
        with pytest.raises(ModelError, match="not a fern cascade"):
            FernCascade.load(path)


def test_the_fern_scan_uses_this_processors_byte_shuffle_and_aligns_its_stack():
    FaceDetector().detect(np.zeros((40, 40), np.uint8))
    fresh = numba.njit(scan_pyramid.signatures[:1], error_model="numpy", _nrt=False)(scan_pyramid.py_func)
    shuffle = r"tbl\s+v\d+\.16b" if platform.machine() == "aarch64" else "pshufb"
    assembly = fresh.inspect_asm(fresh.signatures[0])
    assert re.search(shuffle, assembly)
    assert re.search(r"andq\s+\$-64, %rsp|and\s+sp, x\d+, #0xf+c0", assembly)


def test_the_kernels_also_work_without_this_processors_instructions():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        __file__,
        Path(__file__).with_name("test_network.py"),
        ROOT / "tests/faces/test_sface_kernels.py",
        "-k",
        "not instructions and not shuffle and not announced",
    ]
    done = subprocess.run(
        command, env={**os.environ, "NUMBA_CPU_NAME": "generic"}, cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("feature", ["ssse3", "avx2"])
def test_the_integer_products_work_with_older_instructions(feature):
    if not llvmlite.binding.get_host_cpu_features().get(feature):
        pytest.skip(f"this processor has no {feature}")
    command = [sys.executable, "-m", "pytest", "-q", ROOT / "tests/faces/test_sface_kernels.py", "-k", "a_block"]
    processor = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": f"+{feature}"}
    done = subprocess.run(command, env={**os.environ, **processor}, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_compiling_is_announced_once_and_then_cached(tmp_path):
    code = "import numpy as np; from streamd.cascade.grouping import *; strongest(np.ones((1, 4)), np.ones(1), 0.5)"
    code += "; import sys; print('scipy.linalg' in sys.modules)"
    runs = [
        subprocess.run(
            [sys.executable, "-c", code],
            env={**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)},
            capture_output=True,
            text=True,
            check=True,
        )
        for _ in range(2)
    ]
    assert [run.stderr.count("compiling") for run in runs] == [1, 0]
    assert runs[1].stdout == "False\n"
