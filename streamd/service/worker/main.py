"""A worker's process. It takes jobs from its own hub, or from hubs on other hosts."""

import fcntl
import logging
import signal
import socket as os_socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import inf
from typing import Any

import cv2
import numpy as np
import zmq

from streamd.arrays import Image
from streamd.config.schema import DEFAULT_MIN_FACE, Methods, Provider
from streamd.errors import MalformedMessage, ModelError, StreamdError
from streamd.events import FrameInfo
from streamd.pipeline.jobs import Result, ScanWork, Work
from streamd.pipeline.kinds import KINDS, Runner
from streamd.service.ipc import wire
from streamd.service.ipc.compatibility import difference, signature
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.ipc.sockets import Refusals, Socket, dealer, readable, receive, send
from streamd.service.process.child import KeepAlive
from streamd.service.process.group import catch
from streamd.service.process.memory import release_free_memory
from streamd.service.process.priority import Niceness, lower_priority
from streamd.service.supervisor.process_specs import HubAddress
from streamd.service.worker.handler import JobHandler
from streamd.simd.jit import before_compiling

log = logging.getLogger(__name__)

DRAIN_PATIENCE = 2.5


def main(report_alive: KeepAlive, runtime: RuntimeDir, kind: str, provider: Provider, hubs: list[HubAddress]) -> None:
    cv2.setNumThreads(1)
    before_compiling.append(lambda: report_alive(loading=True))
    if kind != "faces":
        lower_priority(Niceness.BACKGROUND)
    links = [_HubLink(hub, runtime, kind, provider) for hub in hubs]
    lower_priority(Niceness.PIXELS)  # Only now, so that the sockets' thread keeps its priority.
    by_socket = {link.socket: link for link in links}
    refusals = Refusals()
    stop_by = inf
    stop = catch(signal.SIGTERM)
    while by_socket and time.monotonic() < stop_by:
        report_alive()
        if stop and stop_by == inf:
            stop_by = time.monotonic() + DRAIN_PATIENCE
            by_socket = {socket: link for socket, link in by_socket.items() if link.leave()}
            continue
        for socket in readable(by_socket, 0.5):
            link = by_socket[socket]
            try:
                link.receive(receive(socket), report_alive)
            except MalformedMessage as error:
                refusals.note("hub's", error)
            if link.has_left:
                del by_socket[socket]
        for link in by_socket.values():
            link.report_store()
        if len(links) == len(refused := [link.mismatch for link in links if link.mismatch]):
            raise ModelError(refused[0])
    zmq.Context.instance().destroy(linger=500)


