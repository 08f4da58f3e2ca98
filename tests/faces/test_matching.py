"""These tests match made-up faces against the mean of a person's photos."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from msgspec import structs

from streamd.faces.calibration import read_calibration
from streamd.faces.cohort import Cohort, unit
from streamd.faces.matching import LOOK_ALIKE, MARKED_WRONG, NEAR_MISS, Index
from streamd.models.folder import SHIPPED
from streamd.training.calibrating import calibrate
from streamd.training.impostors import CalibrationFaces, Condition

BUILTIN = read_calibration(SHIPPED / "builtin.json")
NO_COHORT = Cohort(np.empty((0, 16), np.float32))
AXES = np.eye(16, dtype=np.float32)
# Each view is the person plus a light of its own. Two have a cosine of 0.37, and a view and a mean of three 0.49.
VIEWS = 0.37**0.5 * AXES[0] + 0.63**0.5 * AXES[1:5]
ADA = Index(
    people=["ada"], starts=np.array([0]), photos=np.arange(3), vectors=VIEWS[:3], yaws=dict.fromkeys(range(3), 0)
)


def match(index, calibration=BUILTIN, yaw=0):
    thresholds = index.thresholds(calibration, 1e-3, single_view=True)
    return index.match(NO_COHORT.locate(VIEWS[3:]), NO_COHORT, thresholds, yaw=yaw)


def test_the_mean_names_a_face_that_no_one_photo_does():
    assert match(ADA, structs.replace(BUILTIN, mean_extra=None)).reject_reason == NEAR_MISS
    named = match(ADA)
    assert (named.reject_reason, named.person, named.similarity) == (None, "ada", pytest.approx(0.37))
    assert named.similarity >= named.threshold


def test_copies_of_a_photo_gain_nothing():
    assert match(replace(ADA, vectors=VIEWS[[0, 0, 0]])).reject_reason == NEAR_MISS


def test_the_mean_needs_its_own_higher_score():
    assert match(ADA, structs.replace(BUILTIN, mean_extra=[0.15] * 15)).reject_reason == NEAR_MISS


def test_one_turned_photo_makes_the_mean_turned():
    assert match(ADA, yaw=60).reject_reason is None
    assert match(replace(ADA, yaws={0: 0, 1: 0, 2: -60}), yaw=60).reject_reason == NEAR_MISS


def test_the_mean_overrules_neither_a_correction_nor_a_look_alike():
    other = 0.35 * VIEWS[3:] + (1 - 0.35**2) ** 0.5 * AXES[9]
    assert match(replace(ADA, impostors={"ada": other})).reject_reason == MARKED_WRONG
    both = {"people": ["ada", "ben"], "starts": np.array([0, 3]), "photos": np.arange(4)}
    assert match(replace(ADA, **both, vectors=np.vstack([VIEWS[:3], other]))).reject_reason == LOOK_ALIKE


def test_means_share_the_stranger_rate_with_the_photos():
    index = Index(people=list("abc"), starts=np.array([0, 50, 51]), photos=np.arange(100))
    assert index.thresholds(BUILTIN, 1e-3, True).name == BUILTIN.thresholds(1e-3, 102, True).name
    sface = read_calibration(SHIPPED / "sface.json")
    assert index.thresholds(sface, 1e-3, True) == sface.thresholds(1e-3, 100, True)


def test_calibration_notices_that_a_mean_brings_out_what_a_camera_adds():
    def mean_extra(camera):
        rng = np.random.default_rng(0)
        people = np.repeat(np.arange(60), 4)
        faces = rng.normal(size=(60, 128))[people] + rng.normal(size=(240, 128)) + camera * np.eye(128)[0]
        condition = Condition(
            name="a camera",
            faces=faces,
            people=people,
            tracks=np.arange(240),
            enrolled=np.ones(240, bool),
            cameras=np.zeros(240, int),
            is_small=False,
        )
        strangers = CalibrationFaces(cohort=rng.normal(size=(600, 128)), conditions=[condition])
        return calibrate(SimpleNamespace(embed=unit), strangers, "weights", with_means=True).mean_extra[3]

    assert mean_extra(camera=0) < 0.02 < 0.04 < mean_extra(camera=10)
