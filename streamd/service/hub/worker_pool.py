"""Shares the workers of one kind among the cameras.

A camera needs a credit for each job. While nobody waits, the credit comes back with the result. Otherwise cameras ask
for one and get it in turn when a worker is free, so that no frame grows old in a queue.
"""

import logging
from collections import deque
from dataclasses import dataclass, field
from typing import Any, Protocol

import zmq
from msgspec.structs import replace

from streamd.errors import MalformedMessage
from streamd.service.ipc import wire
from streamd.service.ipc.sockets import Socket, send

log = logging.getLogger(__name__)

DEADLINE = 10.0
_CREDIT_HOLDS_WORKER_FOR = 0.1
_PING_BUSY_AFTER = 0.15
_PING_IDLE_AFTER = 1.0


class Client(Protocol):
    """A camera, as the pool sees it."""

    name: str

    def tell(self, parts: list[Any]) -> None: ...


@dataclass(eq=False, kw_only=True)
class PendingJob:
    number: int
    client: Client
    parts: list[Any]
    received: float
    sent: float | None = None
    is_answered: bool = False


@dataclass(eq=False, kw_only=True)
class Worker:
    socket: Socket
    address: bytes
    credit: int
    """How many jobs it takes at a time."""
    heard: float
    is_remote: bool
    is_able: bool
    """A remote worker can take jobs only once it has loaded its copy of the gallery or catalogue."""
    copy_version: int | None = None
    jobs: dict[int, PendingJob] = field(default_factory=dict)
    last_worked: float = 0
    store_problem: wire.StoreProblem = field(default_factory=wire.StoreProblem)

    @property
    def room(self) -> int:
        return max(self.credit - len(self.jobs), 0) if self.is_able else 0

    def tell(self, parts: list[Any]) -> bool:
        return send(self.socket, [self.address, *parts])

    def is_gone(self) -> bool:
        try:
            self.socket.send_multipart([self.address, *wire.pack(wire.Ping())], zmq.DONTWAIT)
        except zmq.ZMQError as error:
            return error.errno == zmq.EHOSTUNREACH
        return False


class WorkerPool:
    def __init__(self, kind: str) -> None:
        self.workers: dict[bytes, Worker] = {}
        self.busy_seconds = 0.0
        self._kind = kind
        self._queue: deque[PendingJob] = deque()
        self._asking: deque[Client] = deque()
        self._granted: dict[Client, float] = {}
        """The cameras that were just given a credit, and so are about to send a job."""

    @property
    def able(self) -> int:
        return sum(worker.is_able for worker in self.workers.values())

    def ask(self, client: Client) -> None:
        if client not in self._asking:
            self._asking.append(client)

    def submit(self, job: PendingJob) -> None:
        self._granted.pop(job.client, None)
        self._queue.append(job)

    def dispatch(self, now: float) -> None:
        """Give queued jobs to workers, and a credit for each worker that is still free."""
        while self._queue and (worker := self._free_worker()):
            if worker.tell(self._queue[0].parts):
                job = self._queue.popleft()
                job.sent = now
                worker.jobs[job.number] = job
            else:
                self._drop(worker)
        while self._asking and sum(worker.room for worker in self.workers.values()) > len(self._granted):
            client = self._asking.popleft()
            self._granted[client] = now
            client.tell(wire.pack(wire.Credit(self._kind)))

    def finish(self, worker: Worker, done: wire.Done, now: float) -> None:
        """Raises `MalformedMessage` if this is no answer to a job that the worker has."""
        worker.heard = now
        worker.last_worked = now
        job = worker.jobs.pop(done.number, None)
        if job is None or job.sent is None:
            raise MalformedMessage("a result for no job")
        self.busy_seconds += now - job.sent
        self._answer(job, done)

    def check(self, now: float) -> None:
        """Give up the jobs that are overdue, and the workers that are gone."""
        self._granted = {client: at for client, at in self._granted.items() if now - at < _CREDIT_HOLDS_WORKER_FOR}
        for job in [*self._queue, *(job for worker in self.workers.values() for job in worker.jobs.values())]:
            if now - job.received > DEADLINE and not job.is_answered:
                log.warning("%s: a job took more than %g s and was dropped", job.client.name, DEADLINE)
                self._answer(job, wire.Done(number=job.number))
        self._queue = deque(job for job in self._queue if not job.is_answered)
        for worker in list(self.workers.values()):
            if now - worker.heard > (_PING_BUSY_AFTER if worker.jobs else _PING_IDLE_AFTER):
                worker.heard = now
                if worker.is_gone():
                    self._drop(worker)

    def _free_worker(self) -> Worker | None:
        """Of equals, prefer a local one, and then the one that worked last, whose cache is warmest."""
        free = (worker for worker in self.workers.values() if worker.room)
        return min(free, key=lambda worker: (len(worker.jobs), worker.is_remote, -worker.last_worked), default=None)

    def _drop(self, worker: Worker) -> None:
        del self.workers[worker.address]
        for job in worker.jobs.values():
            self._answer(job, wire.Done(number=job.number))

    def _answer(self, job: PendingJob, done: wire.Done) -> None:
        if not job.is_answered:
            job.is_answered = True
            is_anyone_waiting = self._queue or self._asking or not self.workers
            job.client.tell(wire.pack(replace(done, credit=not is_anyone_waiting, was_taken=job.sent is not None)))
