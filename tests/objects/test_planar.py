"""These tests search for flat objects in scenes whose geometry is known."""

import cv2
import numpy as np
import pytest
from msgspec.structs import replace

from harness.scenes import bent, label, paste, photographed, placement
from harness.support import shared
from streamd.objects.building import build_model
from streamd.objects.model import DETECTORS
from streamd.objects.pictures import corners_of
from streamd.objects.recognizer import STAGES, Methods, ObjectRecognizer


@pytest.fixture(scope="module")
def recognizer(models):
    return ObjectRecognizer(models)


def scene_of(*placed):
    """Return a cluttered scene with each (picture, centre, scale, turn, tilt, axis) on it, and the corners of each."""
    scene = label(99, 640, 480)
    corners = [paste(scene, picture, placement(picture, *pose)) for picture, *pose in placed]
    return photographed(scene, np.random.default_rng(0)), corners


def names(recognizer, scene):
    return sorted(found.object for found in recognizer.find(scene)[0])


def planar(name, picture, detector="dog"):
    return build_model(name, [picture], "planar", detector)


@pytest.mark.parametrize("pose", [(1, 0, 0, 0), (0.4, 130, 0, 0), (1.1, 250, 45, 30), (1.2, 20, 70, 100)])
def test_corners_follow_the_photo(recognizer, pose):
    scene, (corners,) = scene_of((label(1), (320, 240), *pose))
    (found,), funnel = recognizer.find(scene)
    assert (found.object, found.pose) == ("1", None)
    assert np.abs(found.corners - corners).max() < 2
    assert np.allclose(found.moved(5, -3).corners, np.add(found.corners, (5, -3)))
    assert tuple(funnel.candidates) == tuple(funnel.seconds) == STAGES
    assert funnel.candidates["ratio"] > 0 and min(funnel.seconds.values()) >= 0


def test_several_objects_and_touching_copies(recognizer):
    shelf = [(label(seed), (80 + 120 * place, 130), 0.5) for place, seed in enumerate((0, 0, 0, 2, 1))]
    scene, corners = scene_of(*shelf, (label(2), (300, 350), 0.6, 90))
    found = sorted(recognizer.find(scene)[0], key=lambda one: (one.corners[0][1] > 240, one.corners[0][0]))
    assert [one.object for one in found] == list("000212")
    assert np.abs([one.corners for one in found] - np.array(corners)).max() < 3


@pytest.mark.parametrize("scale", [0.5, 0.65])
def test_one_object_lying_on_another(recognizer, scale):
    scene, _ = scene_of((label(0), (320, 240), 1.4), (label(1), (320, 310), scale, 80))
    assert names(recognizer, scene) == ["0", "1"]


def test_clutter_a_stranger_and_a_mirror_image_get_no_name(recognizer):
    for picture in (label(7), label(0)[:, ::-1]):
        assert names(recognizer, scene_of((picture, (320, 240)))[0]) == []


def test_a_shared_banner_is_not_the_object(models, recognizer):
    scene, _ = scene_of((np.vstack([label(0)[:70], label(7)[70:]]), (320, 240), 1.3))
    assert names(ObjectRecognizer(models, Methods(expansion=False, agreement=False)), scene) == ["0"]
    assert names(recognizer, scene) == []


def test_the_desk_in_the_photo_is_not_the_object():
    desk = label(8, 400, 400)
    photo = desk.copy()
    photo[90:310, 90:310] = label(9, 220, 220)
    recognizer = ObjectRecognizer([planar("tin", photo)])
    assert (names(recognizer, photo), names(recognizer, desk)) == (["tin"], [])


def test_bent_and_half_hidden(recognizer):
    for picture in (bent(label(0), 0.02), np.vstack([label(0)[:160], label(7)[160:]])):
        assert names(recognizer, scene_of((picture, (320, 240), 1, 30))[0]) == ["0"]


