"""Opens what FFmpeg reads by itself: video files, V4L2 devices, and streams such as RTMP."""

import errno
import ssl
import stat
import threading
import time
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import av
from av.codec.hwaccel import HWAccel, hwdevices_available
from av.container import InputContainer
from av.stream import Discard, Disposition

from streamd.capture.causes import ffmpeg_cause
from streamd.capture.decoder import Coded, Decoder
from streamd.capture.live import Source
from streamd.capture.playout import LONGEST_WAIT, SILENCE
from streamd.config.schema import Camera
from streamd.errors import SourceError

_TEXT_ART = {"ansi", "bintext", "idf", "xbin"}  # FFmpeg would play a text file as a video.
_PICTURE_CODECS = {"mjpeg", "png", "bmp", "gif", "webp"}
# PyAV 18 fails on tags that are not UTF-8 unless it is told not to. PyAV 19 reads them, and has no such option.
_ANY_METADATA = {"metadata_errors": "ignore"} if av.__version__.startswith("18.") else {}
LIVE_OPTIONS = {"analyzeduration": "500000", "fpsprobesize": "0"}
"""They keep FFmpeg from collecting many frames before it gives the first."""
LIVE_TIMEOUTS = 2 * LONGEST_WAIT, 3 * LONGEST_WAIT
"""For opening and for reading. They only end a thread: `Connection` gives a camera up sooner."""


class _OpenError(SourceError):
    """It keeps only the number of FFmpeg's error, whose text holds the URL."""

    def __init__(self, cause: str, number: int | None) -> None:
        super().__init__(cause)
        self.number = number


def accelerator(camera: Camera) -> HWAccel | None:
    """Return the camera's hardware decoder. Raise `SourceError` for one that FFmpeg would silently ignore."""
    if camera.hwaccel is None:
        return None
    taken = {config.device_type.name for config in av.Codec("h264").hardware_configs if config.is_supported}
    usable = sorted(taken & set(hwdevices_available()))
    if camera.hwaccel not in usable:
        raise SourceError(f"this PyAV decodes with no hwaccel {camera.hwaccel!r}; it has {', '.join(usable) or 'none'}")
    return HWAccel(camera.hwaccel, allow_software_fallback=False)


def hwaccel_error(camera: Camera) -> SourceError:
    return SourceError(f"hwaccel {camera.hwaccel} has no device, or does not take this stream")


def open_container(camera: Camera, file: Any, **arguments: Any) -> InputContainer:
    """Call `av.open` with the camera's accelerator, and put its errors in the user's words."""
    no_video = SourceError("not a photo or video" if camera.is_file else "no video in the answer")
    try:
        container = av.open(file, "r", hwaccel=accelerator(camera), **_ANY_METADATA, **arguments)  # type: ignore[call-overload]
    except (av.InvalidDataError, av.EOFError):
        raise no_video from None
    except (av.FFmpegError, OSError) as error:
        suspect = f" (with hwaccel {camera.hwaccel})" if camera.hwaccel else ""
        raise _OpenError(ffmpeg_cause(error) + suspect, error.errno) from None
    except RuntimeError:
        if camera.hwaccel:
            raise hwaccel_error(camera) from None
        raise
    assert isinstance(container, InputContainer)
    if not _video_streams(container):
        container.close()
        raise no_video
    return container


def open_file(camera: Camera) -> InputContainer:
    try:
        if not stat.S_ISREG(Path(camera.source).stat().st_mode):
            raise SourceError("not a file")
    except OSError as error:
        raise SourceError(error.strerror) from None
    # A playlist inside a file must not make FFmpeg fetch anything.
    return open_container(camera, f"file:{camera.source}", options={"protocol_whitelist": "file"})


def _video_streams(container: InputContainer) -> list[av.VideoStream]:
    return [
        stream
        for stream in container.streams.video
        if stream.codec_context is not None
        and stream.codec_context.name not in _TEXT_ART
        and not stream.disposition & Disposition.attached_pic
    ]


def main_stream(container: InputContainer) -> av.VideoStream:
    """Return the first video stream that is not a cover picture. Covers are not always marked as such."""
    streams = _video_streams(container)
    return min(streams, key=lambda stream: (stream.frames == 1, stream.codec_context.name in _PICTURE_CODECS))


