"""One camera as the hub sees it: its process, whether it is online, and its open tracks."""

import logging
from collections.abc import Callable
from typing import Any

from streamd import events
from streamd.capture.picture_faults import FAULTS
from streamd.capture.playout import NO_FRAMES, SILENCE
from streamd.config.schema import Camera
from streamd.pipeline.context import Output
from streamd.service.hub.camera_stats import CameraStats
from streamd.service.hub.open_tracks import OpenTracks
from streamd.service.ipc import wire
from streamd.service.ipc.control_messages import CameraStatus, Problem

log = logging.getLogger(__name__)

_NO_FRAME_YET = "it has sent no frame yet"


class CameraSession:
    """`publish` is given the camera's events, pictures and details, in order."""

    def __init__(self, name: str, settings: Camera, publish: Callable[[events.Event | Output], None]) -> None:
        self.name = name
        self.settings = settings
        self.epoch = -1
        self.state = wire.SourceState()
        self.stats = CameraStats()
        self.tracks = OpenTracks()
        self.scene: events.Detections | None = None
        self._publish = publish
        self._send: Callable[[list[Any]], object] | None = None
        """It is None while no process of this camera is known."""
        self._track_prefix = ""
        self._start: wire.Start | None = None
        self._attached = 0.0
        self._heard = 0.0

    @property
    def is_attached(self) -> bool:
        return self._send is not None

    def tell(self, parts: list[Any]) -> None:
        if self._send:
            self._send(parts)

    def attach(self, epoch: int, send: Callable[[list[Any]], object], track_prefix: str, now: float) -> None:
        """Take a process that has greeted the hub in place of any earlier one."""
        if self.state.online:
            self._go_offline("its capture process was restarted", interrupted=True)
        self.epoch = epoch
        self.state.finished = False
        self.state.failed = False
        self._send = send
        self._track_prefix = track_prefix
        self._start = None
        self._attached = now
        self._heard = now

    def start(self, scans_in_flight: int, now: float) -> None:
        """Let the camera begin, or tell it of changed settings."""
        start = wire.Start(
            epoch=self.epoch, settings=self.settings, scans_in_flight=scans_in_flight, track_prefix=self._track_prefix
        )
        if self._send and start != self._start:
            self._heard = now
            self._start = start
            self.tell(wire.pack(start))

    def receive(self, report: wire.Report, now: float) -> None:
        self._heard = now
        state = report.state
        self.stats.add(report.stats, now)
        if state and state.online and not self.state.online:
            log.info("%s is online", self.name)
            self._publish(events.CameraOnline())
        for output in report.outputs:
            if isinstance(output, events.Detections):
                self.scene = output
                if output.is_empty:
                    continue
            elif isinstance(output, events.Event):
                self.tracks.observe(output, now)
            self._publish(output)
        if state:
            self._take_state(state)

    def check(self, now: float) -> None:
        """Notice a process that has fallen silent, and a camera that is slow to start."""
        state = self.state
        if self._send and self._start and now - self._heard > SILENCE:
            self.tell(wire.pack(wire.Welcome()))  # If it wakes, it greets the hub and starts afresh.
            self._send = None
            self._go_offline(NO_FRAMES, interrupted=True)
        elif (
            self._send and not (state.online or state.cause or self.settings.is_file) and now - self._attached > SILENCE
        ):
            state.cause = _NO_FRAME_YET  # Health shows it, but there is no offline event.

    def close(self, cause: str) -> None:
        self._send = None
        if self.state.online:
            self._go_offline(cause, logging.DEBUG)

    def status(self) -> CameraStatus:
        online = self.state.online
        return CameraStatus(
            online=online,
            cause=self.state.cause,
            captured_rate=self.stats.rate("decoded") * online,
            analysed_rate=self.stats.rate("analysed") * online,
            tracks=len(self.tracks.ids()),
            faces=len(self.tracks.ids("face")),
        )

    def problems(self) -> list[Problem]:
        state = self.state
        problems = dict(state.problems)
        if not state.online and state.cause and (state.failed or not state.finished):
            problems["offline"] = state.cause
        return [Problem(kind=kind, message=text, camera=self.name) for kind, text in problems.items() if text]

    def _take_state(self, state: wire.SourceState) -> None:
        for fault in FAULTS:
            if state.online and bool(state.problems.get(fault)) != bool(self.state.problems.get(fault)):
                log.warning("%s: %s", self.name, state.problems.get(fault) or "its picture is back")
        if state.cause:
            self._go_offline(state.cause, logging.INFO if state.finished and not state.failed else logging.WARNING)
        if state.online or state.cause:
            self.state = state

    def _go_offline(self, cause: str, level: int = logging.WARNING, interrupted: bool = False) -> None:
        for event in self.tracks.endings(self._heard, interrupted):
            self._publish(event)
        self.tracks = OpenTracks()
        self.scene = None
        if self.state.online or cause != self.state.cause:
            log.log(level, "%s is offline: %s", self.name, cause)
            self._publish(events.CameraOffline(cause))
        self.state = wire.SourceState(cause=cause)
