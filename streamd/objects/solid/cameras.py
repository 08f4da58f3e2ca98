"""`Cameras` projects 3D points as affine cameras do, with one more number for perspective.

With p = scale × rotation × X, a point is seen at (p_xy + shift) / (1 + inverse_focal × p_z), counted from the
principal point. An `inverse_focal` of 0 gives the paper's scaled orthographic camera. Any other value gives an
exact pinhole camera, which a phone held near to the object needs.
"""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from streamd.arrays import Array

PARAMETERS = 6
"""Each camera has a rotation, the logarithm of its scale, and a shift. The shared `inverse_focal` comes last."""


@dataclass(frozen=True)
class Cameras:
    """Holds N cameras. Its methods pair them with N points, or one camera with all the points."""

    rotations: Array
    scales: Array
    shifts: Array
    inverse_focal: float = 0.0

    def __getitem__(self, rows: Array | list[int]) -> "Cameras":
        return Cameras(
            rotations=self.rotations[rows],
            scales=self.scales[rows],
            shifts=self.shifts[rows],
            inverse_focal=self.inverse_focal,
        )

    def to_camera_axes(self, points: Array) -> Array:
        return np.asarray(self.scales[:, None] * (self.rotations @ points[..., None])[..., 0])

    def project(self, points: Array) -> Array:
        local = self.to_camera_axes(points)
        return np.asarray((local[:, :2] + self.shifts) / self._depths(local))

    def back_project(self, seen: Array, depths: Array) -> Array:
        """Return the points that are seen at these places and have these values of p_z."""
        local = np.column_stack([seen * (1 + self.inverse_focal * depths[:, None]) - self.shifts, depths])
        return np.asarray((local[:, None] @ self.rotations)[:, 0] / self.scales[:, None])

    def derivatives(self, points: Array) -> tuple[Array, Array]:
        """Return the projections' derivatives: (N, 2, 7) by the camera's parameters, and (N, 2, 3) by the point."""
        local = self.to_camera_axes(points)
        seen = self.project(points)
        by_local = np.concatenate(
            [np.broadcast_to(np.eye(2), (len(seen), 2, 2)), -self.inverse_focal * seen[..., None]], 2
        )
        by_local /= self._depths(local)[..., None]
        by_inverse_focal = -seen * local[:, 2:] / self._depths(local)
        by_rotation = np.cross(local[:, None], by_local)
        by_scale = by_local @ local[..., None]
        by_camera = np.concatenate([by_rotation, by_scale, by_local[..., :2], by_inverse_focal[..., None]], 2)
        return by_camera, by_local @ (self.scales[:, None, None] * self.rotations)

    def stepped(self, step: Array) -> "Cameras":
        each = step[:-1].reshape(-1, PARAMETERS)
        rotations = np.array([cv2.Rodrigues(turn)[0] for turn in each[:, :3]])
        scales = self.scales * np.exp(np.clip(each[:, 3], -1, 1))
        return Cameras(
            rotations=rotations @ self.rotations,
            scales=scales,
            shifts=self.shifts + each[:, 4:],
            inverse_focal=self.inverse_focal + step[-1],
        )

    def _depths(self, local: Array) -> Array:
        return np.asarray(np.maximum(1 + self.inverse_focal * local[:, 2:], 0.05))


def robust_weights(errors: Array, tolerance: float) -> Array:
    """Return Cauchy weights for (N, 2) errors."""
    return np.asarray(1 / (1 + (errors**2).sum(1) / tolerance**2))


def aligned(camera: Cameras, points: Array, seen: Array, tolerance: float) -> Cameras | None:
    """Roll, zoom and shift one camera to fit what is seen. RANSAC makes each hypothesis from two matches."""
    flat = replace(camera, inverse_focal=0.0).project(points)
    similarity, _ = cv2.estimateAffinePartial2D(flat, seen, ransacReprojThreshold=tolerance, maxIters=100)
    if similarity is None or not (zoom := float(np.hypot(*similarity[0, :2]))) > 1e-3:
        return None
    roll = np.eye(3)
    roll[:2, :2] = similarity[:, :2] / zoom
    shifts = camera.shifts @ similarity[:, :2].T + similarity[:, 2]
    return Cameras(
        rotations=roll @ camera.rotations,
        scales=zoom * camera.scales,
        shifts=shifts,
        inverse_focal=camera.inverse_focal,
    )


def resected(camera: Cameras, points: Array, seen: Array, tolerance: float, steps: int, focal: float = 0) -> Cameras:
    """Move one camera to fit what is seen, by robust Gauss-Newton steps.

    The focal length is fitted too if a likely `focal` length is given.
    """
    for _ in range(steps):
        errors = seen - camera.project(points)
        derivatives = camera.derivatives(points)[0]
        weighted = (derivatives * robust_weights(errors, tolerance)[:, None, None]).reshape(-1, PARAMETERS + 1)
        # The damping keeps the rotation small where few or flat points do not determine it.
        damping = tolerance**2 * np.array([10, 10, 1, 1, 1e-6, 1e-6, focal**2 or 1e18])
        gradient = weighted.T @ errors.ravel()
        gradient[-1] -= damping[-1] * (camera.inverse_focal - 1 / focal) if focal else 0
        normal = weighted.T @ derivatives.reshape(-1, PARAMETERS + 1) + np.diag(damping)
        camera = camera.stepped(np.linalg.solve(normal, gradient))
    return camera
