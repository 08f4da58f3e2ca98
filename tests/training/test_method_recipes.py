"""Trains every method on a few small photos. The model must load, and must have learned something."""

import os
import shutil
from collections import Counter
from pathlib import Path

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from harness.support import YUNET, needs_module, shared
from streamd.cascade.classic import Cascade
from streamd.cli.train import train
from streamd.datasets.labelled import read_picture, read_rows
from streamd.errors import TrainingError
from streamd.faces.attributes import AttributeReader
from streamd.faces.crops import FaceCrop
from streamd.faces.detectors.registry import NOWHERE, load_detector
from streamd.faces.embedder import Embedder
from streamd.faces.verifiers import PATTERN_METHODS
from streamd.faces.verifiers.perceptrons import Perceptrons
from streamd.training import parallel
from tests.training.subsets import copy_subset

HER_FACE = np.array([[178, 62, 92, 112]])


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    """Make small data sets, with one model folder inside so that the recipes share their labelling."""
    root = tmp_path_factory.mktemp("data")
    lfw = read_rows(shared("data/lfw"))
    photos = Counter(row["person"] for row in lfw)
    chosen = {
        "lfw": [row for row in lfw if photos[row["person"]] == 4 and row["fold"] < "6"][:80]
        + [row for row in lfw if row["fold"] == "6"][::60],
        "mtfl": read_rows(shared("data/mtfl"))[:5000:100],
        "genki": read_rows(shared("data/genki"))[::400],
        "pointing04": [row for row in read_rows(shared("data/pointing04")) if row["pan"] == "75"][::4],
    }
    for name, rows in chosen.items():
        copy_subset(name, rows, root)
    for name in ("wider", "backgrounds", "models"):
        (root / name).mkdir()
    (root / "wider/labels.csv").write_text("file\n")
    for path in sorted(shared("data/backgrounds").iterdir())[1::67]:
        cv2.imwrite(str(root / "backgrounds" / path.name), cv2.resize(read_picture(path, True), (72, 60)))
    shutil.copy(shared(YUNET), root / "models")
    return root


@pytest.fixture
def trained(data, monkeypatch):
    needs_module("torch")
    monkeypatch.setenv("STREAMD_MODEL_DIR", str(data / "models"))
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: {0}, raising=False)

    def run(method):
        CliRunner().invoke(train, [method, str(data), "--effort", "0.0001"], catch_exceptions=False)
        return data / "models"

    return run


@pytest.mark.parametrize("method", PATTERN_METHODS)
def test_a_verifier_learns_to_prefer_a_face(trained, portraits, method):
    folder = trained(method)
    verifier = Perceptrons(folder / f"{method}.onnx")
    boxes = np.vstack([HER_FACE, [[x, y, 100, 100] for x in (10, 200, 390) for y in (250, 390)]])
    logits = verifier.judge(cv2.cvtColor(portraits[0], cv2.COLOR_BGR2GRAY), boxes, rough=False)[1]
    assert logits[0] > np.median(logits[1:])
    assert (folder / f"{method}.screen.onnx").exists()
    assert load_detector("builtin", method).name == f"ferns+{method}"


def test_the_likelihood_ratio_stays_that_of_two_mixtures_of_gaussians():
    needs_module("torch")
    import torch
    from torch.distributions import MultivariateNormal

    from streamd.training.methods.gaussians import _TEMPERATURE, LikelihoodRatio

    torch.manual_seed(0)
    pixels = 24
    patterns = torch.randn(2, 500, pixels) @ torch.randn(2, pixels, pixels)
    patterns *= (pixels / 3) ** 0.5 / patterns.norm(dim=2, keepdim=True)  # Equalised windows have this length.
    ratio = LikelihoodRatio(2, 5, pixels)
    ratio.fit(*patterns)
    gaussians = ratio.gaussians
    gaussians.directions.data += 0.3 * torch.randn_like(gaussians.directions)  # Training moves them freely.
    ratio(patterns[0])

    axes = gaussians.axes
    within = axes.mT * gaussians.log_variances.exp() @ axes
    outside = (torch.eye(pixels) - axes.mT @ axes) * ratio.log_outside_variances.exp()[:, None]
    normals = MultivariateNormal(gaussians.means[..., 0], _TEMPERATURE * (within + outside))
    densities = normals.log_prob(patterns[0, :, None]) - normals.log_prob(normals.mean) + ratio.log_peaks.T
    expected = densities[:, :2].logsumexp(1) - densities[:, 2:].logsumexp(1)
    assert torch.allclose(ratio.eval()(patterns[0])[:, 0], expected, atol=1e-3)


def test_osadchy_sweeps_the_networks_that_were_trained(trained, portraits):
    def accepted():
        return load_detector("osadchy").find(portraits[0], 80, 0.5, NOWHERE)[1].accepted

    shipped = accepted()
    folder = trained("osadchy")
    assert accepted() != shipped and (folder / "refiner.onnx").exists()


def test_the_haar_recipes_write_cascades_that_opencv_reads(trained):
    for method, files in (("profile", ["profile"]), ("parts", ["eye", "nose", "mouth"]), ("sex-boosted", [])):
        folder = trained(method)
        for path in (folder / f"{file}.xml" for file in files or [method]):
            assert Cascade.load(path).model.stages and not cv2.CascadeClassifier(str(path)).empty()


def test_attributes_are_trained_and_calibrated(trained, portraits):
    assert (trained("attributes") / "attributes.json").exists()
    whole = FaceCrop(portraits[0], HER_FACE[0])
    shifted = FaceCrop(portraits[0][3:], HER_FACE[0])
    her, again = Embedder("attributes").embed([whole, shifted])
    assert her @ again > 0.7 and AttributeReader(["smile"]).read([whole])[0]["smile"] > 0.5


def test_too_little_data_is_said_in_one_line(tmp_path):
    needs_module("sklearn")
    for name in ("lfw", "mtfl", "genki"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "labels.csv").write_text("file\n")
    with pytest.raises(TrainingError, match="holds no faces"):
        CliRunner().invoke(train, ["attributes", str(tmp_path)], catch_exceptions=False)
    assert not (Path(os.environ["STREAMD_MODEL_DIR"]) / "attributes.npz").exists()


def test_tasks_come_back_in_order_from_other_processes(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: {0, 1}, raising=False)
    numbers, processes = zip(*parallel.in_parallel(lambda task: (task, os.getpid()), 5, ""), strict=True)
    assert numbers == (0, 1, 2, 3, 4) and os.getpid() not in processes
