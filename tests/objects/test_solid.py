"""These tests build and find 3D models of a rendered cube."""

import cv2
import numpy as np
import pytest

from harness.figurines import Figurine
from harness.scenes import box_view, degrees_between, label, orbit, paste, photographed, placement, walk
from streamd.errors import ObjectEnrolmentError, SourceError
from streamd.objects.building import build_model
from streamd.objects.model import ObjectModel
from streamd.objects.recognizer import Methods, ObjectRecognizer
from streamd.objects.solid import keyframes
from streamd.objects.solid.cameras import Cameras
from streamd.objects.solid.factorisation import factorise
from streamd.objects.solid.modelling import _shows_one_side
from streamd.objects.solid.reconstruction import Reconstruction
from streamd.objects.solid.tracks import Observations

AZIMUTHS = (0, 60, 20, 100, 40, 80)
FAR_APART = (0, 80, 40, 120)


@pytest.fixture(scope="module")
def cube():
    return ObjectModel.from_bytes(build_model("cube", [*walk(AZIMUTHS), label(1)], "3d", "dog").to_bytes())


def test_cameras_come_from_shuffled_views_without_the_stray_one(cube):
    assert len(cube.views) == len(AZIMUTHS)
    for view, azimuth in zip(cube.views, AZIMUTHS, strict=True):
        assert degrees_between(np.reshape(view.camera[:9], (3, 3)), orbit(azimuth) @ orbit(0).T) < 3


def test_the_pose_of_a_new_view_partly_hidden(cube, models):
    faces = [label(20 + face, 150, 150) for face in range(6)]
    rotation = orbit(50, 30, 70)
    scene = box_view(faces, rotation, label(99, 640, 480), 1.3)
    scene[:, :290] = label(98, 290, 480)
    recognizer = ObjectRecognizer([*models, cube])
    (found,) = recognizer.find(photographed(scene, np.random.default_rng(0)))[0]
    assert found.object == "cube"
    assert degrees_between(found.pose.rotation, rotation @ orbit(0).T) < 4
    points = cube.point_array()["xyz"] @ np.transpose(found.pose.rotation)[:, :2] * found.pose.scale
    assert np.abs((points + found.pose.translation).min(0) - found.corners[0]).max() < 25
    assert np.abs(np.mean(found.corners, 0) - (320, 240)).max() < 25
    assert found.moved(1, 2).pose.translation == pytest.approx(np.add(found.pose.translation, (1, 2)))
    assert recognizer.find(walk([50], first_seed=40)[0])[0] == []


@pytest.fixture(scope="module")
def figurine():
    """Return a figurine and its model, from views that are 40° apart and out of order."""
    figurine = Figurine(0)
    return figurine, build_model("figurine", [figurine.view(orbit(a, 15))[0] for a in FAR_APART], "3d", "dog")


def test_views_that_are_far_apart_connect(figurine):
    _, model = figurine
    for view, azimuth in zip(model.views, FAR_APART, strict=True):
        assert degrees_between(np.reshape(view.camera[:9], (3, 3)), orbit(azimuth, 15) @ orbit(0, 15).T) < 4


def test_a_second_look_finds_what_is_too_small_for_the_first(figurine):
    figurine, model = figurine
    recognizers = [ObjectRecognizer([model], Methods(second_look=on)) for on in (False, True)]
    found = np.zeros(2)
    for azimuth in range(10, 120, 20):
        picture, mask = figurine.view(orbit(azimuth, 15))
        scene = label(azimuth, 640, 480)
        paste(scene, picture, placement(picture, (300, 220), 0.24, 3 * azimuth), mask)
        found += [len(recognizer.find(scene)[0]) for recognizer in recognizers]
    assert found[0] < found[1] >= 5


