"""The detectors and attribute classifiers of docs/methods.md, with their shipped weights."""

import os
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
import skimage.data

import streamd as package
from harness.support import shared
from streamd.config.detectors import DETECTORS
from streamd.datasets.labelled import read_labelled, read_picture, read_rows
from streamd.errors import ModelError
from streamd.evaluation.detection import match_offsets, score_detector
from streamd.faces.attributes import CHOICES, PUBLISHABLE, AttributeReader
from streamd.faces.crops import FaceCrop
from streamd.faces.detectors.registry import NOWHERE, load_detector
from streamd.faces.detectors.sweep import Sweep
from streamd.faces.recognizers.traits import TRAITS_FILE, Traits
from streamd.faces.verifiers import VERIFIERS
from streamd.faces.verifiers.convnet import ConvNet
from streamd.faces.verifiers.patterns import FINE, SIDE
from streamd.models.folder import SHIPPED

HER_FACE = np.array([[178, 62, 92, 112]])
"""In the astronaut's portrait; model-labelled."""
HOPPERS_FACE = np.array([[170, 120, 195, 195]])
"""Model-labelled too."""
VERIFIED = [(name, None) for name in VERIFIERS] + [("builtin", name) for name in VERIFIERS]
SCREENED = ["sung-poggio", "eigenspace"]


@pytest.mark.parametrize(("choice", "verifier"), VERIFIED)
def test_her_face_is_found_and_every_window_is_accounted_for(portraits, choice, verifier):
    detector = load_detector(choice, verifier)
    faces, funnel = detector.find(portraits[0][:300, 100:400], 60, 0, NOWHERE)
    hers = next(face for face in faces if np.isfinite(match_offsets(face.moved(100, 0).box, HER_FACE)).all())
    assert hers.landmarks and hers == faces[0] and hers.score >= detector.confidence.start
    assert funnel.windows == sum(funnel.rejections) + funnel.accepted > 500
    assert funnel.accepted == sum(funnel.candidates.values()) + len(faces)
    assert funnel.seconds["cascade"] > 0 and funnel.seconds["verifier"] > 0


@pytest.mark.parametrize(("choice", "verifier"), [*VERIFIED, ("profile", None), ("parts", None)])
def test_blank_and_noise_of_any_size_hold_no_face(choice, verifier):
    detector, rng = package.FaceDetector(16, detector=choice, verifier=verifier), np.random.default_rng(0)
    for shape in ((0, 0), (1, 90), (15, 16), (16, 16, 3), (17, 70), (64, 33, 4)):
        assert detector.detect(np.full(shape, 255, np.uint8)) == []
        assert detector.detect(rng.integers(256, size=shape, dtype=np.uint8)) == []


@pytest.mark.parametrize("name", SCREENED)
def test_frontal_faces_are_found_at_the_detectors_own_threshold(name):
    folder = shared("data/mtfl")
    frontal = {row["file"] for row in read_rows(folder) if (row["split"], row["pose"]) == ("test", "3")}
    photos = [photo for photo in read_labelled(folder) if photo.path.name in frontal][::12]
    assert score_detector(load_detector(name), photos, 40).at_default()[0] >= 0.8


@pytest.mark.parametrize("name", SCREENED)
def test_a_plain_portrait_has_one_face_alone_and_behind_the_cascade(portraits, name):
    for detector in (package.FaceDetector(detector=name), package.FaceDetector(verifier=name)):
        for portrait, label in zip(portraits, (HER_FACE, HOPPERS_FACE), strict=True):
            (face,) = detector.detect(portrait)
            assert np.isfinite(match_offsets(face.box, label)).all() and face.landmarks


@pytest.mark.parametrize("name", SCREENED)
def test_scenes_without_faces_give_no_detection(name):
    detector = package.FaceDetector(detector=name)
    for scene in (skimage.data.coffee(), skimage.data.brick(), skimage.data.rocket(), skimage.data.page()):
        assert detector.detect(scene) == []


@pytest.mark.parametrize("name", SCREENED)
def test_weights_without_a_screen_score_every_window(portraits, name):
    """Versions up to 0.4.0 trained no screen, and the shipped one does not belong to a user's weights."""
    picture = portraits[0][:300, 100:400]
    (screened, *_), few = load_detector(name).find(picture, 40, 0.5, NOWHERE)
    folder = Path(os.environ["STREAMD_MODEL_DIR"])
    folder.mkdir()
    for suffix in ("onnx", "json"):
        shutil.copy(SHIPPED / f"{name}.{suffix}", folder)
    (unscreened, *_), many = load_detector(name).find(picture, 40, 0.5, NOWHERE)
    assert unscreened == screened
    assert many.windows == few.windows and many.accepted > few.accepted


