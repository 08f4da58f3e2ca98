"""Tests `streamd train cascade` on a made-up object: a ring with a bar through it."""

import json
import shutil

import cv2
import numpy as np
import pytest

import streamd as package
from harness.support import analyze, of_type, streamd
from streamd.training.haar_learner import all_features


def clutter(rng, size):
    picture = cv2.resize(rng.integers(40, 220, (9, 9), np.uint8), (size, size), interpolation=cv2.INTER_CUBIC)
    for _ in range(size // 6):
        x, y, reach, shade = rng.integers((0, 0, 3, 0), (size, size, 30, 256)).tolist()
        cv2.ellipse(picture, (x, y), (reach, int(rng.integers(2, 30))), int(rng.integers(180)), 0, 300, shade, 3)
    return picture


def sign(rng):
    picture = clutter(rng, 48)
    cv2.circle(picture, (24, 24), 19, int(rng.integers(170, 255)), -1)
    cv2.circle(picture, (24, 24), 19, int(rng.integers(80)), 4)
    cv2.line(picture, (8, 24), (40, 24), int(rng.integers(80)), 7)
    return picture


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    root = tmp_path_factory.mktemp("signs")
    rng = np.random.default_rng(0)
    for name, count, draw in (("signs", 60, sign), ("backgrounds", 12, lambda rng: clutter(rng, 160))):
        (root / name).mkdir()
        for number in range(count):
            cv2.imwrite(str(root / name / f"{number}.png"), draw(rng))
    (root / "signs/0.xmp").write_text("a sidecar, which is passed over")
    scene = clutter(rng, 200)
    scene[100:148, 60:108] = sign(rng)
    cv2.imwrite(str(root / "scene.png"), scene)
    return root


def train(folders, out, *options, **expected):
    small = ["--samples", 300, "--negatives", 400, "--false-positives", 0.1, "--detection", 0.99]
    window = ["--window", "14x12"] if out.suffix == ".xml" else []
    return streamd(
        "train",
        "cascade",
        folders / "signs",
        folders / "backgrounds",
        "--out",
        out,
        *small,
        *window,
        *options,
        **expected,
    )


def test_a_24_pixel_window_has_all_of_the_papers_features():
    assert len(set(all_features(24, 24))) == 162_336


@pytest.mark.parametrize("suffix", [".xml", ".npz"])
def test_a_resumed_run_equals_an_unbroken_one_and_finds_the_object(folders, tmp_path, suffix):
    whole = tmp_path / f"whole{suffix}"
    resumed = tmp_path / f"resumed{suffix}"
    ending = train(folders, whole, "--stages", 30).stderr
    assert "the backgrounds ran out" in ending
    train(folders, resumed, "--stages", 1)
    assert "resuming after stage 1" in train(folders, resumed, "--stages", 30).stderr
    assert whole.read_bytes() == resumed.read_bytes()
    stages = json.loads(whole.with_suffix(".stages.json").read_text())["stages"]
    assert len(stages) > 1 and all(s["detection"] >= 0.99 and s["false_positives"] <= 0.1 for s in stages)
    assert cv2.imread(str(whole.with_suffix(".png"))).std() > 10
    assert "other samples or settings" in train(folders, whole, "--seed", 1, status=1).stderr

    (found,) = of_type(analyze(folders / "scene.png", "--detector", whole), "detections")
    x, y, w, h = max(found["faces"], key=lambda face: face["score"])["box"]
    assert abs(x + w / 2 - 84) < 8 and abs(y + h / 2 - 124) < 8
    if suffix == ".xml":
        scene = cv2.imread(str(folders / "scene.png"), 0)
        theirs = cv2.CascadeClassifier(str(whole)).detectMultiScale(scene, 1.1, 0)
        assert sorted(package.Cascade.load(whole).detect(scene, 1.1, 0).boxes.tolist()) == sorted(theirs.tolist())


def test_what_cannot_be_trained_is_refused_at_once(folders, tmp_path):
    out = tmp_path / "a.xml"
    few = streamd("train", "cascade", folders / "backgrounds", folders / "backgrounds", "--out", out, status=1)
    assert "too few positives" in few.stderr
    assert "need more than 7 GB" in train(folders, out, "--window", "64x64", "--samples", 9000, status=1).stderr
    assert not out.exists()


@pytest.mark.parametrize("folder", ["signs", "backgrounds"])
def test_an_unreadable_file_stops_training_and_is_named(folders, tmp_path, folder):
    copy = shutil.copytree(folders, tmp_path / "copy")
    (copy / folder / "broken.jpg").write_text("not a photo")
    out = tmp_path / "a.xml"
    assert str(copy / folder / "broken.jpg") in train(copy, out, status=1).stderr
    assert not out.exists()
