"""Answers the control socket, on which the supervisor, the console, bridges and commands ask about the daemon."""

from collections import Counter
from typing import Any, Protocol

import msgspec

from streamd.events import Wrapped, is_pet
from streamd.pets import can_name_pets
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
_NO_PET_MODEL = "pets are not named until you run `streamd models fetch pets` and reload"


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
        self._notifications: Counter[str] = Counter()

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
                crop = hub.store.crops.of(track, now if hold else None)
                return messages.Crop(crop or hub.store.visits.face_of_track(track))
            case messages.AskVisitPicture(visit, kind):
                held = hub.store.visits.of(visit)
                if kind == "face":
                    return messages.VisitPicture(face=held.face if held else None)
                return messages.VisitPicture(scene=held.scene.jpeg if held and held.scene else None)
            case messages.AskPictured(visits):
                entries = {visit: entry for visit in visits if (entry := hub.store.visits.of(visit))}
                return messages.Pictured(
                    scenes=[visit for visit, entry in entries.items() if entry.scene],
                    faces=[visit for visit, entry in entries.items() if entry.face],
                )
            case messages.AskVisitVectors(embedder):
                faces = [entry.face for entry in hub.store.visits.visits() if entry.face and entry.face.vector]
                return messages.VisitVectors({face.track: face.vector for face in faces if face.embedder == embedder})
            case messages.AskRecentVisits():
                return messages.RecentVisits(self._recent_visits())
            case messages.Report(problem_kind, problem, counts):
                self._bridge_problems[problem_kind] = problem, now
                self._notifications.update(counts)
            case messages.SupervisorReport():
                self._supervisor_report = question
                if question.plan:
                    hub.configure(question.plan)
                    self._revision = question.revision
        return self._status(now)

    def _recent_visits(self) -> list[Wrapped]:
        boot = self._hub.publisher.boot
        return [
            msgspec.to_builtins(event) | {"time": round(moment, 3), "boot": boot, "camera": event.cameras[0]}
            for event, moment in self._hub.store.recent_visits()
        ]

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
        pets = sum(map(is_pet, roster.names))
        if workers and pets and not hub.workers.pools["pets"].able:
            problems["workers"] = "no worker for pets is ready" if can_name_pets(roster.names) else _NO_PET_MODEL
        return messages.Status(
            recognizer=str(config.recognizer),
            detector=hub.workers.first.detector if hub.workers.first else None,
            workers=workers,
            people=len(roster.names) - pets,
            pets=pets,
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
            notifications=dict(self._notifications),
        )
