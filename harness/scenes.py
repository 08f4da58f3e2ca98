"""Made-up objects and scenes whose geometry is known."""

import cv2
import numpy as np

from streamd.objects.pictures import corners_of, mapped, size_of, warped

_FACE_TURNS = ((0, 0, 0), (0, 90, 0), (0, 180, 0), (0, 270, 0), (90, 0, 0), (270, 0, 0))


def label(seed, width=240, height=320):
    """Coloured shapes and letters, different for each seed."""
    random = np.random.default_rng(seed)
    picture = np.full((height, width, 3), random.integers(60, 200, 3), np.uint8)
    for number in range(width * height // 500):
        colour, place = random.integers(0, 256, 3).tolist(), random.integers(0, (width, height))
        if number % 3:
            cv2.fillPoly(picture, [(place + random.integers(-22, 22, (4, 2))).astype(np.int32)], colour, cv2.LINE_AA)
        else:
            cv2.putText(picture, chr(random.integers(65, 91)), place.tolist(), 0, random.uniform(0.5, 1.2), colour, 2)
    return picture


def placement(picture, centre, scale=1.0, turn=0.0, tilt=0.0, axis=0.0):
    """The homography of a camera three lengths away. Angles are degrees; `tilt` is about a line at `axis`."""
    size, (turn, tilt, axis) = size_of(picture), np.radians([turn, tilt, axis])
    lean, spin = (cv2.Rodrigues(v)[0] for v in (tilt * np.array([np.cos(axis), np.sin(axis), 0]), turn * np.eye(3)[2]))
    rotation = spin @ lean
    centred = np.column_stack([rotation[:, :2] * [[scale], [scale], [1 / (3 * size.max())]], (0, 0, 1)])
    return _shift(centre) @ centred @ _shift(-size / 2)


def paste(scene, picture, homography, mask=None):
    """Draws on `scene`, and returns the picture's corners there."""
    width, height = size_of(scene)
    mask = np.full(picture.shape[:2], 255, np.uint8) if mask is None else mask
    framed = cv2.copyMakeBorder(np.dstack([picture, mask]), 1, 1, 1, 1, cv2.BORDER_CONSTANT)
    to_source = _shift((1, 1)) @ np.linalg.inv(homography) @ np.diag([0.5, 0.5, 1])
    layer = cv2.resize(warped(framed, to_source, 2 * width, 2 * height), (width, height), interpolation=cv2.INTER_AREA)
    alpha = layer[..., 3:] / np.float32(255)
    scene[:] = layer[..., :3] * alpha + scene * (1 - alpha)
    return mapped(homography, corners_of(*size_of(picture)))


def bent(picture, depth):
    """Rippled like cloth, by `depth` of its longer side."""
    y, x = np.indices(picture.shape[:2], np.float32) / max(picture.shape)
    places = x + depth * np.sin(7 * y + 3 * x), y + depth * np.sin(8 * x - 2 * y)
    return cv2.remap(picture, *(p * max(picture.shape) for p in places), cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT)


def photographed(scene, random, blur=0.8, noise=3.0):
    """Softer, dimmer and noisier."""
    seen = cv2.GaussianBlur(scene, (0, 0), blur) * random.uniform(0.75, 0.9, 3) + 15
    return np.clip(seen + random.normal(0, noise, scene.shape[:2])[..., None], 0, 255).astype(np.uint8)


def _shift(by):
    return np.array([[1, 0, by[0]], [0, 1, by[1]], [0, 0, 1.0]])


def box_view(faces, rotation, scene, scale=1.0, table=None):
    """Draws a cube with six square pictures on `scene`, from three sides' lengths away."""
    side, centre = len(faces[0]), size_of(scene) / 2
    camera = _shift(centre) @ np.diag([scale, scale, 1 / (3 * side)])
    if table is not None:
        across, down, away = rotation.T
        origin = (0, 0, 3 * side) + side / 2 * down - len(table) / 2 * (across - away)
        paste(scene, table, camera @ np.column_stack([across, -away, origin]))
    for face, turn in zip(faces, _FACE_TURNS, strict=True):
        across, down, inward = (rotation @ cv2.Rodrigues(np.radians(turn))[0]).T
        origin = (0, 0, 3 * side) - side / 2 * (across + down + inward)
        if inward @ origin > 0:
            paste(scene, face, camera @ np.column_stack([across, down, origin]))
    return scene


def orbit(azimuth, elevation=25.0, roll=0.0):
    """The rotation of a camera that circles above an object, in degrees."""
    around, above, rolled = (
        cv2.Rodrigues(np.radians(v))[0] for v in ((0, azimuth, 0), (elevation, 0, 0), (0, 0, roll))
    )
    return rolled @ above @ around


def degrees_between(first, second):
    return float(np.degrees(np.linalg.norm(cv2.Rodrigues(np.asarray(first) @ np.asarray(second).T)[0])))


def walk(azimuths, first_seed=20):
    """Photos of a cube, from around it."""
    faces = [label(first_seed + face, 150, 150) for face in range(6)]
    return [box_view(faces, orbit(azimuth), np.full((300, 320, 3), 90, np.uint8)) for azimuth in azimuths]
