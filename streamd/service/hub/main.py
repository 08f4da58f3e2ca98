"""The hub process: hands jobs from cameras to free workers, and their results to each camera's channel."""

import logging
import signal
import time
from functools import partial
from importlib import import_module
from threading import Thread
from typing import Any

import zmq

from streamd import events
from streamd.config.endpoints import replay_endpoint
from streamd.errors import MalformedMessage
from streamd.faces.face import Confidence
from streamd.pipeline.face_tracks import CameraState
from streamd.pipeline.jobs import SearchJob
from streamd.service.hub.camera_session import CameraSession
from streamd.service.hub.control_server import ControlServer
from streamd.service.hub.docket import Outlets
from streamd.service.hub.store_sync import GalleryChanges, StoreSync
from streamd.service.hub.worker_server import WorkerServer
from streamd.service.ipc import wire
from streamd.service.ipc.control_messages import Plan
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.ipc.sockets import Refusals, Socket, bind, finish_sending, open_socket, readable, send, waiting
from streamd.service.process.child import AGAIN, Beat
from streamd.service.publishing.clock import WallClock
from streamd.service.publishing.journal_thread import JournalThread
from streamd.service.publishing.publisher import Publisher
from streamd.service.publishing.replay import Replayer
from streamd.store.journal import JournalWriter

log = logging.getLogger(__name__)

HEARTBEAT_EVERY = 5.0
_TICK = 0.2
_REMOTE_IN_FLIGHT = 3


def main(beat: Beat, runtime: RuntimeDir, plan: Plan) -> int:
    stop: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: stop.append(number))
    hub = Hub(runtime, plan)
    while not stop and not hub.finished and not hub.store.key_revoked:
        beat()
        hub.turn()
    if hub.store.key_revoked:
        log.warning("a key was removed; starting again to cut off its holder")  # ZeroMQ cannot close one connection
    hub.close()
    return int(any(channel.failed for channel in hub.channels.values())) if hub.finished else AGAIN


