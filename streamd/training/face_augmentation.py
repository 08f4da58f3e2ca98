"""Varies a face in ways that do not change who it is, so that a network learns to ignore them."""

import cv2
import numpy as np

from streamd.arrays import Image
from streamd.training.degrade import degrade
from streamd.training.teacher_data import HALF

_MISALIGNED_SHARE = 0.6
_BACKDROP_SHARE = 0.15
_CROPPED_SHARE = 0.1
_DEGRADED_SHARE = 0.6
_SMALL_SHARE = 0.25
_GREY_SHARE = 0.2
_MASKED_SHARE = 0.03
_SUNGLASSES_SHARE = 0.02
_CAMERA_SIDES = (22, 48)
"""A poor camera has from this few to this many pixels across an aligned face."""


def augmented(face: Image, rng: np.random.Generator) -> Image:
    """Return a (56, 56, 3) BGR face as another camera, in another room, might show it."""
    draw = rng.random(6)
    if draw[0] < _MISALIGNED_SHARE:
        face = _misaligned(face, rng)
    if draw[1] < _BACKDROP_SHARE:
        face = _before_plain_backdrop(face, rng)
    if draw[2] < _DEGRADED_SHARE:
        if draw[3] < _SMALL_SHARE:
            side = int(rng.integers(*_CAMERA_SIDES))
            small = cv2.resize(face, (side, side), interpolation=cv2.INTER_AREA)
            face = cv2.resize(degrade(small, rng, blur=0.8, noise=5), (HALF, HALF))
        else:
            face = degrade(face, rng, blur=1.1, noise=6)
    if draw[4] < _GREY_SHARE:
        face = cv2.cvtColor(cv2.cvtColor(face, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    return _cropped(face, rng) if draw[5] < _CROPPED_SHARE else face


def sometimes_covered(face: Image, rng: np.random.Generator) -> Image:
    """Draw a mask or sunglasses on a few faces. Otherwise strangers who wear them would look alike."""
    draw = rng.random()
    if draw > _MASKED_SHARE + _SUNGLASSES_SHARE:
        return face
    cover = np.zeros((HALF, HALF), np.float32)
    if draw < _MASKED_SHARE:
        outline = np.array([(28, 29), (45, 33), (45, 46), (36, 57), (20, 57), (11, 46), (11, 33)])
        cv2.fillPoly(cover, [(outline + rng.normal(0, 1.5, outline.shape)).round().astype(np.int32)], (1,))
        colours = (225, 225, 225), (225, 195, 150), (35, 35, 35), rng.uniform(0, 255, 3)
        colour = np.array(colours[rng.integers(len(colours))]) * min(face[16:30, 16:40].mean() / 120, 1.1)
    else:
        axes = int(rng.integers(7, 10)), int(rng.integers(5, 8))
        for x in (18, 38):
            cv2.ellipse(cover, (x, 27), axes, 0, 0, 360, (rng.uniform(0.8, 1),), cv2.FILLED)
        cv2.line(cover, (9, 24), (47, 24), (1,))
        colour = rng.uniform(0, 40) + rng.uniform(0, 20, 3)
    folds = cv2.resize(rng.normal(1, 0.1, (int(rng.integers(3, 16)), 3)), (HALF, HALF))
    cover = np.asarray(cv2.blur(cover, (2, 2)))
    return cv2.blendLinear(face, (folds[..., None] * colour).clip(0, 255).astype(np.uint8), 1 - cover, cover)


def _misaligned(face: Image, rng: np.random.Generator) -> Image:
    """Turn, scale and shift the face about as much as its landmarks err."""
    matrix = cv2.getRotationMatrix2D((HALF / 2 - 0.5, 35), rng.normal(0, 2.5), np.exp(rng.normal(0, 0.035)))
    matrix[:, 2] = matrix[:, 2] + rng.normal(0, 0.7, 2)
    return cv2.warpAffine(face, matrix, (HALF, HALF), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)


def _before_plain_backdrop(face: Image, rng: np.random.Generator) -> Image:
    """Paint over what lies around the face. Otherwise strangers before one wall would look alike."""
    mask = np.zeros((HALF, HALF), np.float32)
    axes = int(rng.integers(20, 26)), int(rng.integers(26, 34))
    cv2.ellipse(mask, (HALF // 2, 28), axes, 0, 0, 360, (1,), cv2.FILLED)
    mask = np.asarray(cv2.blur(mask, (3, 3)))
    backdrop = np.full_like(face, (rng.uniform(0, 255) + rng.normal(0, 15, 3)).clip(0, 255))
    return cv2.blendLinear(face, backdrop, mask, 1 - mask)


def _cropped(face: Image, rng: np.random.Generator) -> Image:
    """Return the face as a tight photo gives it, with black outside the photo."""
    left, right, top, bottom = rng.integers((3, 3, 0, 0), (11, 11, 14, 4))
    inside = face[top : HALF - bottom, left : HALF - right]
    return cv2.copyMakeBorder(inside, top, bottom, left, right, cv2.BORDER_CONSTANT)
