"""Decodes packets. It skips and counts the frames that are not wanted and that no other frame depends on."""

from math import inf
from typing import Any, Literal, NamedTuple

import av

LARGEST_FRAME = 8192 * 8192
_SKIPPABLE: dict[str, Literal["NONREF", "ALL"]] = {"h264": "NONREF", "mjpeg": "ALL"}
"""HEVC is not here, since its marks for such frames hold only within one temporal layer."""
_MOST_REORDERED = 8
"""With more packets than this gone by and no frame, the stream has too few reference frames to wait for."""


class Decoder:
    def __init__(
        self, context: av.VideoCodecContext, rate: float = 25, pixel_aspect: float | None = None, tick: float = 0
    ) -> None:
        """`rate` is the stream's nominal frame rate, and `tick` the seconds that a timestamp counts, if that is known.

        A container's `pixel_aspect` overrides the codec's.
        """
        self.context = context
        self.rate = rate
        self._pixel_aspect = pixel_aspect
        self._skipping = _SKIPPABLE.get(context.name)
        context.options = {"max_pixels": str(2 * LARGEST_FRAME)}  # A forged header must not exhaust memory.
        self._maybe_skipped: list[int] = []
        """Timestamps of packets that may give no frame."""
        self._last_pts = -inf
        self._tick = tick
        self._longest_gap = 2 / rate if tick and self._skipping == "NONREF" else inf
        """The most seconds that skipping has left between two frames. A camera may be slower than its nominal rate."""

    @property
    def pixel_aspect(self) -> float:
        """A pixel's width over its height, as the stream is tagged now."""
        return self._pixel_aspect or float(self.context.sample_aspect_ratio or 1)

    def has_references_every(self, seconds: float) -> bool:
        """Return whether, so far, the frames that have to be decoded anyway have come at least this often."""
        return self._longest_gap <= 1.02 * seconds and len(self._maybe_skipped) <= _MOST_REORDERED

    def decode(self, packet: "av.Packet[Any]", is_wanted: bool) -> list[av.VideoFrame]:
        skipping = None if is_wanted or packet.pts is None or packet.is_discard else self._skipping
        self.context.skip_frame = skipping or "DEFAULT"
        frames = self.context.decode(packet)
        if skipping and packet.pts is not None:
            self._maybe_skipped.append(packet.pts)
        return frames

    def restart(self) -> None:
        """Forget the frames that are waiting to come out, because the packets after them were passed over."""
        self.context.flush_buffers()
        self._maybe_skipped = []

    def left_out_before(self, pts: float | None) -> int:
        """Count the frames skipped before this one. Give each frame's timestamp in turn, and infinity at the end."""
        if pts is None:  # This happens at the start of an RTSP stream.
            return 0
        if pts <= self._last_pts:  # Skipped frames cannot be counted unless timestamps are in order.
            self._skipping = None
            self._maybe_skipped = []
        passed = sum(earlier < pts for earlier in self._maybe_skipped)
        self._maybe_skipped = [later for later in self._maybe_skipped if later > pts]
        if passed and -inf < self._last_pts < pts < inf:
            self._longest_gap = max(self._longest_gap, (pts - self._last_pts) * self._tick)
        self._last_pts = pts
        return passed


class Coded(NamedTuple):
    """A packet, and the decoder that it is for."""

    packet: "av.Packet[Any]"
    decoder: Decoder
    stamp: float | None = None
    """Its decoding timestamp in seconds, if the source gives one."""
    shown: float | None = None
    """Its presentation timestamp, likewise."""


class PicturePackets:
    """Makes packets of single pictures, such as JPEGs, which come with no container."""

    def __init__(self, hwaccel: "av.codec.hwaccel.HWAccel | None" = None) -> None:
        self._hwaccel = hwaccel
        self._count = 0
        self._kind: tuple[str, tuple[int, int, str] | None] | None = None

    def pack(self, data: bytes | memoryview, codec: str, raw: tuple[int, int, str] | None = None) -> Coded:
        """For the codec `rawvideo`, `raw` gives the width, height and pixel format."""
        if self._kind != (codec, raw):
            context = av.CodecContext.create(codec, "r", self._hwaccel)
            assert isinstance(context, av.VideoCodecContext)
            if raw:
                context.width, context.height, context.pix_fmt = raw
            self._decoder = Decoder(context)
            self._kind = codec, raw
        packet = av.Packet(len(data))  # FFmpeg reads a little past the end, so it must allocate the buffer.
        memoryview(packet)[:] = data
        packet.pts = self._count
        packet.is_keyframe = True
        self._count += 1
        return Coded(packet, self._decoder)
