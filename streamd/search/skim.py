"""Reads a video file for a search: it decodes the stretches in which something changes, and passes over the rest."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, pairwise
from math import inf

import av

from streamd.arrays import Image
from streamd.capture.decoder import Decoder
from streamd.capture.frame import Frame, video_frame
from streamd.capture.shape import likely_aspect, square_size
from streamd.capture.sources import main_stream, open_file
from streamd.capture.video import checked_pixels
from streamd.config.schema import Camera
from streamd.errors import SourceError
from streamd.search.change_probe import CODECS, ChangeProbe, Probed
from streamd.search.packet_groups import PacketGroup, PacketGroups, TimedPacket

_AFTER_CHANGE = 1.0
"""Seconds for which frames are decoded after a change, and at the start."""
_WHILE_IN_VIEW = 10.0
"""The same while a face is in view. After that, as for a poster, only key frames are."""
_LONGEST_SKIP = 30.0
"""A key frame is analysed after this many seconds, even if nothing has changed."""
_LONGEST_WAIT_FOR_QUIET = 30.0


@dataclass(frozen=True, kw_only=True)
class Span:
    """A part of a file, in bytes. Each end moves on to the next quiet moment, so that it seldom cuts a visit."""

    start: int = 0
    end: float = inf


@dataclass(frozen=True, kw_only=True)
class _ProbedGroup:
    group: PacketGroup
    probed: Probed | None
    """It is None if the group has to be decoded in any case."""

    @property
    def is_quiet(self) -> bool:
        return self.probed is not None and self.probed.last_change is None


class SkimReader:
    """`idle_until` gives the time before which the caller has no use for a frame."""

    def __init__(
        self,
        camera: Camera,
        span: Span,
        skims: bool,
        idle_until: Callable[[], float],
        has_faces: Callable[[], bool],
        on_progress: Callable[[int], None],
    ) -> None:
        self.corrupt = 0
        self.packets = 0
        """How many of the span's packets have been read so far."""
        self.suggested_aspect: str | None = None
        self._camera = camera
        self._span = span
        self._skims = skims
        self._idle_until = idle_until
        self._has_faces = has_faces
        self._on_progress = on_progress
        self._probe: ChangeProbe | None = None
        self._times: dict[int, float] = {}
        """The times of the frames that are in the decoder, by their numbers."""
        self._last_change = -inf
        self._last_given = -inf
        self._is_in_step = False
        """Whether the decoder has had every packet since a key frame."""
        self._has_decoded = False

    def frames(self) -> Iterator[Frame]:
        with ExitStack() as stack:
            groups = PacketGroups(stack.enter_context(open_file(self._camera)))
            decoder = groups.decoder
            decoder.context.thread_count = 1
            checked_pixels(decoder.context.width, decoder.context.height)
            if self._skims and decoder.context.name in CODECS:
                second_decoder = main_stream(stack.enter_context(open_file(self._camera))).codec_context
                second_decoder.options = dict(decoder.context.options)
                self._probe = ChangeProbe(second_decoder, self._camera)
            reference: Image | None = None
            for current, following in pairwise(chain(self._probed_groups(iter(groups)), [None])):
                assert current
                if not self.packets:
                    self._last_change = current.group.start
                self.packets += len(current.group.packets)
                reference = self._note_changes(current, following, reference)
                yield from self._read(decoder, current.group)
                self._on_progress(current.group.position)
            yield from self._drain(decoder)
        if not self._has_decoded and (self.packets or not self._span.start):
            raise SourceError("no frame could be decoded")

    def _probed_groups(self, groups: Iterator[PacketGroup]) -> Iterator[_ProbedGroup]:
        """Probe the groups of the span. The reader of the next span moves their common end in the same way."""
        start = _Boundary(self._span.start)
        end = _Boundary(self._span.end)
        is_inside = not self._span.start
        for group in groups:
            if group.position < self._span.start:
                continue
            can_skip = group.has_key and not group.is_needed_later
            current = _ProbedGroup(group=group, probed=self._probe.probe(group) if self._probe and can_skip else None)
            is_inside = is_inside or start.is_at(current)
            if end.is_at(current):
                return
            if is_inside:
                yield current

    def _note_changes(
        self, current: _ProbedGroup, following: _ProbedGroup | None, reference: Image | None
    ) -> Image | None:
        """Return the key frame that later ones are compared with. It stays while they are like it, to catch a fade."""
        end = max(timed.time for timed in current.group.packets)
        # The last group counts as changed, since no later key frame would show what came in it.
        if not (self._probe and current.probed and following):
            self._last_change = end
            return None
        reference = current.probed.key if reference is None else reference
        self._last_change = max(self._last_change, current.probed.last_change or -inf)
        if following.probed and self._probe.differ(reference, following.probed.key):
            self._last_change = end
            return None
        return reference

    def _read(self, decoder: Decoder, group: PacketGroup) -> Iterator[Frame]:
        key, *rest = group.packets
        is_key_due = self._has_faces() or group.start - self._last_given >= _LONGEST_SKIP
        if not self._is_in_step:  # The frames that are shown before a key frame may need the group before.
            rest = [timed for timed in rest if not 0 <= timed.index < key.index]
        for timed in (key, *rest):
            patience = _WHILE_IN_VIEW if self._has_faces() else _AFTER_CHANGE
            if timed.time > self._last_change + patience and not (timed is key and is_key_due):
                yield from self._drain(decoder)
                return
            self._is_in_step = True
            yield from self._decode(decoder, timed)

    def _drain(self, decoder: Decoder) -> Iterator[Frame]:
        if self._is_in_step:
            yield from self._decode(decoder, None)
            decoder.context.flush_buffers()
            self._times.clear()
            self._is_in_step = False

    def _decode(self, decoder: Decoder, timed: TimedPacket | None) -> Iterator[Frame]:
        """With no packet, yield the frames that the decoder still holds."""
        try:
            if timed:
                self._times[timed.index] = timed.time
                frames = decoder.decode(timed.packet, timed.time >= self._wanted_from())
            else:
                frames = decoder.context.decode(None)
        except av.FFmpegError:
            self.corrupt += 1
            return
        for decoded in frames:
            self._has_decoded = True
            self.corrupt += decoded.is_corrupt
            decoder.left_out_before(decoded.pts)
            index = -1 if decoded.pts is None else decoded.pts
            time = self._times.get(index, -inf)
            self._times = {later: at for later, at in self._times.items() if later > index}
            if time >= self._wanted_from():
                self._last_given = time
                yield self._frame(decoded, decoder, index, time)

    def _wanted_from(self) -> float:
        interval = 1 / self._camera.max_fps if self._camera.max_fps else 0
        return max(self._idle_until(), self._last_given + max(0.75 * interval, 1e-3), 0)

    def _frame(self, decoded: av.VideoFrame, decoder: Decoder, index: int, time: float) -> Frame:
        camera = self._camera
        size = square_size(decoded.width, decoded.height, decoder.pixel_aspect, camera.aspect_ratio)
        checked_pixels(*size)
        self.suggested_aspect = None if camera.aspect else likely_aspect(*size)
        return video_frame(decoded, index, time, time, camera.rotate, size)


class _Boundary:
    def __init__(self, position: float) -> None:
        self._position = position
        self._reached: float | None = None

    def is_at(self, current: _ProbedGroup) -> bool:
        """Give it each group in turn."""
        group = current.group
        if group.position < self._position:
            return False
        self._reached = group.start if self._reached is None else self._reached
        return group.has_key and (current.is_quiet or group.start - self._reached >= _LONGEST_WAIT_FOR_QUIET)
