"""Makes faces of people who do not exist. Some tens of thousands of real ones are too few to learn identity from."""

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.faces.alignment import SIDE

_BLURRED_SHARE = 0.3
_UNCROPPED_SHARE = 0.8
_BLENDED_SHARE = 0.8
_PARTNER_CANDIDATES = 40
_MIDDLE = np.s_[36:100, 28:84]
_GRID = np.dstack(np.meshgrid(np.arange(SIDE), np.arange(SIDE))).astype(np.float32)


class Blender:
    """Draws on the sharper of these `rows` of (N, 112, 112, 3) aligned faces. The teacher labels those best."""

    def __init__(self, faces: Array, rows: Array) -> None:
        sharpness = np.array([_sharpness(faces[row]) for row in rows])
        rows = rows[sharpness >= np.quantile(sharpness, _BLURRED_SHARE)]
        self._faces = faces
        self._rows = rows
        self._thumbnails = np.array([_thumbnail(faces[row]) for row in rows])
        is_whole = np.array([_border(faces[row]).mean() < 0.03 for row in rows])
        self._whole = np.flatnonzero(is_whole) if is_whole.any() else np.arange(len(rows))

    def invent(self, rng: np.random.Generator) -> Image:
        """Blend parts of two faces that are alike in pose and light, and change the result's proportions."""
        first = int(rng.integers(len(self._rows)))
        face = self._faces[self._rows[first]]
        mixed = face.astype(np.float32)
        border = _border(face)
        if rng.random() < _BLENDED_SHARE:
            partner = self._partner(first, rng.integers(len(self._rows), size=_PARTNER_CANDIDATES))
            # The mask and the warp are both symmetric, as faces are.
            bands = rng.uniform(-0.6, 1.6, (rng.integers(3, 7), 2)).clip(0, 1).astype(np.float32)
            mask = cv2.resize(bands[:, [0, 1, 1, 0]], (SIDE, SIDE)) * (1 - _border(partner))
            mixed = _mixed(mixed, partner, mask * (1 - border))
        if border.any() and rng.random() < _UNCROPPED_SHARE:  # Most sets are cropped tightly, and cameras are not.
            mixed = _mixed(mixed, self._partner(first, rng.choice(self._whole, _PARTNER_CANDIDATES)), border)
        half = rng.normal(0, rng.uniform(1, 2.2), (6, 3, 2))
        displacement = np.hstack([half, half[:, ::-1] * (-1, 1)]).astype(np.float32)
        grid = _GRID + cv2.resize(displacement, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
        blend = mixed.clip(0, 255).astype(np.uint8)
        blend = cv2.remap(blend, grid[..., 0], grid[..., 1], cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        sharpening = rng.uniform(0, 0.8)  # Blending softens a face.
        blend = cv2.addWeighted(blend, 1 + sharpening, cv2.blur(blend, (3, 3)), -sharpening, 0)
        return cv2.flip(blend, 1) if rng.random() < 0.5 else blend

    def _partner(self, first: int, candidates: Array) -> Image:
        best = candidates[(self._thumbnails[candidates] @ self._thumbnails[first]).argmax()]
        return np.asarray(self._faces[self._rows[best]])


def _mixed(face: Array, partner: Image, mask: Array) -> Array:
    """Take the masked parts from `partner`, with the brightness and contrast of the face's middle."""
    mean, spread = cv2.meanStdDev(face[_MIDDLE])
    partner_mean, partner_spread = cv2.meanStdDev(partner[_MIDDLE])
    gain = (spread + 5) / (partner_spread + 5)
    recoloured = cv2.transform(partner.astype(np.float32), np.hstack([np.diagflat(gain), mean - gain * partner_mean]))
    return np.asarray(cv2.blendLinear(face, recoloured, 1 - mask, mask))


def _sharpness(face: Image) -> float:
    gray = cv2.cvtColor(face[_MIDDLE], cv2.COLOR_BGR2GRAY)
    return float(cv2.Laplacian(cv2.blur(gray, (2, 2)), cv2.CV_32F).std() / (gray.std() + 5))


def _thumbnail(face: Image) -> Array:
    pixels = cv2.resize(cv2.cvtColor(face[_MIDDLE], cv2.COLOR_BGR2GRAY), (7, 8), interpolation=cv2.INTER_AREA).ravel()
    centred = pixels - pixels.mean(dtype=np.float32)
    return np.asarray(centred / (np.linalg.norm(centred) + 1))


def _border(face: Image) -> Array:
    """Return a soft mask, from 0 to 1, of the black that lies outside the photo."""
    black = cv2.erode(cv2.inRange(face, np.zeros(3), np.zeros(3)), np.ones((3, 3), np.uint8))
    return np.asarray(cv2.blur(cv2.dilate(black, np.ones((11, 11), np.uint8)), (5, 5)) / np.float32(255))
