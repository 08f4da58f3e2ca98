"""Receiving a daemon's events in Python: live, and from its journal for those that were missed."""

import json
import logging
import os
import time
from collections import deque
from collections.abc import Iterable
from math import inf
from typing import Any, Self

import zmq

from streamd.config.endpoints import replay_endpoint
from streamd.config.schema import DEFAULT_PUBLISH
from streamd.errors import ConfigError, EventsExpired, JournalError
from streamd.events import JOURNALLED, Wrapped, topic
from streamd.keys import KeyPair

log = logging.getLogger(__name__)

_REPLAY_PATIENCE, _REPLAY_TRIES = 2.0, 5
_PAGE = 500


class Subscription:
    """An iterator over events, each a dict. It is connected from the moment it is made."""

    def __init__(
        self, endpoint: str, topics: Iterable[str], timeout: float | None, after: int | None, replay: str | None,
        key: KeyPair | None,
    ) -> None:  # fmt: skip
        self.offset = after
        """Of the last journalled event that was returned or passed over: the next run's `after`."""
        self._topics, self._timeout, self._key, self._strict = tuple(topics), timeout, key, after is not None
        self._replay = replay or replay_endpoint(endpoint)
        self._replayed: deque[Wrapped] = deque()
        self._held: Wrapped | None = None
        self._asking: tuple[zmq.Socket[bytes], float] | None = None
        self._newest, self._boot = after or 0, None
        self._behind, self._failures = after is not None, 0
        self._unnumbered: dict[tuple[str, str], range] = {}
        # Every journalled event, wanted or not, since a gap shows only in their offsets.
        self._socket = self._connect(zmq.SUB, endpoint)
        for prefix in {*self._topics, *JOURNALLED, "heartbeat/"}:
            self._socket.subscribe(prefix)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Wrapped:
        deadline = inf if self._timeout is None else time.monotonic() + self._timeout
        while True:
            if self._replayed:
                event = self._next_replayed()
            elif self._behind:
                self._catch_up(deadline)
                continue
            else:
                event = self._next_live(deadline)
            if event and topic(event["type"], event["camera"]).startswith(self._topics):
                return event

    def _next_live(self, deadline: float) -> Wrapped | None:
        event, self._held = self._held or self._receive(deadline), None
        offset = event.get("offset")
        before = event.get("newest_offset") if offset is None else offset - 1
        if before is None:
            if event["type"] in JOURNALLED:  # the disk has failed; a replay may bring it again, with an offset
                key = event["boot"], topic(event["type"], event["camera"])
                self._unnumbered[key] = range(self._unnumbered.get(key, range(event["seq"], 0)).start, event["seq"] + 1)
            return event
        if self.offset is None:
            self.offset = before
        # After a restart, an offset below ours may be of a journal that was restored from a backup.
        restarted, self._boot = self._boot not in (None, event["boot"]), event["boot"]
        if before > self.offset or (restarted and before < self.offset):
            self._held, self._newest, self._behind = event, before, True
            return None
        if offset is not None:
            if offset <= self.offset:
                return None
            self.offset = offset
            self._unnumbered.clear()
        return event

    def _receive(self, deadline: float) -> Wrapped:
        if not self._socket.poll(_milliseconds(deadline)):
            raise TimeoutError(f"no event in {self._timeout} s")
        event: Wrapped = json.loads(self._socket.recv_multipart()[1])
        return event

    def _next_replayed(self) -> Wrapped | None:
        if self.offset and self._replayed[0]["offset"] != self.offset + 1:
            self._skip_to(self._replayed[0]["offset"] - 1)
        event = self._replayed.popleft()
        self.offset = event["offset"]
        seen = self._unnumbered.get((event["boot"], topic(event["type"], event["camera"])), ())
        return None if event["seq"] in seen else event

    def _catch_up(self, deadline: float) -> None:
        answer = self._ask(deadline)
        if "events" in answer:
            self._replayed.extend(answer["events"])
            self._behind, self._failures = bool(self._replayed), 0
            if not self._replayed and self.offset != answer["newest"]:
                if self.offset:
                    self._skip_to(answer["newest"])
                self.offset = answer["newest"]
            return
        # While nothing is published either, the daemon is only down.
        self._failures += "error" in answer or bool(self._held or self._socket.poll(0))
        if self._failures >= _REPLAY_TRIES:
            self._failures = 0
            problem = f"cannot replay missed events from {self._replay}: {answer.get('error', 'no answer')}"
            if self._strict:
                raise JournalError(problem)
            log.warning("%s", problem)
            self.offset, self._behind = self._newest, False

    def _skip_to(self, offset: int) -> None:
        missed, self.offset = f"the events after offset {self.offset} are no longer in the journal", offset
        if self._strict:
            raise EventsExpired(f"{missed}; it goes on after {offset}")
        log.warning("%s", missed)

    def _ask(self, deadline: float) -> dict[str, Any]:
        """Empty if no answer comes. A socket for each request, so that a late answer is never taken for another's."""
        if self._asking is None:
            self._asking = self._connect(zmq.REQ, self._replay), time.monotonic() + _REPLAY_PATIENCE
            self._asking[0].send(json.dumps({"after": self.offset, "limit": _PAGE}).encode())
        socket, give_up = self._asking
        is_answered = socket.poll(_milliseconds(min(deadline, give_up)))
        if not is_answered and deadline < give_up:
            raise TimeoutError(f"no event in {self._timeout} s")  # the request stays out for the next call
        self._asking = None
        with socket:
            return dict(json.loads(socket.recv())) if is_answered else {}

    def _connect(self, kind: int, endpoint: str) -> "zmq.Socket[bytes]":
        socket: zmq.Socket[bytes] = zmq.Context.instance().socket(kind)
        socket.linger, socket.ipv6 = 0, "[" in endpoint
        # The kernel's probes notice a host that vanished, and are answered even while the reader is stuck.
        socket.tcp_keepalive, socket.tcp_keepalive_cnt = 1, 3
        socket.tcp_keepalive_idle = socket.tcp_keepalive_intvl = 5
        if self._key:
            self._key.present(socket)
        try:
            socket.connect(endpoint)
        except zmq.ZMQError:
            socket.close()
            raise ConfigError(f"{endpoint!r} is not a ZeroMQ endpoint, such as {DEFAULT_PUBLISH}") from None
        return socket

    def close(self) -> None:
        self._socket.close()
        if self._asking:
            self._asking[0].close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _milliseconds(deadline: float) -> int | None:
    return None if deadline == inf else max(int((deadline - time.monotonic()) * 1000) + 1, 0)


def subscribe(
    endpoint: str = DEFAULT_PUBLISH,
    topics: str | Iterable[str] = "",
    timeout: float | None = None,
    *,
    after: int | None = None,
    key: str | os.PathLike[str] | None = None,
    replay: str | None = None,
) -> Subscription:
    """Events whose topic starts with one of `topics`, such as "identity/" or "detections/door/".

    Journalled events come once each and in order, across gaps and restarts. `after` is the `offset` of the
    last one that was handled, or 0 for the whole journal; if some since then have expired, iterating raises
    `EventsExpired` once and can then go on. With a `timeout`, it raises TimeoutError after that many seconds
    without an event. `key` is a file from `streamd keys add`; `replay` is the daemon's setting, if it has one.
    """
    if after is not None and (not isinstance(after, int) or after < 0):
        raise ValueError(f"after must be an event's offset or 0, not {after!r}")
    prefixes = [topics] if isinstance(topics, str) else topics
    return Subscription(endpoint, prefixes, timeout, after, replay, None if key is None else KeyPair.read(key))
