"""Tests `streamd.Cascade` against OpenCV's own classifier, and on files that are broken."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import streamd
from harness.support import existing, shared
from streamd.cascade.grouping import group

WHEEL = Path(cv2.data.haarcascades)
DEBIAN = Path("/usr/share/opencv4")
FACE = WHEEL / "haarcascade_frontalface_alt2.xml"


def same_boxes(path, picture, *arguments, **sizes):
    ours = streamd.Cascade.load(path).detect(picture, *arguments, *sizes.values())
    theirs = cv2.CascadeClassifier(str(path)).detectMultiScale(picture, *arguments, **sizes)
    assert sorted(ours.boxes.tolist()) == sorted(np.reshape(theirs, (-1, 4)).tolist())
    assert ours.windows == ours.rejections.sum() + ours.accepted
    return len(ours.boxes)


@pytest.fixture(scope="module")
def scene(portraits):
    return cv2.cvtColor(
        np.hstack([portraits[0][:301, 100:351], portraits[1][::2, ::2][[*range(300), 0]]]), cv2.COLOR_BGR2GRAY
    )


@pytest.mark.parametrize("path", sorted(WHEEL.glob("*.xml")), ids=lambda path: path.stem)
def test_every_cascade_of_the_wheel_gives_opencvs_windows(path, scene):
    same_boxes(path, scene, 1.1, 0)


def test_every_cascade_of_debian_gives_opencvs_windows(scene):
    paths = [
        p
        for p in existing(DEBIAN / "lbpcascades", "Debian's opencv-data").parent.glob("*cascades/*.xml")
        if not (WHEEL / p.name).exists()
    ]
    assert len(paths) >= 5
    assert sum(same_boxes(path, scene, 1.1, 0) for path in paths) > 0


def test_the_old_file_layout_is_read(tmp_path, scene):
    feature = "<feature><rects><_>2 2 8 4 -1.</_><_>2 4 8 2 2.</_></rects><tilted>0</tilted></feature>"
    node = "<_>" + feature + "<threshold>{}</threshold>{}</_>"
    tree = node.format(0.01, "<left_val>-1</left_val><right_node>1</right_node>") + node.format(
        0.2, "<left_val>0</left_val><right_val>1</right_val>"
    )
    path = tmp_path / "old.xml"
    path.write_text(
        '<?xml version="1.0"?>\n<opencv_storage><old type_id="opencv-haar-classifier"><size>12 12</size>'
        f"<stages><_><trees><_>{tree}</_></trees>"
        "<stage_threshold>0.5</stage_threshold><parent>-1</parent><next>-1</next></_></stages></old></opencv_storage>"
    )
    assert same_boxes(path, scene[:120, :160], 1.2, 0) > 10


@pytest.mark.parametrize("name", ["frontalface_default", "frontalface_alt", "profileface", "smile"])
def test_grouped_boxes_on_real_scenes(name):
    pictures = [cv2.imread(str(path), 0) for path in sorted(shared("data/cmu_mit/upright").iterdir())[::30]]
    assert sum(same_boxes(WHEEL / f"haarcascade_{name}.xml", picture, 1.2, 3) for picture in pictures) > 0


@pytest.mark.parametrize(("smallest", "largest"), [((60, 60), (0, 0)), ((0, 0), (90, 90)), ((91, 91), (91, 91))])
def test_size_limits_mean_what_they_do_in_opencv(scene, smallest, largest):
    assert same_boxes(FACE, scene, 1.1, 0, minSize=smallest, maxSize=largest) > 0


@given(seed=st.integers(0, 2**32), neighbours=st.integers(1, 4))
def test_grouping_equals_opencvs(seed, neighbours):
    rng = np.random.default_rng(seed)
    boxes = rng.integers(10, 90, (6, 4))[rng.integers(6, size=40)] + rng.integers(-4, 5, (40, 4))
    theirs, _ = cv2.groupRectangles(boxes.tolist(), neighbours, 0.2)
    assert sorted(group(boxes, neighbours)[0].tolist()) == sorted(np.reshape(theirs, (-1, 4)).tolist())


def test_regions_limit_the_scan(scene):
    cascade = streamd.Cascade.load(FACE)
    whole = cascade.detect(scene)
    left = cascade.detect(scene, regions=[(30, 20, 150, 170), (100, 20, 110, 170), (900, 0, 9, 9)])
    assert len(whole.boxes) == 2
    assert np.abs(left.boxes - min(whole.boxes.tolist())).max() <= 6
    assert left.windows == left.rejections.sum() + left.accepted < whole.windows / 4
    assert cascade.detect(scene, regions=[]).windows == 0


def test_threads_may_share_a_cascade(scene):
    cascade = streamd.Cascade.load(FACE)
    with ThreadPoolExecutor(3) as pool:
        results = list(pool.map(lambda _: cascade.detect(scene).boxes.tolist(), range(6)))
    assert results == [cascade.detect(scene).boxes.tolist()] * 6


def test_unfit_pictures_and_arguments():
    cascade = streamd.Cascade.load(FACE)
    assert cascade.detect(np.zeros((0, 5), np.uint8)).boxes.shape == (0, 4)
    with pytest.raises(TypeError, match="uint8"):
        cascade.detect(np.zeros((50, 50)))
    with pytest.raises(TypeError, match="NoneType"):
        cascade.detect(None)
    with pytest.raises(ValueError, match="scale_factor"):
        cascade.detect(np.zeros((50, 50), np.uint8), 1.0)


SMALL = (WHEEL / "haarcascade_russian_plate_number.xml").read_text()
NUMBERS = [match.span() for match in re.finditer(r"(?<=[\s>])-?[\d.]+(e[-+]\d+)?(?=[\s<])", SMALL)]


@given(place=st.sampled_from(NUMBERS), text=st.sampled_from(["", "-7", "300", "1e40", "nan", "x", "2.5", "<a>", "1 1"]))
def test_a_damaged_file_is_refused_or_scans_safely(tmp_path, scene, place, text):
    path = tmp_path / "damaged.xml"
    path.write_text(SMALL[: place[0]] + text + SMALL[place[1] :])
    try:
        scan = streamd.Cascade.load(path).detect(scene[:90, :130])
    except streamd.StreamdError as error:
        assert "damaged.xml" in str(error) and "\n" not in str(error)
    else:
        assert scan.windows == scan.rejections.sum() + scan.accepted


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    path = tmp_path / "notepad.xml"
    path.write_bytes(SMALL.replace("\n", "\r\n").encode("utf-8-sig"))
    assert (
        streamd.Cascade.load(path).model == streamd.Cascade.load(WHEEL / "haarcascade_russian_plate_number.xml").model
    )
