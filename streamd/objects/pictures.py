"""These functions scale, warp and encode pictures. Pixel (0, 0) covers the square from (0, 0) to (1, 1)."""

from math import floor, log2, sqrt

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.errors import ModelError

_TO_EDGES = np.array([[1, 0, 0.5], [0, 1, 0.5], [0, 0, 1]])  # OpenCV counts from pixel centres.
_TO_CENTRES = np.linalg.inv(_TO_EDGES)


def grey(picture: Image) -> Image:
    return picture if picture.ndim == 2 else cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)


def pixels_in(picture: Image) -> int:
    return int(picture.shape[0] * picture.shape[1])


def size_of(picture: Image) -> Array:
    """Return the width and height."""
    return np.array(picture.shape[1::-1])


def scaled(picture: Image, scale: float) -> Image:
    width, height = (max(round(side * scale), 1) for side in picture.shape[1::-1])
    if (height, width) == picture.shape[:2]:
        return picture
    return cv2.resize(picture, (width, height), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC)


def shrunk(picture: Image, most_pixels: int) -> Image:
    return scaled(picture, min(sqrt(most_pixels / pixels_in(picture)), 1))


def to_jpeg(picture: Image, quality: int) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def from_jpeg(jpeg: bytes) -> Image:
    picture = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR) if jpeg else None
    if picture is None:
        raise ModelError("an object's stored picture is damaged")
    return picture


def corners_of(width: float, height: float) -> Array:
    return np.array([[0, 0], [width, 0], [width, height], [0, height]], float)


def mapped(homography: Array, points: Array) -> Array:
    """Map (N, 2) points through a 3×3 matrix."""
    projected = points @ homography[:, :2].T + homography[:, 2]
    return np.asarray(projected[:, :2] / projected[:, 2:])


def warped(picture: Image, to_source: Array, width: int, height: int) -> Image:
    """Return a new picture whose point p shows `picture` at `to_source` p. The edge repeats outwards."""
    matrix = _TO_CENTRES @ to_source @ _TO_EDGES
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(picture, matrix, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE)


def colours_at(picture: Image, points: Array) -> Array:
    """Return the nearest pixel to each of (N, 2) points."""
    x, y = np.clip(points, 0, size_of(picture) - 1).astype(int).T
    return np.asarray(picture[y, x])


def band_pass(picture: Image) -> Array:
    """Remove shading, which correlates by chance, and the finest grain, which differs between cameras."""
    values = picture.astype(np.float32)
    return np.asarray(cv2.GaussianBlur(values, (5, 5), 0.8) - cv2.GaussianBlur(values, (13, 13), 2.5))


class Pyramid:
    """Holds a picture, and halves it as often as is asked for."""

    def __init__(self, picture: Image) -> None:
        self._levels = [picture]
        self.size = size_of(picture)

    def level(self, number: int) -> tuple[Image, Array]:
        """Return the picture after so many halvings, and its scale along x and y."""
        while len(self._levels) <= number:
            self._levels.append(scaled(self._levels[-1], 0.5))
        return self._levels[number], size_of(self._levels[number]) / self.size

    def warped(self, to_source: Array, width: int, height: int) -> Image:
        """Warp from the level that causes least aliasing."""
        area = cv2.contourArea(mapped(to_source, corners_of(width, height)).astype(np.float32))
        reduction = sqrt(area / (width * height))
        picture, scale = self.level(floor(log2(max(1.25 * reduction, 1))))
        return warped(picture, np.diag([*scale, 1]) @ to_source, width, height)
