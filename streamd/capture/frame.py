"""A decoded frame gives its luma at no cost, and converts to colour only where it is asked for."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from time import monotonic
from typing import TYPE_CHECKING

import cv2
import numpy as np

from streamd.arrays import Array, Image
from streamd.events import FrameInfo
from streamd.geometry import Region

if TYPE_CHECKING:
    import av

_PLANAR = {"yuv420p", "yuvj420p", "yuv422p", "yuvj422p", "yuv444p", "yuvj444p"}
_FULL_RANGE = 2  # This is FFmpeg's AVCOL_RANGE_JPEG.
_BT709 = 1  # This is FFmpeg's AVCOL_SPC_BT709.


@dataclass(frozen=True)
class Frame:
    index: int
    time: float
    """This is in seconds, on the source's own clock, which never runs backwards."""
    pts: float | None
    luma: Image
    """It is upright, with square pixels. It may be the decoder's own buffer: not contiguous, and not to be changed."""
    colour: Callable[[Region], Image]
    """Return a BGR copy of a region of the upright frame."""
    scaled_region: Callable[[Region, tuple[int, int]], Image]
    """Return a BGR copy of a region, at a width and height. It is far quicker than scaling what `colour` returns."""
    decoded_at: float = field(default_factory=monotonic)

    def scaled(self, size: tuple[int, int]) -> Image:
        return self.scaled_region(self.whole, size)

    @property
    def whole(self) -> Region:
        return 0, 0, self.luma.shape[1], self.luma.shape[0]

    @property
    def info(self) -> FrameInfo:
        """Return the frame as events describe it."""
        height, width = self.luma.shape
        return FrameInfo(
            index=self.index, pts=None if self.pts is None else round(self.pts, 6), width=width, height=height
        )


def as_jpeg(frame: Frame, width: int) -> bytes:
    """Encode the frame, scaled down to `width` if it is wider."""
    _, _, columns, rows = frame.whole
    scale = min(width / columns, 1)
    picture = frame.scaled((round(columns * scale), max(round(rows * scale), 1)))
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()


def photo_frame(photo: Image) -> Frame:
    return array_frame(photo, index=0, time=0.0, pts=None)


def array_frame(image: Image, index: int, time: float, pts: float | None) -> Frame:
    """Wrap a grey or BGR picture."""

    def as_bgr(part: Image) -> Image:
        return cv2.cvtColor(part, cv2.COLOR_GRAY2BGR) if image.ndim == 2 else part.copy()

    def colour(region: Region) -> Image:
        x, y, w, h = region
        return as_bgr(image[y : y + h, x : x + w])

    def scaled(region: Region, size: tuple[int, int]) -> Image:
        x, y, w, h = region
        return as_bgr(_resized(image[y : y + h, x : x + w], size))

    luma = image if image.ndim == 2 else cv2.cvtColor(image, cv2.COLOR_BGR2GRAY)
    return Frame(index=index, time=time, pts=pts, luma=luma, colour=colour, scaled_region=scaled)


def video_frame(
    decoded: "av.VideoFrame", index: int, time: float, pts: float | None, rotate: int, size: tuple[int, int]
) -> Frame:
    """The picture is stretched to `size`, then turned `rotate` degrees clockwise on top of its own rotation tag."""
    turns = round((decoded.rotation - rotate) / 90) % 4
    if decoded.format.name not in _PLANAR:
        decoded = decoded.reformat(format="yuv444p" if decoded.format.is_rgb else "yuv420p")

    def stretched(plane: "av.video.plane.VideoPlane") -> Image:
        if size == (decoded.width, decoded.height):
            return _pixels(plane)
        across = round(decoded.width / plane.width)
        down = round(decoded.height / plane.height)
        return cv2.resize(_pixels(plane), (-(-size[0] // across), -(-size[1] // down)))

    luma = stretched(decoded.planes[0])
    if turns:
        luma = cv2.rotate(luma, 3 - turns)  # A copy in upright order is faster to scan.

    chroma_planes: list[Image] = []

    def chroma() -> tuple[Image, Image, Array]:
        if not chroma_planes:
            chroma_planes[:] = [np.rot90(stretched(plane), turns) for plane in decoded.planes[1:]]
        blue, red = chroma_planes
        full_range = decoded.color_range == _FULL_RANGE or "j" in decoded.format.name
        return blue, red, _to_bgr(full_range, decoded.colorspace == _BT709)

    def parts(region: Region) -> tuple[Image, list[Image], tuple[int, int], Array]:
        """Return a region's luma, the chroma that covers it, how much coarser that is, and the matrix to BGR."""
        x, y, w, h = region
        blue, red, matrix = chroma()
        down, across = (round(fine / coarse) for fine, coarse in zip(luma.shape, blue.shape, strict=True))
        cells = np.s_[y // down : -(-(y + h) // down), x // across : -(-(x + w) // across)]
        return luma[y : y + h, x : x + w], [blue[cells], red[cells]], (across, down), matrix

    def colour(region: Region) -> Image:
        x, y, w, h = region
        fine, coarse, (across, down), matrix = parts(region)
        planes = [cv2.resize(part, None, fx=across, fy=down)[y % down :, x % across :][:h, :w] for part in coarse]
        return cv2.transform(cv2.merge([fine, *planes]), matrix)

    def scaled(region: Region, size: tuple[int, int]) -> Image:
        fine, coarse, _, matrix = parts(region)
        return cv2.transform(cv2.merge([_resized(plane, size) for plane in (fine, *coarse)]), matrix)

    return Frame(index=index, time=time, pts=pts, luma=luma, colour=colour, scaled_region=scaled)


def _pixels(plane: "av.video.plane.VideoPlane") -> Image:
    return np.ndarray((plane.height, plane.width), np.uint8, memoryview(plane), strides=(plane.line_size, 1))


def _resized(picture: Image, size: tuple[int, int]) -> Image:
    while picture.shape[1] > 2 * size[0]:  # Halving is as smooth as INTER_AREA and far quicker.
        picture = cv2.resize(picture, (picture.shape[1] // 2, max(picture.shape[0] // 2, 1)))
    return cv2.resize(picture, size)


@cache
def _to_bgr(full_range: bool, bt709: bool) -> Array:
    """Return the 3×4 matrix that turns (Y, Cb, Cr, 1) into BGR."""
    red, blue = (0.2126, 0.0722) if bt709 else (0.299, 0.114)
    to_blue = 2 * (1 - blue)
    to_red = 2 * (1 - red)
    green = 1 - red - blue
    linear = np.array([[1, to_blue, 0], [1, -blue * to_blue / green, -red * to_red / green], [1, 0, to_red]])
    if not full_range:
        linear *= 255 / np.array([219, 224, 224])
    return np.column_stack([linear, -linear @ (0 if full_range else 16, 128, 128)])
