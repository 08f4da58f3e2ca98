"""The executor that sends a loop's jobs to the hub, one for each credit that it holds."""

import logging
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any, Protocol

from streamd.errors import MalformedMessage
from streamd.pipeline.jobs import Job, Plan, Result, answers
from streamd.pipeline.kinds import KINDS, POOLS
from streamd.service.ipc import wire
from streamd.service.process.backoff import Quarantine

log = logging.getLogger(__name__)


class Planner(Protocol):
    """Whatever wants jobs run: a camera's loop, or the wake trigger on its substream."""

    def plans(self, kind: str) -> Iterator[Plan]: ...

    def start(self, kind: str, plan: Plan) -> Job: ...

    def finish(self, kind: str, job: Job, result: Result | None) -> None: ...


@dataclass(frozen=True)
class _SentJob:
    planner: Planner
    kind: str
    job: Job
    sent_at: float


class HubExecutor:
    """It serves one epoch. `send` takes a message's parts to the hub."""

    def __init__(self, planners: Sequence[Planner], epoch: int, send: Callable[[list[Any]], None]) -> None:
        self._planners = planners
        self._epoch = epoch
        self._send = send
        self._numbers = count(random.getrandbits(62))  # They must differ from every other camera's.
        self._sent: dict[int, _SentJob] = {}
        self._credits: set[str] = set()
        self._asked: set[str] = set()
        self._quarantines: defaultdict[type, Quarantine] = defaultdict(Quarantine)

    def send_jobs(self, now: float) -> None:
        """Spend each pool's credit on its most urgent job, and ask for one where a job is waiting."""
        for pool, kinds in POOLS.items():
            if pool in self._asked:
                continue
            wanted = next(self._wanted(kinds, now), None)
            if wanted and pool in self._credits:
                self._credits.remove(pool)
                self._send_job(*wanted, now)
            elif wanted:
                self._asked.add(pool)
                self._send(wire.pack(wire.AskCredit(epoch=self._epoch, kind=pool)))

    def grant(self, pool: str) -> None:
        self._asked.discard(pool)
        self._credits.add(pool)

    def finish(self, done: wire.Done, now: float) -> None:
        if (sent := self._sent.pop(done.number, None)) is None:
            return
        if done.credit:
            self._credits.add(KINDS[sent.kind].pool)
        try:
            result = wire.result_of(done)
            if result and not answers(result, sent.job.work):
                raise MalformedMessage("it is of the wrong kind")
        except MalformedMessage as error:
            log.warning("dropped a worker's result: %.200s", error)
            result = None
        quarantine = self._quarantines[type(sent.job.work)]
        if result:
            quarantine.record_success()
        elif done.was_taken:
            quarantine.record_crash(sent.sent_at, now)
        if not sent.job.is_done:  # The loop gives up its jobs when the camera goes offline.
            sent.planner.finish(sent.kind, sent.job, result)

    def keeps_failing(self, now: float) -> bool:
        return any(quarantine.is_active(now) for quarantine in self._quarantines.values())

    def _wanted(self, kinds: list[str], now: float) -> Iterator[tuple[Planner, str, Plan]]:
        for planner in self._planners:
            for kind in kinds:
                for plan in planner.plans(kind):
                    if now >= self._quarantines[plan.work_type].until:
                        yield planner, kind, plan

    def _send_job(self, planner: Planner, kind: str, plan: Plan, now: float) -> None:
        job = planner.start(kind, plan)
        number = next(self._numbers)
        self._sent[number] = _SentJob(planner=planner, kind=kind, job=job, sent_at=now)
        shapes = [picture.shape for picture in job.pixels]
        message = wire.Job(epoch=self._epoch, number=number, kind=kind, work=wire.seal(job.work), shapes=shapes)
        self._send(wire.pack(message, job.pixels))
