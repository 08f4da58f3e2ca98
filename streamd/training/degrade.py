"""These augmentations imitate a camera's light, blur, noise and compression."""

import cv2
import numpy as np

from streamd.arrays import Image

_LEVELS = np.linspace(0, 1, 256)[:, None]


def relight(image: Image, rng: np.random.Generator) -> Image:
    """Apply another exposure, response curve and white balance, and light from one side."""
    channels = 1 if image.ndim == 2 else 3
    gain = np.exp(rng.normal(-0.05, 0.25)) * np.exp(rng.normal(0, 0.07, channels))
    curve = _LEVELS ** np.exp(rng.normal(0, 0.3)) * gain
    floor = rng.uniform(0, 0.3) * (rng.random() < 0.3)
    table = np.clip(255 * (floor + (1 - floor) * curve), 0, 255).astype(np.uint8)
    image = cv2.LUT(image, table.reshape(1, 256, channels))
    if rng.random() < 0.35:
        patches = np.exp(rng.normal(-0.1, 0.35, (2, rng.integers(2, 4)))).astype(np.float32)
        light = cv2.resize(patches, image.shape[1::-1])
        image = cv2.multiply(image, cv2.merge([light] * channels), dtype=cv2.CV_8U)
    return image


def degrade(image: Image, rng: np.random.Generator, blur: float = 1.0, noise: float = 8.0) -> Image:
    """Apply a random mix of faults. `blur` is the largest sigma in pixels, `noise` the largest in grey levels."""
    draw = rng.random(6)
    if draw[0] < 0.8:
        image = relight(image, rng)
    if draw[1] < 0.3:
        image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, 1) * blur, sigmaY=rng.uniform(0.3, 1) * blur)
    elif draw[1] < 0.45:
        image = cv2.addWeighted(image, 1.8, cv2.GaussianBlur(image, (0, 0), 1), -0.8, 0)
    if draw[2] < 0.15:
        dimming = rng.uniform(0.12, 0.5)
        image = cv2.convertScaleAbs(image, alpha=dimming)
        noise = noise * np.sqrt(dimming)
    if draw[3] < 0.35:
        grain = rng.standard_normal(image.shape, np.float32) * np.float32(rng.uniform(0.1, 1) * noise)
        image = cv2.add(image, grain, dtype=cv2.CV_8U)
    if draw[4] < 0.2:
        _, packed = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(30, 85))])
        image = np.asarray(cv2.imdecode(packed, cv2.IMREAD_UNCHANGED))
    return image