def has_flag(container: InputContainer, flag: av.format.Flags) -> bool:
    return bool(container.format.flags & flag.value)  # type: ignore[operator]  # The flags are a plain integer.


def demux(container: InputContainer) -> Iterator[Coded]:
    """Yield the packets of the main stream. The last is empty, and flushes the decoder."""
    stream = main_stream(container)
    for other in container.streams.video:
        if other.index != stream.index:
            other.discard = Discard.all
    # A raw stream has no timestamps to average, and FFmpeg then reports 25 whatever its headers say.
    is_raw = has_flag(container, av.format.Flags.no_timestamps)
    rate = (None if is_raw else stream.average_rate) or stream.guessed_rate or 0
    if not 0 < rate <= 1000:  # FFmpeg's last guess is the rate of the timestamps' clock.
        rate = 25
    tag = stream.sample_aspect_ratio
    is_overridden = tag and tag != stream.codec_context.sample_aspect_ratio
    tick = float(stream.time_base or 0)
    decoder = Decoder(stream.codec_context, float(rate), float(tag) if tag and is_overridden else None, tick)
    try:
        for packet in container.demux(stream):
            shown = None if packet.pts is None or not tick else packet.pts * tick
            stamp = shown if packet.dts is None else packet.dts * tick
            yield Coded(packet=packet, decoder=decoder, stamp=stamp, shown=shown)
    except av.FFmpegError as error:
        raise SourceError(ffmpeg_cause(error)) from None


class StreamSource(Source):
    def __init__(self, camera: Camera) -> None:
        self._camera = camera

    def packets(self, stop: threading.Event) -> Generator[Coded, None, None]:
        camera = self._camera
        options = LIVE_OPTIONS | {"tls_verify": str(int(camera.tls_verify))}
        if ca_file := camera.ca_file or ssl.get_default_verify_paths().cafile:
            options["ca_file"] = ca_file  # The wheel's own default is Red Hat's path.
        # A read cannot be interrupted, and over UDP it holds the port that the next connection needs.
        timeout = (LONGEST_WAIT, SILENCE + 1) if camera.url.scheme in ("udp", "rtp") else LIVE_TIMEOUTS
        try:
            with open_container(camera, camera.url.with_login, container_options=options, timeout=timeout) as container:
                yield from demux(container)
        except _OpenError as error:
            if camera.url.scheme == "rtmps" and error.number == errno.EIO:
                raise SourceError(
                    "TLS failed; for a self-signed certificate set ca_file, or tls_verify = false"
                ) from None
            raise


class FileSource(Source):
    """Plays a file as a camera would send it."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera

    def packets(self, stop: threading.Event) -> Generator[Coded, None, None]:
        origin = None
        with open_file(self._camera) as container:
            for count, coded in enumerate(demux(container)):
                moment = count / coded.decoder.rate if coded.stamp is None else coded.stamp
                origin = time.monotonic() - moment if origin is None else origin
                if stop.wait(min(origin + moment - time.monotonic(), LONGEST_WAIT)):
                    return
                yield coded


class DeviceSource(Source):
    def __init__(self, camera: Camera) -> None:
        self._camera = camera

    def packets(self, stop: threading.Event) -> Generator[Coded, None, None]:
        with self._open() as container:
            for coded in demux(container):
                # The packet points into the driver's few buffers, which are gone once the device is closed.
                copy = av.Packet(coded.packet.size)
                memoryview(copy)[:] = memoryview(coded.packet)
                copy.pts = coded.packet.pts
                copy.time_base = coded.packet.time_base
                copy.is_keyframe = coded.packet.is_keyframe
                yield coded._replace(packet=copy)

    def _open(self) -> InputContainer:
        """MJPEG comes first, since USB 2 carries raw 1080p at only 5 frames a second."""
        camera = self._camera
        wanted = {"video_size": camera.video_size, "framerate": camera.framerate}
        options = LIVE_OPTIONS | {name: str(value) for name, value in wanted.items() if value}
        for chosen in (
            [{"input_format": camera.input_format}] if camera.input_format else [{"input_format": "mjpeg"}, {}]
        ):
            try:
                return open_container(camera, camera.source, format="v4l2", container_options=options | chosen)
            except _OpenError as error:
                if error.number != errno.EINVAL:
                    raise
        raise SourceError("the device refuses these settings; `v4l2-ctl --list-formats-ext` lists what it takes")
