"""The hub's loop. It passes jobs from cameras to workers and back, and publishes the cameras' events."""

import logging
import signal
import time
from functools import partial
from typing import Any

import zmq
from msgspec.structs import replace

from streamd import events
from streamd.bodies import has_model
from streamd.config.endpoints import replay_endpoint
from streamd.errors import MalformedMessage
from streamd.pets import can_name_pets
from streamd.pipeline.context import Output
from streamd.service.hub.camera_session import CameraSession
from streamd.service.hub.control_server import ControlServer
from streamd.service.hub.late_events import update_names, without_removed
from streamd.service.hub.store_sync import StoreSync
from streamd.service.hub.worker_pool import PendingJob
from streamd.service.hub.worker_server import WorkerServer
from streamd.service.ipc import wire
from streamd.service.ipc.control_messages import Plan
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.ipc.sockets import Refusals, Socket, bind, finish_sending, open_socket, readable, receive, send
from streamd.service.process.child import RESTART, KeepAlive
from streamd.service.process.group import catch
from streamd.service.publishing.clock import WallClock
from streamd.service.publishing.journal_thread import JournalThread
from streamd.service.publishing.publisher import Publisher
from streamd.service.publishing.replay import Replayer
from streamd.store.journal import JournalWriter
from streamd.visits.joiner import VisitJoiner

log = logging.getLogger(__name__)

HEARTBEAT_EVERY = 5.0
_TICK = 0.2
_REMOTE_IN_FLIGHT = 3


def main(report_alive: KeepAlive, runtime: RuntimeDir, plan: Plan) -> int:
    stop = catch(signal.SIGTERM)
    hub = Hub(runtime, plan)
    while not stop and not hub.finished and not hub.store.key_revoked:
        report_alive()
        hub.turn()
    if hub.store.key_revoked:
        log.warning("a key was removed; starting again to cut off its holder")  # ZeroMQ cannot close one connection.
    failed = any(camera.state.failed for camera in hub.cameras.values())
    hub.close()
    return int(failed) if hub.finished else RESTART


