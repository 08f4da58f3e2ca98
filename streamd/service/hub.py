"""The hub process: hands jobs from cameras to free workers, and their results to each camera's channel."""

import logging
import signal
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from importlib import import_module
from threading import Thread
from typing import Any

import msgspec
import zmq

from streamd import events
from streamd.config import Config
from streamd.errors import ConfigError
from streamd.pipeline.camera_state import CameraState
from streamd.service import wire
from streamd.service.channel import Channel, Outlets, Ticket
from streamd.service.children import Beat
from streamd.service.gallery_keeper import GalleryKeeper
from streamd.service.metrics import Metrics
from streamd.service.publisher import Publisher
from streamd.service.runtime import Runtime
from streamd.store.gallery import Gallery

log = logging.getLogger(__name__)

HEARTBEAT_EVERY = 5.0
_TICK = 0.2
_CUT_PATIENCE = 0.5
"""How long a worker is held for a camera that was asked for its frame."""


def main(beat: Beat, runtime: Runtime, config: Config, paced: dict[str, bool]) -> int:
    stop: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: stop.append(number))
    hub = Hub(runtime, config, paced)
    while not stop and not hub.finished:
        beat()
        hub.turn()
    return hub.close()


class Hub:
    def __init__(self, runtime: Runtime, config: Config, paced: dict[str, bool]) -> None:
        self._config, self._paced = config, paced
        self._envelopes = events.Envelopes(str(config.recognizer))
        self._keeper = GalleryKeeper(Gallery(), config.keep_unknown_hours * 3600)
        self._publisher = Publisher(config.publish, self._envelopes)
        self._metrics = Metrics(list(paced))
        self._metrics.serve(config.http)
        self._captures, self._workers, self._control = map(_bind, (runtime.captures, runtime.workers, runtime.control))
        self._workers.router_mandatory = 1
        self._handlers: dict[wire.Socket, Callable[[bytes, wire.AnyMessage, list[Any], float], None]] = {
            self._captures: self._from_capture,
            self._workers: self._from_worker,
            self._control: self._from_command,
        }
        # Cameras are heard once a worker is ready, so that a short file is not over before then.
        self._poller = zmq.Poller()
        self._poller.register(self._workers, zmq.POLLIN)
        self._poller.register(self._control, zmq.POLLIN)
        self._channels: list[Channel] = []
        self._idle: list[bytes] = []
        self._busy: dict[bytes, Ticket] = {}
        self._waiting: deque[Ticket] = deque()
        self._ticked = self._heartbeat = time.monotonic()

    @property
    def finished(self) -> bool:
        return bool(self._channels) and all(channel.finished for channel in self._channels)

    def turn(self) -> None:
        readable = self._poller.poll(round(_TICK * 1000))
        with self._metrics.lock:
            for socket, _ in readable:
                sender, *parts = socket.recv_multipart(copy=False)
                try:
                    message = wire.unpack(parts[0].buffer)
                except msgspec.DecodeError as error:
                    log.warning("dropped a malformed message: %s", error)
                else:
                    self._handlers[socket](sender.bytes, message, parts, time.monotonic())
            now = time.monotonic()
            if now - self._ticked >= _TICK:
                self._tick(now)
            self._dispatch(now)

    def close(self) -> int:
        for channel in self._channels:
            channel.close("streamd is stopping")
        self._keeper.close()
        self._publisher.close()
        zmq.Context.instance().destroy()
        return int(any(channel.failed for channel in self._channels))

    def _open_channels(self, ready: wire.Ready) -> None:
        self._metrics.cascade = ready.detector
        for number, (name, paced) in enumerate(self._paced.items()):
            state = CameraState(ready.confidence, self._keeper.roster, self._envelopes.track_ids)
            outlets = Outlets(partial(self._tell, number), partial(self._publish, name), self._keeper.offer)
            self._channels.append(Channel(name, paced, state, self._metrics.cameras[name], outlets, ready.embedder))
        self._poller.register(self._captures, zmq.POLLIN)
        # The tracker needs it once two faces are near each other, and must not stall the loop to import it.
        Thread(target=import_module, args=("scipy.optimize",), daemon=True).start()
        config, people = self._config, len(self._keeper.roster.names)
        log.info("detector %s, recognizer %s, %d enrolled", ready.detector, config.recognizer, people)
        log.info("events on %s, metrics on http://%s/metrics", config.publish, config.http)

    def _tell(self, number: int, message: wire.AnyMessage) -> None:
        self._captures.send_multipart([str(number).encode(), *wire.pack(message)])

    def _publish(self, camera: str | None, event: events.Event) -> None:
        self._keeper.observe(event, time.monotonic())
        self._publisher.publish(event, camera)

    def _from_capture(self, sender: bytes, message: wire.AnyMessage, parts: list[Any], now: float) -> None:
        channel = self._channels[int(sender.partition(b"/")[0])]
        match message:
            case wire.Hello():
                channel.greet(message, now)
            case wire.Notice() | wire.Offline():
                channel.hear(message, now)
            case wire.Job():
                if ticket := channel.accept(message, parts):
                    self._waiting.append(ticket)

    def _from_worker(self, sender: bytes, message: wire.AnyMessage, parts: list[Any], now: float) -> None:
        if isinstance(message, wire.Ready) and not self._channels:
            self._open_channels(message)
        if ticket := self._busy.pop(sender, None):  # `Ready` from a busy worker is its replacement's
            ticket.channel.settle(ticket, message.result if isinstance(message, wire.Done) else None, now)
        if sender not in self._idle:
            self._idle.append(sender)

    def _from_command(self, sender: bytes, message: wire.AnyMessage, parts: list[Any], now: float) -> None:
        if not isinstance(message, wire.AskSighting):
            answer = wire.pack(self._status(now))
        elif crop := self._keeper.named_view(message.track):
            answer = wire.pack(wire.NamedSighting(crop.box.tolist(), [crop.image.shape]), [crop.image])
        else:
            answer = wire.pack(wire.NamedSighting())
        self._control.send_multipart([sender, *answer])

    def _status(self, now: float) -> wire.Status:
        config, workers, people = (self._config, len(self._idle) + len(self._busy), len(self._keeper.roster.names))
        cameras = {
            c.name: wire.CameraStatus(c.counts.up, c.cause, *c.counts.rates(now), len(c.state.open_tracks()))
            for c in self._channels
        }
        return wire.Status(
            str(config.recognizer), self._metrics.cascade, workers, people, config.publish, config.http, cameras
        )

    def _dispatch(self, now: float) -> None:
        """A frame is cut only when a worker is free for it, so none waits behind an older one."""
        while self._waiting and not self._waiting[0].channel.holds(self._waiting[0]):
            self._waiting.popleft()
        while self._waiting and self._idle:
            worker = self._idle.pop()  # the one that worked last has the warmest cache
            try:
                self._workers.send_multipart([worker, *(self._waiting[0].parts or ())], zmq.DONTWAIT, copy=False)
            except zmq.ZMQError:
                continue  # it died while idle
            self._busy[worker] = self._waiting.popleft()
        free = len(self._idle) - sum(c.is_cutting and now - c.last_served < _CUT_PATIENCE for c in self._channels)
        for channel in sorted(self._channels, key=lambda channel: channel.last_served):
            if (request := channel.plan()) and free > 0:
                channel.ask(request, now)
                free -= 1

    def _tick(self, now: float) -> None:
        self._ticked = now
        for change in self._keeper.changes(now):
            if isinstance(change, events.PersonRemoved):
                for channel in self._channels:
                    channel.state.forget(change.person)
            self._publish(None, change)
        for channel in self._channels:
            channel.check(now)
        if now - self._heartbeat >= HEARTBEAT_EVERY:
            self._heartbeat = now
            for channel in self._channels:
                last = self._envelopes.last(channel.name)
                self._publish(channel.name, events.Heartbeat(channel.counts.up, channel.state.open_tracks(), last))


def _bind(endpoint: str) -> wire.Socket:
    socket = wire.open_socket(zmq.ROUTER)
    try:
        socket.bind(endpoint)
    except zmq.ZMQError as error:
        raise ConfigError(f"cannot open {endpoint}: {error}; set TMPDIR to a short, writable folder") from None
    return socket
