"""Tests the training of the shipped models, and of users' own recognizers, on tiny inputs."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest

import streamd as package
from harness.support import SFACE, YUNET, analyze, needs_module, of_type, shared, streamd
from streamd.datasets.labelled import people_in, read_rows
from streamd.faces.calibration import read_calibration
from streamd.faces.recognizers import open_recognizer
from streamd.models.folder import SHIPPED
from streamd.training.calibrating import thresholds_from, track_statistic
from tests.training.subsets import copy_subset


@pytest.fixture
def tiny_data(tmp_path):
    for name, step in (("lfw", 250), ("mtfl", 200), ("genki", 100), ("pointing04", 100), ("wider", 700)):
        copy_subset(name, read_rows(shared(f"data/{name}"))[3::step], tmp_path)
    (tmp_path / "backgrounds").mkdir()
    for path in sorted(shared("data/backgrounds").iterdir())[2::200]:
        shutil.copyfile(path, tmp_path / "backgrounds" / path.name)
    streamd("models", "add", shared(SFACE), shared(YUNET))
    return tmp_path


def test_the_recipes_give_models_that_load(tiny_data, portraits):
    needs_module("torch")
    out = tiny_data / "out"
    streamd("train", "detector", tiny_data, "--out", out, "--effort", 0.0008)
    faces = package.FaceDetector(detector=out, threshold=0.5).detect(portraits[0])
    assert any(
        abs(face.box[0] + face.box[2] / 2 - 224) < 30 and abs(face.box[1] + face.box[3] / 2 - 120) < 30
        for face in faces
    )

    streamd("train", "builtin", tiny_data, "--out", out, "--effort", 0.0015)
    first = (out / "builtin.onnx").read_bytes()
    vectors = open_recognizer("builtin", out / "builtin.onnx").embed(np.array([p[:112, :112] for p in portraits]))
    assert vectors.shape == (2, 128) and not np.allclose(*vectors)
    streamd("train", "builtin", tiny_data, "--out", out, "--effort", 0.0015)  # from its checkpoint
    assert (out / "builtin.onnx").read_bytes() == first


@pytest.fixture
def people(tmp_path):
    several = [photos for photos in people_in(shared("data/lfw")).values() if len(photos) >= 3][:36]
    for number, photos in enumerate(several):
        (tmp_path / f"people/{number}").mkdir(parents=True)
        for photo in photos[:3]:
            shutil.copyfile(photo, tmp_path / f"people/{number}/{photo.name}")
    return tmp_path / "people"


def names_in_her_own_photo(sample, recognizer):
    streamd("people", "add", "Eileen", sample[0])
    return [face["name"] for face in of_type(analyze(sample[0], "--recognizer", recognizer), "detections")[0]["faces"]]


def test_a_subspace_fitted_to_own_faces_is_used_and_no_laxer_than_the_shipped_one(people, sample):
    streamd("train", "recognizer", "fisher", people)
    folder = Path(os.environ["STREAMD_MODEL_DIR"])
    assert (folder / "fisher.png").stat().st_size > 10_000
    assert str(folder / "fisher.npz") in streamd("models", "list").stdout
    own, shipped = (read_calibration(place / "fisher.json") for place in (folder, SHIPPED))
    assert (np.array(own.track) >= shipped.track).all()
    assert names_in_her_own_photo(sample, "fisher") == ["Eileen"]

    shutil.copyfile(SHIPPED / "ica.npz", folder / "fisher.npz")
    assert "changed since it was calibrated" in streamd("analyze", sample[0], "--recognizer", "fisher", status=1).stderr


def test_an_own_network_works_only_once_calibrated(people, sample, portraits):
    assert "streamd train calibration" in streamd("analyze", sample[0], "--recognizer", "onnx", status=1).stderr
    assert "not [N, 3, 112, 112]" in streamd("train", "calibration", SHIPPED / "refiner.onnx", people, status=1).stderr
    streamd("train", "calibration", SHIPPED / "builtin.onnx", people, "--bgr", "--mean", 10, "--scale", 0.5)
    assert names_in_her_own_photo(sample, "onnx") == ["Eileen"]
    face = portraits[0][None, 60:172, 170:282]
    wrapped = open_recognizer("onnx", Path(os.environ["STREAMD_MODEL_DIR"]) / "recognizer.onnx").embed(face)
    assert np.allclose(
        wrapped, open_recognizer("onnx", SHIPPED / "builtin.onnx").embed((face[..., ::-1] - 10.0) / 2), atol=1e-2
    )


def test_eval_reports_and_plots(people, tmp_path):
    report = streamd("eval", "recognizer", people, "--photos", 2, "--plot", tmp_path / "roc.png").stdout
    assert float(report.split("builtin: ")[1].split("%")[0]) > 80 and "strangers:" in report
    report = streamd(
        "eval",
        "detector",
        shared("data/wider"),
        "--only",
        "00?0.jpg",
        "--ignore-below",
        32,
        "--plot",
        tmp_path / "d.png",
    ).stdout
    assert float(report.split("threshold: ")[1].split("%")[0]) > 50
    assert min((tmp_path / name).stat().st_size for name in ("roc.png", "d.png")) > 5000


def test_thresholds_hold_at_rates_beyond_the_sample():
    rng = np.random.default_rng(0)
    few, many = (rng.normal(0.1, 0.1, count) for count in (3000, 3_000_000))
    assert 1e-6 < np.mean(many >= thresholds_from(few, len(few))[3]) < 2.5e-4


def test_a_tracks_statistic_is_what_its_votes_can_reach():
    scores = np.array([[0.9, 0.1, 0.1, 0.1, 0.1, 0.8], [0.9, 0.7, 0.1, 0.1, 0.1, 0.1]]).T
    assert track_statistic(scores).tolist() == [0.1, 0.7]