class Hub:
    def __init__(self, runtime: RuntimeDir, plan: Plan) -> None:
        config = plan.config
        self.clock = WallClock()
        self.refusals = Refusals()
        self.cameras: dict[str, CameraSession] = {}
        self.store = StoreSync(config, self.clock)
        self.journal = JournalThread(JournalWriter(), self.clock)
        self.workers = WorkerServer(runtime, config, self.store, self.refusals, self._log_start)
        self.finished = False
        self._envelopes = events.Envelopes(str(config.recognizer), lambda: self.store.roster.external_ids)
        self._visits = VisitJoiner(self._envelopes.track_ids, config.visit_gap_seconds)
        self._has_body_model = has_model()
        self._by_epoch: dict[int, CameraSession] = {}
        self._sent_roster = self.store.roster
        self.configure(plan)
        self.publisher = Publisher(
            [runtime.events, config.publish],
            self._envelopes,
            self.journal,
            lambda: self.store.roster.names,
            self.refusals,
        )
        replay_endpoints = [replay_endpoint(runtime.events), config.replay or replay_endpoint(config.publish)]
        self._threads = self.store.thread, self.publisher.thread, Replayer(replay_endpoints, self.refusals).thread
        self._listeners = dict.fromkeys(self.workers.sockets, ("workers", self.workers.receive))
        for name, endpoint, listener in (
            ("captures", runtime.cameras, self._receive_from_camera),
            ("control", runtime.control, ControlServer(self).receive),
        ):
            socket = open_socket(zmq.ROUTER)
            bind(socket, endpoint, "worker", self.refusals)
            self._listeners[socket] = name, listener
        self._last_tick = time.monotonic()
        self._last_heartbeat = self._last_tick

    def configure(self, plan: Plan) -> None:
        """Take on the settings that can change while the hub runs."""
        self.plan = plan
        self.store.configure(plan.config)
        self._visits.gap = plan.config.visit_gap_seconds
        self.journal.limits = self.store.retention.events
        for name in self.cameras.keys() - plan.config.cameras.keys():
            removed = self.cameras.pop(name)
            removed.close("it was removed")
            self._by_epoch.pop(removed.epoch, None)
        self.cameras = {
            name: self.cameras.get(name) or CameraSession(name, settings, partial(self._publish, name))
            for name, settings in plan.config.cameras.items()
        }
        for name, camera in self.cameras.items():
            settings = plan.config.cameras[name]
            camera.settings = replace(settings, bodies=settings.bodies and self._has_body_model)
        self._start_cameras(time.monotonic())

    def turn(self) -> None:
        for socket in readable(self._listeners, _TICK):
            where, listener = self._listeners[socket]
            sender, *parts = receive(socket)
            try:
                listener(socket, sender.bytes, parts, time.monotonic())
            except MalformedMessage as error:
                self.refusals.note(where, error)
        now = time.monotonic()
        if now - self._last_tick >= _TICK:
            self._tick(now)
        for pool in self.workers.pools.values():
            pool.dispatch(now)
        self.publisher.flush()

    def close(self) -> None:
        for camera in self.cameras.values():
            camera.close("streamd is stopping")
        for event, name in self._visits.close(time.monotonic(), self.store.roster.names):
            self._publish(name, event)
        self.publisher.close()
        self.store.close(is_journalled=self.journal.problem is None)
        for socket in self._listeners:
            socket.close()
        finish_sending()

    def _receive_from_camera(self, socket: Socket, sender: bytes, parts: list[Any], now: float) -> None:
        if not parts[0].buffer:
            send(socket, [sender, *wire.pack(wire.Welcome())])
            return
        message = wire.unpack(parts[0].buffer)
        if isinstance(message, wire.Hello):
            self._attach(message, socket, sender, now)
        elif not isinstance(message, wire.Report | wire.Job | wire.AskCredit):
            raise MalformedMessage(f"{type(message).__name__} was not expected")
        elif (camera := self._by_epoch.get(message.epoch)) is None or not camera.is_attached:
            return
        elif isinstance(message, wire.Report):
            if message.roster_version != self.store.roster.version:
                for output in message.outputs:
                    update_names(output, self.store.roster.names)
            camera.receive(message, now)
        elif isinstance(message, wire.Job):
            job = PendingJob(number=message.number, client=camera, parts=parts, received=now)
            self.workers.pool(message.kind).submit(job)
        else:
            self.workers.pool(message.kind).ask(camera)

    def _attach(self, hello: wire.Hello, socket: Socket, sender: bytes, now: float) -> None:
        camera = self.cameras.get(hello.camera)
        if camera and hello.epoch > camera.epoch:
            self._by_epoch.pop(camera.epoch, None)
            self._by_epoch[hello.epoch] = camera
            camera.attach(
                hello.epoch, lambda parts: send(socket, [sender, *parts]), next(self._envelopes.track_ids), now
            )
            camera.tell(wire.pack(wire.NewRoster(self.store.roster)))
            self._start_cameras(now)

    def _log_start(self, ready: wire.Ready) -> None:
        config = self.plan.config
        people = len(self.store.roster.names)
        log.info("detector %s, recognizer %s, %d enrolled", ready.detector, config.recognizer, people)
        log.info("events on %s, console on http://%s/, metrics on /metrics", config.publish, config.http)
        if self.plan.advice:
            log.warning("%s", self.plan.advice)

    def _start_cameras(self, now: float) -> None:
        """A file waits for the workers, or a short one would be over before they are there."""
        config = self.plan.config
        in_flight = config.frames_in_flight or (_REMOTE_IN_FLIGHT if config.worker_listen else 1)
        for camera in self.cameras.values():
            if not camera.settings.is_file or self._has_workers_for(camera):
                camera.start(in_flight, now)

    def _has_workers_for(self, camera: CameraSession) -> bool:
        roster = self.store.roster
        needs = {
            "faces": True,
            "objects": camera.settings.objects and roster.objects,
            "pets": can_name_pets(roster.names),
        }
        return all(self.workers.pools[pool].able for pool, is_needed in needs.items() if is_needed)

    def _publish(self, camera: str | None, output: events.Event | Output) -> None:
        now = time.monotonic()
        self.store.observe(output, now)
        if isinstance(output, events.Event):
            output = without_removed(output, self.store.removed)
            self.publisher.publish(output, camera)
        self._visits.observe(output, camera, now)

    def _tick(self, now: float) -> None:
        self._last_tick = now
        if not all(thread.is_alive() for thread in self._threads):
            raise RuntimeError("one of the hub's threads has died")
        self.clock.check()
        for event, name in self.store.news(now):
            self._publish(name, event)
        if self.journal.problem is None:
            self.store.confirm_announcements(now)
        if self.store.roster is not self._sent_roster:
            self._sent_roster = self.store.roster
            packed = wire.pack(wire.NewRoster(self.store.roster))
            for camera in self.cameras.values():
                camera.tell(packed)
        self.workers.check(now)
        self._start_cameras(now)
        for camera in self.cameras.values():
            camera.check(now)
        for event, name in self._visits.settle(now, self.store.roster.names):
            self._publish(name, event)
        self.finished = bool(self.cameras) and all(camera.state.finished for camera in self.cameras.values())
        if now - self._last_heartbeat >= HEARTBEAT_EVERY:
            self._last_heartbeat = now
            for camera in self.cameras.values():
                self._publish(camera.name, events.Heartbeat(online=camera.state.online, tracks=camera.tracks.ids()))
