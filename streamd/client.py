"""`streamd.subscribe` receives a daemon's events, and fetches any that it missed from the daemon's journal."""

import asyncio
import json
import logging
import os
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from math import ceil, inf
from typing import Any, Self, cast

import zmq

from streamd.config.endpoints import replay_endpoint
from streamd.config.schema import DEFAULT_PUBLISH
from streamd.errors import ConfigError, EventsExpired, JournalError
from streamd.event_types import AnyEvent
from streamd.events import JOURNALLED, Wrapped, topic
from streamd.keys import KeyPair

log = logging.getLogger(__name__)

_REPLAY_TIMEOUT = 2.0
_REPLAY_TRIES = 5
_REPLAY_PAGE_SIZE = 500


@dataclass(frozen=True)
class _Wait:
    """A message is expected on `socket`. The wait for it ends at `until`, on the monotonic clock."""

    socket: "zmq.Socket[bytes]"
    until: float

    def seconds_left(self) -> float | None:
        return None if self.until == inf else max(self.until - time.monotonic(), 0)


class Subscription:
    """Yields a daemon's events to `for` or to `async for`. It is connected from the moment it is made.

    The two kinds of iteration differ only in how they wait. All state is kept here between waits, so a timeout or a
    cancelled task loses no event.
    """

    def __init__(
        self,
        endpoint: str,
        *,
        topics: Iterable[str],
        timeout: float | None,
        after: int | None,
        replay: str | None,
        key: KeyPair | None,
    ) -> None:
        self.offset = after
        """The offset of the last journalled event that was returned or filtered out. It is the next run's `after`."""
        self._topics = tuple(topics)
        self._timeout = timeout
        self._key = key
        self._replay_endpoint = replay or replay_endpoint(endpoint)
        self._raises_on_loss = after is not None
        self._boot: str | None = None

        self._is_behind = after is not None
        self._replayed: deque[Wrapped] = deque()
        self._replay_request: _Wait | None = None
        self._replay_failures = 0
        self._held_event: Wrapped | None = None
        """The live event that revealed a gap. It is returned once the gap is filled."""
        self._gap_end = after or 0
        self._seqs_without_offset: dict[tuple[str, str], range] = {}
        """Events that came live while the daemon's disk had failed, by boot and topic. A replay must skip them."""
        self._end_async_wait: Callable[[], None] | None = None

        # A gap shows only in the offsets, so every journalled event is received, wanted or not.
        self._socket = self._connect(zmq.SUB, endpoint)
        for prefix in {*self._topics, *JOURNALLED, "heartbeat/"}:
            self._socket.subscribe(prefix)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> AnyEvent:
        deadline = self._deadline()
        while not self._socket.closed:
            if wait := self._needed_wait(deadline):
                seconds = wait.seconds_left()
                wait.socket.poll(None if seconds is None else ceil(1000 * seconds))
            elif event := self._step():
                return event
        raise StopIteration

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> AnyEvent:
        deadline = self._deadline()
        while True:
            await asyncio.sleep(0)  # Let other tasks run during a long replay, which rarely has to wait.
            if self._socket.closed:
                raise StopAsyncIteration
            if self._end_async_wait:
                raise RuntimeError("another task is already waiting for this subscription's next event")
            if wait := self._needed_wait(deadline):
                await self._wait_async(wait)
            elif event := self._step():
                return event

    def close(self) -> None:
        """Disconnect. Iteration then ends, also in a task that is waiting for an event."""
        if self._end_async_wait:
            self._end_async_wait()
        self._socket.close()
        if self._replay_request:
            self._replay_request.socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self.close()

    def _deadline(self) -> float:
        return inf if self._timeout is None else time.monotonic() + self._timeout

    def _needed_wait(self, deadline: float) -> _Wait | None:
        """Return what to wait for, or None if `_step` can go on now. Past the deadline, raise TimeoutError."""
        if self._replayed:
            return None
        if self._is_behind:
            self._replay_request = self._replay_request or self._request_replay()
            wait = self._replay_request
        elif self._held_event:
            return None
        else:
            wait = _Wait(socket=self._socket, until=inf)
        now = time.monotonic()
        if wait.socket.poll(0) or now >= wait.until:
            return None
        if now >= deadline:
            raise TimeoutError(f"no event in {self._timeout} s")
        return _Wait(socket=wait.socket, until=min(wait.until, deadline))

    async def _wait_async(self, wait: _Wait) -> None:
        """Wait until the socket may have a message. Its descriptor signals only changes since the last poll."""
        loop = asyncio.get_running_loop()
        descriptor = wait.socket.fileno()
        ended = asyncio.Event()

        def end() -> None:
            # Do this only once: after `close`, the descriptor's number may belong to another socket.
            if not ended.is_set():
                loop.remove_reader(descriptor)
                ended.set()

        loop.add_reader(descriptor, end)
        self._end_async_wait = end
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(wait.seconds_left()):
                    await ended.wait()
        finally:
            end()
            self._end_async_wait = None

    def _step(self) -> AnyEvent | None:
        """Handle one event or one answer to a replay request, without waiting. Return the event if it is wanted."""
        event = None
        if self._replayed:
            event = self._next_replayed()
        elif self._is_behind:
            self._handle_replay_answer()
        else:
            event = self._next_live()
        if event and _topic_of(event).startswith(self._topics):
            return cast(AnyEvent, event)
        return None

    def _next_live(self) -> Wrapped | None:
        """Return the next live event, unless it was returned before or it reveals a gap."""
        event: Wrapped = self._held_event or json.loads(self._socket.recv_multipart()[1])
        self._held_event = None
        offset = event.get("offset")
        previous_offset = event.get("newest_offset") if offset is None else offset - 1
        if previous_offset is None:
            if event["type"] in JOURNALLED:
                self._remember_without_offset(event)
            return event
        if self.offset is None:
            self.offset = previous_offset
        has_restarted = self._boot not in (None, event["boot"])
        self._boot = event["boot"]
        # After a restart, an offset below ours may mean that the journal was restored from a backup.
        if previous_offset > self.offset or (has_restarted and previous_offset < self.offset):
            self._held_event = event
            self._gap_end = previous_offset
            self._is_behind = True
            return None
        if offset is not None:
            if offset <= self.offset:
                return None
            self.offset = offset
            self._seqs_without_offset.clear()
        return event

    def _remember_without_offset(self, event: Wrapped) -> None:
        key = (event["boot"], _topic_of(event))
        earlier = self._seqs_without_offset.get(key)
        first = earlier.start if earlier else event["seq"]
        self._seqs_without_offset[key] = range(first, event["seq"] + 1)

    def _next_replayed(self) -> Wrapped | None:
        """Return the next event from the journal, unless it already came live without an offset."""
        next_offset = self._replayed[0]["offset"]
        if self.offset and next_offset != self.offset + 1:
            self._skip_expired(next_offset - 1)
        event = self._replayed.popleft()
        self.offset = next_offset
        already_returned = self._seqs_without_offset.get((event["boot"], _topic_of(event)), ())
        return None if event["seq"] in already_returned else event

    def _request_replay(self) -> _Wait:
        """Ask for the next page of the journal. A new socket keeps a late answer from being taken for this one's."""
        socket = self._connect(zmq.REQ, self._replay_endpoint)
        socket.send_json({"after": self.offset, "limit": _REPLAY_PAGE_SIZE})
        return _Wait(socket=socket, until=time.monotonic() + _REPLAY_TIMEOUT)

    def _handle_replay_answer(self) -> None:
        request = self._replay_request
        assert request is not None
        self._replay_request = None
        with request.socket as socket:
            answer: dict[str, Any] = json.loads(socket.recv()) if socket.poll(0) else {}
        if "events" not in answer:
            self._handle_replay_failure(answer.get("error"))
            return
        self._replayed.extend(answer["events"])
        self._is_behind = bool(self._replayed)
        self._replay_failures = 0
        if not self._replayed and self.offset != answer["newest"]:
            if self.offset:
                self._skip_expired(answer["newest"])
            self.offset = answer["newest"]

    def _handle_replay_failure(self, error: str | None) -> None:
        # Silence is no failure while nothing is published either: the daemon is only down.
        if error is not None or self._held_event or self._socket.poll(0):
            self._replay_failures += 1
        if self._replay_failures < _REPLAY_TRIES:
            return
        self._replay_failures = 0
        problem = f"cannot replay missed events from {self._replay_endpoint}: {error or 'no answer'}"
        if self._raises_on_loss:
            raise JournalError(problem)
        log.warning("%s", problem)
        self.offset = self._gap_end
        self._is_behind = False

    def _skip_expired(self, offset: int) -> None:
        problem = f"the events after offset {self.offset} are no longer in the journal"
        self.offset = offset
        if self._raises_on_loss:
            raise EventsExpired(f"{problem}; it goes on after {offset}")
        log.warning("%s", problem)

    def _connect(self, kind: int, endpoint: str) -> "zmq.Socket[bytes]":
        socket: zmq.Socket[bytes] = zmq.Context.instance().socket(kind)
        socket.linger = 0
        socket.ipv6 = "[" in endpoint
        # The kernel's probes notice a host that vanished, and are answered even while the reader is stuck.
        socket.tcp_keepalive = 1
        socket.tcp_keepalive_cnt = 3
        socket.tcp_keepalive_idle = 5
        socket.tcp_keepalive_intvl = 5
        if self._key:
            self._key.present(socket)
        try:
            socket.connect(endpoint)
        except zmq.ZMQError:
            socket.close()
            raise ConfigError(f"{endpoint!r} is not a ZeroMQ endpoint, such as {DEFAULT_PUBLISH}") from None
        return socket


def _topic_of(event: Wrapped) -> str:
    return topic(event["type"], event["camera"])


def subscribe(
    endpoint: str = DEFAULT_PUBLISH,
    topics: str | Iterable[str] = "",
    timeout: float | None = None,
    *,
    after: int | None = None,
    key: str | os.PathLike[str] | None = None,
    replay: str | None = None,
) -> Subscription:
    """Subscribe to the events whose topic starts with one of `topics`, such as "identity/" or "detections/door/".

    Iterate over the result with `for` or `async for`. Journalled events come once each and in order, across gaps and
    restarts. `after` is the `offset` of the last one that was handled, or 0 for the whole journal; if some since then
    have expired, iterating raises `EventsExpired` once and can then go on. With a `timeout`, iterating raises
    TimeoutError after that many seconds without an event. `key` is a file from `streamd keys add`. `replay` is the
    daemon's setting of that name, if it has one.
    """
    if after is not None and (not isinstance(after, int) or after < 0):
        raise ValueError(f"after must be an event's offset or 0, not {after!r}")
    return Subscription(
        endpoint,
        topics=[topics] if isinstance(topics, str) else topics,
        timeout=timeout,
        after=after,
        replay=replay,
        key=None if key is None else KeyPair.read(key),
    )
