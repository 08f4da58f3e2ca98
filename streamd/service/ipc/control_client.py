"""Asks a running daemon's hub questions over its control socket."""

from typing import TypeVar

import zmq

from streamd.config.paths import data_dir
from streamd.errors import NotRunning
from streamd.faces.crops import FaceCrop
from streamd.service.ipc import control_messages
from streamd.service.ipc.runtime_dir import RuntimeDir, running
from streamd.service.ipc.sockets import open_socket

Wanted = TypeVar("Wanted", bound=control_messages.Answer)


class ControlClient:
    """Any thread may ask. Every method raises `NotRunning` if the hub does not answer."""

    def __init__(self, runtime: RuntimeDir | None = None, patience: float = 3) -> None:
        self._runtime = runtime or running()
        self._patience = patience

    def ask(self, question: control_messages.Question, kind: type[Wanted]) -> Wanted:
        if self._runtime is None:
            raise NotRunning(f"no streamd is running on {data_dir()}")
        with open_socket(zmq.DEALER) as socket:
            socket.connect(self._runtime.control)
            socket.send(control_messages.encode(question))
            if not socket.poll(round(1000 * self._patience)):
                raise NotRunning(f"the streamd on {data_dir()} does not answer")
            answer = control_messages.decode_answer(socket.recv())
        assert isinstance(answer, kind)
        return answer

    def status(self) -> control_messages.Status:
        return self.ask(control_messages.AskStatus(), control_messages.Status)

    def plan(self) -> control_messages.Plan:
        return self.ask(control_messages.AskPlan(), control_messages.PlanInForce).plan

    def track_crop(self, track: str, hold: bool = False) -> FaceCrop | None:
        """Return the best crop that the hub has of a track."""
        kept = self.ask(control_messages.AskCrop(track=track, hold=hold), control_messages.Crop).crop
        return kept.crop() if kept else None
