import shutil

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import streamd as package
from harness.support import YUNET, analyze, of_type, shared, streamd
from streamd.datasets.labelled import read_picture
from streamd.evaluation.detection import Curve, match_offsets
from streamd.faces.detectors.yunet import YuNet
from streamd.geometry import centre_of, size_of
from streamd.models.folder import SHIPPED

EYES = np.array([[204, 101], [247, 103]])
"""In the astronaut's portrait; model-labelled."""


@pytest.fixture(scope="module")
def detector():
    return package.FaceDetector()


def noisy(picture, gain, sigma):
    return np.clip(picture * gain + np.random.default_rng(0).normal(0, sigma, picture.shape), 0, 255).astype(np.uint8)


HARDSHIPS = {
    "plain": lambda p: p,
    "grey": lambda p: cv2.cvtColor(p, cv2.COLOR_BGR2GRAY),
    "dim": lambda p: noisy(p, 0.12, 2),
    "noisy": lambda p: noisy(p, 1, 25),
    "blurred": lambda p: cv2.GaussianBlur(p, (0, 0), 4),
    "compressed": lambda p: cv2.imdecode(cv2.imencode(".jpg", p, [cv2.IMWRITE_JPEG_QUALITY, 5])[1], 1),
}


@pytest.mark.parametrize("hardship", HARDSHIPS)
def test_the_face_and_its_eyes_are_found(detector, portraits, hardship):
    (face,) = detector.detect(HARDSHIPS[hardship](portraits[0]))
    assert np.abs(face.landmarks[:2] - EYES).max() < 8


def test_most_faces_cut_by_the_edge_are_found(detector, portraits):
    photo = portraits[0]  # the face is 92 by 112 pixels, from (178, 62)
    cuts = [(photo[:, : 270 - n], photo[:, 178 + n :], photo[: 174 - n], photo[62 + n :]) for n in range(4, 29, 4)]
    assert np.mean([len(detector.detect(cut)) == 1 for sides in cuts for cut in sides]) > 0.75


@pytest.mark.parametrize("kind", ["backlit", "mask", "roll45", "close"])
def test_hard_faces_are_found(detector, kind):
    pictures = [read_picture(path) for path in sorted(shared("cases/faces").glob(f"{kind}-*.jpg"))]
    assert len(pictures) >= 6
    for picture in pictures:
        (face,) = detector.detect(picture)
        assert np.hypot(*np.subtract(centre_of(face.box), (160, 120))) < size_of(face.box) / 3


def test_a_dim_face_against_a_bright_ground_is_found(detector, portraits):
    head = cv2.ellipse(np.zeros(portraits[0].shape, np.uint8), ((224, 115), (120, 160), 0), (1, 1, 1), -1)
    (face,) = detector.detect(np.where(head, noisy(portraits[0], 0.2, 2), 245).astype(np.uint8))
    assert np.abs(face.landmarks[:2] - EYES).max() < 8


@pytest.mark.parametrize("roll", [-45, -30, 30, 42])
@pytest.mark.parametrize("zoom", [0.3, 1, 4])
def test_tilt_is_found_and_measured(detector, portraits, roll, zoom):
    matrix = cv2.getRotationMatrix2D((224, 120), -roll, 1)
    turned = cv2.resize(
        cv2.warpAffine(portraits[0], matrix, (512, 400)), None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA
    )
    assert abs(detector.detect(turned)[0].pose[2] - roll - 3) < 8


@given(
    height=st.integers(0, 70),
    width=st.integers(0, 70),
    channels=st.sampled_from([(), (1,), (3,), (4,)]),
    white=st.booleans(),
)
def test_blank_and_noise_of_any_size_hold_no_face(detector, height, width, channels, white):
    shape = (height, width, *channels)
    assert (
        detector.detect(
            np.full(shape, 255, np.uint8)
            if white
            else np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8)
        )
        == []
    )


def test_yunet_in_onnxruntime_equals_opencvs(portraits):
    _, (theirs,) = cv2.FaceDetectorYN.create(str(shared(YUNET)), "", (512, 480)).detect(portraits[0][:480])
    (ours,) = YuNet(shared(YUNET)).detect(portraits[0][:480])
    assert np.allclose([*ours.box, *np.ravel(ours.landmarks), ours.score], theirs, atol=0.05)


@pytest.mark.parametrize("choice", ["yunet", "haarcascade_frontalface_alt2.xml"])
def test_other_detectors_feed_the_same_pipeline(sample, choice):
    if choice == "yunet":
        streamd("models", "add", shared(YUNET))
    streamd("people", "add", "Eileen", sample[0])
    ends = of_type(analyze(sample[1], "--detector", choice, "--min-face", 50, "--max-fps", 8), "track.end")
    assert [end["name"] for end in ends if end["duration"] > 2] == ["Eileen", None]


def test_the_scoring_rule():
    labels = np.array([[100, 100, 40, 40]])
    boxes = [(113, 100, 40, 40), (115, 100, 40, 40), (110, 110, 20, 20), (112, 112, 16, 16), (85, 85, 70, 70)]
    assert [bool(np.isfinite(match_offsets(box, labels))[0]) for box in boxes] == [True, False, True, False, False]
    curve = Curve("", np.array([0.9, 0.8, 0.8, 0.7]), np.array([True, True, False, True]), 4, 1, 1, 0.75)
    assert (curve.recall_at(0), curve.recall_at(1), curve.at_default()) == (0.25, 0.75, (0.5, 1))


def test_a_trained_folder_with_only_a_floating_point_verifier_still_works(tmp_path, portraits):
    for name in ("ferns.npz", "verifier.onnx", "refiner.onnx"):
        shutil.copyfile(SHIPPED / name, tmp_path / name)
    (face,) = package.FaceDetector(detector=tmp_path).detect(portraits[0])
    assert face.box == pytest.approx(package.FaceDetector().detect(portraits[0])[0].box, abs=3)
