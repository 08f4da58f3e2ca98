"""Where the hub answers questions about itself."""

from typing import TYPE_CHECKING, Any

from streamd.service import questions
from streamd.service.questions import Problem, Trouble
from streamd.service.sockets import Socket, send

if TYPE_CHECKING:
    from streamd.service.hub import Hub

_REPORT_HOLDS_FOR = 15.0


class Desk:
    def __init__(self, hub: "Hub") -> None:
        self._hub = hub
        self._pulse = questions.Pulse({}, [], None, 0)
        self._revision = 0
        self._reports: dict[Trouble, tuple[str | None, float]] = {}

    def hear(self, socket: Socket, sender: bytes, parts: list[Any], now: float) -> None:
        question, hub = questions.decode_question(parts[0].buffer), self._hub
        answer: questions.Answer
        pixels = []
        match question:
            case questions.AskPlan():
                answer = questions.PlanInForce(hub.plan)
            case questions.AskReadings():
                answer = self._readings(now)
            case questions.AskScene(camera):
                channel = hub.channels.get(camera)
                answer = questions.Scene(
                    bool(channel), channel.state.detections() if channel and channel.online else None
                )
            case questions.AskSighting(track, hold):
                view = hub.keeper.views.of(track, now if hold else None)
                answer = (
                    questions.Sighting(view.crop.box.tolist(), view.crop.image.shape) if view else questions.Sighting()
                )
                pixels = [view.crop.image] if view else []
            case _:
                self._take_in(question, now)
                answer = self._status(now)
        send(socket, [sender, questions.encode(answer), *pixels])

    def _take_in(self, news: questions.Question, now: float) -> None:
        if isinstance(news, questions.Report):
            self._reports[news.kind] = news.problem, now
        elif isinstance(news, questions.Pulse):
            self._pulse = news
            if news.plan:
                self._hub.follow(news.plan)
                self._revision = news.revision

    def _status(self, now: float) -> questions.Status:
        hub, config, roster = self._hub, self._hub.plan.config, self._hub.keeper.roster
        workers, first = hub.workforce.pools["faces"].able, hub.workforce.first
        own: dict[Trouble, str | None] = {
            "workers": None if workers else "no worker is ready",
            "mismatch": hub.workforce.mismatch,
            "journal": hub.recorder.problem,
            "store": "; ".join(dict.fromkeys([*hub.keeper.problems.messages(), *hub.workforce.store_problems()])),
            "clock": hub.clock.problem,
            **{kind: problem for kind, (problem, when) in self._reports.items() if now - when < _REPORT_HOLDS_FOR},
        }
        if workers and roster.objects and not hub.workforce.pools["objects"].able:
            wanted = any(camera.objects for camera in hub.plan.cameras.values())
            own["workers"] = "no worker for objects is ready" if wanted else None
        problems = [Problem(kind, message) for kind, message in own.items() if message] + self._pulse.problems
        return questions.Status(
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

    def _readings(self, now: float) -> questions.Readings:
        hub = self._hub
        return questions.Readings(
            self._status(now),
            {name: c.tallies.readings(c.state.funnel, c.state.objects.funnel) for name, c in hub.channels.items()},
            self._pulse.restarts,
            dict(hub.refusals.counts),
            dict(hub.publisher.counts),
            hub.workforce.pools["faces"].busy_seconds,
        )
