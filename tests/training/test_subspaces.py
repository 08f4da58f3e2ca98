"""Tests the subspace fits against OpenCV's, and against what the papers found."""

import cv2
import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.stats import multivariate_normal

from harness.support import shared
from streamd.datasets.labelled import people_in, read_rows
from streamd.training import subspaces


def accuracy(space, pictures, people, known):
    points = space.project(pictures.reshape(len(pictures), -1).astype(float))
    return np.mean(people[known][cdist(points[~known], points[known]).argmin(1)] == people[~known])


def fitted(method, pictures, people, known, *arguments):
    return getattr(subspaces, method)(pictures[known].reshape(known.sum(), -1).astype(float), people[known], *arguments)


@pytest.mark.parametrize("method", ["eigen", "fisher"])
def test_orl_agrees_with_opencv_within_a_point(method):
    paths = [path for photos in people_in(shared("data/orl")).values() for path in photos]
    pictures = np.array(
        [cv2.resize(cv2.imread(str(path), 0), (46, 56), interpolation=cv2.INTER_AREA) for path in paths]
    )
    people = np.arange(400, dtype=np.int32) // 10
    results = []
    for first in range(10):  # Every run of five photos is the gallery once.
        known = (np.arange(400) + first) % 10 < 5
        oracle = (
            cv2.face.EigenFaceRecognizer.create(128) if method == "eigen" else cv2.face.FisherFaceRecognizer.create()
        )
        oracle.train(list(pictures[known]), people[known])
        space = fitted(method, pictures, people, known, *((128, None) if method == "fisher" else ()))
        guesses = [oracle.predict(picture)[0] for picture in pictures[~known]]
        results.append((accuracy(space, pictures, people, known), np.mean(guesses == people[~known])))
    ours, theirs = np.mean(results, 0)
    print(f"{method} on ORL: {ours:.1%}, OpenCV {theirs:.1%}")
    assert abs(ours - theirs) <= 0.01 and ours > 0.75


def test_fisher_leads_eigen_by_far_under_new_light():
    rows = read_rows(shared("data/yale_b"))
    azimuth, elevation = np.radians([[float(row[key]) for row in rows] for key in ("light_azimuth", "light_elevation")])
    angles = np.degrees(np.arccos(np.cos(azimuth) * np.cos(elevation)))
    rows = [row for row, angle in zip(rows, angles, strict=True) if angle <= 51]
    known = angles[angles <= 51] <= 26
    pictures = np.array(
        [
            cv2.resize(cv2.imread(str(shared("data/yale_b") / row["file"]), 0), (28, 32), interpolation=cv2.INTER_AREA)
            for row in rows
        ]
    )
    people = np.array([int(row["person"]) for row in rows])
    eigen, fisher = (
        accuracy(fitted(method, pictures, people, known), pictures, people, known) for method in ("eigen", "fisher")
    )
    print(f"Yale B, fitted within 25° and tested to 50°: eigen {eigen:.1%}, fisher {fisher:.1%}")
    assert fisher > 0.95 and fisher - eigen > 0.2


@pytest.fixture
def made_up():
    """People differ in a few directions, and each varies far more in others."""
    rng = np.random.default_rng(0)
    people = np.arange(600) // 6
    mixing = rng.laplace(size=(12, 200)) ** 3
    vectors = np.hstack([rng.normal(size=(100, 8))[people], np.zeros((600, 4))]) + rng.normal(size=(600, 12)) * (
        [0.1] * 8 + [6] * 4
    )
    return vectors @ mixing, people, np.arange(600) % 6 < 4


@pytest.mark.parametrize("method", ["bayesian", "fisher", "ica"])
def test_methods_that_know_the_people_beat_eigen(made_up, method):
    ours, eigen = (accuracy(fitted(name, *made_up, 8), *made_up) for name in (method, "eigen"))
    assert ours > max(eigen + 0.2, 0.8)


def test_bayesian_distance_is_the_log_ratio_of_the_two_densities():
    rng = np.random.default_rng(0)
    people = np.arange(400) // 4
    vectors = (rng.normal(size=(100, 5))[people] * [3, 2, 2, 1, 1] + rng.normal(size=(400, 5))) @ rng.normal(
        size=(5, 5)
    )
    within = np.cov((vectors - vectors.reshape(100, 4, 5).mean(1)[people]).T, ddof=100)
    differences = vectors[:50] - vectors[50:100]
    ratio = multivariate_normal(cov=2 * within).logpdf(differences) - multivariate_normal(
        cov=2 * np.cov(vectors.T, ddof=0)
    ).logpdf(differences)
    distances = np.square(differences @ subspaces.bayesian(vectors, people).basis.T).sum(1)
    assert np.ptp(ratio + distances / 4) < 1e-6


def test_eigen_knows_what_lies_outside_face_space(made_up):
    space = fitted("eigen", *made_up, 6)
    vectors, _, known = made_up
    assert np.mean(space.distance_from_face_space(vectors[~known]) <= space.farthest) > 0.98
    assert (
        space.distance_from_face_space(np.random.default_rng(1).normal(0, 3 * vectors.std(), (9, 200))).min()
        > space.farthest
    )