def test_the_table_is_no_part_of_the_model():
    faces = [label(20 + face, 130, 130) for face in range(6)]
    table = label(30, 420, 420)

    def view(azimuth, sides):
        return box_view(sides, orbit(azimuth, 40), np.full((360, 420, 3), 90, np.uint8), 1, table)

    recognizer = ObjectRecognizer([build_model("cube", [view(a, faces) for a in range(0, 100, 20)], "3d", "dog")])
    (found,) = recognizer.find(view(30, faces))[0]
    assert np.ptp(found.corners, axis=0).max() < 230
    assert recognizer.find(view(30, [np.zeros_like(face) for face in faces]))[0] == []


@pytest.mark.parametrize(
    ("pictures", "reason"),
    [
        (lambda: walk([0, 20]), "three views"),
        (lambda: [label(seed) for seed in range(3)], "do not connect"),
        (lambda: [np.zeros((side, side, 3), np.uint8) for side in (1, 20, 200)], "do not connect"),
        (lambda: [label(0, 300, 200)[:, x : x + 240] for x in (0, 20, 40, 60)], "do not connect|one side"),
    ],
)
def test_views_that_make_no_model(pictures, reason):
    with pytest.raises(ObjectEnrolmentError, match=f"({reason}).*walk around"):
        build_model("x", pictures(), "3d", "dog")


def test_a_flat_picture_makes_no_model_whatever_cameras_were_fitted_to_it():
    points = np.random.default_rng(0).uniform(-100, 100, (60, 3)) * (1, 1, 0)
    cameras = Cameras(
        rotations=np.array([orbit(azimuth, 0) for azimuth in (0, 20, 40)]), scales=np.ones(3), shifts=np.zeros((3, 2))
    )

    def seen_as(views):
        observations = Observations(np.repeat([0, 1, 2], 60), np.tile(np.arange(60), 3), np.vstack(views))
        return Reconstruction(views=[0, 1, 2], cameras=cameras, points=points, observations=observations)

    assert _shows_one_side(seen_as([points @ cv2.getRotationMatrix2D((0, 0), a, 1 + a / 99).T + a for a in (0, 9, 30)]))
    assert not _shows_one_side(seen_as([cameras[[view]].project(points) for view in range(3)]))


def test_factorisation_ignores_outliers():
    random = np.random.default_rng(0)
    truth = Cameras(
        rotations=np.array([orbit(azimuth) for azimuth in (0, 20, 45)]),
        scales=np.ones(3),
        shifts=random.normal(0, 9, (3, 2)),
    )
    points = random.normal(0, 60, (80, 3))
    seen = np.stack([truth[[view]].project(points) for view in range(3)], 1)
    seen[:20, 2] += random.normal(0, 80, (20, 2))
    rotations = factorise(seen)[0].rotations
    assert degrees_between(rotations[0], rotations[2]) == pytest.approx(45, abs=1)


def test_derivatives_match_differences():
    camera = Cameras(
        rotations=orbit(30, 20, 10)[None], scales=np.array([2.0]), shifts=np.array([[5.0, -7]]), inverse_focal=1 / 500
    )
    points = np.random.default_rng(0).normal(0, 40, (5, 3))
    by_camera, by_point = camera.derivatives(points)
    for derivatives, moved in (
        (by_camera, [camera.stepped(step).project(points) for step in 1e-8 * np.eye(7)]),
        (by_point, [camera.project(points + step) for step in 1e-8 * np.eye(3)]),
    ):
        assert np.allclose(np.stack(moved - camera.project(points), -1) / 1e-8, derivatives, 1e-3, 1e-3)


def test_keyframes_are_sharp_and_spread(monkeypatch):
    sharp = label(0, 40, 40)
    frames = [cv2.blur(sharp, (5, 5)) if number % 7 else sharp.copy() for number in range(200)]
    numbers = [next(n for n, frame in enumerate(frames) if frame is key) for key in keyframes.keyframes(frames, 5)]
    assert [number % 7 for number in numbers] == [0] * 5
    assert np.abs(np.subtract(numbers, range(20, 200, 40))).max() < 40
    monkeypatch.setattr(keyframes, "LONGEST_VIDEO", 100)
    with pytest.raises(SourceError, match="more than 100 frames"):
        keyframes.keyframes(frames, 5)
