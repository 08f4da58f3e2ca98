"""`SolidVerifier` checks a cluster as a 3D object: a few matches give a pose, and the others must agree.

A cluster is a group of matches to one view. As in Ferrari, Tuytelaars and Van Gool (2006), groups from
the other views support it; they are carried over by the 3D model, not by region tracks.
"""

from dataclasses import replace

import cv2
import numpy as np

from streamd.arrays import Array
from streamd.objects.candidate import Candidate, Scene, area_of, within
from streamd.objects.chance import surprise_of_inliers
from streamd.objects.clusters import consistent_matches
from streamd.objects.found import ObjectPose
from streamd.objects.matching import Matches
from streamd.objects.model import POINT, ObjectModel
from streamd.objects.pictures import corners_of
from streamd.objects.solid.cameras import Cameras, aligned, resected, robust_weights

_LEAST_SURPRISE = 12
_FEWEST_INLIERS = 10
_LEAST_COVER = 0.08
"""The inliers must cover this share of the object's outline, because a logo alone is not the object."""
_WIDEST_TURN = np.radians(50)
_SMALLEST_RADIUS = 12
_OUTLINE_POINTS = 3000
_LIKELY_DISTANCE = 8
"""The camera is probably this many of the object's radii away."""


class SolidVerifier:
    def __init__(self, model: ObjectModel, first_view: int) -> None:
        """`first_view` is the number that matches give to the model's first view."""
        places = [np.frombuffer(view.places, POINT) for view in model.views]
        self._places = np.concatenate(places)
        self._first_view = first_view
        self._firsts = np.cumsum([0, *map(len, places)])
        poses = np.array([view.camera for view in model.views])
        self._cameras = Cameras(
            rotations=poses[:, :9].reshape(-1, 3, 3), scales=poses[:, 9], shifts=np.zeros((len(poses), 2))
        )
        points = model.point_array()["xyz"]
        self._points = points[:: len(points) // _OUTLINE_POINTS + 1].astype(float)

    def verify(self, cluster: Matches, matches: Matches, scene: Scene) -> Candidate | None:
        """Return the object if the cluster proves it. `matches`, to any view, may support the cluster."""
        inliers = consistent_matches(cluster, 3 * scene.search_pixel)
        if inliers.count_places() < 3:
            return None
        start = self._cameras[inliers.view[:1] - self._first_view]
        camera = aligned(start, self._xyz(inliers), inliers.in_scene, 5 * scene.search_pixel)
        if camera is None:
            return None
        # The principal point is unknown in a crop, so the camera is taken to look straight at the object.
        centre = camera.shifts[0]
        camera = replace(camera, shifts=np.zeros((1, 2)))
        for slack in (3, 2, 1.5, 1):
            tolerance = slack * max(0.02 * camera.scales[0], 1.5 * scene.search_pixel)
            inliers = self._inliers(camera, centre, matches, tolerance)
            if inliers.count_places() < 4:
                return None
            focal = _LIKELY_DISTANCE * camera.scales[0]
            camera = resected(camera, self._xyz(inliers), inliers.in_scene - centre, tolerance / 2, 2, focal)
        if inliers.count_places() < _FEWEST_INLIERS or camera.scales[0] < _SMALLEST_RADIUS:
            return None
        camera = _resolve_tilt(camera, self._xyz(inliers), inliers.in_scene - centre, tolerance / 2)
        inliers = self._inliers(camera, centre, matches, tolerance)
        if inliers.count_places() < _FEWEST_INLIERS:
            return None

        projected = camera.project(self._points) + centre
        corners = projected.min(0) + corners_of(*np.ptp(projected, axis=0))
        area = _hull_area(projected)
        inside = within(corners, matches.in_scene)
        evidence = surprise_of_inliers(
            inliers.count_places() - 1, int(inside.sum()), tolerance, area, scene.catalogue_views
        )
        if evidence < _LEAST_SURPRISE or _hull_area(inliers.in_scene) < _LEAST_COVER * area:
            return None
        x_row, y_row, z_row = ((x, y, z) for x, y, z in camera.rotations[0].tolist())
        x, y = (centre + camera.shifts[0]).tolist()
        pose = ObjectPose(rotation=(x_row, y_row, z_row), scale=float(camera.scales[0]), translation=(x, y))
        colours = self._places_of(inliers)["bgr"]
        return Candidate(
            corners=corners,
            inliers=inliers,
            explained=inside,
            places=inliers.in_scene,
            colours=colours,
            quality=evidence / (evidence + 100),
            pose=pose,
        )

    def _places_of(self, matches: Matches) -> Array:
        return np.asarray(self._places[self._firsts[matches.view - self._first_view] + matches.feature])

    def _xyz(self, matches: Matches) -> Array:
        return self._places_of(matches)["xyz"].astype(float)

    def _inliers(self, camera: Cameras, centre: Array, matches: Matches, tolerance: float) -> Matches:
        """Return the matches at the right place, angle and scale, on a side that the camera faces."""
        errors = np.linalg.norm(camera.project(self._xyz(matches)) + centre - matches.in_scene, axis=1)
        near = matches[errors < tolerance]
        sources = self._cameras[near.view - self._first_view]
        turns = camera.rotations @ sources.rotations.transpose(0, 2, 1)
        expected = turns[:, :2, :2] * (camera.scales / sources.scales)[:, None, None]
        return near[near.has_angle_and_scale_of(expected) & (turns[:, 2, 2] > np.cos(_WIDEST_TURN))]


def _resolve_tilt(camera: Cameras, points: Array, seen: Array, tolerance: float) -> Cameras:
    """Fit both tilts and return the better. A flat side looks nearly the same tilted towards the camera as away."""
    middle = points.mean(0)
    focal = _LIKELY_DISTANCE * camera.scales[0]
    normal = np.linalg.eigh(np.cov(points.T))[1][:, 0]
    rotations = np.diag([1, 1, -1]) @ camera.rotations @ (np.eye(3) - 2 * np.outer(normal, normal))
    shifts = camera.shifts + camera.scales * ((camera.rotations - rotations) @ middle)[:, :2]
    starts = camera, Cameras(rotations=rotations, scales=camera.scales, shifts=shifts)
    fitted = (resected(replace(start, inverse_focal=1 / focal), points, seen, tolerance, 3, focal) for start in starts)

    def fit_of(each: Cameras) -> float:
        # A camera cannot have a negative focal length, though with one the wrong tilt fits as well as the right.
        return float(robust_weights(seen - each.project(points), tolerance).mean() - 0.1 * (each.inverse_focal < 0))

    return max(fitted, key=fit_of)


def _hull_area(points: Array) -> float:
    return area_of(cv2.convexHull(points.astype(np.float32)))
