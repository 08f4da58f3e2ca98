"""The detector's optional data sets, and the hard faces that are made from ordinary ones."""

import cv2
import numpy as np
import pytest

from harness.support import YUNET, shared
from streamd.faces.detectors.yunet import YuNet
from streamd.geometry import overlaps
from streamd.training import detector_corpus, synthetic
from streamd.training.detector_corpus import files_of
from streamd.training.patches import FACE, FacePatches

PARTS = "training", "validation", "test"
LANDMARKS = np.array([[-0.2, -0.15], [0.2, -0.15], [0, 0.05], [-0.15, 0.28], [0.15, 0.28]])


def touch(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()


def test_no_person_is_in_two_parts(tmp_path):
    for person in range(40):
        touch(tmp_path / f"rof/neutral/p{person:02}/1.jpg")
        touch(tmp_path / f"rof/sunglasses/p{person:02}_wearing_sunglasses/1.jpg")
        if person % 3 == 1:
            touch(tmp_path / f"rof/masked/p{person:02}_wearing_mask/1.jpg")
    touch(tmp_path / "rof/pairs.txt")

    def people(source, part):
        return {int(path.parent.name[1:3]) for path in files_of(tmp_path, source, part)}

    assert people("rof/sunglasses", "test") == set(range(20, 40))
    assert people("rof/sunglasses", "validation") == {7, 15}
    for part in PARTS:
        assert people("rof/masked", part) == {person for person in people("rof/sunglasses", part) if person % 3 == 1}

    for person in (1, 8, 300, 301):
        touch(tmp_path / f"cfp/{person:03}/profile/01.jpg")
    parts = [[path.parts[-3] for path in files_of(tmp_path, "cfp", part)] for part in PARTS]
    assert parts == [["001", "300"], ["008"], ["301"]]


def test_only_training_pictures_are_labelled(tmp_path, portraits, monkeypatch):
    monkeypatch.setattr(detector_corpus, "load_corpus", lambda *_: [])
    monkeypatch.setattr(detector_corpus, "fill_poses", lambda _: None)
    tight = portraits[0][50:190, 160:290]
    for name in ("fairface_more/1", "fairface_more/2", "photos/street/2", "photos/street/5", "drawings/2"):
        touch(tmp_path / f"{name}.jpg")
        cv2.imwrite(str(tmp_path / f"{name}.jpg"), tight)
    portrait, photo, drawing = detector_corpus.load_detector_corpus(tmp_path, shared(YUNET), tmp_path)
    assert {picture.path.stem for picture in (portrait, photo, drawing)} == {"2"}
    (expected,) = YuNet(shared(YUNET)).detect(portraits[0])
    box = np.subtract(expected.box, (160, 50, 0, 0))
    assert overlaps(np.array(portrait.faces[0].box), box) > 0.8
    assert np.abs(np.add(portrait.faces[0].landmarks, (160, 50)) - expected.landmarks).max() < 8
    assert overlaps(photo.occupied, box) > 0.7  # A person in a photo is never a negative.
    assert drawing.faces == []


@pytest.mark.parametrize("yaw", [0, 60])
@pytest.mark.parametrize("degrees", [15, 40])
def test_landmarks_move_with_the_view_from_above(yaw, degrees):
    ys, xs = (np.indices((104, 104)) - 51.5) / FACE
    for index, (x, y) in enumerate(LANDMARKS):
        spot = (255 * np.exp(-((xs - x) ** 2 + (ys - y) ** 2) / 0.001)).astype(np.uint8)
        warped, moved = synthetic.from_above(spot, FACE, LANDMARKS, yaw, degrees)
        seen = np.average(xs, weights=warped), np.average(ys, weights=warped)
        assert np.abs(moved[index] - seen).max() < 0.01
    assert moved[3, 1] - moved[2, 1] < LANDMARKS[3, 1] - LANDMARKS[2, 1]  # The nose comes nearer to the mouth.


def test_hard_copies_differ_and_leave_their_originals_alone():
    rng = np.random.default_rng(0)
    faces = FacePatches(
        images=rng.integers(256, size=(2, 104, 104), dtype=np.uint8),
        shapes=np.full((2, 2), (0.88, 1.14)),
        landmarks=np.array([LANDMARKS, LANDMARKS * np.nan]),
        poses=np.array([[0, 0, 0], [np.nan] * 3]),
        trust=np.ones((2, 2)),
        weights=np.ones(2),
    )
    before = [column.copy() for column in faces.columns()]
    copies = faces.hard_copies(40, 0.5, rng)
    assert copies.weights.sum() == pytest.approx(1)
    assert np.isfinite(copies.landmarks).all()
    assert (copies.images != faces.images[0]).any((1, 2)).all()
    np.testing.assert_equal(faces.columns(), before)