def test_colour_tells_twins_apart_but_not_in_the_dark():
    luma = cv2.cvtColor(label(3), cv2.COLOR_BGR2GRAY)[..., None]
    red, blue = ((luma * tint).astype(np.uint8) for tint in ((0.3, 0.5, 1), (1, 0.6, 0.3)))
    twins = [planar("red", red), planar("blue", blue)]
    scene, _ = scene_of((blue, (320, 240)))
    assert names(ObjectRecognizer(twins), scene) == ["blue"]
    found, funnel = ObjectRecognizer(twins[:1]).find(scene)
    assert (found, funnel.candidates["colour"]) == ([], 1)
    dull = cv2.cvtColor(cv2.cvtColor(label(99, 1280, 720), cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    paste(dull, blue, placement(blue, (600, 300), 0.55))
    assert [names(ObjectRecognizer(enrolled), dull) for enrolled in (twins, twins[:1])] == [["blue"], []]
    infrared = cv2.cvtColor(cv2.cvtColor(scene, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    assert names(ObjectRecognizer(twins[:1]), infrared) == ["red"]


def flavour(seed, change):
    """Return `label(seed)` with a quarter of it changed, inside its border."""
    picture = label(seed)
    panel = picture[170:290, 30:210]
    panel[:] = label(seed + 50, 180, 120) if change == "picture" else panel[..., (1, 2, 0)]
    return picture


@pytest.mark.parametrize("change", ["picture", "colour"])
@pytest.mark.parametrize("seed", range(3))
def test_a_flavour_that_is_not_enrolled_gets_no_name(models, recognizer, seed, change):
    scene, _ = scene_of((flavour(seed, change), (320, 240), 0.9, 40 * seed, 15 * seed))
    assert names(ObjectRecognizer(models, Methods(agreement=False)), scene) == [str(seed)]
    assert names(recognizer, scene) == []


def test_a_new_design_is_named_once_its_photo_is_added():
    designs = [label(0), flavour(0, "picture")]
    recognizer = ObjectRecognizer([build_model("tin", designs, "planar", "dog")])
    for design in designs:
        assert names(recognizer, scene_of((design, (320, 240)))[0]) == ["tin"]


@pytest.mark.parametrize("skin", [(150, 175, 225), (40, 60, 95)])
def test_a_thumb_or_a_price_tag_does_not_cost_the_name(recognizer, skin):
    held = cv2.line(label(0), (0, 200), (140, 150), skin, 80)
    tagged = label(0)
    tagged[130:180, 80:160] = label(7, 80, 50)
    for picture in (held, tagged):
        assert names(recognizer, scene_of((picture, (320, 240), 1, 30))[0]) == ["0"]


def test_glare_does_not_cost_the_name(recognizer):
    scene, _ = scene_of((label(0), (320, 240)))
    for row in range(245, 355, 24):
        cv2.line(scene, (235, row), (405, row + 10), (255, 255, 255), 14)
    assert names(recognizer, scene) == ["0"]


def editions(rows):
    """Return two labels that differ in their last rows."""
    return [np.vstack([label(10)[:-rows], label(seed)[-rows:]]) for seed in (11, 12)]


@pytest.mark.parametrize("cover", ["none", "pattern", "edge", (120, 150, 200), (160, 100, 120), (90, 120, 170)])
@pytest.mark.parametrize("shown", [0, 1])
def test_twins_are_named_only_if_their_difference_shows(shown, cover):
    twins = editions(40)
    recognizer = ObjectRecognizer([planar(str(number), twin) for number, twin in enumerate(twins)])
    picture = twins[shown].copy()
    if cover not in ("none", "edge"):
        picture[-44:] = label(13)[:44] if cover == "pattern" else cover
    scene, _ = scene_of((picture, (320, 364 if cover == "edge" else 240)))
    assert names(recognizer, scene) == ([str(shown)] if cover == "none" else [])


@pytest.mark.parametrize("marks", [("100 g", "250 g"), ((40, 40, 220), (220, 120, 40))])
def test_twins_that_differ_in_one_word_or_one_colour(marks):
    twins = [label(10), label(10)]
    for twin, mark in zip(twins, marks, strict=True):
        twin[240:280, 70:170] = 230 if isinstance(mark, str) else mark
        if isinstance(mark, str):
            cv2.putText(twin, mark, (80, 268), 0, 0.8, (0, 0, 0), 2)
    recognizer = ObjectRecognizer([planar(str(number), twin) for number, twin in enumerate(twins)])
    for number, twin in enumerate(twins):
        assert names(recognizer, scene_of((twin, (320, 240), 0.9, 30, 20))[0]) == [str(number)]


@pytest.mark.parametrize("backdrop", [255, 0, (200, 120, 60)])
def test_a_plain_backdrop_is_no_part_of_the_object(backdrop):
    thing = label(6, 110, 220)
    photo = np.full((400, 600, 3), backdrop, np.uint8)
    photo[60:280, 30:140] = thing
    model = planar("thing", photo)
    assert (model.views[0].width, model.views[0].height) == pytest.approx((110, 220), abs=8)
    scene, (corners,) = scene_of((thing, (200, 240)))
    (found,) = ObjectRecognizer([model]).find(scene)[0]
    assert np.abs(found.corners - (corners[0] - (30, 60) + corners_of(600, 400))).max() < 8


def test_groups_keep_what_the_ratio_test_throws_away(models):
    twice = [*models, replace(models[0], id="again")]
    scene, _ = scene_of((label(0), (320, 240)))
    assert names(ObjectRecognizer(twice, Methods(groups=False)), scene) == []
    assert names(ObjectRecognizer(twice), scene) in (["0"], ["again"])


def test_a_repeated_pattern_is_placed_once():
    tiles = np.tile(label(4, 100, 110), (3, 3, 1))
    scene, (corners,) = scene_of((tiles, (320, 240), 0.8, 40))
    (found,) = ObjectRecognizer([planar("tiles", tiles)]).find(scene)[0]
    assert np.abs(found.corners - corners).max() < 3


@pytest.mark.parametrize("detector", DETECTORS[1:])
def test_other_detectors_beside_dog(models, detector):
    scene, corners = scene_of((label(5), (170, 240), 0.9, 10), (label(0), (470, 240), 0.9))
    recognizer = ObjectRecognizer([planar("5", label(5), detector), models[0]])
    found = sorted(recognizer.find(scene)[0], key=lambda one: one.corners[0])
    assert [one.object for one in found] == ["5", "0"]
    assert np.abs([one.corners for one in found] - np.array(corners)).max() < 3
    assert names(recognizer, np.zeros((100, 100, 3), np.uint8)) == []


@pytest.mark.parametrize("shape", [(0, 0), (1, 1), (13, 13), (3, 5000), (5000, 30), (480, 640)])
def test_pictures_with_nothing_to_find(recognizer, shape):
    assert recognizer.find(np.zeros((*shape, 3), np.uint8))[0] == []
    assert names(recognizer, np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)) == []


def test_48_megapixels_and_a_crop(recognizer):
    scene, (corners,) = scene_of((label(2), (320, 240), 0.8))
    (found,) = recognizer.find(cv2.resize(scene, (8000, 6000)))[0]
    assert np.abs(found.corners - 12.5 * corners).max() < 20
    (found,) = recognizer.find(scene[100:380, 210:430])[0]
    assert np.abs(found.moved(210, 100).corners - corners).max() < 2


def test_an_empty_catalogue():
    assert ObjectRecognizer([]).find(label(0))[0] == []


def test_twins_that_a_grey_camera_cannot_tell_apart_get_no_name():
    cover = cv2.imread(str(shared("data/covers/reference/010.jpg")))[:, 80:400]
    twins = [planar("cover", cover), planar("twin", np.ascontiguousarray(cover[..., ::-1]))]
    recognizer = ObjectRecognizer(twins, Methods(colour=False))
    for turn in range(0, 360, 70):
        assert names(recognizer, scene_of((cover, (320, 240), 0.5, turn))[0]) == []


def test_a_real_photo(models):
    box, scene = (cv2.imread(str(shared(f"data/box/{name}.png"))) for name in ("box", "box_in_scene"))
    (found,) = ObjectRecognizer([planar("box", box), *models]).find(scene)[0]
    assert found.object == "box"
    assert np.abs(np.mean(found.corners, 0) - (190, 224)).max() < 10
