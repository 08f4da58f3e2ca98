"""This module triangulates points, and refines points and cameras together by bundle adjustment.

Levenberg-Marquardt steps eliminate the points first (Triggs and others, 2000), which SciPy's solver cannot do.
"""

import numpy as np
from scipy import sparse

from streamd.arrays import Array
from streamd.objects.solid.cameras import PARAMETERS, Cameras, robust_weights
from streamd.objects.solid.tracks import Observations

_LEAST_PARALLAX = np.radians(3)


def reprojection_errors(cameras: Cameras, points: Array, observations: Observations) -> Array:
    return np.asarray(observations.seen - cameras[observations.views].project(points[observations.tracks]))


def triangulate(
    cameras: Cameras, observations: Observations, count: int, tolerance: float
) -> tuple[Array, Observations]:
    """Return `count` points, and the observations that fit those points that are seen from two directions."""
    observers = cameras[observations.views]
    matrices = observers.scales[:, None, None] * observers.rotations
    rays = matrices[:, :2] - cameras.inverse_focal * observations.seen[..., None] * matrices[:, 2:]
    squares = rays.transpose(0, 2, 1) @ rays
    targets = rays.transpose(0, 2, 1) @ (observations.seen - observers.shifts)[..., None]
    weights = np.ones(len(rays))
    for _ in range(4):
        normal = _sum_by_track(squares * weights[:, None, None], observations.tracks, count) + 1e-9 * np.eye(3)
        target = _sum_by_track(targets * weights[:, None, None], observations.tracks, count)
        points = np.linalg.solve(normal, target)[..., 0]
        errors = reprojection_errors(cameras, points, observations)
        weights = robust_weights(errors, tolerance / 2)
    fits = np.linalg.norm(errors, axis=1) < tolerance
    spreads = np.linalg.eigvalsh(_sum_by_track(squares[fits], observations.tracks[fits], count))
    has_parallax = spreads[:, 0] > np.sin(_LEAST_PARALLAX / 2) ** 2 * spreads[:, 2] + 1e-12
    return points, observations[fits & has_parallax[observations.tracks]]


def adjust(cameras: Cameras, points: Array, observations: Observations, steps: int, fit_focal: bool = True) -> Cameras:
    """Move cameras and points together to reduce a robust sum of errors, and return the cameras."""
    damping = 1e-4
    cost = _cost(cameras, points, observations)
    for _ in range(steps):
        camera_step, point_step = _step(cameras, points, observations, damping, fit_focal)
        new_cameras = cameras.stepped(camera_step)
        new_points = points + point_step
        new_cost = _cost(new_cameras, new_points, observations)
        if new_cost >= cost:
            damping *= 20
            continue
        cameras = new_cameras
        points = new_points
        gain = cost - new_cost
        cost = new_cost
        damping = max(damping / 10, 1e-8)
        if gain < 1e-4 * cost:
            break
    return cameras


def _sum_by_track(blocks: Array, tracks: Array, count: int) -> Array:
    total = np.zeros((count, *blocks.shape[1:]))
    np.add.at(total, tracks, blocks)
    return total


def _cost(cameras: Cameras, points: Array, observations: Observations) -> float:
    return float(-np.log(robust_weights(reprojection_errors(cameras, points, observations), 1)).sum())


def _step(
    cameras: Cameras, points: Array, observations: Observations, damping: float, fit_focal: bool
) -> tuple[Array, Array]:
    """Return one Levenberg-Marquardt step for the cameras and one for the points."""
    errors = reprojection_errors(cameras, points, observations)
    root_weights = np.sqrt(robust_weights(errors, 1))[:, None]
    by_camera, by_point = cameras[observations.views].derivatives(points[observations.tracks])
    by_camera = by_camera * root_weights[..., None]
    by_point = by_point * root_weights[..., None]
    by_camera[..., -1] *= fit_focal
    last = len(cameras.scales) * PARAMETERS
    columns = np.column_stack(
        [PARAMETERS * observations.views[:, None] + np.arange(PARAMETERS), np.full(len(errors), last)]
    )
    of_cameras = _jacobian(by_camera, columns, last + 1)
    of_points = _jacobian(by_point, 3 * observations.tracks[:, None] + np.arange(3), points.size)
    residuals = (errors * root_weights).ravel()

    blocks = _sum_by_track(by_point.transpose(0, 2, 1) @ by_point, observations.tracks, len(points))
    blocks = np.linalg.inv(blocks * (1 + damping * np.eye(3)) + 1e-9 * np.eye(3))
    inverse = sparse.bsr_array((blocks, np.arange(len(points)), np.arange(len(points) + 1))).tocsr()
    mixed = of_cameras.T @ of_points
    normal = (of_cameras.T @ of_cameras).toarray()
    reduced = normal + np.diag(damping * np.diag(normal) + 1e-9) - (mixed @ inverse @ mixed.T).toarray()
    gradient = of_points.T @ residuals
    camera_step = np.linalg.solve(reduced, of_cameras.T @ residuals - mixed @ (inverse @ gradient))
    return camera_step, (inverse @ (gradient - mixed.T @ camera_step)).reshape(-1, 3)


def _jacobian(derivatives: Array, columns: Array, width: int) -> sparse.csr_array:
    starts = np.arange(2 * len(columns) + 1) * columns.shape[1]
    return sparse.csr_array((derivatives.ravel(), np.repeat(columns, 2, 0).ravel(), starts), (2 * len(columns), width))
