"""The workers of one skill, as the hub sees them. A worker gets no more jobs than it has given credit for."""

from collections import deque
from dataclasses import dataclass, field

import zmq

from streamd.errors import MalformedMessage
from streamd.pipeline.jobs import Result
from streamd.service.hub.tickets import Ticket, answers
from streamd.service.ipc import wire
from streamd.service.ipc.sockets import Socket, send

_CUT_PATIENCE = 0.5
"""How long a worker is held for a camera that was asked for its frame."""
_PING_BUSY_AFTER, _PING_IDLE_AFTER = 0.15, 1.0


@dataclass(eq=False)
class Peer:
    socket: Socket
    address: bytes
    credit: int
    heard: float
    stocked: int | None
    """The version of the gallery or catalogue that it was sent, or -1. None if it reads them itself."""
    is_able: bool
    tickets: dict[int, Ticket] = field(default_factory=dict)
    worked: float = 0
    store_problem: wire.StoreProblem = field(default_factory=wire.StoreProblem)

    def tell(self, parts: list[object]) -> bool:
        return send(self.socket, [self.address, *parts])

    @property
    def room(self) -> int:
        return self.credit - len(self.tickets) if self.is_able else 0

    def is_gone(self) -> bool:
        try:
            self.socket.send_multipart([self.address, *wire.pack(wire.Ping())], zmq.DONTWAIT)
        except zmq.ZMQError as error:
            return error.errno == zmq.EHOSTUNREACH
        return False


class WorkerPool:
    def __init__(self) -> None:
        self.peers: dict[bytes, Peer] = {}
        self.busy_seconds = 0.0
        self._promised: dict[Ticket, None] = {}
        self._waiting: deque[Ticket] = deque()

    @property
    def able(self) -> int:
        return sum(peer.is_able for peer in self.peers.values())

    def free(self) -> int:
        """How many more frames are worth cutting now."""
        return sum(max(peer.room, 0) for peer in self.peers.values()) - len(self._promised) - len(self._waiting)

    def promise(self, ticket: Ticket) -> None:
        self._promised[ticket] = None

    def enqueue(self, ticket: Ticket) -> None:
        self._promised.pop(ticket, None)
        self._waiting.append(ticket)

    def dispatch(self, now: float) -> None:
        while self._waiting:
            ticket = self._waiting[0]
            if not ticket.settled:
                # Of equals, a local one; and the one that worked last has the warmest cache.
                roomy = (peer for peer in self.peers.values() if peer.room > 0)
                peer = min(roomy, key=lambda p: (len(p.tickets), p.stocked is not None, -p.worked), default=None)
                if peer is None:
                    return
                if not peer.tell(ticket.parts):
                    self.drop(peer, now)
                    continue
                ticket.sent, peer.tickets[ticket.number] = now, ticket
            self._waiting.popleft()

    def finish(self, peer: Peer, number: int, result: Result | None, now: float) -> None:
        """Raises `MalformedMessage` if this is no answer to a job that the worker has."""
        ticket, peer.heard, peer.worked = peer.tickets.pop(number, None), now, now
        if ticket is None:
            raise MalformedMessage("a result for no job")
        assert ticket.job and ticket.sent is not None
        self.busy_seconds += now - ticket.sent
        fits = result is None or answers(result, ticket.job.work)
        ticket.settle(result if fits else None, now)
        if not fits:
            raise MalformedMessage("a result of the wrong kind")

    def drop(self, peer: Peer, now: float) -> None:
        del self.peers[peer.address]
        for ticket in peer.tickets.values():
            ticket.settle(None, now)

    def check(self, now: float) -> None:
        self._promised = {t: None for t in self._promised if not t.settled and now - t.asked < _CUT_PATIENCE}
        for peer in list(self.peers.values()):
            if now - peer.heard > (_PING_BUSY_AFTER if peer.tickets else _PING_IDLE_AFTER):
                peer.heard = now
                if peer.is_gone():
                    self.drop(peer, now)
