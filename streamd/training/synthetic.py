"""These augmentations make an ordinary face a hard one: a high camera, things worn on it, and hard light."""

import cv2
import numpy as np

from streamd.arrays import Array, Image

_SUBPIXEL_BITS = 3


def from_above(patch: Image, face: float, points: Array, yaw: float, degrees: float) -> tuple[Image, Array]:
    """Return the patch as a camera `degrees` higher would see it, and where the (N, 2) `points` then lie.

    The face is `face` pixels large, in the middle of the patch. Points are in face sizes from there, and the
    first five are its landmarks. The head is modelled as a smooth bump with a smaller bump for the nose.
    """
    cos = np.cos(np.radians(degrees))
    sin = np.sin(np.radians(degrees))
    nose_x, nose_y = points[2]
    front = 0.25 * np.sin(np.radians(-yaw))

    def source_y(x: Array, y: Array) -> Array:
        head = 0.5 * np.exp(-(((x - front) / 0.5) ** 2) - ((y - 0.1) / 0.75) ** 2)
        nose = 0.1 * np.exp(-(((x - nose_x) / 0.12) ** 2) - ((y - nose_y - 0.1) / 0.16) ** 2)
        return np.asarray((y - (head + nose - 0.3) * sin) / cos)

    middle = (len(patch) - 1) / 2
    ys, xs = (np.indices(patch.shape, np.float32) - middle) / np.float32(face)
    rows = (source_y(xs, ys) * face + middle).astype(np.float32)
    warped = cv2.remap(patch, xs * np.float32(face) + middle, rows, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    moved = points.copy()
    for _ in range(8):  # Invert `source_y` by fixed-point iteration.
        moved[:, 1] += 0.7 * (points[:, 1] - source_y(moved[:, 0], moved[:, 1]))
    return warped, moved


def with_mask(patch: Image, face: float, landmarks: Array, shape: Array, rng: np.random.Generator) -> Image:
    """Paint a mask over nose and mouth. `landmarks` and the box's `shape` are in face sizes, as in `from_above`."""
    eyes = landmarks[:2].mean(0)
    nose = landmarks[2]
    mouth = landmarks[3:].mean(0)
    half_width, half_height = shape / 2 * rng.uniform(0.92, 1.08, 2)
    bridge = eyes + (nose - eyes) * rng.uniform(0.3, 0.85)
    cheek = bridge[1] + rng.uniform(0.02, 0.14)
    jaw = mouth[1] + rng.uniform(0, 0.12)
    outline = [
        bridge,
        (half_width, cheek),
        (0.9 * half_width, jaw),
        (mouth[0] / 2 + 0.4 * half_width, half_height),
        (mouth[0] / 2 - 0.4 * half_width, half_height),
        (-0.9 * half_width, jaw),
        (-half_width, cheek),
    ]
    level = rng.uniform(150, 245) if rng.random() < 0.6 else rng.uniform(10, 150)
    return _painted(patch, face, [np.array(outline)], level, rng)


def with_sunglasses(patch: Image, face: float, landmarks: Array, rng: np.random.Generator) -> Image:
    left, right = landmarks[:2]
    radii = np.array([max(np.hypot(*(right - left)) * rng.uniform(0.38, 0.5), 0.09), rng.uniform(0.08, 0.14)])
    angles = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    lens = np.sign(circle) * np.abs(circle) ** rng.uniform(0.5, 1) * radii + (0, 0.02)
    bridge = np.array([left - (0, 0.04), right - (0, 0.04), right - (0, 0.02), left - (0, 0.02)])
    return _painted(patch, face, [left + lens, right + lens, bridge], rng.uniform(5, 50), rng)


def with_cap(patch: Image, face: float, landmarks: Array, shape: Array, rng: np.random.Generator) -> Image:
    """Paint a cap whose brim ends near the eyes and shades them."""
    eyes = landmarks[:2].mean(0)
    brim = eyes[1] - rng.uniform(0.03, 0.22)
    rows = (np.arange(len(patch)) - len(patch) / 2) / face
    shade = 1 - rng.uniform(0, 0.6) * np.exp(-(((rows - brim) / 0.22) ** 2))
    angles = np.linspace(0, np.pi, 9)
    half_width = shape[0] / 2 * rng.uniform(1.05, 1.35)
    crown = np.column_stack([half_width * np.cos(angles), brim - rng.uniform(0.45, 0.7) * np.sin(angles)])
    outline = np.vstack([crown, (eyes[0], brim + rng.uniform(-0.08, 0.05))])
    level = rng.uniform(10, 80) if rng.random() < 0.6 else rng.uniform(80, 240)
    return _painted((patch * shade[:, None]).astype(np.uint8), face, [outline], level, rng)


def _painted(patch: Image, face: float, outlines: list[Array], level: float, rng: np.random.Generator) -> Image:
    """Return the patch with polygons of unevenly lit cloth on it."""
    cover = np.zeros_like(patch)
    for outline in outlines:
        corners = (outline * face + (len(patch) - 1) / 2) * 2**_SUBPIXEL_BITS
        cv2.fillPoly(cover, [corners.astype(np.int32)], (255,), cv2.LINE_AA, _SUBPIXEL_BITS)
    return blended(_cloth(patch.shape, level, rng), patch, cv2.GaussianBlur(cover, (3, 3), 0.6))


def _cloth(shape: tuple[int, ...], level: float, rng: np.random.Generator) -> Image:
    folds = rng.normal(1, rng.uniform(0.03, 0.2), rng.integers(6, 30, 2)) * level
    return cv2.resize(np.clip(folds, 0, 255).astype(np.uint8), shape)


def blended(front: Image, back: Image, cover: Image) -> Image:
    """Return `front` where `cover` is 255, and `back` where it is 0."""
    share = cover.astype(np.float32) / 255
    return cv2.blendLinear(front, back, share, 1 - share)


def in_hard_light(view: Image, rng: np.random.Generator) -> Image:
    """Dim the head against a bright background or, as infrared light does, wash it out against a dark one.

    The head is taken to fill the middle of the square view.
    """
    side = len(view)
    x, y, width, height, neck = (
        rng.uniform((0.44, 0.38, 0.3, 0.46, 0.15), (0.56, 0.5, 0.5, 0.62, 0.4)) * side
    ).tolist()
    head = np.zeros_like(view)
    cv2.ellipse(head, ((x, y), (2 * width, 2 * height), rng.normal(0, 8)), (255,), -1)
    cv2.rectangle(head, (round(x - neck), side // 2), (round(x + neck), side), (255,), -1)
    head = cv2.GaussianBlur(head, (0, 0), side * rng.uniform(0.01, 0.05))
    if rng.random() < 0.75:
        front = cv2.convertScaleAbs(view, alpha=rng.uniform(0.12, 0.5), beta=rng.uniform(0, 25))
        back = cv2.convertScaleAbs(view, alpha=rng.uniform(0, 0.5), beta=rng.uniform(140, 255))
    else:
        front = cv2.convertScaleAbs(view, alpha=rng.uniform(0.5, 1), beta=rng.uniform(50, 110))
        back = cv2.convertScaleAbs(view, alpha=rng.uniform(0.05, 0.4))
    return blended(front, back, head)


def in_motion(view: Image, rng: np.random.Generator) -> Image:
    """Add motion blur of up to a seventh of the view, in any direction."""
    length = len(view) * rng.uniform(0.05, 0.14)
    angle = rng.uniform(0, np.pi)
    reach = int(length / 2) + 1
    path = np.outer(np.linspace(-0.5, 0.5, 9) * length, (np.sin(angle), np.cos(angle)))
    kernel = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
    np.add.at(kernel, tuple(np.rint(path + reach).astype(int).T), 1 / len(path))
    return cv2.filter2D(view, -1, kernel)


def overflowing(view: Image, rng: np.random.Generator) -> Image:
    """Repeat the edges on all sides, as the detector sees a face that is larger than the frame."""
    top, bottom, left, right = (rng.uniform(0.08, (0.3, 0.24, 0.28, 0.28)) * len(view)).astype(int).tolist()
    inner = view[top : len(view) - bottom, left : len(view) - right]
    return cv2.copyMakeBorder(inner, top, bottom, left, right, cv2.BORDER_REPLICATE)


def in_low_resolution(view: Image, rng: np.random.Generator) -> Image:
    """Show the view as a poor camera does: on 17 to 40 pixels a side, with noise and compression."""
    side = int(rng.integers(17, min(len(view), 40) + 1))
    small = cv2.GaussianBlur(view, (0, 0), rng.uniform(0.3, 0.8) * len(view) / side)
    small = cv2.resize(small, (side, side), interpolation=cv2.INTER_LINEAR)
    contrast = rng.uniform(0.4, 1)
    grain = rng.standard_normal((side, side), np.float32)
    small = cv2.addWeighted(
        small, contrast, grain, rng.uniform(0, 3), rng.uniform(0, 120) * (1 - contrast), dtype=cv2.CV_8U
    )
    if rng.random() < 0.5:
        _, packed = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 90))])
        small = np.asarray(cv2.imdecode(packed, cv2.IMREAD_UNCHANGED))
    return cv2.resize(small, view.shape, interpolation=cv2.INTER_LINEAR)


def partly_hidden(view: Image, rng: np.random.Generator) -> Image:
    """Let something reach into the view from one side, as hair, a hand or a shoulder does."""
    side = len(view)
    direction, distance, depth, length, shade = rng.uniform((0, 0.4, 0.4, 0.7, 0), (360, 0.55, 0.75, 1.4, 1)).tolist()
    angle = np.radians(direction)
    centre = side * (0.5 + distance * np.cos(angle)), side * (0.5 + distance * np.sin(angle))
    cover = np.zeros_like(view)
    cv2.ellipse(cover, (centre, (depth * side, length * side), direction), (255,), -1)
    return blended(_cloth(view.shape, 8 + 220 * shade**2, rng), view, cv2.blur(cover, (3, 3)))


def softened(view: Image, rng: np.random.Generator) -> Image:
    """Blur the view slightly, as the resizing for each level of a pyramid does."""
    return cv2.GaussianBlur(view, (3, 3), rng.uniform(0.35, 0.65))
