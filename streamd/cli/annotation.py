"""Writes copies of photos and videos with boxes and names drawn in, for `analyze --annotate`."""

import os
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Self

import av
import cv2
import numpy as np
import PIL.Image

from streamd.arrays import Image
from streamd.capture.frame import Frame
from streamd.errors import ConfigError, SourceError
from streamd.events import Detections

_PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff")
_VIDEO_SUFFIXES = (".mp4", ".mkv", ".mov", ".avi")
_NAMED_COLOUR = (90, 200, 60)
_NAMELESS_COLOUR = (40, 170, 255)
_OBJECT_COLOUR = (255, 160, 70)
_BODY_COLOUR = (210, 90, 210)
_TICKS_PER_SECOND = 1000


def plan_outputs(files: list[str], out: Path, single: bool) -> dict[str, Path]:
    """Return where each file's copy goes. In a folder, copies keep the inputs' layout."""
    sources = [Path(os.path.abspath(file)) for file in files]
    if single and out.suffix.lower() in _PHOTO_SUFFIXES + _VIDEO_SUFFIXES and not out.is_dir():
        targets = [out]
    else:
        root = os.path.commonpath([source.parent for source in sources] or [Path("/")])
        targets = [out / source.relative_to(root) for source in sources]
    if set(map(os.path.realpath, targets)) & set(map(os.path.realpath, sources)):
        raise ConfigError(f"--annotate {out} would overwrite the input; choose another place")
    return dict(zip(files, targets, strict=True))


class Annotator:
    """Writes a video if it is given a frame `rate`, or else a photo. A path with a wrong suffix gets another."""

    def __init__(self, path: Path, rate: Callable[[], float] | None) -> None:
        suffixes = _VIDEO_SUFFIXES if rate else _PHOTO_SUFFIXES
        self._path = path if path.suffix.lower() in suffixes else path.with_name(path.name + suffixes[0])
        self._rate = rate
        self._video: av.container.OutputContainer | None = None
        self._tick = -1

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._video:
            with self._video:
                self._video.mux(self._video.streams.video[0].encode(None))

    def write(self, frame: Frame, seen: Detections) -> None:
        picture = draw(frame.colour(frame.whole), seen)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._rate is None:
                PIL.Image.fromarray(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB, picture)).save(self._path, quality=92)
                return
            if self._video is None:
                self._video = av.open(f"file:{self._path}", "w")
                rate = Fraction(self._rate()).limit_denominator(1001)
                stream = self._video.add_stream("libx264", rate, {"preset": "veryfast"})
                _, _, width, height = frame.whole
                stream.codec_context.width = max(width // 2 * 2, 2)  # H.264 needs even sides.
                stream.codec_context.height = max(height // 2 * 2, 2)
                stream.codec_context.time_base = Fraction(1, _TICKS_PER_SECOND)
            encoded = av.VideoFrame.from_ndarray(picture, "bgr24")
            self._tick = max(round(frame.time * _TICKS_PER_SECOND), self._tick + 1)
            encoded.pts = self._tick
            encoded.time_base = Fraction(1, _TICKS_PER_SECOND)
            self._video.mux(self._video.streams.video[0].encode(encoded))
        except (av.FFmpegError, OSError, ValueError) as error:
            self._video = None
            raise SourceError(f"cannot write {self._path}: {getattr(error, 'strerror', None) or error}") from None


@lru_cache(1)
def _font() -> "cv2.FontFace":
    return cv2.FontFace("sans")


def draw(picture: Image, seen: Detections) -> Image:
    for found in seen.objects:
        corners = np.rint(found.corners).astype(np.int32)
        size = max(found.box[2] // 12, 14)
        cv2.polylines(picture, [corners], True, _OBJECT_COLOUR, max(size // 8, 2), cv2.LINE_AA)
        cv2.putText(
            picture, found.name, (found.box[0], max(found.box[1] - size // 3, size)), _OBJECT_COLOUR, _font(), size, 600
        )
    named_faces = {face.person for face in seen.faces}
    for body in (*seen.bodies, *seen.animals):
        label = None if body.person in named_faces else body.name
        _draw_box(picture, body.box, _NAMED_COLOUR if body.name else _BODY_COLOUR, label, body.box[3] // 4)
    for face in seen.faces:
        _draw_box(picture, face.box, _NAMED_COLOUR if face.name else _NAMELESS_COLOUR, face.name, face.box[2])
    return picture


def _draw_box(picture: Image, box: list[int], colour: tuple[int, int, int], label: str | None, scale: int) -> None:
    """Lines and letters are as large as suits a face that is `scale` pixels wide."""
    x, y, width, height = box
    size = max(scale // 5, 14)
    cv2.rectangle(picture, (x, y), (x + width, y + height), colour, max(scale // 60, 2))
    if label:
        cv2.putText(picture, label, (x, max(y - size // 3, size)), colour, _font(), size, 600)
