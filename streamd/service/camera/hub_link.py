"""A camera's side of the conversation with the hub: greeting it, taking its settings, and reporting events."""

import threading
import time
from collections.abc import Callable
from itertools import count
from math import inf
from typing import Any

from streamd.config.schema import Camera
from streamd.events import Detections
from streamd.pipeline.context import Output
from streamd.pipeline.loop import CameraLoop
from streamd.pipeline.stats import FrameStats
from streamd.pipeline.wake_trigger import WakeTrigger
from streamd.service.camera.executor import HubExecutor
from streamd.service.ipc import wire

_STATE_EVERY = 1.0


class HubLink:
    """`send` takes a message's parts to the hub, and returns whether it could."""

    def __init__(self, name: str, loop: CameraLoop, send: Callable[[list[Any]], bool]) -> None:
        self.lock = threading.Condition()
        """A thread holds this while it uses the link, the loop or the wake trigger."""
        self.settings: Camera | None = None
        self.state = wire.SourceState()
        self._name = name
        self.loop = loop
        self.trigger: WakeTrigger | None = None
        self._send_parts = send
        self._hello = wire.Hello(camera=name, epoch=time.monotonic_ns())
        self._executor: HubExecutor | None = None
        """It is None until a hub has answered the greeting."""
        self._state_due = -inf
        self._last_scene: Detections | None = None

    def greeting(self) -> wire.Hello | None:
        """Return the message to repeat until a hub has answered it."""
        return None if self._executor else self._hello

    def receive(self, message: wire.AnyMessage, now: float) -> None:
        match message:
            case wire.Done() if self._executor:
                self._executor.finish(message, now)
            case wire.Credit(kind) if self._executor:
                self._executor.grant(kind)
            case wire.NewRoster(roster):
                self.loop.set_roster(roster)
            case wire.Start() if message.epoch == self._hello.epoch:
                self._start(message)
            case wire.Welcome():
                self._start_afresh()

    def flush(self, now: float, state_changed: bool = False) -> None:
        """Send the jobs that are wanted, and then whatever has happened."""
        if self._executor:
            self._executor.send_jobs(now)
        if not self._executor:
            return
        context = self.loop.context
        outputs = list(filter(self._is_news, self.loop.take_outputs()))
        is_state_due = state_changed or now >= self._state_due
        if is_state_due:
            self._state_due = now + _STATE_EVERY
            self._note_problems(self._executor, now)
        if outputs or is_state_due:
            report = wire.Report(
                epoch=self._hello.epoch,
                outputs=outputs,
                roster_version=context.roster.version,
                stats=context.stats,
                state=self.state if is_state_due else None,
            )
            context.stats = FrameStats()
            self._send(wire.pack(report))

    def _start(self, start: wire.Start) -> None:
        context = self.loop.context
        if self._executor is None:
            # The hub has ended the tracks of earlier epochs, so their events are void.
            self.loop.close()
            self.loop.take_outputs()
            context.track_ids = (f"{start.track_prefix}-{number}" for number in count(1))
            self._executor = HubExecutor([self.loop, *filter(None, [self.trigger])], start.epoch, self._send)
            self._state_due = -inf
            self._last_scene = None
        context.scans_in_flight = start.scans_in_flight
        self.settings = start.settings
        self.loop.configure(start.settings)
        if self.trigger:
            self.trigger.configure(start.settings)

    def _start_afresh(self) -> None:
        self._executor = None
        self._hello = wire.Hello(camera=self._name, epoch=time.monotonic_ns())

    def _send(self, parts: list[Any]) -> None:
        """Once a message is lost, the hub's picture of the tracks is wrong, so a new epoch begins."""
        if not self._send_parts(parts):
            self._start_afresh()

    def _is_news(self, output: Output) -> bool:
        """The hub needs an empty scene only once, for the console's live view."""
        if not isinstance(output, Detections):
            return True
        before = self._last_scene
        self._last_scene = output
        return not (output.is_empty and before and before.is_empty and before.frame.size == output.frame.size)

    def _note_problems(self, executor: HubExecutor, now: float) -> None:
        problems = self.state.problems
        problems["crashing"] = "its jobs keep failing, so they are held back" if executor.keeps_failing(now) else ""
        problems["crowded"] = self.loop.faces.overload() or ""