def test_the_screen_drops_a_face_only_when_hardly_any_contrast_is_left(portraits):
    gray = cv2.cvtColor(portraits[0][:300, 100:400], cv2.COLOR_BGR2GRAY)
    detector = package.FaceDetector(detector="eigenspace")
    assert len(detector.detect(gray // 6)) == 1
    assert detector.detect(gray // 32 + 100) == []


def test_a_tracked_face_reaches_the_verifier_without_the_cascade(portraits):
    detector = load_detector("builtin", "rowley")
    assert detector.find(portraits[0], 400, 0.5, NOWHERE)[0] == []
    (face,), _ = detector.find(portraits[0], 400, 0.5, HER_FACE)
    assert np.isfinite(match_offsets(face.box, HER_FACE)).all()


def test_a_pattern_is_the_equalised_rest_after_the_best_plane():
    window = np.random.default_rng(0).integers(40, 120, (SIDE, SIDE)) + 5 * np.arange(SIDE)
    plane = np.column_stack([*np.nonzero(FINE.mask), np.ones(FINE.pixels)])
    rest = window[FINE.mask] - plane @ np.linalg.lstsq(plane, window[FINE.mask])[0]
    pattern, masked = FINE.patterns_of(np.array([window, window * FINE.mask], np.uint8))
    assert np.abs(pattern - ((2 * rest.argsort().argsort() + 1) / FINE.pixels - 1)).max() < 0.04
    assert (pattern == masked).all()


def test_the_swept_network_is_the_verifier(portraits):
    sweep, gray = Sweep(SHIPPED / "verifier.onnx"), cv2.cvtColor(portraits[0], cv2.COLOR_BGR2GRAY)
    window = cv2.resize(gray[50:186, 156:292], (24, 24), interpolation=cv2.INTER_AREA)
    middle = window[6:18, 6:18]
    normalised = np.clip((window - middle.mean()) / np.sqrt(middle.var() + 9), -4, 4).astype(np.float32)
    exact = ConvNet(SHIPPED / "verifier.onnx").judge(window[None], np.array([[0, 0, 24, 24]]))
    assert sweep.outputs(normalised)[0].item() == pytest.approx(exact.logits[0], abs=1e-3)
    assert sweep.outputs(np.zeros((603, 50), np.float32)).shape[1:] == (145, 7)  # in three strips


def test_profiles_are_found_both_ways():
    folder, detector = shared("data/pointing04"), package.FaceDetector(detector="profile")
    for pan in ("-75", "75"):
        rows = [r for r in read_rows(folder) if (r["pan"], r["tilt"]) == (pan, "0") and int(r["person"]) > 11]
        found = [
            np.isfinite(match_offsets(face.box, np.array([[float(row[key]) for key in "xywh"]]))).all()
            for row in rows
            for face in detector.detect(read_picture(folder / row["file"]))[:1]
        ]
        assert sum(found) >= 0.6 * len(rows) > 0


@pytest.mark.parametrize("roll", [0, 25])
def test_the_part_cascades_agree_with_the_refiner(portraits, roll):
    turned = cv2.warpAffine(portraits[0], cv2.getRotationMatrix2D((224, 120), roll, 1), (400, 300))
    (ours,), (theirs,) = (package.FaceDetector(detector=name).detect(turned) for name in ("parts", "builtin"))
    assert 0 < np.linalg.norm(np.subtract(ours.landmarks, theirs.landmarks), axis=1).max() < 10


def test_wrong_choices_list_the_right_ones():
    with pytest.raises(ModelError, match=", ".join(DETECTORS)):
        load_detector("rowly")
    with pytest.raises(ModelError, match=", ".join(VERIFIERS)):
        load_detector("builtin", "profile")
    with pytest.raises(ModelError, match="rowley takes no verifier"):
        load_detector("rowley", "osadchy")
    with pytest.raises(ModelError, match=", ".join(CHOICES)):
        AttributeReader(["young"])
    with pytest.raises(ModelError, match="not both"):
        AttributeReader(["sex", "sex-boosted"])


def test_own_weights_come_first_and_are_checked():
    folder = Path(os.environ["STREAMD_MODEL_DIR"])
    folder.mkdir()
    shutil.copy(SHIPPED / "refiner.onnx", folder / "rowley.onnx")
    with pytest.raises(ModelError, match="its input is"):
        load_detector("rowley")
    shutil.copy(SHIPPED / "rowley.onnx", folder)
    with pytest.raises(ModelError, match="no usable thresholds"):
        load_detector("rowley")
    shutil.copy(SHIPPED / "rowley.onnx", folder / "rowley.screen.onnx")
    with pytest.raises(ModelError, match=r"rowley\.screen\.onnx: its input is"):
        load_detector("rowley")
    shutil.copy(SHIPPED / "eigen.npz", folder / TRAITS_FILE)
    with pytest.raises(ModelError, match="not a set of attribute classifiers"):
        AttributeReader(["hat"])


@pytest.mark.parametrize("sex", ["sex", "sex-boosted"])
def test_she_smiles_and_wears_no_glasses(portraits, sex):
    reader = AttributeReader(["smile", "glasses", "beard", sex])
    (chances,) = reader.read([FaceCrop(portraits[0], HER_FACE[0])])
    assert {name: chance > 0.5 for name, chance in chances.items()} == {
        "smile": True,
        "glasses": False,
        "beard": False,
        "sex": False,
    }
    assert reader.read([]) == []


def test_no_classifier_for_race_or_attractiveness_is_shipped():
    names = set(Traits.load(SHIPPED / TRAITS_FILE).names)
    assert set(PUBLISHABLE) < names and not names & {"attractive", "pale_skin", "race"}
