"""Thirty frames a second, of a face that slides, and five searches."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from streamd import FaceDetector
from streamd.capture.frame import photo_frame
from streamd.pipeline.pacing import Pacer


@pytest.fixture
def scanned(portraits):
    """A pacer whose frame 0 was scanned, and the face's box in it."""
    pacer, first, box = Pacer(), photo_frame(portraits[0]), FaceDetector().detect(portraits[0])[0].box
    pacer.interval = 0.2
    assert pacer.between_scans(first) is None
    pacer.gated(first, moved=True)
    pacer.scanned(first)
    return pacer, box


def play(pacer, pictures):
    frames = (replace(photo_frame(picture), index=n, time=n / 30) for n, picture in enumerate(pictures, 1))
    return list(map(pacer.between_scans, frames))


def test_a_face_is_followed_until_the_next_search(scanned, portraits):
    pacer, box = scanned
    pacer.follow(photo_frame(portraits[0]), {7: box})
    *followed, last = play(pacer, [np.roll(portraits[0], (3 * n, -9 * n), (0, 1)) for n in range(1, 7)])
    assert last is None
    assert np.allclose(
        [boxes[7][:2] for boxes in followed], [(box[0] - 9 * n, box[1] + 3 * n) for n in range(1, 6)], atol=4
    )


@pytest.mark.parametrize(("has_names", "skipped"), [(False, 5), (True, 2)])
def test_another_face_is_not_followed_and_is_checked_early_if_it_could_take_a_name(
    scanned, portraits, has_names, skipped
):
    pacer, box = scanned
    pacer.has_names = has_names
    pacer.follow(photo_frame(portraits[0]), {7: box})
    other = FaceDetector().detect(portraits[1])[0].box
    zoom = box[2] / other[2]
    onto = np.array([[zoom, 0, box[0] - zoom * other[0]], [0, zoom, box[1] - zoom * other[1]]])
    swapped = cv2.warpAffine(portraits[1], onto, portraits[0].shape[1::-1])
    assert play(pacer, [swapped] * (skipped + 1)) == [{}] * skipped + [None]


@pytest.mark.parametrize(("urgent", "skipped"), [(False, 5), (True, 2)])
def test_a_new_face_brings_the_next_scan_forward(scanned, portraits, urgent, skipped):
    pacer, _ = scanned
    pacer.is_urgent = urgent
    assert play(pacer, [portraits[0]] * (skipped + 1)) == [{}] * skipped + [None]


def test_a_face_that_keeps_its_place_is_no_news(scanned, portraits):
    pacer, box = scanned
    pacer.follow(photo_frame(portraits[0]), {7: box})
    assert pacer.idle_until() < 0
    assert play(pacer, [portraits[0]] * 6) == [{}] * 5 + [None]


def test_checks_of_a_new_face_do_not_put_off_the_search_for_others(scanned, portraits):
    pacer, _ = scanned
    pacer.is_urgent = True
    looks = {}
    for index in range(1, 13):
        frame = replace(photo_frame(portraits[0]), index=index, time=index / 30)
        if frame.time >= pacer.idle_until() and pacer.between_scans(frame) is None:
            pacer.gated(frame, moved=True)
            looks[index] = pacer.is_check
            pacer.scanned(frame)
    assert looks == {3: True, 6: False, 9: True, 12: False}


@pytest.mark.parametrize("rate", [4, 6, 7.5, 10, 12.5, 15, 25, 29.97])
def test_the_rate_of_scans_holds_whenever_the_frames_come(scanned, portraits, rate):
    pacer, _ = scanned
    first = photo_frame(portraits[0])
    scans = 0
    for index in range(1, round(20 * rate) + 1):
        frame = replace(first, index=index, time=index / rate)
        if pacer.between_scans(frame) is None:
            pacer.gated(frame, moved=True)
            pacer.scanned(frame)
            scans += 1
    assert scans == pytest.approx(20 * min(rate, 5), abs=1)
