"""Decodes a source into frames, at the wanted rate."""

import math
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing

import av

from streamd.capture.decoder import LARGEST_FRAME, Coded, Decoder
from streamd.capture.frame import Frame, video_frame
from streamd.capture.live import Connection, Source
from streamd.capture.playout import LONGEST_WAIT, SILENCE
from streamd.capture.shape import likely_aspect, square_size
from streamd.capture.sources import DeviceSource, StreamSource, demux, has_flag, hwaccel_error, main_stream, open_file
from streamd.capture.standby import Standby
from streamd.config.schema import DEFAULT_MAX_FPS, Camera
from streamd.errors import ConfigError, SourceError

_ONE_CORE = 5_000_000
"""Pixels in the largest frames that one core decodes in time."""
_LONGEST_REST = 0.2
_LONGEST_STEP = 60.0
"""A file's timestamps that jump further than this many seconds have been reset."""


class _NeedsThreads(Exception):
    pass


def checked_pixels(width: int, height: int) -> int:
    if width * height > LARGEST_FRAME:
        raise SourceError(f"its frames have more than {LARGEST_FRAME:,} pixels")
    return width * height


class VideoReader:
    """Frames of one source, at most `max_fps` a second. Indices and times run on when it is reopened.

    `idle_until` gives the time before which the caller has no use for a frame. With `in_real_time`, a file comes
    at its own pace, as from a camera. `source` replaces the one that the camera's address stands for. With
    `standby`, a live source is decoded only while that is awake.
    """

    def __init__(
        self,
        camera: Camera,
        max_fps: float | None,
        idle_until: Callable[[], float] = lambda: -math.inf,
        in_real_time: bool = False,
        source: Source | None = None,
        standby: Standby | None = None,
    ) -> None:
        self.interval = 1 / max_fps if max_fps else 0.0
        self.decoded = 0
        self.skipped = 0
        self.dropped = 0
        """Live frames that were passed over because decoding had fallen behind."""
        self.length: int | None = None
        """About how many frames the open file has."""
        self.rate = 25.0
        self.codec = ""
        self.suggested_aspect: str | None = None
        """Set if the picture seems squeezed, and neither a tag nor the camera's `aspect` says so."""
        self.aspect = camera.aspect_ratio
        """If it is set, frames are stretched to this width over height before they are turned."""
        self.shape: float | None = None
        """The same ratio for the last frame."""
        self.is_at_rest = False
        """Set while no frame will be wanted before the time that `idle_until` gives now."""
        self.takes_batches = False
        """Whether a live source may deliver each interval's packets at once. That costs less, and delays frames."""
        self.prefers_references = False
        """Whether to wait for the next frame that others depend on, if that comes within `interval`."""
        self._standby = standby
        self._passed_over = 0
        self._camera = camera
        self._idle_until = idle_until
        self._in_real_time = in_real_time
        self._source = source
        self._connection: Connection | None = None
        self._decoder: Decoder | None = None
        self._has_begun = False
        self._damaged = 0
        self._is_large = False
        self._due = -math.inf
        self._time = -math.inf
        self._origin = -math.inf
        self._pts: float | None = None

    @property
    def corrupt(self) -> int:
        """Frames that were lost or damaged. The protocol and the decoder often notice the same ones."""
        return max(self._damaged, self._source.lost if self._source else 0)

    @property
    def receiving_seconds(self) -> float:
        """CPU time that other threads have spent on receiving this source."""
        return self._source.cpu_seconds if self._source else 0

    @property
    def passed_over(self) -> int:
        """Frames that were held on standby and never decoded."""
        return self._passed_over + (self._connection.passed_over if self._connection else 0)

    @property
    def received_at(self) -> float:
        """When the last packet of a live source arrived."""
        return self._connection.received_at if self._connection else -math.inf

    @property
    def timeout(self) -> float:
        """Seconds without a frame after which this source is offline."""
        if self._connection:
            return self._connection.timeout
        return max(SILENCE, 2.5 / self.rate)

    def frames(self) -> Generator[Frame, None, None]:
        """Yield one pass over a file, or one connection to a camera. Damaged packets are counted and skipped."""
        before = self.decoded + self.passed_over
        if self._source is None and not self._camera.is_file:
            try:
                self._source = self._live_source()
            except ConfigError as error:  # The console once stored addresses without checking them.
                raise SourceError(str(error)) from None
        try:
            yield from self._live_frames(self._source) if self._source else self._file_frames()
        except _NeedsThreads:
            yield from self.frames()
        if self.decoded + self.passed_over == before:
            raise self._undecodable()

    def _live_source(self) -> Source:
        """A camera's process imports only its own protocol."""
        camera = self._camera
        if camera.is_device:
            return DeviceSource(camera)
        if camera.url.scheme in ("http", "https"):
            from streamd.capture.http_source import HttpSource

            return HttpSource(camera, lambda: self.interval or 1 / DEFAULT_MAX_FPS)
        if camera.url.scheme in ("rtsp", "rtsps"):
            from streamd.capture.rtsp_source import RtspSource

            return RtspSource(camera)
        return StreamSource(camera)

    def _live_frames(self, source: Source) -> Iterator[Frame]:
        """Cameras' timestamps jump, or are invented, so a frame's time is when it is played."""
        began = time.monotonic()
        failing_since = math.inf
        self._passed_over = self.passed_over
        with closing(Connection(source, self._standby)) as connection:
            self._connection = connection
            passed_over = 0
            for due, coded, dropped in connection:
                self.dropped += dropped
                if connection.passed_over > passed_over and coded.packet.is_keyframe:
                    passed_over = connection.passed_over
                    failing_since = math.inf
                    coded.decoder.restart()
                is_wanted = due >= self._wanted_from()
                if is_wanted:
                    failing_since = min(failing_since, due)
                for decoded in self._decode(coded, is_wanted):
                    failing_since = math.inf
                    is_large = decoded.width * decoded.height > _ONE_CORE
                    if is_large and not self._is_large and not coded.decoder.context.codec.intra_only:
                        self._is_large = True
                        raise _NeedsThreads  # The size is known only now, and threads can be set only at opening.
                    self._time = max(self._time, due)
                    if self._take():
                        if self._standby:
                            self._standby.note_frame()
                        has_pts = decoded.pts is not None and coded.stamp is not None
                        yield self._frame(decoded, coded.decoder, decoded.time if has_pts else due - began)
                        if self.takes_batches:
                            source.batch(min(self.interval, _LONGEST_REST))
                        if due > source.batched_until:
                            self._rest(0)
                # Other frames may only be waiting for a key frame.
                is_picture = coded.decoder.context.codec.intra_only
                if due - failing_since > (SILENCE if is_picture else LONGEST_WAIT) + self.interval:
                    raise self._undecodable()

    def _file_frames(self) -> Iterator[Frame]:
        """A frame's `pts` is its place in the file, in seconds from the start, as a player shows it."""
        with open_file(self._camera) as container:
            start = (container.start_time or 0) / av.time_base
            # Where timestamps may be reset in mid-file, the place is counted up from the first frame.
            is_counted = container.start_time is None or has_flag(container, av.format.Flags.ts_discont)
            first: float | None = None
            self._pts = None
            self.length = None
            for coded in demux(container):
                if coded.decoder is not self._decoder:
                    seconds = (container.duration or 0) / av.time_base
                    self.length = main_stream(container).frames or round(seconds * coded.decoder.rate) or None
                shown = self._wait_for_packet(coded)
                for decoded in self._decode(coded, self._pts is None or shown >= self._wanted_from()):
                    pts = None if decoded.pts is None else decoded.time
                    self._time = 0.0 if self._time == -math.inf else self._time_of(pts) or self._time + 1 / self.rate
                    self._pts = pts
                    first = self._time if first is None else first
                    if self._take():
                        self._keep_pace(self._time)
                        place = self._time - first if pts is None or is_counted else max(pts - start, 0)
                        yield self._frame(decoded, coded.decoder, place)
                        self._rest(self._origin)
            if self._decoder:
                self._count_skipped(self._decoder.left_out_before(math.inf))

    def _decode(self, coded: Coded, is_wanted: bool) -> Iterator[av.VideoFrame]:
        decoder = coded.decoder
        if decoder is not self._decoder:
            self._set_up(decoder)
        if self.prefers_references and decoder.has_references_every(self.interval):
            is_wanted = False
        try:
            frames = decoder.decode(coded.packet, is_wanted)
        except av.FFmpegError:
            # A camera that is joined between two key frames has lost nothing.
            self._damaged += bool(self._has_begun or coded.packet.is_keyframe or not self._source)
            return
        for frame in frames:
            self._has_begun = True
            self._damaged += frame.is_corrupt
            self._count_skipped(decoder.left_out_before(frame.pts))
            yield frame

    def _set_up(self, decoder: Decoder) -> None:
        context = decoder.context
        self._decoder = decoder
        self._has_begun = False
        self.rate = decoder.rate
        self.codec = context.name
        self._is_large |= checked_pixels(context.width, context.height) > _ONE_CORE
        # Threads cost CPU and a frame of delay each, so only frames that one core cannot keep up with get them.
        context.thread_type = "AUTO"
        context.thread_count = 0 if self._is_large and not (self._source and context.codec.intra_only) else 1

    def _take(self) -> bool:
        """Count the frame that was just decoded, and say whether the caller gets it."""
        self.decoded += 1
        if self._time < self._wanted_from():
            self.skipped += 1
            return False
        self._due = max(self._due, self._time - self.interval / 2) + self.interval
        return True

    def _frame(self, decoded: av.VideoFrame, decoder: Decoder, pts: float) -> Frame:
        camera = self._camera
        size = square_size(decoded.width, decoded.height, decoder.pixel_aspect, self.aspect)
        self.shape = size[0] / size[1]
        checked_pixels(*size)
        self.suggested_aspect = None if camera.aspect else likely_aspect(*size)
        return video_frame(decoded, self.decoded + self.passed_over - 1, self._time, pts, camera.rotate, size)

    def _undecodable(self) -> SourceError:
        return hwaccel_error(self._camera) if self._camera.hwaccel else SourceError("no frame could be decoded")

    def _next_allowed(self) -> float:
        return self._due - min(self.interval, 1 / self.rate) / 2

    def _wanted_from(self) -> float:
        wanted = max(self._next_allowed(), self._idle_until())
        standby = self._standby
        if standby:  # Of the frames that were held, only the newest is of use.
            is_awake = standby.is_awake(time.monotonic())
            wanted = max(wanted, standby.woken_at - 1 / self.rate) if is_awake else math.inf
        if self._connection and not (standby and standby.is_checking):
            wanted = max(wanted, self._connection.batch_end)
        return wanted

    def _count_skipped(self, count: int) -> None:
        self.decoded += count
        self.skipped += count

    def _time_of(self, stamp: float | None) -> float | None:
        """Return the time at which a file reaches a later timestamp, or None if the step is not plausible."""
        if stamp is None or self._pts is None or not 0 < stamp - self._pts < _LONGEST_STEP:
            return None
        return self._time + (stamp - self._pts)

    def _wait_for_packet(self, coded: Coded) -> float:
        """Wait until a file's packet is due. Return when its frame is shown, or infinity if the file does not say."""
        packet = coded.packet
        if packet.dts is not None and (arrives := self._time_of(coded.stamp)):
            self._keep_pace(arrives)
        return self._time_of(coded.shown) or math.inf

    def _rest(self, origin: float) -> None:
        """Sleep while no frame can be wanted. `origin` is when the source's clock was at zero.

        A thread that wakes finds its caches cold, so waking for every packet can cost more than decoding it.
        """
        until = origin + (self._wanted_from() if self.is_at_rest else self._next_allowed())
        if (seconds := until - time.monotonic()) > 0:
            time.sleep(min(seconds, _LONGEST_REST))

    def _keep_pace(self, moment: float) -> None:
        if self._in_real_time:
            # After a stall, play on from here; do not race to catch up.
            self._origin = max(self._origin, time.monotonic() - moment - (0.5 if self._origin > -math.inf else 0))
            if (early := self._origin + moment - time.monotonic()) > 0:
                time.sleep(early)
