"""Cuts a video file's packets into groups that can each be decoded alone, and numbers their frames."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import av
from av.container import InputContainer

from streamd.capture.decoder import Coded
from streamd.capture.sources import demux, has_flag

_USUAL_LENGTH = 3.9
"""Seconds. A group ends at the first key frame after this. Key frames cost most to decode, so others are not used."""
_SHORTEST = 0.45
_OTHER_SCENE = 1.25
"""It ends at a key frame after `_SHORTEST` seconds if that is so many times larger or smaller than its own."""
_LONGEST = 30.0
_LARGEST = 32_000_000
"""Past so many seconds or bytes, it ends even without a key frame."""
_LONGEST_STEP = 60.0
"""Timestamps that jump further than this many seconds have been reset."""
_MOST_REORDERED = 16
"""A frame is decoded at most this many frames before it is shown."""


@dataclass(kw_only=True, slots=True)
class TimedPacket:
    packet: "av.Packet[Any]"
    time: float
    """Seconds from the start of the file at which its frame is shown."""
    index: int = -1
    """The number of its frame. It stays -1 for a packet that is decoded but never shown."""


@dataclass(kw_only=True)
class PacketGroup:
    position: int
    """The bytes of the file that come before it."""
    packets: list[TimedPacket] = field(default_factory=list)
    """In the order of decoding."""
    is_needed_later: bool = False
    """Whether the next group lacks a key frame, and so cannot be decoded without all of this one."""

    @property
    def start(self) -> float:
        return self.packets[0].time

    @property
    def has_key(self) -> bool:
        return self.packets[0].packet.is_keyframe

    def ends_before(self, packet: "av.Packet[Any]", time: float, position: int) -> bool:
        length = abs(time - self.start)
        if not packet.is_keyframe:
            return length > _LONGEST or position - self.position > _LARGEST
        smaller, larger = sorted((packet.size, self.packets[0].packet.size))
        is_large = position - self.position > _LARGEST / 2
        return (
            not self.has_key or is_large or length >= (_SHORTEST if larger > _OTHER_SCENE * smaller else _USUAL_LENGTH)
        )


class PacketGroups:
    """Each packet's `pts` is replaced by its frame's number, by which the decoded frame can be told."""

    def __init__(self, container: InputContainer) -> None:
        self._coded = demux(container)
        self._first = next(self._coded)
        self.decoder = self._first.decoder
        self._start = (container.start_time or 0) / av.time_base
        # Where timestamps may be reset in mid-file, the time is counted up from the first frame.
        self._is_counted = container.start_time is None or has_flag(container, av.format.Flags.ts_discont)
        self._clock = 0.0
        self._stamp: float | None = None
        self._frames = 0

    def __iter__(self) -> Iterator[PacketGroup]:
        group = PacketGroup(position=0)
        position = 0
        for coded in self._all_coded():
            packet = coded.packet
            time = self._time_of(coded)
            position = max(position, packet.pos or 0)
            if group.packets and group.ends_before(packet, time, position):
                group.is_needed_later = not packet.is_keyframe
                yield self._numbered(group)
                group = PacketGroup(position=position)
            group.packets.append(TimedPacket(packet=packet, time=time))
            position += packet.size
        if group.packets:
            yield self._numbered(group)

    def _all_coded(self) -> Iterator[Coded]:
        if self._first.packet.size:
            yield self._first
        yield from (coded for coded in self._coded if coded.packet.size)

    def _time_of(self, coded: Coded) -> float:
        shown = coded.shown
        if shown is not None and not self._is_counted:
            if (back := self._clock - (shown - self._start)) > 1 + _MOST_REORDERED / self.decoder.rate:
                self._start -= back + 1 / self.decoder.rate  # The timestamps have been reset after all.
            self._clock = max(shown - self._start, 0)
            return self._clock
        delay = 0.0 if shown is None or coded.stamp is None else shown - coded.stamp
        if coded is self._first:
            self._clock = -delay
        elif coded.stamp is not None and self._stamp is not None and 0 < coded.stamp - self._stamp < _LONGEST_STEP:
            self._clock += coded.stamp - self._stamp
        else:
            self._clock += 1 / self.decoder.rate
        self._stamp = coded.stamp
        return max(self._clock + delay, 0)

    def _numbered(self, group: PacketGroup) -> PacketGroup:
        for timed in sorted(group.packets, key=lambda timed: timed.time):
            if not timed.packet.is_discard:
                timed.index = self._frames
                self._frames += 1
            timed.packet.pts = timed.index
            timed.packet.dts = None
        return group
