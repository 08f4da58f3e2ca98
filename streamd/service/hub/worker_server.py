"""The hub's side of the conversation with workers, local and remote."""

import logging
import time
from collections.abc import Callable
from typing import Any

import zmq

from streamd.config.schema import Config, Methods
from streamd.errors import MalformedMessage
from streamd.service.hub.store_sync import StoreSync
from streamd.service.hub.worker_pool import Peer, WorkerPool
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
        self.pools: dict[wire.Skill, WorkerPool] = {"faces": WorkerPool(), "objects": WorkerPool()}
        self.first: wire.Ready | None = None
        self._store, self._on_ready = store, on_ready
        self._mismatch = "", -float("inf")
        self._welcome = wire.Welcome()
        self.sockets = [open_socket(zmq.ROUTER)]
        bind(self.sockets[0], runtime.workers, "worker", refusals)
        if config.worker_listen:
            self._welcome = wire.Welcome(signature(Methods.of(config)), Methods.of(config))
            self.sockets.append(open_socket(zmq.ROUTER))
            keep_alive(self.sockets[1])
            bind(self.sockets[1], config.worker_listen, "worker", refusals)

    @property
    def mismatch(self) -> str | None:
        return self._mismatch[0] if time.monotonic() - self._mismatch[1] < _MISMATCH_SHOWN_FOR else None

    def store_problems(self) -> list[str]:
        """What workers have found wrong with the present gallery and catalogue."""
        roster = self._store.roster
        versions = {"faces": roster.version, "objects": roster.catalogue_version}
        return [
            report.problem[:_LONGEST_PROBLEM]
            for skill, pool in self.pools.items()
            for report in (peer.store_problem for peer in pool.peers.values())
            if report.problem and report.version in (None, versions[skill])
        ]

    def hear(self, socket: Socket, sender: bytes, parts: list[Any], now: float) -> None:
        """Raises `MalformedMessage`."""
        remote = socket is not self.sockets[0]
        if not parts[0].buffer:
            send(socket, [sender, *wire.pack(self._welcome if remote else wire.Welcome())])
            return
        pool = next((pool for pool in self.pools.values() if sender in pool.peers), None)
        peer = pool.peers[sender] if pool and pool.peers[sender].socket is socket else None
        match wire.unpack(parts[0].buffer):
            case wire.Done(number, result) if pool and peer:
                pool.finish(peer, number, result, now)
            case wire.Ready() as ready if not pool and (ready.confidence or ready.skill == "objects"):
                self._admit(
                    Peer(socket, sender, min(ready.credit, _MOST_CREDIT), now, -1 if remote else None, not remote),
                    ready,
                    now,
                )
            case wire.Stocked() if peer:
                peer.is_able = True
            case wire.StoreProblem() as report if peer:
                peer.store_problem = report
            case wire.Leaving():
                if peer:
                    peer.credit = 0
                send(socket, [sender, *wire.pack(wire.Leaving())])
            case wire.Mismatch(host, problem):
                self._refuse(f"the worker on {host[:64]!r} was refused: {problem[:300]!r}", now)
            case other:
                raise MalformedMessage(f"{type(other).__name__} was not expected")

    def check(self, now: float) -> None:
        for skill, pool in self.pools.items():
            pool.check(now)
            version, content = self._store.stock.get(skill, (None, []))
            for peer in pool.peers.values():
                is_behind = version is not None and peer.stocked not in (None, version)
                if is_behind and version is not None and peer.tell(wire.pack(wire.Stock(version), content)):
                    peer.stocked = version

    def _admit(self, peer: Peer, ready: wire.Ready, now: float) -> None:
        if ready.skill == "faces":
            if self.first is None:
                self.first = ready
                self._on_ready(ready)
            elif ready.embedder != self.first.embedder:
                problem = f"its recognizer is {ready.embedder}, and the other workers' is {self.first.embedder}"
                self._refuse(f"a worker was refused: {problem!r}", now)
                peer.tell(wire.pack(wire.Mismatch("", problem)))
                return
        if peer.stocked is not None:
            self._store.wanted_stock[ready.skill] = ready.embedder
            log.info("a remote worker for %s has joined", ready.skill)
        self.pools[ready.skill].peers[peer.address] = peer

    def _refuse(self, problem: str, now: float) -> None:
        if problem != self.mismatch:
            log.error("%s", problem)
        self._mismatch = problem, now
