"""A body that was found in one frame, and where its face should be."""

from math import inf, isfinite

import cv2
import numpy as np
from msgspec import Struct

from streamd.arrays import Image
from streamd.geometry import Box, centre_of, size_of

KEEP_SCORE = 0.45
START_SCORE = 0.65
SURE_SCORE = 0.85
"""At these scores a track goes on, may start, and starts without a second sighting."""

_COLOUR_BINS = 5
_LOWEST_HEAD = 1.6
"""A head's centre is at most this many face sizes below the top of its body's box."""
_HIGHEST_PRINT = 0.25
"""A print's centre is at least this share of the body's height below its top."""


class Body(Struct, frozen=True, kw_only=True):
    box: Box
    score: float
    colours: bytes
    """A histogram of its clothes, for `colour_likeness`."""
    is_animal: bool = False
    """Whether it is a cat or a dog, which the detector often takes for each other."""


def is_plausible(body: Body) -> bool:
    """Return whether a body that has come from another process can be worked with."""
    return len(body.colours) == 2 * _COLOUR_BINS**3 and all(map(isfinite, body.box)) and min(body.box[2:]) > 0


def colours_of(picture: Image, box: Box) -> bytes:
    """Return the square roots of a BGR histogram of the box's middle, which holds little of the background."""
    x, y, width, height = box
    left = int(x + 0.25 * width)
    top = int(y + 0.15 * height)
    middle = picture[top : int(y + 0.85 * height) + 1, left : int(x + 0.75 * width) + 1]
    counts = cv2.calcHist([middle], [0, 1, 2], None, [_COLOUR_BINS] * 3, [0, 256] * 3)
    return np.asarray(np.sqrt(counts / counts.sum()), np.float16).tobytes()


def colour_likeness(first: bytes, second: bytes) -> float:
    """Return the Bhattacharyya coefficient: 1 for the same colours, and 0 if none is shared."""
    return float(np.frombuffer(first, np.float16).astype(np.float32) @ np.frombuffer(second, np.float16))


def likely_faces(body: Box) -> list[Box]:
    """Guess the face's box: from the shoulders' width and, if the whole body may be in view, from its height."""
    x, y, width, height = body
    sides = [min(0.48 * width, 0.5 * height), *([height / 7] if height > 1.8 * width else [])]
    return [(x + (width - side) / 2, y + 0.35 * side, side, side) for side in sides]


def likely_body(face: Box) -> Box:
    """Return a box that holds the body under this face, with its arms."""
    x, y, width, height = face
    return x - 1.5 * width, y - 0.5 * height, 4 * width, 8 * height


def head_distance(face: Box, body: Box) -> float:
    """Return how far a face is from a body's head, in face sizes, or infinity if it cannot be that head."""
    x, y, width, height = body
    face_x, face_y = centre_of(face)
    if not x <= face_x <= x + width:
        return inf
    size = size_of(face)
    depth = (face_y - y) / size
    fits = -0.3 <= depth <= _LOWEST_HEAD and height / 16 <= size <= 1.2 * width
    return abs(face_x - x - width / 2) / size + abs(depth - 0.8) if fits else inf


def is_below_head(face: Box, body: Box) -> bool:
    """Return whether a face lies on a body where a print on its clothes would."""
    x, y, width, height = body
    face_x, face_y = centre_of(face)
    highest = max(_LOWEST_HEAD * size_of(face), _HIGHEST_PRINT * height)
    return x + 0.15 * width <= face_x <= x + 0.85 * width and highest < face_y - y <= height
