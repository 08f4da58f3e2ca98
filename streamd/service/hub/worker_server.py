"""The hub's side of the conversation with workers, local and remote."""

import logging
import time
from collections.abc import Callable
from math import inf
from typing import Any

import zmq

from streamd.config.schema import Config, Methods
from streamd.errors import MalformedMessage
from streamd.pipeline.kinds import KINDS, POOLS
from streamd.service.hub.store_sync import StoreSync
from streamd.service.hub.worker_pool import Worker, WorkerPool
from streamd.service.ipc import wire
from streamd.service.ipc.compatibility import signature
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.ipc.sockets import Refusals, Socket, bind, keep_alive, open_socket, send

log = logging.getLogger(__name__)

_MISMATCH_SHOWN_FOR = 60.0
_MOST_CREDIT = 256
_LONGEST_PROBLEM = 1000


class WorkerServer:
    """`on_ready` is told of the first worker for faces."""

    def __init__(
        self,
        runtime: RuntimeDir,
        config: Config,
        store: StoreSync,
        refusals: Refusals,
        on_ready: Callable[[wire.Ready], None],
    ) -> None:
        self.pools = {kind: WorkerPool(kind) for kind in POOLS}
        self.first: wire.Ready | None = None
        self.sockets = [open_socket(zmq.ROUTER)]
        self._store = store
        self._on_ready = on_ready
        self._mismatch = "", -inf
        self._remote_welcome = wire.Welcome()
        bind(self.sockets[0], runtime.workers, "worker", refusals)
        if config.worker_listen:
            self._remote_welcome = wire.Welcome(signature=signature(Methods.of(config)), methods=Methods.of(config))
            self.sockets.append(open_socket(zmq.ROUTER))
            keep_alive(self.sockets[1])
            bind(self.sockets[1], config.worker_listen, "worker", refusals)

    @property
    def mismatch(self) -> str | None:
        """Why a worker was refused lately, if one was."""
        problem, when = self._mismatch
        return problem if time.monotonic() - when < _MISMATCH_SHOWN_FOR else None

    def pool(self, kind: str) -> WorkerPool:
        if kind not in KINDS:
            raise MalformedMessage(f"there are no workers of the kind {kind!r}")
        return self.pools[KINDS[kind].pool]

    def store_problems(self) -> list[str]:
        """Return what workers have found wrong with the present gallery and catalogue."""
        versions = {"faces": self._store.roster.version, "objects": self._store.roster.catalogue_version}
        return [
            report.problem[:_LONGEST_PROBLEM]
            for kind, pool in self.pools.items()
            for report in (worker.store_problem for worker in pool.workers.values())
            if report.problem and report.version in (None, versions[kind])
        ]

    def receive(self, socket: Socket, sender: bytes, parts: list[Any], now: float) -> None:
        """Raises `MalformedMessage`."""
        is_remote = socket is not self.sockets[0]
        if not parts[0].buffer:
            send(socket, [sender, *wire.pack(self._remote_welcome if is_remote else wire.Welcome())])
            return
        pool = next((pool for pool in self.pools.values() if sender in pool.workers), None)
        worker = pool.workers[sender] if pool and pool.workers[sender].socket is socket else None
        match wire.unpack(parts[0].buffer):
            case wire.Done() as done if pool and worker:
                pool.finish(worker, done, now)
            case wire.Ready() as ready if not pool:
                credit = min(ready.credit, _MOST_CREDIT)
                worker = Worker(
                    socket=socket, address=sender, credit=credit, heard=now, is_remote=is_remote, is_able=not is_remote
                )
                self._admit(worker, ready, now)
            case wire.CopyLoaded() if worker:
                worker.is_able = True
            case wire.StoreProblem() as report if worker:
                worker.store_problem = report
            case wire.Leaving():
                if worker:
                    worker.credit = 0
                send(socket, [sender, *wire.pack(wire.Leaving())])
            case wire.Mismatch(host, problem):
                self._refuse(f"the worker on {host[:64]!r} was refused: {problem[:300]!r}", now)
            case other:
                raise MalformedMessage(f"{type(other).__name__} was not expected")

    def check(self, now: float) -> None:
        """Check on the pools, and send remote workers the newest gallery or catalogue."""
        for kind, pool in self.pools.items():
            pool.check(now)
            if kind not in self._store.copies:
                continue
            version, content = self._store.copies[kind]
            for worker in pool.workers.values():
                is_behind = worker.is_remote and worker.copy_version != version
                if is_behind and worker.tell(wire.pack(wire.StoreCopy(version), content)):
                    worker.copy_version = version

    def _admit(self, worker: Worker, ready: wire.Ready, now: float) -> None:
        pool = self.pool(ready.kind)
        if ready.kind == "faces" and self.first is None:
            self.first = ready
            self._on_ready(ready)
        elif ready.kind == "faces" and self.first and ready.embedder != self.first.embedder:
            problem = f"its recognizer is {ready.embedder}, and the other workers' is {self.first.embedder}"
            self._refuse(f"a worker was refused: {problem!r}", now)
            worker.tell(wire.pack(wire.Mismatch(host="", problem=problem)))
            return
        if worker.is_remote:
            self._store.wanted_copies[ready.kind] = ready.embedder
            log.info("a remote worker for %s has joined", ready.kind)
        pool.workers[worker.address] = worker

    def _refuse(self, problem: str, now: float) -> None:
        if problem != self.mismatch:
            log.error("%s", problem)
        self._mismatch = problem, now
