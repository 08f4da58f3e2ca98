"""Receiving a daemon's events in Python."""

import json
from collections.abc import Iterable
from typing import Any, Self

import zmq

from streamd.config import DEFAULT_PUBLISH
from streamd.errors import ConfigError


class Subscription:
    """An iterator over events, each a dict. It is connected from the moment it is made."""

    def __init__(self, endpoint: str, topics: Iterable[str], timeout: float | None) -> None:
        self._timeout = timeout
        self._socket: zmq.Socket[bytes] = zmq.Context.instance().socket(zmq.SUB)
        self._socket.set(zmq.LINGER, 0)
        self._socket.set(zmq.IPV6, "[" in endpoint)
        for prefix in topics:
            self._socket.subscribe(prefix)
        try:
            self._socket.connect(endpoint)
        except zmq.ZMQError:
            self.close()
            raise ConfigError(f"{endpoint!r} is not a ZeroMQ endpoint, such as {DEFAULT_PUBLISH}") from None

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> dict[str, Any]:
        if not self._socket.poll(None if self._timeout is None else round(self._timeout * 1000)):
            raise TimeoutError(f"no event in {self._timeout} s")
        event: dict[str, Any] = json.loads(self._socket.recv_multipart()[1])
        return event

    def close(self) -> None:
        self._socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def subscribe(
    endpoint: str = DEFAULT_PUBLISH, topics: str | Iterable[str] = "", timeout: float | None = None
) -> Subscription:
    """Events whose topic starts with one of `topics`, such as "identity/" or "detections/door/".

    With a `timeout`, iterating raises TimeoutError after that many seconds without an event.
    """
    return Subscription(endpoint, [topics] if isinstance(topics, str) else topics, timeout)
