"""Finds out whether anything moves in a group of packets, from its key frame and about two more frames a second.

Decoding is nearly all that empty footage costs. A predicted frame can be decoded without the frames before it: the
picture is then wrong, but only where something has moved. So the decoder is given the key frame and a few later
packets, and any clear difference between the pictures shows a change at that moment.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, groupby
from math import ceil

import av
import cv2
import numpy as np

from streamd.arrays import Image
from streamd.capture.frame import video_frame
from streamd.config.schema import DEFAULT_MIN_FACE, Camera
from streamd.search.packet_groups import PacketGroup, TimedPacket

_SAMPLE_EVERY = 0.5
_KEEPS_KEY_FRAME = {"h264", "mpeg4", "mpeg2video", "mpeg1video", "mjpeg"}
"""These decoders take the last picture in place of a missing one. HEVC's takes a grey one."""
CODECS = {*_KEEPS_KEY_FRAME, "hevc"}
"""VP8, VP9 and AV1 are not here: their packets cannot even be parsed without the ones before."""
_SAMPLES_AT_ONCE = 14
"""The H.264 decoder drops a frame that seems to be out of order, unless it is told to hold back this many."""
_GREY = 128
_CELLS_PER_FACE = 3
_CHANGED_CELLS = 4
_LEAST_CHANGE = 8
_MOST_CHANGE = 20
"""Grey levels. Between them, the limit follows the picture's noise."""
_CLOCK_BAND = 0.11
"""Cameras write the time within this share of the height from the top or the bottom."""


@dataclass(frozen=True, kw_only=True)
class Probed:
    key: Image | None
    """The key frame, much reduced, if it could be decoded."""
    last_change: float | None
    """The time of the last sample that shows a change, if any does."""


class ChangeProbe:
    def __init__(self, context: av.VideoCodecContext, camera: Camera) -> None:
        """`context` is a decoder of one of the `CODECS` that nothing else uses."""
        self._context = context
        self._camera = camera
        self._watched: Image = np.empty((0, 0), np.uint8)
        context.thread_count = 1
        context.options |= {"skip_loop_filter": "all", "flags": "+output_corrupt", "flags2": "+showall"}

    def probe(self, group: PacketGroup) -> Probed:
        """Whatever cannot be decoded counts as a change."""
        key, *_ = group.packets
        samples = _samples(group)
        last_change = None
        key_cells = None
        for first in range(0, max(len(samples), 1), _SAMPLES_AT_ONCE):
            batch = samples[first : first + _SAMPLES_AT_ONCE]
            if self._context.name in _KEEPS_KEY_FRAME:
                cells = self._decode([key, *batch])
                key_cells = cells.get(key.index)
                earlier = [key_cells, *(cells.get(sample.index) for sample in batch)]
            else:
                key_cells = self._decode([key]).get(key.index) if key_cells is None else key_cells
                cells = {index: found for sample in batch for index, found in self._decode([sample]).items()}
                earlier = [None if key_cells is None else np.full_like(key_cells, _GREY)] * len(batch)
            for sample, before in zip(batch, earlier, strict=False):
                if self.differ(before, cells.get(sample.index)):
                    last_change = max(sample.time, last_change or 0)
        return Probed(key=key_cells, last_change=last_change)

    def differ(self, before: Image | None, after: Image | None) -> bool:
        if before is None or after is None or before.shape != after.shape:
            return True
        watched = self._watched_cells(before.shape)
        change = cv2.absdiff(cv2.blur(before * watched, (2, 2)), cv2.blur(after * watched, (2, 2)))
        sample = change[::3, ::3].ravel()
        rank = len(sample) * 95 // 100
        limit = min(max(4 * (int(np.partition(sample, rank)[rank]) + 1), _LEAST_CHANGE), _MOST_CHANGE)
        _, changed = cv2.threshold(change, limit, 1, cv2.THRESH_BINARY)
        return cv2.countNonZero(changed) >= _CHANGED_CELLS

    def _decode(self, packets: Iterable[TimedPacket]) -> dict[int | None, Image]:
        context = self._context
        if context.name == "h264":
            context.reorder_depth = _SAMPLES_AT_ONCE + 1
        try:
            frames = [frame for timed in packets for frame in context.decode(timed.packet)] + context.decode(None)
        except av.FFmpegError:
            frames = []
        context.flush_buffers()
        return {frame.pts: self._cells(frame) for frame in frames}

    def _cells(self, frame: av.VideoFrame) -> Image:
        luma = video_frame(frame, 0, 0, None, self._camera.rotate, (frame.width, frame.height)).luma
        cell = (self._camera.min_face or DEFAULT_MIN_FACE) / _CELLS_PER_FACE
        columns, rows = (max(round(side / cell), 1) for side in luma.shape[::-1])
        return cv2.resize(cv2.resize(luma, (2 * columns, 2 * rows)), (columns, rows))

    def _watched_cells(self, shape: tuple[int, ...]) -> Image:
        if self._watched.shape != shape:
            rows, columns = shape
            band = ceil(_CLOCK_BAND * rows)
            self._watched = np.zeros(shape, np.uint8)
            self._watched[band : rows - band] = 1
            for mask in self._camera.masks.values():
                corners = np.rint(np.multiply(mask, (columns - 1, rows - 1))).astype(np.int32)
                cv2.fillPoly(self._watched, [corners], (0,))
        return self._watched


def _samples(group: PacketGroup) -> list[TimedPacket]:
    """From each half second, take the packet that is larger by the most than its two neighbours.

    Something that suddenly appears makes such a packet. A key frame is taken only where there is nothing else.
    """
    packets = group.packets
    sizes = [timed.packet.size for timed in packets]
    is_key = [timed.packet.is_keyframe for timed in packets]

    def rank(row: int) -> tuple[bool, int]:
        beside = (other for other in (row - 1, row + 1) if other < len(packets) and not is_key[other])
        return not is_key[row], sum(sizes[row] - sizes[other] for other in beside)

    # A decoder drops the frames that come after a key frame but are shown before it, unless it has all that they need.
    key_index = list(accumulate((timed.index if timed.packet.is_keyframe else -1 for timed in packets), max))
    rows = [row for row in range(1, len(packets)) if packets[row].index >= max(key_index[row], 0)]
    count = max(round((packets[-1].time - group.start) / _SAMPLE_EVERY), 1)
    windows = groupby(rows, key=lambda row: (row - 1) * count // (len(packets) - 1))
    return [packets[max(window, key=rank)] for _, window in windows]
