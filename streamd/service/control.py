"""Questions from the command line to a running daemon."""

from typing import Any

import numpy as np
import zmq

from streamd.config import data_dir
from streamd.errors import StreamdError
from streamd.faces.crops import FaceCrop
from streamd.service import wire
from streamd.service.runtime import running

_PATIENCE_MS = 3000


def _ask(question: wire.AnyMessage) -> tuple[wire.AnyMessage, list[Any]] | None:
    runtime = running()
    if runtime is None:
        return None
    with wire.open_socket(zmq.DEALER) as socket:
        socket.connect(runtime.control)
        socket.send_multipart(wire.pack(question))
        if not socket.poll(_PATIENCE_MS):
            return None
        answer, *parts = socket.recv_multipart()
        return wire.unpack(answer), parts


def status() -> wire.Status:
    match _ask(wire.AskStatus()):
        case wire.Status() as answer, _:
            return answer
    raise StreamdError(f"no streamd is running on {data_dir()}")


def named_sighting(track: str) -> FaceCrop | None:
    match _ask(wire.AskSighting(track)):
        case wire.NamedSighting(list() as box, shapes), parts:
            return FaceCrop(wire.pictures(shapes, parts)[0], np.array(box))
    return None
