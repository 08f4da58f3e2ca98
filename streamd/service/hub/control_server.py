"""Answers the control socket, on which the supervisor, the console, bridges and commands ask about the daemon."""

from typing import Any, Protocol

from streamd.service.hub.camera_session import CameraSession
from streamd.service.hub.store_sync import StoreSync
from streamd.service.hub.worker_server import WorkerServer
from streamd.service.ipc import control_messages as messages
from streamd.service.ipc.control_messages import Plan, Problem, ProblemKind
from streamd.service.ipc.sockets import Refusals, Socket, send
from streamd.service.publishing.clock import WallClock
from streamd.service.publishing.journal_thread import JournalThread
from streamd.service.publishing.publisher import Publisher

_BRIDGE_PROBLEM_HOLDS_FOR = 15.0


class HubParts(Protocol):
    plan: Plan
    cameras: dict[str, CameraSession]
    workers: WorkerServer
    store: StoreSync
    journal: JournalThread
    publisher: Publisher
    clock: WallClock
    refusals: Refusals

    def configure(self, plan: Plan) -> None: ...


class ControlServer:
    def __init__(self, hub: HubParts) -> None:
        self._hub = hub
        self._supervisor_report = messages.SupervisorReport(restarts={}, problems=[], plan=None, revision=0)
        self._revision = 0
        self._bridge_problems: dict[ProblemKind, tuple[str | None, float]] = {}

    def receive(self, socket: Socket, sender: bytes, parts: list[Any], now: float) -> None:
        send(socket, [sender, messages.encode(self._answer(messages.decode_question(parts[0].buffer), now))])

    def _answer(self, question: messages.Question, now: float) -> messages.Answer:
        hub = self._hub
        match question:
            case messages.AskPlan():
                return messages.PlanInForce(hub.plan)
            case messages.AskReadings():
                return self._readings(now)
            case messages.AskScene(name):
                camera = hub.cameras.get(name)
                return messages.Scene(exists=camera is not None, detections=camera.scene if camera else None)
            case messages.AskCrop(track, hold):
                return messages.Crop(hub.store.crops.of(track, now if hold else None))
            case messages.Report(kind, problem):
                self._bridge_problems[kind] = problem, now
            case messages.SupervisorReport():
                self._supervisor_report = question
                if question.plan:
                    hub.configure(question.plan)
                    self._revision = question.revision
        return self._status(now)

    def _status(self, now: float) -> messages.Status:
        hub = self._hub
        config = hub.plan.config
        roster = hub.store.roster
        workers = hub.workers.pools["faces"].able
        problems: dict[ProblemKind, str | None] = {
            "workers": None if workers else "no worker is ready",
            "mismatch": hub.workers.mismatch,
            "journal": hub.journal.problem,
            "store": "; ".join(dict.fromkeys([*hub.store.problems.messages(), *hub.workers.store_problems()])),
            "clock": hub.clock.problem,
        }
        for kind, (problem, reported) in self._bridge_problems.items():
            problems[kind] = problem if now - reported < _BRIDGE_PROBLEM_HOLDS_FOR else None
        needs_objects = roster.objects and any(camera.objects for camera in config.cameras.values())
        if workers and needs_objects and not hub.workers.pools["objects"].able:
            problems["workers"] = "no worker for objects is ready"
        return messages.Status(
            recognizer=str(config.recognizer),
            detector=hub.workers.first.detector if hub.workers.first else None,
            workers=workers,
            people=len(roster.names),
            objects=len(roster.objects),
            publish=config.publish,
            http=config.http,
            ready=workers > 0,
            problems=[
                *(Problem(kind=kind, message=message) for kind, message in problems.items() if message),
                *self._supervisor_report.problems,
                *(problem for camera in hub.cameras.values() for problem in camera.problems()),
            ],
            cameras={name: camera.status() for name, camera in hub.cameras.items()},
            revision=self._revision,
        )

    def _readings(self, now: float) -> messages.Readings:
        hub = self._hub
        return messages.Readings(
            status=self._status(now),
            cameras={name: camera.stats.total for name, camera in hub.cameras.items()},
            restarts=self._supervisor_report.restarts,
            refused=dict(hub.refusals.counts),
            events=dict(hub.publisher.counts),
            busy_seconds=hub.workers.pools["faces"].busy_seconds,
        )