class Hub:
    def __init__(self, runtime: RuntimeDir, plan: Plan) -> None:
        config = plan.config
        self.plan, self.clock, self.refusals = plan, WallClock(), Refusals()
        self.channels: dict[str, CameraSession] = {}
        self.store = StoreSync(config, self.clock)
        self.recorder = JournalThread(JournalWriter(), self.clock)
        self._envelopes = events.Envelopes(str(config.recognizer))
        self._by_sender: dict[bytes, CameraSession] = {}
        self._by_epoch: dict[int, CameraSession] = {}
        self._addresses: dict[str, bytes] = {}
        self._stirred: dict[CameraSession, None] = {}
        """Those that may want a worker. The first has waited longest."""
        self._searchers: dict[CameraSession, None] = {}
        self.workers = WorkerServer(runtime, config, self.store, self.refusals, self._meet)
        self.follow(plan)
        endpoints, roster = [runtime.events, config.publish], self.store.roster
        self.publisher = Publisher(endpoints, self._envelopes, self.recorder, lambda: roster.names, self.refusals)
        replayer = Replayer(
            [replay_endpoint(runtime.events), config.replay or replay_endpoint(config.publish)], self.refusals
        )
        self._threads = self.store.thread, self.publisher.thread, replayer.thread
        self._captures, self._control = open_socket(zmq.ROUTER), open_socket(zmq.ROUTER)
        bind(self._captures, runtime.captures, "worker", self.refusals)
        bind(self._control, runtime.control, "worker", self.refusals)
        self._listeners = {
            self._captures: ("captures", self._from_capture),
            self._control: ("control", ControlServer(self).hear),
            **dict.fromkeys(self.workers.sockets, ("workers", self.workers.hear)),
        }
        self._ticked = self._heartbeat = time.monotonic()
        self.finished = False

    def follow(self, plan: Plan) -> None:
        """Take on the settings that can change while it runs."""
        self.plan, config = plan, plan.config
        self.store.follow(config)
        self.recorder.limits = self.store.retention.events
        for name in self.channels.keys() - plan.cameras.keys():
            self._unplug(self.channels[name])
            self.channels.pop(name).close("it was removed")
        self.channels = {name: self.channels.get(name) or self._new_channel(name) for name in plan.cameras}
        in_flight = config.frames_in_flight or (_REMOTE_IN_FLIGHT if config.worker_listen else 1)
        for name, channel in self.channels.items():
            channel.configure(plan.cameras[name], in_flight)

    def turn(self) -> None:
        for socket in readable(self._listeners, _TICK):
            where, listener = self._listeners[socket]
            for sender, *parts in waiting(socket):
                try:
                    listener(socket, sender.bytes, parts, time.monotonic())
                except MalformedMessage as error:
                    self.refusals.note(where, error)
        now = time.monotonic()
        if now - self._ticked >= _TICK:
            self._tick(now)
        self._dispatch(now)
        self.publisher.flush()

    def close(self) -> None:
        for channel in self.channels.values():
            channel.close("streamd is stopping")
        self.publisher.close()
        self.store.close(is_journalled=self.recorder.problem is None)
        for socket in self._listeners:
            socket.close()
        finish_sending()

    def _new_channel(self, name: str) -> CameraSession:
        state = CameraState(Confidence(1, 1, 1), self.store.roster, self._envelopes.track_ids)
        outlets = Outlets(
            partial(self._tell, name), partial(self._publish, name), self.store.views.offer, partial(self._stir, name)
        )
        channel = CameraSession(name, self.plan.cameras[name], state, outlets)
        if self.workers.first:
            _equip(channel, self.workers.first)
        return channel

    def _meet(self, ready: wire.Ready) -> None:
        for channel in self.channels.values():
            _equip(channel, ready)
        # The tracker needs it once two faces are near each other, and must not stall the loop to import it.
        Thread(target=import_module, args=("scipy.optimize",), daemon=True).start()
        config, people = self.plan.config, len(self.store.roster.names)
        log.info("detector %s, recognizer %s, %d enrolled", ready.detector, config.recognizer, people)
        log.info("events on %s, console on http://%s/, metrics on /metrics", config.publish, config.http)
        self._start_cameras()

    def _start_cameras(self) -> None:
        """A file waits for the workers, or a short one would be over before they are there."""
        pools = self.workers.pools
        for channel in self.channels.values():
            needs_objects = channel.settings.objects and self.store.roster.objects
            if not channel.settings.is_file or (pools["faces"].able and (pools["objects"].able or not needs_objects)):
                channel.start()

    def _stir(self, camera: str) -> None:
        self._stirred[self.channels[camera]] = None

    def _tell(self, camera: str, message: wire.AnyMessage) -> None:
        if camera in self._addresses:
            send(self._captures, [self._addresses[camera], *wire.pack(message)])

    def _publish(self, camera: str | None, event: events.Event) -> None:
        if isinstance(event, events.TrackStart | events.Identity | events.TrackEnd):
            self.store.observe(event, time.monotonic())
        self.publisher.publish(event, camera)

    def _unplug(self, channel: CameraSession) -> None:
        self._by_sender.pop(self._addresses.pop(channel.name, b""), None)
        self._by_epoch.pop(channel.epoch, None)
        self._stirred.pop(channel, None)
        self._searchers.pop(channel, None)

    def _from_capture(self, socket: Socket, sender: bytes, parts: list[Any], now: float) -> None:
        if not parts[0].buffer:
            send(socket, [sender, *wire.pack(wire.Welcome())])
            return
        match wire.unpack(parts[0].buffer):
            case wire.Notice() | wire.Offline() as message:
                if channel := self._by_epoch.get(message.epoch):
                    channel.hear(message, now)
            case wire.Followed() as message:
                if (channel := self._by_epoch.get(message.epoch)) and channel.online:
                    channel.docket.follow(message, now)
            case wire.Job() as job:
                wire.check_pictures(job.shapes, parts[1:])
                if (channel := self._by_sender.get(sender)) and (ticket := channel.accept(job, parts)):
                    self.workers.pools["objects" if isinstance(job.work, SearchJob) else "faces"].enqueue(ticket)
            case wire.Pictures(portraits, shapes) as message:
                if not len(portraits.tracks) == len(portraits.qualities) == len(portraits.boxes) == len(shapes):
                    raise MalformedMessage("the pictures do not match their tracks")
                if channel := self._by_sender.get(sender):
                    channel.docket.show(message, parts[1:])
            case wire.Hello(camera, epoch):
                channel = self.channels.get(camera)
                if channel and epoch >= channel.epoch and sender not in self._by_sender:
                    self._unplug(channel)
                    channel.greet(epoch, now)
                    self._addresses[camera], self._by_sender[sender], self._by_epoch[epoch] = sender, channel, channel
                    self._start_cameras()
            case other:
                raise MalformedMessage(f"{type(other).__name__} was not expected")

    def _dispatch(self, now: float) -> None:
        """A frame is cut only when a worker is free for it, so none waits behind an older one."""
        faces, objects = self.workers.pools.values()
        faces.dispatch(now)
        objects.dispatch(now)
        free = faces.free()
        while self._stirred and free > 0:
            channel = next(iter(self._stirred))
            del self._stirred[channel]
            self._searchers[channel] = None
            if request := channel.plan_scan(now):
                faces.promise(channel.docket.ask(request, now))
                free -= 1
        free = objects.free()
        for channel in list(self._searchers):
            sought = channel.docket.plan_search(now) if objects.peers and channel.online else None
            if sought and free <= 0:
                continue
            del self._searchers[channel]
            if sought:
                objects.promise(channel.docket.ask(sought, now))
                free -= 1
            channel.move_on()

    def _apply(self, changes: GalleryChanges) -> None:
        for event, camera in changes.news:
            self._publish(camera, event)
        for channel in self.channels.values():
            for person in changes.absent_people:
                channel.state.forget(person)
            channel.state.forget_photos(changes.deleted_photos)
            for track, person in changes.marked_tracks:
                channel.state.rule_out(track, person)
            for track, person in changes.unmarked_tracks:
                channel.state.allow(track, person)
            channel.docket.publish(channel.state.verdicts())

    def _tick(self, now: float) -> None:
        self._ticked = now
        if not all(thread.is_alive() for thread in self._threads):
            raise RuntimeError("one of the hub's threads has died")
        self.clock.check()
        if changes := self.store.changes(now):
            self._apply(changes)
        if self.recorder.problem is None:
            self.store.confirm_announcements(now)
        self.workers.check(now)
        self._start_cameras()
        for channel in self.channels.values():
            channel.check(now)
        self.finished = bool(self.channels) and all(channel.finished for channel in self.channels.values())
        if now - self._heartbeat >= HEARTBEAT_EVERY:
            self._heartbeat = now
            for name, channel in self.channels.items():
                self._publish(name, events.Heartbeat(channel.online, channel.state.open_tracks()))


def _equip(channel: CameraSession, ready: wire.Ready) -> None:
    assert ready.confidence
    channel.state.trust(ready.confidence)
    channel.docket.embedder = ready.embedder
