"""Answers subscribers' requests for journalled events. docs/events.md gives the protocol."""

from contextlib import suppress
from threading import Thread
from typing import Annotated, Any

import msgspec
import zmq
from msgspec import Meta, Struct

from streamd.errors import MalformedMessage, StreamdError
from streamd.service.ipc.decoding import decoding
from streamd.service.ipc.sockets import LARGEST_REQUEST, Refusals, bind, open_socket, send
from streamd.store.journal_reader import History

_LARGEST_PAGE = 1000


class _Request(Struct, forbid_unknown_fields=True):
    after: Annotated[int, Meta(ge=0, le=2**62)]
    limit: Annotated[int, Meta(ge=0)] = _LARGEST_PAGE


class Replayer:
    def __init__(self, endpoints: list[str], refusals: Refusals) -> None:
        self._refusals = refusals
        self._history = History()
        self._socket = open_socket(zmq.ROUTER, for_requests=True)
        self._socket.sndhwm = 4  # A client that asks and never reads can hold up only this many answers.
        for endpoint in endpoints:
            bind(self._socket, endpoint, "subscriber", refusals)
        self.thread = Thread(target=self._serve, daemon=True)
        self.thread.start()

    def _serve(self) -> None:
        with self._socket, suppress(zmq.ContextTerminated):
            while True:
                sender, *parts = self._socket.recv_multipart()
                # A REQ socket puts an empty part before its request, and expects it back.
                envelope = [sender, b""] if len(parts) > 1 and not parts[0] else [sender]
                send(self._socket, [*envelope, msgspec.json.encode(self._answer(parts[len(envelope) - 1 :]))])

    def _answer(self, parts: list[bytes]) -> dict[str, Any]:
        try:
            if len(parts) != 1 or len(parts[0]) > LARGEST_REQUEST:
                raise MalformedMessage(f"a request is one part of at most {LARGEST_REQUEST} bytes")
            with decoding():
                request = msgspec.json.decode(parts[0], type=_Request)
            found, newest = self._history.after(request.after, min(request.limit, _LARGEST_PAGE) or 1)
        except MalformedMessage as error:
            self._refusals.note("replay", error)
            return {"error": str(error)[:200]}
        except StreamdError as error:
            return {"error": str(error)}
        # A page ends at a gap, so that the next request is told of it.
        found = [event for number, event in enumerate(found) if event["offset"] == found[0]["offset"] + number]
        expired = request.after > 0 and request.after != (found[0]["offset"] - 1 if found else newest)
        return {"events": found[: request.limit], "newest": newest, "expired": expired}
