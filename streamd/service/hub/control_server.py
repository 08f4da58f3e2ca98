"""Where the hub answers questions about itself."""

from typing import TYPE_CHECKING, Any

from streamd.service.ipc import control_messages
from streamd.service.ipc.control_messages import Problem, ProblemKind
from streamd.service.ipc.sockets import Socket, send

if TYPE_CHECKING:
    from streamd.service.hub.main import Hub

_REPORT_HOLDS_FOR = 15.0


class ControlServer:
    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self._pulse = control_messages.Pulse({}, [], None, 0)
        self._revision = 0
        self._reports: dict[ProblemKind, tuple[str | None, float]] = {}

    def hear(self, socket: Socket, sender: bytes, parts: list[Any], now: float) -> None:
        question, hub = control_messages.decode_question(parts[0].buffer), self._hub
        answer: control_messages.Answer
        pixels = []
        match question:
            case control_messages.AskPlan():
                answer = control_messages.PlanInForce(hub.plan)
            case control_messages.AskReadings():
                answer = self._readings(now)
            case control_messages.AskScene(camera):
                channel = hub.channels.get(camera)
                answer = control_messages.Scene(
                    bool(channel), channel.state.detections() if channel and channel.online else None
                )
            case control_messages.AskSighting(track, hold):
                view = hub.store.views.of(track, now if hold else None)
                answer = (
                    control_messages.Sighting(view.crop.box.tolist(), view.crop.image.shape)
                    if view
                    else control_messages.Sighting()
                )
                pixels = [view.crop.image] if view else []
            case _:
                self._take_in(question, now)
                answer = self._status(now)
        send(socket, [sender, control_messages.encode(answer), *pixels])

    def _take_in(self, news: control_messages.Question, now: float) -> None:
        if isinstance(news, control_messages.Report):
            self._reports[news.kind] = news.problem, now
        elif isinstance(news, control_messages.Pulse):
            self._pulse = news
            if news.plan:
                self._hub.follow(news.plan)
                self._revision = news.revision

    def _status(self, now: float) -> control_messages.Status:
        hub, config, roster = self._hub, self._hub.plan.config, self._hub.store.roster
        workers, first = hub.workers.pools["faces"].able, hub.workers.first
        own: dict[ProblemKind, str | None] = {
            "workers": None if workers else "no worker is ready",
            "mismatch": hub.workers.mismatch,
            "journal": hub.recorder.problem,
            "store": "; ".join(dict.fromkeys([*hub.store.problems.messages(), *hub.workers.store_problems()])),
            "clock": hub.clock.problem,
            **{kind: problem for kind, (problem, when) in self._reports.items() if now - when < _REPORT_HOLDS_FOR},
        }
        if workers and roster.objects and not hub.workers.pools["objects"].able:
            wanted = any(camera.objects for camera in hub.plan.cameras.values())
            own["workers"] = "no worker for objects is ready" if wanted else None
        problems = [Problem(kind, message) for kind, message in own.items() if message] + self._pulse.problems
        return control_messages.Status(
            recognizer=str(config.recognizer),
            detector=first.detector if first else None,
            workers=workers,
            people=len(roster.names),
            objects=len(roster.objects),
            publish=config.publish,
            http=config.http,
            ready=workers > 0,
            problems=problems + [problem for channel in hub.channels.values() for problem in channel.problems(now)],
            cameras={name: channel.status(now) for name, channel in hub.channels.items()},
            revision=self._revision,
        )

    def _readings(self, now: float) -> control_messages.Readings:
        hub = self._hub
        return control_messages.Readings(
            self._status(now),
            {name: c.tallies.readings(c.state.funnel, c.state.objects.funnel) for name, c in hub.channels.items()},
            self._pulse.restarts,
            dict(hub.refusals.counts),
            dict(hub.publisher.counts),
            hub.workers.pools["faces"].busy_seconds,
        )
