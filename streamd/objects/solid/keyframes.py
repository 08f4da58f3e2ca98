"""`keyframes` picks sharp, evenly spread frames from a video of a walk around an object."""

from collections.abc import Iterable

import cv2

from streamd.arrays import Image
from streamd.errors import SourceError
from streamd.objects.pictures import grey

LONGEST_VIDEO = 6000
"""A video may have this many frames."""


def keyframes(frames: Iterable[Image], most: int) -> list[Image]:
    """Return the sharpest frame of each of at most `most` equal parts. At most four times as many are in memory."""
    kept: list[tuple[float, Image]] = []
    frames_per_part = 1
    for number, frame in enumerate(frames):
        if number == LONGEST_VIDEO:
            raise SourceError(f"has more than {LONGEST_VIDEO:,} frames; cut it to one walk around the object")
        sharpness = float(cv2.norm(cv2.Laplacian(grey(frame), cv2.CV_16S), cv2.NORM_L1))
        scored = (sharpness, frame)
        if number % frames_per_part:
            kept[-1] = _sharpest([kept[-1], scored])
            continue
        if len(kept) == 4 * most:
            kept = [_sharpest(kept[i : i + 2]) for i in range(0, len(kept), 2)]
            frames_per_part = 2 * frames_per_part
        kept.append(scored)
    count = min(most, len(kept))
    return [_sharpest(kept[i * len(kept) // count : (i + 1) * len(kept) // count])[1] for i in range(count)]


def _sharpest(scored: list[tuple[float, Image]]) -> tuple[float, Image]:
    return max(scored, key=lambda pair: pair[0])
