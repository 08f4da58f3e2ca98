import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from streamd.capture.motion import MotionGate
from streamd.geometry import areas, intersections, merged

WHOLE = (0, 0, 640, 360)
ROOM = cv2.resize(np.random.default_rng(0).integers(60, 160, (18, 32), np.uint8), WHOLE[2:])


def filmed(picture, seed, noise=4, gain=1.0):
    return np.clip(picture * gain + np.random.default_rng(seed).normal(0, noise, picture.shape), 0, 255).astype(
        np.uint8
    )


def settled(noise=4):
    gate = MotionGate(24)
    assert gate.observe(filmed(ROOM, 0, noise))
    gate.scanned([WHOLE])
    return gate


@pytest.mark.parametrize("noise", [0, 2, 4, 7])
def test_sensor_noise_and_slight_exposure_drift_are_still(noise):
    gate = settled(noise)
    assert sum(gate.observe(filmed(ROOM, seed, noise, 1 + seed / 300)) for seed in range(1, 30)) <= 1


def test_a_light_switch_costs_one_whole_scan():
    gate = settled()
    assert gate.observe(filmed(ROOM, 1, gain=1.5)) and gate.regions() == [WHOLE]
    gate.scanned([WHOLE])
    assert not gate.observe(filmed(ROOM, 2, gain=1.5))


@given(x=st.integers(0, 616), y=st.integers(0, 336))
def test_the_smallest_face_is_covered_and_waits_until_it_is_scanned(x, y):
    gate, scene = settled(), ROOM.copy()
    scene[y : y + 24, x : x + 24] += 30
    assert gate.observe(filmed(scene, 1)) and gate.observe(filmed(scene, 2))
    regions = np.array(gate.regions())
    assert intersections(regions, np.array([x, y, 24, 24])).max() == 24 * 24
    assert areas(regions).sum() < 0.06 * ROOM.size
    gate.scanned(gate.regions())
    assert not gate.observe(filmed(scene, 3))


def test_a_new_size_is_motion_everywhere():
    gate = settled()
    assert gate.observe(ROOM[:3, :5]) and gate.regions() == [(0, 0, 5, 3)]


@given(st.lists(st.tuples(*[st.integers(0, 60)] * 2, *[st.integers(1, 30)] * 2), min_size=1, max_size=12))
def test_merged_regions_are_disjoint_and_cover_all(regions):
    result = np.array(merged(regions))
    assert np.count_nonzero(intersections(result, result)) == len(result)
    assert (intersections(np.array(regions), result).max(1) == areas(np.array(regions))).all()
