"""A worker process: takes jobs from its own hub, or from hubs on other hosts, and keeps nothing about any camera."""

import fcntl
import logging
import signal
import socket as os_socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import Any

import cv2
import zmq

from streamd.config.schema import Methods, Provider
from streamd.errors import MalformedMessage, ModelError, StreamdError
from streamd.service.ipc import wire
from streamd.service.ipc.compatibility import difference, signature
from streamd.service.ipc.runtime_dir import RuntimeDir
from streamd.service.ipc.sockets import Refusals, Socket, dealer, readable, send, waiting
from streamd.service.process.child import Beat
from streamd.service.process.priority import Niceness, lower_priority
from streamd.service.supervisor.process_specs import HubAddress
from streamd.service.worker.handlers import JobHandler, handler_for
from streamd.simd.jit import before_compiling

log = logging.getLogger(__name__)

DRAIN_PATIENCE = 2.5


def main(beat: Beat, runtime: RuntimeDir, skill: wire.Skill, provider: Provider, hubs: list[HubAddress]) -> None:
    cv2.setNumThreads(1)
    before_compiling.append(lambda: beat(loading=True))
    if skill == "objects":
        lower_priority(Niceness.BACKGROUND)
    links = [_Link(hub, runtime, skill, provider) for hub in hubs]
    lower_priority(Niceness.PIXELS)  # only now, so that the sockets' thread keeps its priority
    by_socket, refusals, stop_by = {link.socket: link for link in links}, Refusals(), inf
    stop: list[int] = []
    signal.signal(signal.SIGTERM, lambda number, _: stop.append(number))
    while by_socket and time.monotonic() < stop_by:
        beat()
        if stop and stop_by == inf:
            stop_by = time.monotonic() + DRAIN_PATIENCE
            by_socket = {socket: link for socket, link in by_socket.items() if link.leave()}
            continue
        for socket in readable(by_socket, 0.5):
            link = by_socket[socket]
            try:
                link.hear(next(waiting(socket), []), beat)
            except MalformedMessage as error:
                refusals.note("hub's", error)
            if link.dismissed:
                del by_socket[socket]
        for link in by_socket.values():
            link.report_store()
        if len(links) == len(refused := [link.mismatch for link in links if link.mismatch]):
            raise ModelError(refused[0])
    zmq.Context.instance().destroy(linger=500)


class _Link:
    def __init__(self, hub: HubAddress, runtime: RuntimeDir, skill: wire.Skill, provider: Provider) -> None:
        self.mismatch: str | None = None
        self.dismissed = self._leaving = self._is_stocked = False
        self._methods: Methods | None = None
        self._hub, self._runtime, self._skill, self._provider = hub, runtime, skill, provider
        self._craft: JobHandler | None = None
        self._reported: wire.StoreProblem | None = None
        """What the hub was last told. None until it has been sent `Ready`."""
        if hub.methods:
            with _alone(runtime, skill):
                self._craft = handler_for(skill, hub.methods, provider)
                self._craft.read_store()
        self.socket: Socket = dealer(hub.endpoint, hub.key)

    def leave(self) -> bool:
        """Whether there is a hub to wait for. The worker's own hub needs no warning: it is stopping too."""
        self._leaving = True
        return not self._hub.methods and send(self.socket, wire.pack(wire.Leaving()))

    def report_store(self) -> None:
        if self._craft and self._reported:
            problem = self._craft.check_store()
            if problem != self._reported and send(self.socket, wire.pack(problem)):
                self._reported = problem

    def hear(self, parts: list[Any], beat: Beat) -> None:
        match wire.unpack(parts[0].buffer) if parts else None:
            case wire.Job() as job if self._craft:
                result = None
                try:
                    result = self._craft.do(job.work, wire.pictures(job.shapes, [part.buffer for part in parts[1:]]))
                except Exception:
                    log.exception("a job failed")
                send(self.socket, wire.pack(wire.Done(job.ticket, result)))
            case wire.Welcome() as welcome if not self._leaving:
                beat(loading=True)
                self._join(welcome)
            case wire.Stock(version) if self._craft:
                beat(loading=not self._is_stocked)
                self._craft.take_stock(version, [part.bytes for part in parts[1:]], wait=not self._is_stocked)
                self._is_stocked = self._is_stocked or send(self.socket, wire.pack(wire.Stocked()))
            case wire.Mismatch(problem=problem):
                self._fall_out(problem)
            case wire.Leaving():
                self.dismissed = self._leaving

    def _join(self, welcome: wire.Welcome) -> None:
        if not self._hub.methods:
            # What it has embedded is worth keeping across a broken link.
            craft = self._craft if welcome.methods == self._methods else None
            self._craft, self.mismatch, self._is_stocked, self._methods = None, None, False, welcome.methods
            try:
                own = signature(welcome.methods if self._skill == "faces" else None)
                shared = {k: v for k, v in welcome.signature.items() if self._skill == "faces" or k in own}
                if problem := difference(shared, own) or ("" if welcome.methods else "that is no hub's worker port"):
                    raise ModelError(problem)
                assert welcome.methods
                with _alone(self._runtime, self._skill):
                    self._craft = craft or handler_for(self._skill, welcome.methods, self._provider)
            except StreamdError as error:
                send(self.socket, wire.pack(wire.Mismatch(os_socket.gethostname(), str(error))))
                self.socket.poll(200)  # time for it to leave, should this be the end
                self._fall_out(str(error))
                return
            log.info("working for %s", self._hub.endpoint)
        assert self._craft
        send(self.socket, wire.pack(self._craft.ready(self._hub.credit)))
        self._reported = wire.StoreProblem()

    def _fall_out(self, problem: str) -> None:
        self.mismatch = f"cannot work for {self._hub.endpoint}: {problem}"
        log.error("%s", self.mismatch)


@contextmanager
def _alone(runtime: RuntimeDir, skill: wire.Skill) -> Iterator[None]:
    """One worker loads at a time, so that kernels are compiled and faces embedded only once."""
    with (runtime.folder / f"loading-{skill}").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
