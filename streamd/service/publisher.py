"""The PUB socket, on a thread of its own so that nothing here can hold up the hub."""

import os
import queue
import socket
from threading import Thread
from typing import Any

import msgspec
import zmq

from streamd.config import local_endpoint
from streamd.errors import ConfigError
from streamd.events import Envelopes, Event, topic
from streamd.service.wire import open_socket

_BACKLOG = 10_000


class Publisher:
    """An event that is dropped here or for a stuck subscriber leaves a gap in `seq`."""

    def __init__(self, endpoint: str, envelopes: Envelopes) -> None:
        self._envelopes = envelopes
        self._queue: queue.Queue[dict[str, Any] | None] = queue.Queue(_BACKLOG)
        self._socket = open_socket(zmq.PUB)
        self._socket.ipv6 = "[" in endpoint
        self._socket.maxmsgsize = 4096  # subscribers send only their topics
        try:
            if _is_listening(endpoint):
                raise zmq.ZMQError(zmq.EADDRINUSE)
            self._socket.bind(local_endpoint(endpoint))
        except zmq.ZMQError as error:
            raise ConfigError(f"cannot publish on {endpoint}: {os.strerror(error.errno or 0)}") from None
        self._thread = Thread(target=self._send_all, daemon=True)
        self._thread.start()

    def publish(self, event: Event, camera: str | None) -> None:
        wrapped = self._envelopes.wrap(event, camera)
        if not self._queue.full():
            self._queue.put(wrapped)

    def close(self) -> None:
        """Sends what is left, once the context is terminated."""
        self._queue.put(None)
        self._thread.join()
        self._socket.close(linger=1000)

    def _send_all(self) -> None:
        while event := self._queue.get():
            self._socket.send_multipart([topic(event["type"], event["camera"]).encode(), msgspec.json.encode(event)])


def _is_listening(endpoint: str) -> bool:
    """ZeroMQ would take over another program's ipc path without a word."""
    if not endpoint.startswith("ipc://"):
        return False
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(endpoint.removeprefix("ipc://")) == 0
