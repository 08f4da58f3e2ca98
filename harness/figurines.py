"""Made-up figurines: thin limbs, a rough surface and little print, which make views hard to match."""

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter, map_coordinates

_LIGHT = np.array([-0.4, -0.55, -0.73])
"""It stands beside the camera, as for a turntable, so that the shading changes from view to view."""
_DISTANCE = 7


class Figurine:
    """Chains of balls, about two units tall, different for each seed."""

    def __init__(self, seed, relief=0.012):
        """`relief` is the height of the bumps. They shift against each other as the figurine turns."""
        self._relief = relief
        random = np.random.default_rng(seed)
        balls = [(0, y, 0, 0.27 - 0.2 * y**2) for y in np.linspace(-0.7, 0.5, 9)]
        for _ in range(6):
            place, heading = np.array([0, random.uniform(-0.6, 0.5), 0]), random.normal(size=3)
            for radius in np.linspace(0.17, 0.06, 11):
                heading = heading / np.linalg.norm(heading) + random.normal(0, 0.25, 3)
                place = place + 0.62 * radius * heading / np.linalg.norm(heading)
                balls.append((*place, radius))
        self._balls = np.array(balls)
        self._colours = random.uniform(50, 255, (2, 3))
        noise = [gaussian_filter(random.normal(size=(48, 48, 48)), 1, mode="wrap") for _ in range(5)]
        self._noise = [each / each.std() for each in noise]

    def view(self, rotation, size=(640, 480), backdrop=(150, 100, 90)):
        """The picture, and a mask of the figurine."""
        focal = 0.42 * size[1] * _DISTANCE
        y, x = np.indices(size[::-1]) + 0.5
        rays = np.dstack([x - size[0] / 2, y - size[1] / 2, np.full(x.shape, focal)])
        rays /= np.linalg.norm(rays, axis=2, keepdims=True)
        centres = self._balls[:, :3] @ rotation.T + (0, 0, _DISTANCE)
        depths, owners = np.full(x.shape, np.inf), np.zeros(x.shape, int)
        for number, (centre, radius) in enumerate(zip(centres, self._balls[:, 3], strict=True)):
            middle = (focal * centre[:2] / centre[2] + np.divide(size, 2))[::-1]
            reach = 1.2 * focal * radius / centre[2]
            box = tuple(slice(max(int(each - reach), 0), max(int(each + reach), 0)) for each in middle)
            along = rays[box] @ centre
            inside = along**2 - centre @ centre + radius**2
            depth = np.where(inside > 0, along - np.sqrt(abs(inside)), np.inf)
            owners[box][depth < depths[box]] = number
            depths[box] = np.minimum(depth, depths[box])
        mask = np.isfinite(depths)
        seen = rays[mask] * depths[mask, None]
        points = (seen - (0, 0, _DISTANCE)) @ rotation
        facing = -(rays[mask] * (seen - centres[owners[mask]])).sum(1) / self._balls[owners[mask], 3]
        heights = self._relief * map_coordinates(self._noise[0], 40 * points.T + 20, order=1, mode="grid-wrap")
        points -= (heights / np.maximum(facing, 0.3))[:, None] * rays[mask] @ rotation
        fields = [
            map_coordinates(noise, frequency * points.T, order=1, mode="grid-wrap")
            for noise, frequency in zip(self._noise, (100, 100, 100, 60, 9), strict=True)
        ]
        normals = (seen - centres[owners[mask]]) / self._balls[owners[mask], 3:]
        normals += 0.3 * np.column_stack(fields[:3]) @ rotation.T
        shading = 0.35 + 0.65 * np.maximum(normals @ _LIGHT / np.linalg.norm(normals, axis=1), 0)
        mixture = np.clip(0.5 + 0.3 * fields[4], 0, 1)[:, None]
        paint = (mixture * self._colours[0] + (1 - mixture) * self._colours[1]) * (1 + 0.08 * fields[3][:, None])
        picture = np.full((*x.shape, 3), backdrop, np.uint8)
        picture[mask] = np.clip(paint * shading[:, None], 0, 255)
        return cv2.GaussianBlur(picture, (0, 0), 0.7), mask.astype(np.uint8) * 255