class _HubLink:
    def __init__(self, hub: HubAddress, runtime: RuntimeDir, kind: str, provider: Provider) -> None:
        self.mismatch: str | None = None
        self.has_left = False
        self._hub = hub
        self._runtime = runtime
        self._kind = kind
        self._provider = provider
        self._is_leaving = False
        self._has_copy = False
        self._methods = hub.methods
        self._handler: JobHandler[Any] | None = None
        self._reported: wire.StoreProblem | None = None
        """What the hub was last told. It is None until the hub has been sent `Ready`."""
        if hub.methods:
            with _loading_lock(runtime, kind):
                self._handler = JobHandler(_warm_runner(kind, hub.methods, provider))
                self._handler.read_store()
        self.socket: Socket = dealer(hub.endpoint, hub.key)

    def leave(self) -> bool:
        """Return whether there is a hub to wait for. The worker's own hub needs no warning, since it stops too."""
        self._is_leaving = True
        return not self._hub.methods and send(self.socket, wire.pack(wire.Leaving()))

    def report_store(self) -> None:
        if self._handler and self._reported:
            problem = self._handler.check_store()
            if problem != self._reported and send(self.socket, wire.pack(problem)):
                self._reported = problem

    def receive(self, parts: list[Any], report_alive: KeepAlive) -> None:
        match wire.unpack(parts[0].buffer):
            case wire.Job() as job if self._handler:
                result = None
                try:
                    pixels = wire.pictures(job.shapes, [part.buffer for part in parts[1:]])
                    result = self._run(job.kind, wire.work_of(job), pixels)
                except Exception:
                    log.exception("a job failed")
                send(self.socket, wire.pack(wire.Done(number=job.number, result=wire.seal(result))))
            case wire.Welcome() as welcome if not self._is_leaving:
                report_alive(loading=True)
                self._join(welcome)
            case wire.StoreCopy(version) if self._handler:
                report_alive(loading=not self._has_copy)
                self._handler.take_copy(version, [part.bytes for part in parts[1:]], wait=not self._has_copy)
                self._has_copy = self._has_copy or send(self.socket, wire.pack(wire.CopyLoaded()))
            case wire.Mismatch(problem=problem):
                self._note_mismatch(problem)
            case wire.Leaving():
                self.has_left = self._is_leaving

    def _run(self, kind: str, work: Work, pixels: list[Image]) -> Result:
        """A kind that shares this pool's workers has no store, and is loaded with its first job."""
        assert self._handler
        assert self._methods
        if kind == self._kind:
            return self._handler.run(work, pixels)
        runner: Runner = _warm_runner(kind, self._methods, self._provider)
        return runner.run(work, pixels, lambda _: None)

    def _join(self, welcome: wire.Welcome) -> None:
        if not self._hub.methods:
            try:
                self._prepare_for(welcome)
            except StreamdError as error:
                self._handler = None
                send(self.socket, wire.pack(wire.Mismatch(host=os_socket.gethostname(), problem=str(error))))
                self.socket.poll(200)  # The message needs time to leave, should this be the end.
                self._note_mismatch(str(error))
                return
            log.info("working for %s", self._hub.endpoint)
        assert self._handler
        runner = self._handler.runner
        credit = self._hub.credit if self._kind == "faces" else 1  # A search takes far longer than a round trip.
        ready = wire.Ready(kind=self._kind, credit=credit, detector=runner.detector, embedder=runner.embedder)
        send(self.socket, wire.pack(ready))
        self._reported = wire.StoreProblem()

    def _prepare_for(self, welcome: wire.Welcome) -> None:
        """Load the models that a remote hub uses. Raises `StreamdError` if this host's differ."""
        self.mismatch = None
        self._has_copy = False
        own = signature(welcome.methods if self._kind == "faces" else None)
        shared = {name: value for name, value in welcome.signature.items() if self._kind == "faces" or name in own}
        if problem := difference(shared, own):
            raise ModelError(problem)
        if welcome.methods is None:
            raise ModelError("that is no hub's worker port")
        if self._handler is None or welcome.methods != self._methods:
            with _loading_lock(self._runtime, self._kind):
                self._handler = JobHandler(_warm_runner(self._kind, welcome.methods, self._provider))
        self._methods = welcome.methods

    def _note_mismatch(self, problem: str) -> None:
        self.mismatch = f"cannot work for {self._hub.endpoint}: {problem}"
        log.error("%s", self.mismatch)


@lru_cache(8)
def _warm_runner(kind: str, methods: Methods, provider: Provider) -> Any:
    """Hubs with the same methods share one runner. A first scan compiles its kernels before any job waits for it."""
    runner = KINDS[kind].load_runner(methods, provider)
    if kind == "faces":
        noise = np.random.default_rng(0).integers(256, size=(100, 100), dtype=np.uint8)
        frame = FrameInfo(index=0, pts=None, width=100, height=100)
        work = ScanWork(frame=frame, min_face=DEFAULT_MIN_FACE, regions=[(0, 0, 100, 100)], tracks=[])
        runner.run(work, [noise], lambda _: runner.empty())
    return runner


@contextmanager
def _loading_lock(runtime: RuntimeDir, kind: str) -> Iterator[None]:
    """One worker loads at a time, so that kernels are compiled and faces embedded only once."""
    with (runtime.folder / f"loading-{kind}").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
    release_free_memory()
